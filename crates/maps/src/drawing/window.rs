//! The part of the grid that one picture shows.

use std::ops::Range;

use tumbledown_dungeon::{Direction, Grid, Position};
use tumbledown_pictures::{Point, Rect};

use super::outline::CELL;

/// A rectangle of locations. In its drawing, the origin is its north-west corner.
#[derive(Clone, Debug)]
pub(crate) struct Window {
    pub(crate) rows: Range<u32>,
    pub(crate) cols: Range<u32>,
}

impl Window {
    pub(crate) fn whole(grid: Grid) -> Self {
        Self {
            rows: 0..grid.rows(),
            cols: 0..grid.cols(),
        }
    }

    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> + Clone {
        let row = |row| self.cols.clone().map(move |col| Position::new(row, col));
        self.rows.clone().flat_map(row)
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::new(
            0.0,
            0.0,
            self.cols.len() as f64 * CELL,
            self.rows.len() as f64 * CELL,
        )
    }

    pub(crate) fn center_of(&self, position: Position) -> Point {
        let (col, row) = (
            position.col - self.cols.start,
            position.row - self.rows.start,
        );
        Point::new(f64::from(col) + 0.5, f64::from(row) + 0.5) * CELL
    }

    /// Returns whether a step from `position` in `direction` leaves the window.
    pub(super) fn ends_at(&self, position: Position, direction: Direction) -> bool {
        match direction {
            Direction::North => position.row == self.rows.start,
            Direction::East => position.col + 1 == self.cols.end,
            Direction::South => position.row + 1 == self.rows.end,
            Direction::West => position.col == self.cols.start,
        }
    }
}
