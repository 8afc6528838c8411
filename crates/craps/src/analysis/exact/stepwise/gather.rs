//! Making a row of the next field, as a sum of runs of cells from the last.

use std::ops::Range;

use fearless_simd::{Level, dispatch, f64x8, prelude::*};

use super::field::{self, NetGrid, NetRow, RowKey};
use crate::analysis::{error::Overrun, memory};

/// A row is summed this many cells at a time, which stay in the processor's nearest cache.
const TILE: usize = 1_024;

/// Cells go eight at a time, so this many must follow the last one that is read or summed.
pub(super) const SLACK: usize = 8;

/// Runs that overlap for this many cells are added four in one pass.
const LEAST_OVERLAP: usize = 48;

/// Cells of one field that are to be added, times `weight`, to a row of the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CellRun {
    /// The place of the first cell, and the net that it goes to.
    pub(super) cell: usize,
    pub(super) first: i64,
    pub(super) count: usize,
    pub(super) weight: f64,
}

impl CellRun {
    #[inline]
    pub(super) fn new(first: i64, cells: Range<usize>, weight: f64) -> Self {
        Self {
            cell: cells.start,
            first,
            count: cells.len(),
            weight,
        }
    }

    #[inline(always)]
    fn end(&self) -> i64 {
        self.first + self.count as i64
    }

    /// Returns the part that goes to `nets`.
    #[inline(always)]
    pub(super) fn within(&self, nets: &Range<i64>) -> Self {
        let first = nets.start.max(self.first).min(self.end());
        Self {
            cell: self.cell + (first - self.first) as usize,
            first,
            count: (nets.end.min(self.end()).max(first) - first) as usize,
            ..*self
        }
    }
}

/// One pass from a field to the next.
pub(super) struct Gatherer<'a> {
    level: Level,
    source: &'a [f64],
    pub(super) next: &'a mut NetGrid,
    most_cells: usize,
    /// The chance that may be dropped from each end of a row.
    allowance: f64,
    /// How many cells have been added up.
    pub(super) cells_moved: u64,
}

impl<'a> Gatherer<'a> {
    /// Empties `next`, which may then take `most_cells`. `source` must end with [`SLACK`] cells.
    pub(super) fn new(
        source: &'a [f64],
        next: &'a mut NetGrid,
        most_cells: usize,
        allowance: f64,
    ) -> Self {
        next.rows.clear();
        next.cells.clear();
        Self {
            level: Level::new(),
            source,
            next,
            most_cells,
            allowance,
            cells_moved: 0,
        }
    }

    /// Adds the row that `runs` come to, unless it is negligible. Returns the chance that is dropped.
    pub(super) fn row(&mut self, key: RowKey, runs: &[CellRun]) -> Result<f64, Overrun> {
        let (mut low, mut high) = (i64::MAX, i64::MIN);
        for run in runs {
            (low, high) = (low.min(run.first), high.max(run.end()));
            self.cells_moved += run.count as u64;
        }
        self.make_room(high.abs_diff(low))?;
        let start = self.next.cells.len();
        let chance = dispatch!(self.level, simd => self.sum(simd, low..high, runs));

        let cells = &self.next.cells[start..];
        let (left, low_end) = trim(cells, self.allowance, <[f64]>::split_at_checked);
        let below = cells.len() - left;
        let (left, high_end) = trim(&cells[below..], self.allowance, |cells, count| {
            let (rest, end) = cells.split_at(cells.len().checked_sub(count)?);
            Some((end, rest))
        });
        let (kept, dropped) = (below + left, low_end + high_end);
        self.next.cells.truncate(start + kept);
        if below < kept {
            self.next.rows.push(NetRow {
                key,
                first: low + below as i64,
                cells: start + below..start + kept,
                chance: (chance - dropped).max(0.0),
            });
        }
        Ok(dropped)
    }

    fn make_room(&mut self, more: u64) -> Result<(), Overrun> {
        let cells = &mut self.next.cells;
        if more > self.most_cells.saturating_sub(cells.len()) as u64 {
            return Err(Overrun::Amounts);
        }
        let more = more as usize + SLACK;
        let has_room = more <= cells.capacity() - cells.len()
            || cells.try_reserve_exact(more + cells.len() / 8).is_ok()
                && memory::has_room(memory::MARGIN);
        has_room.then_some(()).ok_or(Overrun::Memory)
    }

    /// Appends the sum of `runs` at each of `nets`, and returns the sum of them all.
    #[inline(always)]
    fn sum<S: Simd>(&mut self, simd: S, nets: Range<i64>, runs: &[CellRun]) -> f64 {
        let mut chance = 0.0;
        for from in nets.clone().step_by(TILE) {
            let nets = from..nets.end.min(from + TILE as i64);
            let width = (nets.end - from) as usize;
            let start = self.next.cells.len();
            self.next.cells.resize(start + width + SLACK, 0.0);
            let mut tile = Tile {
                simd,
                source: self.source,
                from,
                sums: &mut self.next.cells[start..],
            };
            let (mut long, mut waiting) = ([runs[0]; 4], 0);
            for run in runs {
                let run = run.within(&nets);
                if run.count < LEAST_OVERLAP {
                    tile.add(run);
                } else {
                    (long[waiting], waiting) = (run, (waiting + 1) % 4);
                    if waiting == 0 {
                        tile.add_together(long);
                    }
                }
            }
            match (waiting, long) {
                (1, [a, ..]) => tile.add(a),
                (2, [a, b, ..]) => tile.add_together([a, b]),
                (3, [a, b, c, _]) => tile.add_together([a, b, c]),
                _ => {}
            }
            self.next.cells.truncate(start + width);
            chance += field::sum(&self.next.cells[start..]);
        }
        chance
    }
}

/// A part of the row that is being summed, whose first net is `from`.
struct Tile<'a, S> {
    simd: S,
    source: &'a [f64],
    from: i64,
    sums: &'a mut [f64],
}

impl<S: Simd> Tile<'_, S> {
    #[inline(always)]
    fn add(&mut self, run: CellRun) {
        let Self { simd, from, .. } = *self;
        if run.count == 0 {
            return;
        }
        let (count, weight) = (
            run.count.next_multiple_of(8),
            f64x8::splat(simd, run.weight),
        );
        let sums = self.sums[(run.first - from) as usize..][..count]
            .as_chunks_mut::<8>()
            .0;
        let cells = self.source[run.cell..][..count].as_chunks::<8>().0;
        let mut left = f64x8::load_array(simd, [0.0, -1.0, -2.0, -3.0, -4.0, -5.0, -6.0, -7.0])
            + run.count as u32 as f64;
        for (sums, cells) in sums.iter_mut().zip(cells) {
            let weight = left.simd_gt(0.0).select(weight, f64x8::splat(simd, 0.0));
            (f64x8::load_array_ref(simd, sums) + f64x8::load_array_ref(simd, cells) * weight)
                .store_array(sums);
            left -= 8.0;
        }
    }

    /// Adds `runs` in one pass where they all overlap, and their ends one by one.
    #[inline(always)]
    fn add_together<const N: usize>(&mut self, runs: [CellRun; N]) {
        let Self { simd, from, .. } = *self;
        let low = runs.iter().fold(from, |low, run| low.max(run.first));
        let high = runs.iter().fold(i64::MAX, |high, run| high.min(run.end()));
        let (skipped, eights) = (
            ((low - from) as usize).div_ceil(8),
            (high - from) as usize / 8,
        );
        let shared = from + 8 * skipped as i64..from + 8 * eights.max(skipped) as i64;
        let sums = &mut self.sums.as_chunks_mut::<8>().0[skipped..eights.max(skipped)];
        let mut cells = [&[][..]; N];
        for (cells, run) in cells.iter_mut().zip(&runs) {
            *cells = &self.source[run.within(&shared).cell..].as_chunks::<8>().0[..sums.len()];
        }
        for (place, sums) in sums.iter_mut().enumerate() {
            let mut sum = f64x8::load_array_ref(simd, sums);
            for (cells, run) in cells.iter().zip(&runs) {
                sum += f64x8::load_array_ref(simd, &cells[place]) * run.weight;
            }
            sum.store_array(sums);
        }
        for run in runs {
            self.add(run.within(&(i64::MIN..shared.start)));
            self.add(run.within(&(shared.end..i64::MAX)));
        }
    }
}

/// Returns how many of `cells` are left once up to `allowance` has been cut from one end, and how
/// much that was. `cut` parts a number of cells at that end from the rest.
#[inline(always)]
fn trim(
    mut cells: &[f64],
    allowance: f64,
    cut: impl Fn(&[f64], usize) -> Option<(&[f64], &[f64])>,
) -> (usize, f64) {
    let mut dropped = 0.0;
    for count in [8, 1] {
        while let Some((end, rest)) = cut(cells, count)
            && let more = dropped + field::sum(end)
            && more <= allowance
        {
            (cells, dropped) = (rest, more);
        }
    }
    (cells.len(), dropped)
}
