//! What stands in for a setting that is not given.

use super::difficulty::Difficulty;
use crate::{Grid, Hazard, MIN_DISTANCE, Wrap};

/// What a [`Builder`](crate::Builder) uses for each setting that is not given, with or without a difficulty.
///
/// ```
/// use tumbledown_dungeon::{Defaults, Difficulty, Wrap};
///
/// assert_eq!(Defaults::of(None).wrap(), Wrap::None);
/// assert_eq!(Defaults::of(Some(Difficulty::Hard)).size(), (8, 12));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defaults {
    difficulty: Option<Difficulty>,
    no_guess: bool,
}

impl Defaults {
    /// Returns the defaults of a difficulty, or those of a plain dungeon.
    pub fn of(difficulty: Option<Difficulty>) -> Self {
        Self {
            difficulty,
            no_guess: false,
        }
    }

    /// Returns those for [`Builder::no_guess`](crate::Builder::no_guess), with which a difficulty has more loops.
    #[must_use]
    pub fn no_guess(self, no_guess: bool) -> Self {
        Self { no_guess, ..self }
    }

    /// Returns the rows and columns to offer when none are asked for.
    pub fn size(self) -> (u32, u32) {
        self.difficulty.map_or((6, 8), Difficulty::size)
    }

    /// Returns the wrapping.
    pub fn wrap(self) -> Wrap {
        self.difficulty.map_or(Wrap::None, Difficulty::wrap)
    }

    /// Returns the percentage of caves with treasure.
    pub fn treasure(self) -> u32 {
        self.difficulty.map_or(20, Difficulty::treasure)
    }

    /// Returns the fewest steps from the start to the end in `grid`.
    pub fn min_distance(self, grid: Grid) -> u64 {
        self.difficulty
            .map_or(MIN_DISTANCE, |it| it.min_distance(grid))
    }

    /// Returns the number of extra passages in `grid`.
    pub fn interconnectivity(self, grid: Grid) -> u64 {
        self.difficulty
            .map_or(0, |it| it.interconnectivity(grid, self.no_guess))
    }

    /// Returns how many of `hazard` go in `grid`, if its layout has room for so many.
    pub fn hazards(self, hazard: Hazard, grid: Grid) -> u64 {
        self.difficulty.map_or(0, |it| it.hazards(hazard, grid))
    }
}
