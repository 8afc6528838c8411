//! The four directions, and sets of them.

use std::{fmt, str::FromStr};

/// A way to go from a location. North is towards row 0 and west is towards column 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Direction {
    /// Up a row.
    North,
    /// Right a column.
    East,
    /// Down a row.
    South,
    /// Left a column.
    West,
}

impl Direction {
    /// The four directions, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Returns the direction that leads back.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Returns the name in lower case, such as `north`.
    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// Returns the capital initial, such as `N`.
    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The directions in which passages leave a location.
///
/// As text it is their initials. Parsing takes them in any order and letter case, and displaying
/// gives capitals in the order `NESW`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Exits(u8);

impl Exits {
    /// Makes the set whose [`bits`](Self::bits) are the low four of `bits`.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 0b1111)
    }

    /// Returns the sum of the exits, with north 1, east 2, south 4 and west 8.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Returns whether a passage leaves in `direction`.
    pub fn contains(self, direction: Direction) -> bool {
        self.0 & direction.bit() != 0
    }

    /// Returns the number of exits.
    pub fn count(self) -> u8 {
        let pairs = (self.0 & 0b0101) + (self.0 >> 1 & 0b0101);
        (pairs & 0b11) + (pairs >> 2)
    }

    /// Returns the exits, clockwise from north.
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let direction = *Direction::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(direction)
        })
    }

    /// Returns the initials in the order `NESW`.
    pub fn as_str(self) -> &'static str {
        const SPELLINGS: [&str; 16] = [
            "", "N", "E", "NE", "S", "NS", "ES", "NES", "W", "NW", "EW", "NEW", "SW", "NSW", "ESW",
            "NESW",
        ];
        SPELLINGS[usize::from(self.0)]
    }
}

impl FromIterator<Direction> for Exits {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, way| bits | way.bit()))
    }
}

impl Extend<Direction> for Exits {
    fn extend<I: IntoIterator<Item = Direction>>(&mut self, directions: I) {
        *self = self.iter().chain(directions).collect();
    }
}

/// Text that does not spell a set of [`Exits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("exits are the letters N, E, S and W, each at most once")]
pub struct ParseExitsError(());

impl FromStr for Exits {
    type Err = ParseExitsError;

    fn from_str(letters: &str) -> Result<Self, ParseExitsError> {
        letters.chars().try_fold(Self(0), |exits, letter| {
            Direction::ALL
                .into_iter()
                .find(|way| way.letter() == letter.to_ascii_uppercase() && !exits.contains(*way))
                .map(|way| Self(exits.0 | way.bit()))
                .ok_or(ParseExitsError(()))
        })
    }
}

impl fmt::Display for Exits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
