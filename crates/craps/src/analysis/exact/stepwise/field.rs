//! Probability spread over states and nets.

use std::ops::Range;

use crate::analysis::automaton::Id;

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

impl NetRow {
    pub(super) fn nets(&self) -> Range<i64> {
        self.first..self.first + self.cells.len() as i64
    }

    /// Returns the first of its nets that is among `nets`, and the cells of them all.
    #[inline]
    pub(super) fn part(&self, nets: &Range<i64>) -> (i64, Range<usize>) {
        let own = self.nets();
        let first = nets.start.max(own.start).min(own.end);
        let cell = |net: i64| self.cells.start + (net - own.start) as usize;
        (first, cell(first)..cell(nets.end.min(own.end).max(first)))
    }
}

/// Rows, in the order of their keys, and all their cells in one buffer. Equal rows may share cells.
#[derive(Debug, Default)]
pub(super) struct NetGrid {
    pub(super) rows: Vec<NetRow>,
    pub(super) cells: Vec<f64>,
}

impl NetGrid {
    /// Adds a row, unless it has no `cells`.
    pub(super) fn push(&mut self, key: RowKey, first: i64, cells: &[f64]) {
        if !cells.is_empty() {
            self.rows.push(NetRow {
                key,
                first,
                cells: self.cells.len()..self.cells.len() + cells.len(),
                chance: sum(cells),
            });
            self.cells.extend(cells);
        }
    }
}

/// Adds cells in sixteen running sums, which vectors can do side by side in a fixed order.
#[inline(always)]
pub(super) fn sum(cells: &[f64]) -> f64 {
    let (chunks, rest) = cells.as_chunks::<16>();
    let rest = rest.iter().sum();
    if chunks.is_empty() {
        return rest;
    }
    let mut sums = [0.0; 16];
    for chunk in chunks {
        for (sum, cell) in sums.iter_mut().zip(chunk) {
            *sum += cell;
        }
    }
    let fours = sums.as_chunks::<4>().0;
    let four =
        |place: usize| (fours[0][place] + fours[2][place]) + (fours[1][place] + fours[3][place]);
    (four(0) + four(2)) + (four(1) + four(3)) + rest
}
