//! How a grid is cut into tiles, and how their passages and borders are numbered.

use std::ops::Range;

use super::ranking::Ranking;
use crate::{Direction, Grid, Position, maze::Cell};

/// The directions that passages are numbered by. Only these exits are set until the tree is whole.
pub(super) const FORWARD: [Direction; 2] = [Direction::East, Direction::South];

/// Opens the passage with the number `passage` among `cells`.
#[inline]
pub(super) fn open(cells: &mut [Cell], passage: u32) {
    cells[passage as usize / 2].0 |= Direction::East.bit() << (passage % 2);
}

/// The rows or the columns of a grid, cut into spans.
#[derive(Clone, Copy, Debug)]
pub(super) struct TiledSide {
    length: u32,
    pub(super) span: u32,
}

impl TiledSide {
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
    pub(super) rows: TiledSide,
    pub(super) cols: TiledSide,
}

impl Tiling {
    pub(super) fn new(grid: Grid, side: u32) -> Self {
        let axis = |length, across: u32| TiledSide {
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
        let before = match self.rows.is_border(row) {
            true => col,
            false => self.cols.borders_before(col),
        };
        self.borders_above(row) + before
    }

    fn borders_above(self, row: u32) -> u32 {
        let whole_rows = self.rows.borders_before(row);
        whole_rows * self.grid.cols()
            + (row - whole_rows) * self.cols.borders_before(self.grid.cols())
    }
}

/// A rectangle of the grid. Its own locations are numbered row by row.
pub(super) struct GridTile {
    pub(super) tiling: Tiling,
    pub(super) weights: Ranking,
    pub(super) rows: Range<u32>,
    pub(super) cols: Range<u32>,
}

impl GridTile {
    pub(super) fn width(&self) -> usize {
        self.cols.len()
    }

    pub(super) fn area(&self) -> usize {
        self.rows.len() * self.width()
    }

    pub(super) fn position(&self, local: u32) -> Position {
        let width = self.width() as u32;
        let (down, across) = (local / width, local % width);
        Position::new(self.rows.start + down, self.cols.start + across)
    }

    /// Returns the number in the whole grid of one of the tile's passages.
    pub(super) fn in_grid(&self, passage: u32) -> u32 {
        2 * self.tiling.grid.index(self.position(passage / 2)) + passage % 2
    }

    /// Yields the passages that leave the rectangle eastwards (axis 0) or southwards (axis 1).
    pub(super) fn leaving(&self, axis: u32) -> impl Iterator<Item = u32> {
        let (width, area) = (self.width() as u32, self.area() as u32);
        let (first, step) = [(width - 1, width), (area - width, 1)][axis as usize];
        let edge = (first..area).step_by(step as usize);
        edge.map(move |local| 2 * local + axis)
    }

    /// Yields the wraps that have both ends in the tile, with those ends.
    pub(super) fn own_wraps(&self) -> impl Iterator<Item = (u32, [u32; 2])> {
        let Tiling { grid, rows, cols } = self.tiling;
        let backs = [self.width() - 1, self.area() - self.width()];
        let axes = (0..2)
            .zip([cols, rows])
            .filter(move |&(axis, lines)| !lines.is_cut() && grid.wraps(FORWARD[axis as usize]));
        axes.flat_map(move |(axis, _)| {
            let back = backs[axis as usize] as u32;
            (self.leaving(axis)).map(move |passage| (passage, [passage / 2, passage / 2 - back]))
        })
    }
}
