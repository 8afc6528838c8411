//! Rectangles of squares on a draft, which has no edges.

use tumbledown_dungeon::Direction;

/// A square of a draft: how far east it is, and how far south.
pub(super) type DraftSpot = [i32; 2];

/// The squares from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct DraftBlock {
    pub(super) low: DraftSpot,
    pub(super) high: DraftSpot,
}

/// Returns the coordinate that changes along `way`, and whether it rises or falls.
pub(super) fn axis(way: Direction) -> (usize, i32) {
    [(1, -1), (0, 1), (1, 1), (0, -1)][way as usize]
}

impl DraftBlock {
    /// Returns the block that lies between two coordinates along `way`, and two across it.
    pub(super) fn spanning(way: Direction, along: [i32; 2], across: [i32; 2]) -> Self {
        let [x, y] = if axis(way).0 == 0 {
            [along, across]
        } else {
            [across, along]
        };
        Self {
            low: [x[0].min(x[1]), y[0].min(y[1])],
            high: [x[0].max(x[1]), y[0].max(y[1])],
        }
    }

    pub(super) fn sides(self) -> [i32; 2] {
        [0, 1].map(|axis| self.high[axis] - self.low[axis] + 1)
    }

    pub(super) fn middle(self) -> DraftSpot {
        [0, 1].map(|axis| self.low[axis] + (self.high[axis] - self.low[axis]) / 2)
    }

    /// Returns the coordinate of its last squares towards `way`.
    pub(super) fn edge(self, way: Direction) -> i32 {
        let (axis, sign) = axis(way);
        if sign > 0 {
            self.high[axis]
        } else {
            self.low[axis]
        }
    }

    pub(super) fn grown(self, by: i32) -> Self {
        Self {
            low: self.low.map(|at| at - by),
            high: self.high.map(|at| at + by),
        }
    }

    pub(super) fn shifted(self, by: DraftSpot) -> Self {
        let [low, high] = [self.low, self.high].map(|[x, y]| [x + by[0], y + by[1]]);
        Self { low, high }
    }

    /// Returns the smallest block that holds both.
    pub(super) fn joined(self, other: Self) -> Self {
        Self {
            low: [0, 1].map(|axis| self.low[axis].min(other.low[axis])),
            high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])),
        }
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        (0..2).all(|axis| self.low[axis] <= other.high[axis] && other.low[axis] <= self.high[axis])
    }

    pub(super) fn cells(self) -> impl Iterator<Item = DraftSpot> + Clone {
        (self.low[1]..=self.high[1])
            .flat_map(move |y| (self.low[0]..=self.high[0]).map(move |x| [x, y]))
    }
}
