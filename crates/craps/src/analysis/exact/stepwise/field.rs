//! Probability spread over states and nets, and the sums that move it.

use std::{mem, ops::Range};

use fearless_simd::{Level, dispatch, f64x8, prelude::*};

use crate::analysis::{automaton::Id, error::Overrun};

/// A row is summed this many cells at a time, which stay in the processor's nearest cache.
const TILE: i64 = 1_024;

/// A number of seven-outs, and a state.
pub(super) type RowKey = (u32, Id);

/// The chances of one state, for a run of nets. Nets are counted in steps of the solver's grid.
#[derive(Clone, Debug)]
pub(super) struct NetRow {
    pub(super) key: RowKey,
    /// The net of the first cell.
    pub(super) first: i64,
    pub(super) cells: Range<usize>,
    /// The sum of the cells.
    pub(super) chance: f64,
}

/// Rows, in the order of their keys, and all their cells in one buffer.
#[derive(Debug, Default)]
pub(super) struct NetGrid {
    pub(super) rows: Vec<NetRow>,
    pub(super) cells: Vec<f64>,
}

impl NetGrid {
    /// Takes the rows of `next` in place of its own, whose cells stay where they are.
    pub(super) fn keep_cells_beside(&mut self, next: &mut Self) -> Result<(), Overrun> {
        let kept = self.cells.len();
        (self.cells.try_reserve_exact(next.cells.len())).map_err(|_| Overrun::Memory)?;
        self.cells.extend(&next.cells);
        mem::swap(&mut self.rows, &mut next.rows);
        for row in &mut self.rows {
            row.cells = kept + row.cells.start..kept + row.cells.end;
        }
        Ok(())
    }
}

/// Cells of one field that are to be added, times `weight`, to a row of the next.
#[derive(Clone, Debug)]
struct Transfer {
    first: i64,
    cells: Range<usize>,
    weight: f64,
    /// The transfer to the same row that was noted before this one.
    previous: Option<u32>,
}

#[derive(Clone, Debug)]
struct NextRow {
    key: RowKey,
    nets: Range<i64>,
    latest: Option<u32>,
}

/// The transfers that make the next field, grouped by row so that each row is written once.
#[derive(Debug, Default)]
pub(super) struct Transfers {
    transfers: Vec<Transfer>,
    targets: Vec<NextRow>,
    /// By state, for an even and an odd number of seven-outs: where its latest target may be. Rows
    /// come in order and a roll adds at most one seven-out, so no other target is still wanted.
    index: Vec<[u32; 2]>,
    /// How many cells the transfers add up.
    pub(super) cells_moved: u64,
}

impl Transfers {
    #[inline]
    pub(super) fn add(&mut self, key: RowKey, first: i64, cells: Range<usize>, weight: f64) {
        let nets = first..first + cells.len() as i64;
        let (shooters, state) = (key.0 as usize, key.1 as usize);
        if self.index.len() <= state {
            self.index.resize(state + 1, [0; 2]);
        }
        let index = &mut self.index[state][shooters % 2];
        if self
            .targets
            .get(*index as usize)
            .is_none_or(|target| target.key != key)
        {
            *index = self.targets.len() as u32;
            self.targets.push(NextRow {
                key,
                nets: nets.clone(),
                latest: None,
            });
        }
        let target = &mut self.targets[*index as usize];
        target.nets = target.nets.start.min(nets.start)..target.nets.end.max(nets.end);
        let previous = target.latest.replace(self.transfers.len() as u32);
        self.cells_moved += cells.len() as u64;
        self.transfers.push(Transfer {
            first,
            cells,
            weight,
            previous,
        });
    }

    pub(super) fn len(&self) -> usize {
        self.transfers.len()
    }

    /// Returns how many cells the next field will have.
    pub(super) fn cells_needed(&self) -> u64 {
        let widths = self
            .targets
            .iter()
            .map(|target| target.nets.end.abs_diff(target.nets.start));
        widths.fold(0, u64::saturating_add)
    }

    /// Replaces `next` with the sum of the transfers from `source`, and starts afresh.
    ///
    /// It drops up to `allowance` of probability from the ends of rows, and returns how much.
    pub(super) fn apply(&mut self, source: &[f64], next: &mut NetGrid, allowance: f64) -> f64 {
        // Targets come nearly in order, which this sort is quick to see.
        self.targets.sort_by_key(|target| target.key);
        next.rows.clear();
        next.cells.clear();
        let trimmed = dispatch!(Level::new(), simd => self.gather(simd, source, next, allowance));
        self.transfers.clear();
        self.targets.clear();
        self.cells_moved = 0;
        trimmed
    }

    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, source: &[f64], next: &mut NetGrid, allowance: f64) -> f64 {
        let allowance = allowance / (2 * self.targets.len()) as f64;
        let mut all_trimmed = 0.0;
        for target in &self.targets {
            let (start, mut chance) = (next.cells.len(), 0.0);
            for from in target.nets.clone().step_by(TILE as usize) {
                let (to, place) = (target.nets.end.min(from + TILE), next.cells.len());
                next.cells.resize(place + (to - from) as usize, 0.0);
                let (tile, mut link) = (&mut next.cells[place..], target.latest);
                while let Some(transfer) = link.map(|index| &self.transfers[index as usize]) {
                    let (cells, first) = (&source[transfer.cells.clone()], transfer.first);
                    let into = tile.get_mut((first - from).max(0) as usize..);
                    let cells = cells.get((from - first).max(0) as usize..);
                    add(
                        simd,
                        into.unwrap_or_default(),
                        transfer.weight,
                        cells.unwrap_or(&[]),
                    );
                    link = transfer.previous;
                }
                chance += sum(tile);
            }
            let (row, mut trimmed) = (&next.cells[start..], 0.0);
            let low = negligible(row.iter(), allowance, &mut trimmed);
            let high = row.len() - negligible(row[low..].iter().rev(), allowance, &mut trimmed);
            if low < high {
                next.rows.push(NetRow {
                    key: target.key,
                    first: target.nets.start + low as i64,
                    cells: start + low..start + high,
                    chance: (chance - trimmed).max(0.0),
                });
            }
            all_trimmed += trimmed;
        }
        all_trimmed
    }
}

/// Adds as many `cells` as fit to `sums`. Most rows are short, so it goes only eight at a time.
#[inline(always)]
fn add<S: Simd>(simd: S, sums: &mut [f64], weight: f64, cells: &[f64]) {
    let count = sums.len().min(cells.len());
    let (eights, last_sums) = sums[..count].as_chunks_mut::<8>();
    let (cells, last_cells) = cells[..count].as_chunks::<8>();
    for (sums, cells) in eights.iter_mut().zip(cells) {
        let [old, more] = [
            f64x8::load_array_ref(simd, sums),
            f64x8::load_array_ref(simd, cells),
        ];
        (old + more * weight).store_array(sums);
    }
    for (sum, cell) in last_sums.iter_mut().zip(last_cells) {
        *sum += weight * cell;
    }
}

/// Counts the leading cells that come to no more than `allowance`, and adds them to `trimmed`.
#[inline(always)]
fn negligible<'a>(
    cells: impl Iterator<Item = &'a f64>,
    allowance: f64,
    trimmed: &mut f64,
) -> usize {
    let mut dropped = 0.0;
    let within = |cell: &&f64| {
        let fits = dropped + **cell <= allowance;
        dropped += if fits { **cell } else { 0.0 };
        fits
    };
    let count = cells.take_while(within).count();
    *trimmed += dropped;
    count
}

/// Adds cells in sixteen running sums, which vectors can do side by side in a fixed order.
#[inline(always)]
pub(super) fn sum(cells: &[f64]) -> f64 {
    let (chunks, rest) = cells.as_chunks::<16>();
    let mut sums = [0.0; 16];
    for chunk in chunks {
        for (sum, cell) in sums.iter_mut().zip(chunk) {
            *sum += cell;
        }
    }
    let lanes = if chunks.is_empty() { &[][..] } else { &sums };
    lanes.iter().chain(rest).sum()
}
