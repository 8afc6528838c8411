//! The rectangle of locations, and how its edges wrap.

use std::fmt;

use crate::{Direction, Error, MAX_LOCATIONS, Position};

/// Which edges of the grid may be joined to the opposite edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Wrap {
    /// No passage leaves the rectangle.
    #[default]
    None,
    /// Passages may join the east edge to the west edge.
    EastWest,
    /// Passages may join the south edge to the north edge.
    NorthSouth,
    /// Passages may do either.
    Both,
}

impl Wrap {
    /// Every kind of wrapping.
    pub const ALL: [Self; 4] = [Self::None, Self::EastWest, Self::NorthSouth, Self::Both];

    /// Returns `none`, `east-west`, `north-south` or `both`.
    pub fn name(self) -> &'static str {
        ["none", "east-west", "north-south", "both"][self as usize]
    }
}

impl fmt::Display for Wrap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The size and wrapping of a dungeon: which locations exist, and which are neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: u32,
    cols: u32,
    wrap: Wrap,
}

impl Grid {
    /// Makes a grid. An axis one or two locations long does not wrap, whatever `wrap` says,
    /// because its ends are already neighbours.
    ///
    /// # Errors
    ///
    /// Returns [`Error::EmptyGrid`] without a row or a column, and [`Error::TooLarge`] past
    /// [`MAX_LOCATIONS`].
    pub fn new(rows: u32, cols: u32, wrap: Wrap) -> Result<Self, Error> {
        let grid = Self { rows, cols, wrap };
        if grid.locations() == 0 {
            return Err(Error::EmptyGrid { rows, cols });
        }
        grid.at_most(MAX_LOCATIONS)
    }

    /// Returns the number of rows.
    pub fn rows(self) -> u32 {
        self.rows
    }

    /// Returns the number of columns.
    pub fn cols(self) -> u32 {
        self.cols
    }

    /// Returns the wrapping that was asked for.
    pub fn wrap(self) -> Wrap {
        self.wrap
    }

    /// Returns the number of locations.
    pub fn locations(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    /// Returns whether a passage heading in `direction` may cross the edge of the grid.
    pub fn wraps(self, direction: Direction) -> bool {
        match direction {
            Direction::East | Direction::West => {
                self.cols > 2 && matches!(self.wrap, Wrap::EastWest | Wrap::Both)
            }
            Direction::North | Direction::South => {
                self.rows > 2 && matches!(self.wrap, Wrap::NorthSouth | Wrap::Both)
            }
        }
    }

    /// Returns whether `position` is in the grid.
    pub fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.col < self.cols
    }

    /// Returns whether `position` is on the edge that faces `direction`, so that a passage leaving
    /// it that way would be a wrap.
    pub fn is_on_edge(self, position: Position, direction: Direction) -> bool {
        match direction {
            Direction::North => position.row == 0,
            Direction::East => position.col == self.cols - 1,
            Direction::South => position.row == self.rows - 1,
            Direction::West => position.col == 0,
        }
    }

    /// Returns the position one step from `position`, walls aside, or `None` if there is none.
    pub fn neighbour(self, position: Position, direction: Direction) -> Option<Position> {
        let exists = self.contains(position)
            && (self.wraps(direction) || !self.is_on_edge(position, direction));
        exists.then(|| self.position(self.step(self.index(position), direction)))
    }

    /// Returns every position, row by row.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position { row, col }))
    }

    /// Returns the highest interconnectivity: how many possible passages a spanning tree leaves out.
    pub fn spare_passages(self) -> u64 {
        let (rows, cols) = (u64::from(self.rows), u64::from(self.cols));
        let across = rows * (cols - u64::from(!self.wraps(Direction::East)));
        let down = cols * (rows - u64::from(!self.wraps(Direction::South)));
        across + down - (self.locations() - 1)
    }

    pub(crate) fn at_most(self, most: u64) -> Result<Self, Error> {
        let Self { rows, cols, .. } = self;
        if self.locations() > most {
            return Err(Error::TooLarge { rows, cols, most });
        }
        Ok(self)
    }

    /// Numbers the locations row by row.
    pub(crate) fn index(self, position: Position) -> u32 {
        position.row * self.cols + position.col
    }

    pub(crate) fn checked_index(self, position: Position) -> Result<u32, Error> {
        let Self { rows, cols, .. } = self;
        if !self.contains(position) {
            return Err(Error::OutsideGrid {
                position,
                rows,
                cols,
            });
        }
        Ok(self.index(position))
    }

    pub(crate) fn position(self, index: u32) -> Position {
        Position::new(index / self.cols, index % self.cols)
    }

    /// Returns the index one step on, as if every edge wrapped.
    #[inline]
    pub(crate) fn step(self, index: u32, direction: Direction) -> u32 {
        self.around(index)[direction as usize]
    }

    /// Returns the index one step in each direction. Working out all four is quicker than a branch
    /// on a direction that cannot be predicted.
    #[inline]
    pub(crate) fn around(self, index: u32) -> [u32; 4] {
        let (cols, all, col) = (self.cols, self.rows * self.cols, index % self.cols);
        let if_wrapping = |wraps: bool, length: u32| u32::from(wraps) * length;
        [
            index + if_wrapping(index < cols, all) - cols,
            index + 1 - if_wrapping(col + 1 == cols, cols),
            index + cols - if_wrapping(index + cols >= all, all),
            index + if_wrapping(col == 0, cols) - 1,
        ]
    }
}
