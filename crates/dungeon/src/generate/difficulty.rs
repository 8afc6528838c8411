//! Ready-made settings for an adventure.

use std::fmt;

use crate::{Grid, Hazard, MIN_DISTANCE, Wrap};

/// Ready-made settings for an adventure, given to [`Builder::difficulty`](crate::Builder::difficulty).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// A small dungeon with plenty of arrows and no pits.
    Easy,
    /// A dungeon with every kind of hazard.
    Normal,
    /// A large, wrapping dungeon with many hazards and few arrows.
    Hard,
}

impl Difficulty {
    /// Every difficulty, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    /// Returns the name in lower case.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    /// Returns the rows and columns that it was tuned for.
    pub fn size(self) -> (u32, u32) {
        Defaults::of(Some(self)).size
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a [`Builder`](crate::Builder) uses for each setting that is not given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defaults {
    /// The rows and columns to offer when none are asked for. The counts are tuned for them.
    pub size: (u32, u32),
    /// The wrapping.
    pub wrap: Wrap,
    /// The percentage of caves with treasure.
    pub treasure: u32,
    /// The extra passages, without and with `no_guess`. Loops let a player come at a pit from
    /// another side, which is what makes it provable.
    loops: [u64; 2],
    /// Monsters, pits and thieves.
    hazards: [u64; 3],
}

impl Defaults {
    /// Returns the defaults of a difficulty, or those of a plain dungeon.
    pub fn of(difficulty: Option<Difficulty>) -> Self {
        let (size, wrap, treasure, loops, hazards) = match difficulty {
            None => ((6, 8), Wrap::None, 20, [0, 0], [0, 0, 0]),
            Some(Difficulty::Easy) => ((5, 7), Wrap::None, 30, [4, 4], [2, 0, 1]),
            Some(Difficulty::Normal) => ((6, 8), Wrap::None, 20, [4, 17], [4, 3, 1]),
            Some(Difficulty::Hard) => ((8, 12), Wrap::Both, 10, [8, 32], [9, 6, 2]),
        };
        Self {
            size,
            wrap,
            treasure,
            loops,
            hazards,
        }
    }

    /// Returns the fewest steps from the start to the end. In an adventure that is half way down
    /// `grid` and half way across, which even a grid with every passage and wrap has room for.
    pub fn min_distance(self, grid: Grid) -> u64 {
        match self.hazards {
            [0, 0, 0] => MIN_DISTANCE,
            _ => MIN_DISTANCE.max((grid.rows() / 2 + grid.cols() / 2).into()),
        }
    }

    pub(super) fn interconnectivity(self, grid: Grid, no_guess: bool) -> u64 {
        // Loops bring caves together, so a small grid keeps most of its walls.
        let spare = grid
            .spare_passages()
            .min(grid.locations().saturating_sub(MIN_DISTANCE));
        let room = spare / if no_guess { 2 } else { 3 };
        self.scale(self.loops[usize::from(no_guess)], grid)
            .min(room)
    }

    /// Returns how many of `hazard` an adventure has in `grid`, if there is room for so many.
    pub(super) fn hazards(self, hazard: Hazard, grid: Grid) -> u64 {
        let least = u64::from(hazard == Hazard::Monster);
        self.scale(self.hazards[hazard as usize], grid).max(least)
    }

    /// Keeps a count in proportion to the number of locations, to the nearest whole.
    fn scale(self, count: u64, grid: Grid) -> u64 {
        let tuned_for = u64::from(self.size.0 * self.size.1);
        (count * grid.locations() + tuned_for / 2) / tuned_for
    }
}
