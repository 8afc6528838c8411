//! How hard a puzzle is.

use std::fmt;

/// The hardest kind of reasoning that a puzzle needs. It needs that kind at least twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "u8", try_from = "u8"))]
pub enum Grade {
    /// Two clues put together.
    One = 1,
    /// The count of the hazards that are left, or the shape of caves and tunnels. The puzzle also
    /// needs a shot past a cave.
    Two,
    /// Supposing that a place held a hazard, and meeting a contradiction. The puzzle needs that
    /// shot too.
    Three,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    /// Returns the grades from the first to this one.
    pub(crate) fn and_easier(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().take(self as usize)
    }
}

impl From<Grade> for u8 {
    fn from(grade: Grade) -> Self {
        grade as Self
    }
}

impl TryFrom<u8> for Grade {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let grade = Self::ALL.into_iter().find(|&grade| grade as u8 == number);
        grade.ok_or("a puzzle's grade is 1, 2 or 3")
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}
