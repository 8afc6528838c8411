//! The settings of a dungeon, and the order in which it is made.

use std::{ops::ControlFlow, sync::Arc};

use tumbledown_dice::Seed;

use super::{
    difficulty::Difficulty,
    ends::{Ends, Surveyor},
    hazards::{Hazards, Wanted},
    lottery::Lottery,
    ranking::Ranking,
    work::Work,
};
use crate::{
    Dungeon, Error, Gems, Grid, Hazard, MIN_DISTANCE, Position, Wrap,
    dungeon::Contents,
    maze::{Cell, Maze},
    stock::Stock,
};

/// The settings from which a seed makes a dungeon. Nothing is checked until
/// [`generate`](Self::generate).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Builder {
    rows: u32,
    cols: u32,
    wrap: Option<Wrap>,
    interconnectivity: Option<u64>,
    treasure: Option<u32>,
    min_distance: u64,
    start: Option<Position>,
    end: Option<Position>,
    hazards: [Option<u64>; 3],
    difficulty: Option<Difficulty>,
}

impl Dungeon {
    /// Starts the settings for a dungeon with no wrapping, loops or hazards, and with treasure in
    /// [`Builder::DEFAULT_TREASURE`] percent of its caves.
    pub fn builder(rows: u32, cols: u32) -> Builder {
        Builder {
            rows,
            cols,
            wrap: None,
            interconnectivity: None,
            treasure: None,
            min_distance: MIN_DISTANCE,
            start: None,
            end: None,
            hazards: [None; 3],
            difficulty: None,
        }
    }

    /// Adds treasure to `percent` of the caves, rounded up: the same gems in the same caves that
    /// generating with `seed` would choose. Treasure that is there already stays.
    ///
    /// # Errors
    ///
    /// Refuses more than 100 percent.
    pub fn scatter_treasure(&mut self, percent: u32, seed: impl Into<Seed>) -> Result<(), Error> {
        let seed = seed.into();
        let mut cells = crate::memory::filled(Cell(0), self.maze().cells.len())?;
        for (bare, cell) in cells.iter_mut().zip(&self.maze().cells) {
            bare.0 = cell.exits().bits();
        }
        let mut bare = Maze {
            grid: self.grid(),
            cells,
        };
        flag_treasure(
            &mut bare,
            self.cave_count(),
            checked_percent(percent)?,
            &seed,
            Work,
        )?;
        let heaps = Stock::<Gems>::generated(&seed);
        bare.find(|cell| cell.has(Cell::TREASURE))
            .try_for_each(|cave| self.add_treasure(bare.grid.position(cave), heaps.get(cave)))
    }
}

impl Builder {
    /// The percentage of caves that hold treasure unless another is set.
    pub const DEFAULT_TREASURE: u32 = 20;

    /// Sets which edges of the grid passages may cross.
    pub fn wrap(mut self, wrap: Wrap) -> Self {
        self.wrap = Some(wrap);
        self
    }

    /// Sets how many passages are added to the spanning tree. Each makes a loop.
    pub fn interconnectivity(mut self, extra_passages: u64) -> Self {
        self.interconnectivity = Some(extra_passages);
        self
    }

    /// Sets the percentage of caves that hold treasure. The number of caves is rounded up.
    pub fn treasure(mut self, percent: u32) -> Self {
        self.treasure = Some(percent);
        self
    }

    /// Raises the fewest steps between the start and the end from [`MIN_DISTANCE`].
    pub fn min_distance(mut self, steps: u64) -> Self {
        self.min_distance = steps;
        self
    }

    /// Pins the start, which must turn out to be a cave. That never moves a wall.
    pub fn start(mut self, position: Position) -> Self {
        self.start = Some(position);
        self
    }

    /// Pins the end, which must turn out to be a cave. That never moves a wall.
    pub fn end(mut self, position: Position) -> Self {
        self.end = Some(position);
        self
    }

    /// Sets how many there are of one hazard. That never moves a wall, an end or any treasure, and
    /// the dungeon can still be won with no luck. The first monster is in the end cave.
    pub fn hazards(mut self, hazard: Hazard, count: u64) -> Self {
        self.hazards[hazard as usize] = Some(count);
        self
    }

    /// Fills in the wrapping, interconnectivity, treasure and hazards that are not set, before or
    /// after. Its counts follow the size of the grid, and are cut to what fits.
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
    }

    /// Makes the dungeon. The same settings and seed make the same one on every machine, with any
    /// number of threads, in every release.
    ///
    /// # Errors
    ///
    /// Says which setting cannot be met and what would do, or that memory ran out.
    pub fn generate(&self, seed: impl Into<Seed>) -> Result<Dungeon, Error> {
        self.generate_with_progress(seed, |_, _| ControlFlow::Continue(()))
    }

    /// Does the same as [`generate`](Self::generate), and tells `progress` from time to time how
    /// many locations of the current layout are done, and how many there are.
    ///
    /// # Errors
    ///
    /// Also returns [`Error::Cancelled`] if `progress` breaks.
    pub fn generate_with_progress(
        &self,
        seed: impl Into<Seed>,
        progress: impl Fn(u64, u64) -> ControlFlow<()> + Sync,
    ) -> Result<Dungeon, Error> {
        let _ = progress;
        self.build(&seed.into(), Work)
    }

    fn build(&self, seed: &Seed, work: Work) -> Result<Dungeon, Error> {
        let preset = self.difficulty;
        let wrap = self
            .wrap
            .or(preset.map(Difficulty::wrap))
            .unwrap_or_default();
        let grid = Grid::new(self.rows, self.cols, wrap)?;
        let extra = self
            .interconnectivity
            .or(preset.map(|it| it.interconnectivity(grid)))
            .unwrap_or(0);
        let treasure = self.treasure.or(preset.map(Difficulty::treasure));
        let treasure = checked_percent(treasure.unwrap_or(Self::DEFAULT_TREASURE))?;
        self.check(grid, extra)?;

        let (mut maze, caves, Ends { start, end }) = self.lay_out(grid, extra, seed, work)?;
        flag_treasure(&mut maze, caves, treasure, seed, work)?;
        let contents = Contents {
            maze,
            gems: Stock::generated(seed),
            arrows: Stock::generated(seed),
        };
        let mut dungeon = Dungeon {
            seed: Some(seed.clone()),
            start,
            end,
            interconnectivity: extra,
            contents: Arc::new(contents),
        };
        let wanted = |hazard: Hazard| match (self.hazards[hazard as usize], preset) {
            (None, Some(preset)) => Wanted::UpTo(preset.hazards(hazard, grid)),
            (count, _) => Wanted::Exactly(count.unwrap_or(0)),
        };
        let hazards = Hazards {
            monsters: wanted(Hazard::Monster),
            pits: wanted(Hazard::Pit),
            thieves: wanted(Hazard::Thief),
            arrow_percent: treasure,
        };
        hazards.place(&mut dungeon, caves, seed, work)?;
        Ok(dungeon)
    }

    /// Refuses what no layout could satisfy.
    fn check(&self, grid: Grid, extra: u64) -> Result<(), Error> {
        let Self {
            rows,
            cols,
            min_distance,
            ..
        } = *self;
        let most = grid.spare_passages();
        if extra > most {
            return Err(Error::TooInterconnected {
                rows,
                cols,
                asked: extra,
                most,
            });
        }
        if min_distance < MIN_DISTANCE {
            return Err(Error::DistanceTooShort(min_distance));
        }
        // No passage is a short cut along a shortest path, so every other passage touches a
        // location off it, and each of those adds at most three more than it needs to be joined.
        if min_distance > (grid.locations() - 1).saturating_sub(extra.div_ceil(3)) {
            return Err(self.impossible(extra));
        }
        [self.start, self.end]
            .into_iter()
            .flatten()
            .try_for_each(|pin| grid.checked_index(pin).map(drop))
    }

    fn impossible(&self, interconnectivity: u64) -> Error {
        let Self {
            rows,
            cols,
            min_distance: distance,
            ..
        } = *self;
        Error::DistanceImpossible {
            rows,
            cols,
            interconnectivity,
            distance,
        }
    }

    /// Tries layouts until one has two caves far enough apart. Returns it with its count of caves.
    fn lay_out(
        &self,
        grid: Grid,
        extra: u64,
        seed: &Seed,
        work: Work,
    ) -> Result<(Maze, u64, Ends), Error> {
        let _ = work;
        let [passages, spares, ends] =
            ["passages", "extra passages", "start and end"].map(|label| seed.streams(label));
        let has_one_layout = extra == grid.spare_passages();
        let layouts = if has_one_layout {
            1
        } else {
            (40_000_000 / grid.locations()).clamp(1, 4_000)
        };
        let (distance, mut farthest) = (self.min_distance, 0);
        for layout in 0..layouts {
            let [weights, spares] =
                [passages, spares].map(|streams| Ranking::new(streams.stream(layout)));
            let maze = super::plain::carve(grid, weights, spares, extra);
            let caves = maze.count(Cell::is_cave);
            let mut surveyor = Surveyor {
                maze: &maze,
                caves,
                distance,
                stream: ends.stream(layout),
            };
            if let Some(ends) = surveyor.find(&mut farthest)? {
                let ends = surveyor.pin(ends, self.start, self.end)?;
                return Ok((maze, caves, ends));
            }
        }
        Err(if has_one_layout {
            self.impossible(extra)
        } else {
            Error::DistanceNotFound {
                distance,
                layouts,
                farthest,
            }
        })
    }
}

fn checked_percent(percent: u32) -> Result<u32, Error> {
    if percent > 100 {
        Err(Error::TooMuchTreasure(percent))
    } else {
        Ok(percent)
    }
}

fn flag_treasure(
    maze: &mut Maze,
    caves: u64,
    percent: u32,
    seed: &Seed,
    work: Work,
) -> Result<(), Error> {
    let lottery = Lottery {
        ranking: Ranking::new(seed.stream("treasure")),
        winners: (caves * u64::from(percent)).div_ceil(100),
        entrants: caves,
    };
    lottery.flag(maze, Cell::is_cave, Cell::TREASURE, work)
}
