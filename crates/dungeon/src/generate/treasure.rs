//! Choosing the caves that hold treasure.

use tumbledown_dice::Seed;

use super::{lottery::Lottery, ranking::Ranking, work::Work};
use crate::{
    Dungeon, Error, Gems,
    maze::{Cell, Maze},
    memory,
    stock::Stock,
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

impl Dungeon {
    /// Adds treasure to `percent` of the caves, rounded up: the same gems in the same caves that
    /// generating with `seed` would choose. Treasure that is there already stays.
    ///
    /// # Errors
    ///
    /// Refuses more than 100 percent.
    pub fn scatter_treasure(&mut self, percent: u32, seed: impl Into<Seed>) -> Result<(), Error> {
        let (share, seed) = (Percent::new(percent)?, seed.into());
        let mut bare = Maze {
            grid: self.grid(),
            cells: memory::filled(Cell(0), self.maze().cells.len())?,
        };
        for (bare, cell) in bare.cells.iter_mut().zip(&self.maze().cells) {
            bare.0 = cell.exits().bits();
        }
        flag_caves(&mut bare, self.cave_count(), share, &seed, Work::default())?;
        let heaps = Stock::<Gems>::generated(&seed);
        bare.find(|cell| cell.has(Cell::TREASURE))
            .try_for_each(|cave| self.add_treasure(bare.grid.position(cave), heaps.get(cave)))
    }
}
