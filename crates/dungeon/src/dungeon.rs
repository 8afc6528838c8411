//! A finished dungeon, and what can be read from it or added to it.

use std::{fmt, sync::Arc};

use tumbledown_dice::Seed;

use crate::{
    Error, Exits, Feature, Gems, Grade, Grid, Hazard, Location, Position, Wrap,
    captions::Captions,
    limits::MAX_PUZZLE_SIDE,
    maze::{Cell, Maze},
    stock::Stock,
};

/// A grid of caves and tunnels in which every location can be reached, with a start and an end.
///
/// Make one with [`Dungeon::builder`], or from a layout of your own with [`Dungeon::from_exits`].
/// Playing never changes it. Clones share their memory until one is changed.
#[derive(Clone)]
pub struct Dungeon {
    pub(crate) seed: Option<Seed>,
    pub(crate) start: u32,
    pub(crate) end: u32,
    pub(crate) interconnectivity: u64,
    pub(crate) grade: Option<Grade>,
    pub(crate) contents: Arc<StockedMaze>,
    pub(crate) captions: Arc<Captions>,
}

#[derive(Clone, Debug)]
pub(crate) struct StockedMaze {
    pub(crate) maze: Maze,
    pub(crate) gems: Stock<Gems>,
    pub(crate) arrows: Stock<u64>,
}

impl Dungeon {
    /// Returns the size and the wrapping.
    pub fn grid(&self) -> Grid {
        self.maze().grid
    }

    /// Returns the seed, which also decides luck in play. A layout made by hand may have none.
    pub fn seed(&self) -> Option<&Seed> {
        self.seed.as_ref()
    }

    /// Replaces the seed. That changes luck in play, and nothing in the dungeon.
    pub fn set_seed(&mut self, seed: impl Into<Seed>) {
        self.seed = Some(seed.into());
    }

    /// Returns its grade, if it is a [puzzle](Self::puzzle).
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// Makes a layout of your own a puzzle, in which [`Clues`](crate::Clues) reason as they do in
    /// those that are generated. Whether it needs a guess is for
    /// [`solve_blind`](Self::solve_blind) to say.
    ///
    /// # Errors
    ///
    /// Refuses a grid that wraps, or has more than eight rows or columns, and any thief.
    pub fn set_grade(&mut self, grade: Grade) -> Result<(), Error> {
        let grid = self.grid();
        let is_small = grid.rows().max(grid.cols()) <= MAX_PUZZLE_SIDE;
        if !is_small || grid.wrap() != Wrap::None || self.hazard_count(Hazard::Thief) > 0 {
            return Err(Error::UnfitForPuzzle);
        }
        self.grade = Some(grade);
        Ok(())
    }

    /// Returns the title, if it was given one.
    pub fn title(&self) -> Option<&str> {
        self.captions.title.as_deref()
    }

    /// Gives it a title, which a level keeps.
    pub fn set_title(&mut self, title: impl Into<String>) {
        Arc::make_mut(&mut self.captions).title = Some(title.into());
    }

    /// Returns the notes of a level that has them.
    pub fn notes(&self) -> Option<&str> {
        self.captions.notes.as_deref()
    }

    /// Returns the name that a level gave to the `feature` at `position`.
    pub fn name_of(&self, feature: Feature, position: Position) -> Option<&str> {
        let name = self.captions.names.get(&(feature, position));
        name.map(String::as_str)
    }

    /// Returns the cave where the player enters.
    pub fn start(&self) -> Position {
        self.grid().position(self.start)
    }

    /// Returns the cave from which the player can leave.
    pub fn end(&self) -> Position {
        self.grid().position(self.end)
    }

    /// Returns how many more passages there are than the fewest that join every location.
    pub fn interconnectivity(&self) -> u64 {
        self.interconnectivity
    }

    /// Returns the number of passages.
    pub fn passages(&self) -> u64 {
        self.location_count() - 1 + self.interconnectivity
    }

    /// Counts the caves and the tunnels. The rest of the grid is solid rock.
    pub fn location_count(&self) -> u64 {
        self.maze().count(|cell| !cell.is_rock())
    }

    /// Counts the caves. The other locations are tunnels.
    pub fn cave_count(&self) -> u64 {
        self.maze().count(Cell::is_cave)
    }

    /// Counts the caves that hold treasure.
    pub fn treasure_cave_count(&self) -> u64 {
        self.maze().count(|cell| cell.has(Cell::TREASURE))
    }

    /// Counts the hazards of one kind.
    pub fn hazard_count(&self, hazard: Hazard) -> u64 {
        self.maze().count(|cell| cell.holds(hazard))
    }

    /// Returns the exits at `position`, of which there are none in solid rock or outside the grid.
    pub fn exits(&self, position: Position) -> Exits {
        let index = self.grid().checked_index(position);
        index
            .map(|index| self.maze()[index].exits())
            .unwrap_or_default()
    }

    /// Returns the location at `position`, or `None` in solid rock or outside the grid.
    pub fn location(&self, position: Position) -> Option<Location> {
        let index = self.maze().location_for("a location", position);
        index.ok().map(|index| self.location_at(index))
    }

    /// Returns every location, row by row.
    pub fn locations(&self) -> impl Iterator<Item = Location> + Clone {
        self.maze()
            .find(|cell| !cell.is_rock())
            .map(|index| self.location_at(index))
    }

    /// Returns the caves that hold gems, with their gems, row by row.
    pub fn treasure(&self) -> impl Iterator<Item = (Position, Gems)> + Clone {
        let caves = self.maze().find(|cell| cell.has(Cell::TREASURE));
        caves.map(|index| (self.grid().position(index), self.gems_at(index)))
    }

    /// Returns the locations that hold arrows, with how many, row by row.
    pub fn arrows(&self) -> impl Iterator<Item = (Position, u64)> + Clone {
        let places = self.maze().find(|cell| cell.has(Cell::ARROWS));
        places.map(|index| (self.grid().position(index), self.arrows_at(index)))
    }

    /// Returns the caves that hold one kind of hazard, row by row.
    pub fn hazards(&self, hazard: Hazard) -> impl Iterator<Item = Position> + Clone {
        let caves = self.maze().find(move |cell| cell.holds(hazard));
        caves.map(|index| self.grid().position(index))
    }

    /// Adds `gems` to those at `position`.
    ///
    /// # Errors
    ///
    /// Refuses a position outside the grid or in a tunnel.
    pub fn add_treasure(&mut self, position: Position, gems: Gems) -> Result<(), Error> {
        let index = self.maze().cave_for("treasure", position)?;
        if !gems.is_empty() {
            let heap = self.gems_at(index) + gems;
            let contents = Arc::make_mut(&mut self.contents);
            contents.gems.set(index, heap)?;
            contents.maze[index].0 |= Cell::TREASURE;
        }
        Ok(())
    }

    /// Adds `count` arrows to those at `position`.
    ///
    /// # Errors
    ///
    /// Refuses a position outside the grid or in solid rock.
    pub fn add_arrows(&mut self, position: Position, count: u64) -> Result<(), Error> {
        let index = self.maze().location_for("an arrow", position)?;
        if count > 0 {
            let heap = self.arrows_at(index).saturating_add(count);
            let contents = Arc::make_mut(&mut self.contents);
            contents.arrows.set(index, heap)?;
            contents.maze[index].0 |= Cell::ARROWS;
        }
        Ok(())
    }

    /// Puts a hazard at `position`. Unlike generation, this can make the dungeon impossible to win.
    ///
    /// # Errors
    ///
    /// Refuses a position outside the grid, a tunnel, the start, and the cave of another hazard.
    pub fn add_hazard(&mut self, position: Position, hazard: Hazard) -> Result<(), Error> {
        let called = |hazard: Hazard| ["a monster", "a pit", "a thief"][hazard as usize];
        let thing = called(hazard);
        let index = self.maze().cave_for(thing, position)?;
        let start = (index == self.start).then_some("the start");
        if let Some(other) = start.or(self.maze()[index].hazard().map(called)) {
            return Err(Error::Occupied {
                thing,
                position,
                other,
            });
        }
        Arc::make_mut(&mut self.contents).maze[index].0 |= Cell::hazard_flag(hazard);
        Ok(())
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.contents.maze
    }

    pub(crate) fn gems_at(&self, index: u32) -> Gems {
        let flagged = self.maze()[index].has(Cell::TREASURE);
        if flagged {
            self.contents.gems.get(index)
        } else {
            Gems::default()
        }
    }

    pub(crate) fn arrows_at(&self, index: u32) -> u64 {
        let flagged = self.maze()[index].has(Cell::ARROWS);
        if flagged {
            self.contents.arrows.get(index)
        } else {
            0
        }
    }

    pub(crate) fn location_at(&self, index: u32) -> Location {
        let cell = self.maze()[index];
        Location {
            position: self.grid().position(index),
            exits: cell.exits(),
            treasure: self.gems_at(index),
            arrows: self.arrows_at(index),
            hazard: cell.hazard(),
            is_start: index == self.start,
            is_end: index == self.end,
        }
    }
}

/// Dungeons are equal when their seeds, grades, grids and locations are, however they were made.
impl PartialEq for Dungeon {
    fn eq(&self, other: &Self) -> bool {
        self.seed == other.seed
            && self.grade == other.grade
            && self.grid() == other.grid()
            && self.locations().eq(other.locations())
    }
}

impl Eq for Dungeon {}

impl fmt::Debug for Dungeon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dungeon")
            .field("seed", &self.seed)
            .field("grid", &self.grid())
            .field("start", &self.start())
            .field("end", &self.end())
            .finish_non_exhaustive()
    }
}
