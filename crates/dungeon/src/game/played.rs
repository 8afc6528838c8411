//! A dungeon as play has left it, and the rules that depend on nothing else.

use std::collections::{HashMap, HashSet, TryReserveError};

use tumbledown_dice::Stream;

use super::{flight::Flight, senses::Senses};
use crate::{Direction, Dungeon, Gem, Gems, Hazard, Location, limits::ARROWS_TO_KILL};

/// Changes are kept in pages of neighbouring locations, so that memory follows the ground covered.
const PAGE: u32 = 16;

/// A thief picks among this many of the nearest safe caves.
const HIDEOUTS: usize = 6;

/// A thief that finds no safe cave among this many locations runs to the start.
const THIEF_RANGE: usize = 1_000;

/// What play has changed in one location.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Changes {
    /// What the player noticed when last here, or `None` before the first visit.
    pub(super) noticed: Option<Senses>,
    pub(super) gems_taken: [bool; 3],
    pub(super) arrows_taken: bool,
    pub(super) wounds: u8,
    pub(super) thief_fled: bool,
}

#[derive(Clone, Debug)]
pub(super) struct PlayedDungeon {
    pub(super) dungeon: Dungeon,
    pages: HashMap<u32, [Changes; PAGE as usize]>,
    /// The stolen gems in each cave where a thief hides.
    pub(super) hideouts: HashMap<u32, Gems>,
}

impl PlayedDungeon {
    pub(super) fn new(dungeon: Dungeon) -> Self {
        Self {
            dungeon,
            pages: HashMap::new(),
            hideouts: HashMap::new(),
        }
    }

    /// Makes room for all that one command can change.
    pub(super) fn reserve(&mut self) -> Result<(), TryReserveError> {
        self.pages.try_reserve(1).and(self.hideouts.try_reserve(1))
    }

    pub(super) fn changes(&self, index: u32) -> Changes {
        self.pages
            .get(&(index / PAGE))
            .map_or_else(Changes::default, |page| page[(index % PAGE) as usize])
    }

    pub(super) fn changes_mut(&mut self, index: u32) -> &mut Changes {
        &mut self.pages.entry(index / PAGE).or_default()[(index % PAGE) as usize]
    }

    /// Returns every location that may have changed, in order.
    pub(super) fn changed(&self) -> impl Iterator<Item = u32> {
        let mut pages: Vec<u32> = self.pages.keys().copied().collect();
        pages.sort_unstable();
        pages
            .into_iter()
            .flat_map(|page| page * PAGE..(page + 1) * PAGE)
    }

    /// Returns the hazard that is still in its own cave.
    pub(super) fn hazard(&self, index: u32) -> Option<Hazard> {
        self.dungeon.maze()[index].hazard().filter(|_| {
            let changes = self.changes(index);
            u64::from(changes.wounds) < ARROWS_TO_KILL && !changes.thief_fled
        })
    }

    pub(super) fn location(&self, index: u32) -> Location {
        let (mut location, changes) = (self.dungeon.location_at(index), self.changes(index));
        for gem in Gem::ALL
            .into_iter()
            .filter(|&gem| changes.gems_taken[gem as usize])
        {
            location.treasure[gem] = 0;
        }
        if changes.arrows_taken {
            location.arrows = 0;
        }
        location.hazard = self.hazard(index);
        location
    }

    pub(super) fn senses(&self, index: u32) -> Senses {
        Senses::at(self.dungeon.maze(), index, |index| self.hazard(index))
    }

    /// Returns the cave where an arrow comes down, or `None` if a wall stops it sooner.
    pub(super) fn flight(&self, index: u32, heading: Direction, caves: u8) -> Option<u32> {
        let maze = self.dungeon.maze();
        let exits = |index: u32| Some(maze[index].exits());
        match Flight::of(maze.grid, exits, index, heading, caves) {
            Flight::Lands(cave) => Some(cave),
            Flight::Stopped | Flight::OutOfSight { .. } => None,
        }
    }

    /// Picks a nearby cave that the player can walk to in safety, and the exit that leads there.
    /// Without one it is the start, and the exit is `back`, by which the player came.
    pub(super) fn hideout(&self, lair: u32, back: Direction, mut luck: Stream) -> (u32, Direction) {
        let maze = self.dungeon.maze();
        let mut queue = vec![(lair, None)];
        let mut seen = HashSet::from([lair]);
        let mut caves = Vec::new();
        let mut done = 0;
        while done < queue.len().min(THIEF_RANGE) && caves.len() < HIDEOUTS {
            let (here, exit) = queue[done];
            done += 1;
            for (way, next) in maze.neighbours(here) {
                let hazard = self.hazard(next);
                if matches!(hazard, Some(Hazard::Monster | Hazard::Pit)) || !seen.insert(next) {
                    continue;
                }
                let exit = exit.unwrap_or(way);
                queue.push((next, Some(exit)));
                if maze[next].is_cave() && hazard.is_none() && !self.hideouts.contains_key(&next) {
                    caves.push((next, exit));
                }
            }
        }
        caves.truncate(HIDEOUTS);
        luck.choose(&caves)
            .copied()
            .unwrap_or((self.dungeon.start, back))
    }
}
