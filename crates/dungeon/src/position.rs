//! Where a location is.

use std::fmt;

/// A place in the grid, counted from 0, with row 0 in the north and column 0 in the west.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    /// The number of rows to the north.
    pub row: u32,
    /// The number of columns to the west.
    pub col: u32,
}

impl Position {
    /// Makes the position in `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// Returns it as it is typed, such as `2,5`.
    pub fn short(self) -> String {
        format!("{},{}", self.row, self.col)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}
