//! The settings of a dungeon.

use std::ops::ControlFlow;

use tumbledown_dice::Seed;

use super::{
    blueprint::Blueprint,
    difficulty::{Defaults, Difficulty},
    hazards::{Hazards, Quota},
    texture::Texture,
    treasure::Percent,
    trees::Algorithm,
    work::Work,
};
use crate::{Dungeon, Error, Grid, Hazard, Position, Shape, Wrap};

/// The settings from which a seed makes a dungeon. Nothing is checked until
/// [`generate`](Self::generate).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Builder {
    rows: u32,
    cols: u32,
    wrap: Option<Wrap>,
    interconnectivity: Option<u64>,
    treasure: Option<u32>,
    min_distance: Option<u64>,
    start: Option<Position>,
    end: Option<Position>,
    hazards: [Option<u64>; 3],
    difficulty: Option<Difficulty>,
    no_guess: bool,
    algorithm: Algorithm,
    braid: bool,
    shape: Option<Shape>,
    farthest: bool,
}

impl Dungeon {
    /// Starts the settings for a dungeon with no wrapping, loops or hazards, and with treasure in
    /// a fifth of its caves.
    pub fn builder(rows: u32, cols: u32) -> Builder {
        Builder {
            rows,
            cols,
            ..Builder::default()
        }
    }
}

impl Builder {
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

    /// Sets how the spanning tree is dug.
    pub fn algorithm(mut self, algorithm: Algorithm) -> Self {
        self.algorithm = algorithm;
        self
    }

    /// Sets whether the extra passages of the interconnectivity go to dead ends first.
    pub fn braid(mut self, braid: bool) -> Self {
        self.braid = braid;
        self
    }

    /// Keeps the dungeon within an outline, and leaves the rest of the grid as solid rock.
    pub fn shape(mut self, shape: Shape) -> Self {
        self.shape = Some(shape);
        self
    }

    /// Sets whether the ends that are not pinned move as far apart as a few sweeps can find: with
    /// no loops, to the farthest two caves. That never moves a wall.
    pub fn farthest(mut self, farthest: bool) -> Self {
        self.farthest = farthest;
        self
    }

    /// Sets the percentage of caves that hold treasure. The number of caves is rounded up.
    pub fn treasure(mut self, percent: u32) -> Self {
        self.treasure = Some(percent);
        self
    }

    /// Raises the fewest steps between the start and the end from
    /// [`MIN_DISTANCE`](crate::MIN_DISTANCE).
    pub fn min_distance(mut self, steps: u64) -> Self {
        self.min_distance = Some(steps);
        self
    }

    /// Pins the start, which moves no wall if that place is a cave. If it is a tunnel, the seed
    /// makes further layouts until it is one.
    pub fn start(mut self, position: Position) -> Self {
        self.start = Some(position);
        self
    }

    /// Pins the end, which moves no wall if that place is a cave. If it is a tunnel, the seed
    /// makes further layouts until it is one.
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

    /// Fills in the wrapping, interconnectivity, treasure, least distance and hazards that are not
    /// set, before or after. Its counts follow the size of the grid, and are cut to what fits.
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
    }

    /// Sets whether a player who never sees the map must be able to visit every place but the pits,
    /// take every gem and leave, on steps that [`Clues`](crate::Clues) prove safe.
    ///
    /// It changes where hazards and arrows go, and how many loops a difficulty has. The grid can
    /// have up to [`MAX_NO_GUESS_LOCATIONS`](crate::MAX_NO_GUESS_LOCATIONS).
    pub fn no_guess(mut self, no_guess: bool) -> Self {
        self.no_guess = no_guess;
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
    /// many locations are done, and how many there are. If the first layout has no caves far enough
    /// apart, the total grows to the locations of all the layouts that may be tried.
    ///
    /// # Errors
    ///
    /// Also returns [`Error::Cancelled`] if `progress` breaks.
    pub fn generate_with_progress(
        &self,
        seed: impl Into<Seed>,
        progress: impl Fn(u64, u64) -> ControlFlow<()> + Sync,
    ) -> Result<Dungeon, Error> {
        let work = Work {
            progress: &progress,
            ..Work::default()
        };
        self.blueprint()?.build(&seed.into(), work)
    }

    fn blueprint(&self) -> Result<Blueprint, Error> {
        let defaults = Defaults::of(self.difficulty);
        let grid = Grid::new(self.rows, self.cols, self.wrap.unwrap_or(defaults.wrap))?;
        let treasure = Percent::new(self.treasure.unwrap_or(defaults.treasure))?;
        let texture = Texture::new(grid, self.shape.as_ref(), self.algorithm, self.braid)?;
        let wanted = |hazard: Hazard| match (self.hazards[hazard as usize], self.difficulty) {
            (None, Some(_)) => Quota::UpTo(texture.in_proportion(defaults.hazards(hazard, grid))),
            (count, _) => Quota::Exactly(count.unwrap_or(0)),
        };
        let loops = texture.in_proportion(defaults.interconnectivity(grid, self.no_guess));
        let loops = loops.min(texture.spare_passages());
        Ok(Blueprint {
            grid,
            extra: self.interconnectivity.unwrap_or(loops),
            distance: self.min_distance.unwrap_or(defaults.min_distance(grid)),
            start: self.start,
            end: self.end,
            farthest: self.farthest,
            treasure,
            no_guess: self.no_guess,
            hazards: Hazards {
                monsters: wanted(Hazard::Monster),
                pits: wanted(Hazard::Pit),
                thieves: wanted(Hazard::Thief),
                arrows: treasure,
            },
            texture,
        })
    }
}
