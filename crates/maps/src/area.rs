//! Rectangles of cells, which may reach past a map's edges.

use tumbledown_pictures::{Coord, Rect};
use tumbledown_plans::{Bounds, Spot};

/// A step to each square that touches one, clockwise from north, which is also Tiled's order.
#[rustfmt::skip]
pub(crate) const AROUND: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Returns the middle of a cell, measured in cells.
pub(crate) fn middle_of(spot: Spot) -> Coord {
    Coord::new(f64::from(spot.x) + 0.5, f64::from(spot.y) + 0.5)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Area {
    pub(crate) fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub(crate) fn of(bounds: Bounds) -> Self {
        let [x, y, width, height] =
            [bounds.x, bounds.y, bounds.width, bounds.height].map(|length| length as i32);
        Self::new(x, y, width, height)
    }

    pub(crate) fn count(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    pub(crate) fn grown(self, by: i32) -> Self {
        let (width, height) = (self.width + 2 * by, self.height + 2 * by);
        Self::new(self.x - by, self.y - by, width, height)
    }

    /// Returns the part that lies in `other`.
    pub(crate) fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self {
            x,
            y,
            width: ((self.x + self.width).min(other.x + other.width) - x).max(0),
            height: ((self.y + self.height).min(other.y + other.height) - y).max(0),
        }
    }

    pub(crate) fn contains(self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&(x - self.x)) && (0..self.height).contains(&(y - self.y))
    }

    pub(crate) fn holds(self, spot: Spot) -> bool {
        self.contains(spot.x as i32, spot.y as i32)
    }

    /// Returns the column and the row of each cell, row by row.
    pub(crate) fn squares(self) -> impl Iterator<Item = (i32, i32)> + Clone {
        (self.y..self.y + self.height)
            .flat_map(move |y| (self.x..self.x + self.width).map(move |x| (x, y)))
    }

    /// Returns each cell as a spot. One north or west of the map is outside every map.
    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        self.squares().map(|(x, y)| Spot::new(x as u32, y as u32))
    }

    /// Cuts it into pieces of one size, row by row. Those at the east and the south may be smaller.
    pub(crate) fn pieces(self, width: i32, height: i32) -> impl Iterator<Item = Self> {
        let rows = (self.y..self.y + self.height).step_by(height as usize);
        rows.flat_map(move |y| {
            let columns = (self.x..self.x + self.width).step_by(width as usize);
            columns.map(move |x| Self::new(x, y, width, height).within(self))
        })
    }

    pub(crate) fn rows(self) -> impl Iterator<Item = Self> {
        self.pieces(self.width, 1)
    }

    /// Returns the rectangle that it covers, when each cell measures `side`.
    pub(crate) fn rect(self, side: f64) -> Rect {
        let [x, y, width, height] =
            [self.x, self.y, self.width, self.height].map(|length| f64::from(length) * side);
        Rect::new(x, y, width, height)
    }
}
