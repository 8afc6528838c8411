//! What two dice can show.

use std::fmt;

/// The sum of two dice: 2 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Total(u8);

impl Total {
    /// The total that ends a shooter's hand.
    pub const SEVEN: Self = Self(7);

    /// Makes a total, or returns `None` if two dice cannot show it.
    pub const fn new(total: u8) -> Option<Self> {
        match total {
            2..=12 => Some(Self(total)),
            _ => None,
        }
    }

    /// Returns every total, lowest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (2..=12).map(Self)
    }

    /// Returns the total as a number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Returns how many of the 36 throws of two dice give this total.
    pub const fn ways(self) -> u8 {
        6 - self.0.abs_diff(7)
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One throw of two dice. A throw from a log may be known only by its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    total: Total,
    dice: Option<[u8; 2]>,
}

impl Roll {
    /// Makes a roll, or returns `None` unless both faces are from 1 to 6.
    pub const fn new(first: u8, second: u8) -> Option<Self> {
        match (first, second) {
            (1..=6, 1..=6) => Some(Self {
                total: Total(first + second),
                dice: Some([first, second]),
            }),
            _ => None,
        }
    }

    /// Returns the 21 rolls that differ in more than the order of the dice, each with the number of
    /// ways to throw it.
    pub(crate) fn pairs() -> impl Iterator<Item = (Self, u8)> + Clone {
        let faces = (1..=6).flat_map(|low| (low..=6).map(move |high| (low, high)));
        faces.filter_map(|(low, high)| Some((Self::new(low, high)?, 1 + u8::from(low != high))))
    }

    /// Returns the sum of the two dice.
    pub const fn total(self) -> Total {
        self.total
    }

    /// Returns both faces in the order thrown, or `None` if only the total was recorded.
    pub const fn dice(self) -> Option<[u8; 2]> {
        self.dice
    }
}

impl From<Total> for Roll {
    fn from(total: Total) -> Self {
        Self { total, dice: None }
    }
}

impl fmt::Display for Roll {
    /// Writes `3-4`, or `7` if only the total is known.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.dice {
            Some([first, second]) => f.pad(&format!("{first}-{second}")),
            None => self.total.fmt(f),
        }
    }
}
