//! The tests of an audit, and why one may be left out.

/// One way in which rolls are compared with fair dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Test {
    /// Pearson's chi-square on the eleven totals. Under 180 rolls, its p-value comes from seeded
    /// logs of fair dice.
    Totals,
    /// The exact binomial test, two-sided, on the sevens.
    Sevens,
    /// The chi-square test that each total is independent of the one before.
    Serial,
    /// Pearson's chi-square on the six faces of both dice together, so their order does not matter.
    Faces,
    /// The exact binomial test, two-sided, on the doubles.
    Doubles,
}

impl Test {
    /// Returns the name that scripts know this by, such as `sevens`. It never changes.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Totals => "totals",
            Self::Sevens => "sevens",
            Self::Serial => "serial",
            Self::Faces => "faces",
            Self::Doubles => "doubles",
        }
    }

    /// Returns what it asks, in plain words.
    pub const fn question(self) -> &'static str {
        match self {
            Self::Totals => "Does each total come as often as it should?",
            Self::Sevens => "Is one roll in six a 7?",
            Self::Serial => "Is each roll independent of the last?",
            Self::Faces => "Does each face come as often as the others?",
            Self::Doubles => "Is one roll in six a double?",
        }
    }
}

/// Why a test was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Omission {
    /// The test needs this many rolls.
    #[error("it needs {0} rolls")]
    NeedsRolls(u64),
    /// Some kind of total came too seldom to show what follows it.
    #[error("it needs more rolls, or more varied ones")]
    TooUneven,
    /// Only counts are known.
    #[error("a tally has no order")]
    NoOrder,
    /// Some roll is known only by its total.
    #[error("it needs both dice of every roll")]
    NoFaces,
}
