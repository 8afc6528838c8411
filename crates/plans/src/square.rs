//! Five-foot squares, and where they are.

use std::fmt;

use serde::{Deserialize, Serialize};
use tumbledown_dungeon::Direction;

/// What fills one five-foot square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
#[non_exhaustive]
pub enum Square {
    /// Solid rock or wall.
    Rock,
    /// Open floor.
    Floor,
    /// Rock that stands free in a room.
    Pillar,
    /// A door that anyone can open.
    Door,
    /// A door that looks like a wall.
    SecretDoor,
    /// A door that needs its key.
    LockedDoor,
}

impl Square {
    /// Returns the character that stands for it in text: one of `#.o+SL`.
    pub fn symbol(self) -> char {
        match self {
            Self::Rock => '#',
            Self::Floor => '.',
            Self::Pillar => 'o',
            Self::Door => '+',
            Self::SecretDoor => 'S',
            Self::LockedDoor => 'L',
        }
    }

    /// Returns whether nothing can ever pass: it is rock or a pillar.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Rock | Self::Pillar)
    }

    /// Returns whether it is a door of any kind.
    pub fn is_door(self) -> bool {
        matches!(self, Self::Door | Self::SecretDoor | Self::LockedDoor)
    }
}

/// The place of a square, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Spot {
    /// The number of squares to the west.
    pub x: u32,
    /// The number of squares to the north.
    pub y: u32,
}

impl Spot {
    /// Makes the spot at `x` and `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// Returns the spot so far east and south. One past the top or the left is outside every floor.
    pub const fn offset(self, east: i32, south: i32) -> Self {
        Self::new(
            self.x.wrapping_add_signed(east),
            self.y.wrapping_add_signed(south),
        )
    }

    pub(crate) fn toward(self, way: Direction, squares: i32) -> Self {
        let (east, south) = AROUND[2 * way as usize];
        self.offset(east * squares, south * squares)
    }

    /// Returns the eight squares that touch it, clockwise from north.
    pub(crate) fn around(self) -> [Self; 8] {
        AROUND.map(|(east, south)| self.offset(east, south))
    }

    /// Returns the four squares that share a side with it, clockwise from north.
    pub(crate) fn beside(self) -> [Self; 4] {
        [0, 2, 4, 6].map(|index| self.offset(AROUND[index].0, AROUND[index].1))
    }

    /// Counts the steps to `other`, walls aside.
    pub(crate) fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl fmt::Display for Spot {
    /// Writes it as an edit names it, such as `12,7`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// Returns the way that is so many quarter turns clockwise from `way`.
pub(crate) fn turned(way: Direction, turns: usize) -> Direction {
    Direction::ALL[(way as usize + turns) % 4]
}

const AROUND: [(i32, i32); 8] = [
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
];

/// An upright rectangle of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bounds {
    /// The westernmost column.
    pub x: u32,
    /// The northernmost row.
    pub y: u32,
    /// The squares from west to east.
    pub width: u32,
    /// The squares from north to south.
    pub height: u32,
}

impl Bounds {
    /// Returns the smallest rectangle that holds both spots.
    pub fn between(one: Spot, other: Spot) -> Self {
        Self {
            x: one.x.min(other.x),
            y: one.y.min(other.y),
            width: one.x.abs_diff(other.x) + 1,
            height: one.y.abs_diff(other.y) + 1,
        }
    }

    /// Returns the smallest rectangle that holds this one and `spot`.
    pub(crate) fn including(self, spot: Spot) -> Self {
        if self.width == 0 {
            return Self::between(spot, spot);
        }
        let (right, bottom) = (self.x + self.width - 1, self.y + self.height - 1);
        Self::between(
            Spot::new(self.x.min(spot.x), self.y.min(spot.y)),
            Spot::new(right.max(spot.x), bottom.max(spot.y)),
        )
    }

    pub(crate) fn middle(self) -> Spot {
        Spot::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Returns whether `spot` is inside.
    pub fn contains(self, spot: Spot) -> bool {
        spot.x.wrapping_sub(self.x) < self.width && spot.y.wrapping_sub(self.y) < self.height
    }

    /// Returns every spot inside, row by row.
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        let row = move |y| (self.x..self.x + self.width).map(move |x| Spot::new(x, y));
        (self.y..self.y + self.height).flat_map(row)
    }
}
