//! Choosing the caves that hold treasure.

use tumbledown_dice::Seed;

use super::{lottery::Lottery, ranking::Ranking, work::Work};
use crate::{
    Error,
    maze::{Cell, Maze},
};

/// A share of caves or locations, from 0 to 100 percent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Percent(u32);

impl Percent {
    pub(super) fn new(percent: u32) -> Result<Self, Error> {
        if percent > 100 {
            Err(Error::TooMuchTreasure(percent))
        } else {
            Ok(Self(percent))
        }
    }

    /// Returns this share of `whole`, rounded up.
    pub(super) fn of(self, whole: u64) -> u64 {
        (whole * u64::from(self.0)).div_ceil(100)
    }
}

pub(super) fn flag_caves(
    maze: &mut Maze,
    caves: u64,
    share: Percent,
    seed: &Seed,
    work: Work,
) -> Result<(), Error> {
    let lottery = Lottery {
        ranking: Ranking::new(seed.stream("treasure")),
        winners: share.of(caves),
        entrants: caves,
    };
    lottery.flag(maze, Cell::is_cave, Cell::TREASURE, work)
}
