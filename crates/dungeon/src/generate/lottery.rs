//! Choosing the entrants of the lowest rank, without sorting or storing them.
//!
//! Ranks are spread evenly, so the last winner's is known to within a narrow window. One pass
//! counts the ranks below that window and keeps those in it, which gives the exact cut-off.

use fearless_simd::dispatch;

use super::{
    ranking::Ranking,
    work::{self, Work},
};
use crate::{
    Error, Hazard,
    maze::{Cell, Maze},
    memory,
};

/// The cells that are ranked together, before looking for any in the window.
const BLOCK: usize = 64;

/// A draw of `winners` from `entrants`. Raising the number of winners only adds.
pub(super) struct Lottery {
    pub(super) ranking: Ranking,
    pub(super) winners: u64,
    /// Exactly how many are eligible.
    pub(super) entrants: u64,
}

impl Lottery {
    /// Sets `flag` on the winners among the `eligible` cells, each ranked by its index.
    pub(super) fn flag(
        &self,
        maze: &mut Maze,
        eligible: impl Fn(Cell) -> bool + Sync,
        flag: u8,
        work: Work,
    ) -> Result<(), Error> {
        self.flag_each(maze, |_, cell, _| eligible(cell), [flag], work)
    }

    /// Puts `hazard` in the winners among the vacant caves whose index is not `is_kept_clear`.
    pub(super) fn place(
        &self,
        maze: &mut Maze,
        hazard: Hazard,
        is_kept_clear: impl Fn(u32) -> bool + Sync,
        work: Work,
    ) -> Result<(), Error> {
        let eligible = |index, cell: Cell, _| cell.is_vacant_cave() & !is_kept_clear(index);
        self.flag_each(maze, eligible, [Cell::hazard_flag(hazard)], work)
    }

    /// Holds one draw in which a cell has an entry for each of `flags` that it is eligible for,
    /// told its index. Entries are numbered cell by cell.
    pub(super) fn flag_each<const N: usize>(
        &self,
        maze: &mut Maze,
        eligible: impl Fn(u32, Cell, u8) -> bool + Sync,
        flags: [u8; N],
        work: Work,
    ) -> Result<(), Error> {
        if self.winners == 0 {
            return Ok(());
        }
        let entries = Entries {
            ranking: self.ranking,
            eligible,
            flags,
        };
        let run = 16 * work.tile_side.pow(2) as usize;
        let mut margin = 3 * self.winners.isqrt();
        let cutoff = loop {
            let rank_of = |place: u64| {
                (place.min(self.entrants) * u64::from(Ranking::RANKS) / self.entrants) as u32
            };
            let low = rank_of(self.winners.saturating_sub(margin));
            let window = (low, rank_of(self.winners + margin));
            let counts = work::share(
                &mut maze.cells,
                run,
                |first, cells| dispatch!(work.level, _ => entries.count(first, cells, window)),
            )?;
            if let Some(cutoff) = self.cutoff(counts)? {
                break cutoff;
            }
            margin *= 4;
        };
        work::share(&mut maze.cells, run, |first, cells| {
            dispatch!(work.level, _ => entries.flag(first, cells, cutoff));
            Ok(())
        })?;
        Ok(())
    }

    /// Returns the rank of the last winner, if it is in the window.
    fn cutoff(&self, counts: Vec<WindowCount>) -> Result<Option<u32>, Error> {
        let below: u64 = counts.iter().map(|count| u64::from(count.below)).sum();
        let mut within = memory::joined(counts.into_iter().map(|count| count.within).collect())?;
        let place = (self.winners - 1)
            .checked_sub(below)
            .filter(|&place| place < within.len() as u64);
        Ok(place.map(|place| *within.select_nth_unstable(place as usize).1))
    }
}

/// How the ranks of some entries lie against a window.
struct WindowCount {
    below: u32,
    within: Vec<u32>,
}

struct Entries<F, const N: usize> {
    ranking: Ranking,
    eligible: F,
    flags: [u8; N],
}

impl<F: Fn(u32, Cell, u8) -> bool, const N: usize> Entries<F, N> {
    /// Returns the rank of an entry, or one above all ranks if it is not eligible.
    #[inline(always)]
    fn rank(&self, index: u32, cell: Cell, entry: usize) -> u32 {
        let excluded = u32::from(!(self.eligible)(index, cell, self.flags[entry]));
        self.ranking.rank(N as u32 * index + entry as u32) | (excluded * Ranking::RANKS)
    }

    #[inline(always)]
    fn count(
        &self,
        first: u32,
        cells: &[Cell],
        (low, high): (u32, u32),
    ) -> Result<WindowCount, Error> {
        let (mut below, mut within) = (0, Vec::new());
        let is_within = |rank: u32| rank.wrapping_sub(low) < high - low;
        for (number, block) in cells.chunks(BLOCK).enumerate() {
            let first = first + (number * BLOCK) as u32;
            for entry in 0..N {
                let mut ranks = [Ranking::RANKS; BLOCK];
                for (offset, (rank, &cell)) in ranks.iter_mut().zip(block).enumerate() {
                    *rank = self.rank(first + offset as u32, cell, entry);
                }
                below += ranks.iter().map(|&rank| u32::from(rank < low)).sum::<u32>();
                if ranks.iter().fold(false, |any, &rank| any | is_within(rank)) {
                    within.try_reserve(BLOCK)?;
                    within.extend(ranks.into_iter().filter(|&rank| is_within(rank)));
                }
            }
        }
        Ok(WindowCount { below, within })
    }

    #[inline(always)]
    fn flag(&self, first: u32, cells: &mut [Cell], cutoff: u32) {
        for (offset, cell) in cells.iter_mut().enumerate() {
            let before = *cell;
            for entry in 0..N {
                cell.0 |= self.flags[entry]
                    * u8::from(self.rank(first + offset as u32, before, entry) <= cutoff);
            }
        }
    }
}
