//! How the work is shared out. Nothing here can change a result.

use std::ops::{ControlFlow, Range};

use fearless_simd::Level;
#[cfg(feature = "parallel")]
use rayon::prelude::*;

use crate::{Error, maze::Cell};

/// The means by which a dungeon is made.
#[derive(Clone, Copy)]
pub(super) struct Work<'a> {
    /// The vector instructions that the hot loops are compiled for.
    pub(super) level: Level,
    /// The side of a square tile, at least 2. A tile's working memory should fit the cache.
    pub(super) tile_side: u32,
    pub(super) progress: &'a (dyn Fn(u64, u64) -> ControlFlow<()> + Sync),
}

impl Default for Work<'_> {
    fn default() -> Self {
        Self {
            level: Level::new(),
            tile_side: 256,
            progress: &|_, _| ControlFlow::Continue(()),
        }
    }
}

impl Work<'_> {
    pub(super) fn report(&self, done: u64, total: u64) -> Result<(), Error> {
        (self.progress)(done, total)
            .continue_value()
            .ok_or(Error::Cancelled)
    }
}

/// Does `job` on each run of `length` cells, told the index of its first, and keeps their order.
pub(super) fn share<T: Send>(
    cells: &mut [Cell],
    length: usize,
    job: impl Fn(u32, &mut [Cell]) -> Result<T, Error> + Send + Sync,
) -> Result<Vec<T>, Error> {
    let job = |(number, run): (usize, &mut [Cell])| job((number * length) as u32, run);
    #[cfg(feature = "parallel")]
    if cells.len() > length {
        return cells.par_chunks_mut(length).enumerate().map(job).collect();
    }
    cells.chunks_mut(length).enumerate().map(job).collect()
}

/// Returns what `job` finds for the lowest of `numbers` for which it finds anything.
pub(super) fn first<T: Send>(
    mut numbers: Range<u32>,
    job: impl Fn(u32) -> Option<T> + Send + Sync,
) -> Option<T> {
    // Most searches end within a few tries, too soon to be worth waking other threads.
    const ALONE: usize = 8;
    numbers.by_ref().take(ALONE).find_map(&job).or_else(|| {
        #[cfg(feature = "parallel")]
        return numbers
            .into_par_iter()
            .by_exponential_blocks()
            .find_map_first(job);
        #[cfg(not(feature = "parallel"))]
        numbers.find_map(job)
    })
}
