//! How a grid is cut into tiles, and which locations lie on their borders.

use std::ops::Range;

use crate::{Grid, Position};

/// The rows or the columns of a grid, cut into spans.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    length: u32,
    pub(super) span: u32,
}

impl Axis {
    pub(super) fn is_cut(self) -> bool {
        self.length > self.span
    }

    /// Returns the span that begins at `first`.
    pub(super) fn span_from(self, first: u32) -> Range<u32> {
        first..self.length.min(first + self.span)
    }

    pub(super) fn spans(self) -> impl Iterator<Item = Range<u32>> {
        (0..self.length)
            .step_by(self.span as usize)
            .map(move |first| self.span_from(first))
    }

    /// Returns whether `line` is the first or the last of a span that has another beside it.
    fn is_border(self, line: u32) -> bool {
        self.borders_before(line + 1) > self.borders_before(line)
    }

    fn borders_before(self, line: u32) -> u32 {
        if !self.is_cut() {
            return 0;
        }
        let (spans, rest) = (line / self.span, line % self.span);
        2 * spans + rest.min(if line == self.length { 2 } else { 1 })
    }
}

/// A grid cut into tiles of about the same area, whatever its shape.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tiling {
    pub(super) grid: Grid,
    pub(super) rows: Axis,
    pub(super) cols: Axis,
}

impl Tiling {
    pub(super) fn new(grid: Grid, side: u32) -> Self {
        let axis = |length, across: u32| Axis {
            length,
            span: side.max(side * side / across),
        };
        Self {
            grid,
            rows: axis(grid.rows(), grid.cols()),
            cols: axis(grid.cols(), grid.rows()),
        }
    }

    /// Returns how many locations are on a border.
    pub(super) fn border_count(self) -> u32 {
        self.borders_above(self.grid.rows())
    }

    /// Numbers the locations that are on a border, row by row.
    pub(super) fn border_number(self, Position { row, col }: Position) -> u32 {
        self.borders_above(row)
            + if self.rows.is_border(row) {
                col
            } else {
                self.cols.borders_before(col)
            }
    }

    fn borders_above(self, row: u32) -> u32 {
        let whole_rows = self.rows.borders_before(row);
        whole_rows * self.grid.cols()
            + (row - whole_rows) * self.cols.borders_before(self.grid.cols())
    }
}
