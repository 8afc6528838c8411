//! Why a log was refused.

use std::fmt;

use crate::Roll;

pub(super) const MOST_ROLLS: usize = 1_000_000;

/// Why a log was refused. The message names the line and what stands there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: Option<usize>,
    problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("the log has no rolls")]
    NoRolls,
    #[error("the log has more than the limit of 1,000,000 rolls")]
    TooManyRolls,
    #[error("{0} is not a roll")]
    NotARoll(Quote),
    #[error("{0} is not a total of two dice, which is from 2 to 12")]
    NotATotal(Quote),
    #[error("{0} is not a face of a die, which is from 1 to 6")]
    NotAFace(Quote),
    #[error("one of the two dice is missing")]
    LoneDie,
    #[error("the dice {dice} make {}, but the total is given as {total}", dice.total())]
    WrongTotal { dice: Roll, total: Roll },
    #[error(
        "the log is ambiguous: {text} could be the totals {totals}, or the pair of dice {pair}"
    )]
    Ambiguous {
        text: Quote,
        totals: String,
        pair: Roll,
    },
    #[error("the header leaves it unclear which columns hold the rolls")]
    UnclearColumns,
    #[error("the row's {cells} cells do not line up with the header's {columns}")]
    Misaligned { cells: usize, columns: usize },
    #[error("a quotation mark is never closed")]
    OpenQuote,
    #[error("the row is longer than the limit of 1 MiB")]
    LongRow,
}

impl Problem {
    pub(super) fn on(self, line: usize) -> Error {
        Error {
            line: Some(line),
            problem: self,
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self {
            line: None,
            problem,
        }
    }
}

impl Error {
    /// Returns the line at fault, counted from 1, unless the fault is in the log as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Returns whether the log could be read two ways, so that a [`Reading`](super::Reading)
    /// would settle it.
    pub fn is_ambiguous(&self) -> bool {
        matches!(self.problem, Problem::Ambiguous { .. })
    }

    /// Returns how to mend the log.
    pub fn help(&self) -> &'static str {
        match self.problem {
            Problem::NoRolls | Problem::NotARoll(_) => {
                "write totals (7) or pairs (3-4), start notes with #, or head the columns \
                 `die 1` and `die 2`, or `total`"
            }
            Problem::TooManyRolls => "split the log into shorter ones",
            Problem::NotATotal(_) => "put a space between totals, or a dash between two dice",
            Problem::NotAFace(_) | Problem::LoneDie | Problem::WrongTotal { .. } => {
                "correct the roll, or remove it"
            }
            Problem::Ambiguous { .. } => "say whether it holds totals or pairs",
            Problem::UnclearColumns => "head two columns `die 1` and `die 2`, or one `total`",
            Problem::Misaligned { .. } | Problem::OpenQuote | Problem::LongRow => {
                "give each roll a row, and put quotes round any cell that holds the separator"
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.problem.fmt(f)
    }
}

impl std::error::Error for Error {}

/// A piece of the log, short and safe enough to show in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quote(String);

impl From<&str> for Quote {
    fn from(text: &str) -> Self {
        let mut characters = text.trim().chars().map(|c| if c == '\t' { ' ' } else { c });
        let start: String = characters.by_ref().take(30).collect();
        let more = characters.next().map_or("", |_| "…");
        let shown = start
            .escape_debug()
            .to_string()
            .replace("\\\"", "\"")
            .replace("\\'", "'");
        Self(format!("`{shown}{more}`"))
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
