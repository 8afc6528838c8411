//! Why a log was refused.

use std::fmt;

use tumbledown_craps::Roll;

pub(crate) const MOST_ROLLS: usize = 1_000_000;

/// Why a log was refused. The message names the line and what stands there.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LogError {
    pub(crate) sheet: Option<Excerpt>,
    pub(crate) line: Option<usize>,
    pub(crate) flaw: Flaw,
}

/// What would get a refused log read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Saying whether its bare numbers are totals or dice.
    PickReading,
    /// Naming a column.
    PickColumn,
    /// Naming a sheet.
    PickSheet,
    /// Following this advice.
    Advice(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the log has no rolls")]
    NoRolls,
    #[error("the log has more than the limit of {0}")]
    PastLimit(&'static str),
    #[error("{0} is not a roll")]
    NotARoll(Excerpt),
    #[error("{0} is not a total of two dice, which is from 2 to 12")]
    NotATotal(Excerpt),
    #[error("{0} is not a face of a die, which is from 1 to 6")]
    NotAFace(Excerpt),
    #[error("{0} is not a count")]
    NotACount(Excerpt),
    #[error("a count has no total beside it")]
    LoneCount,
    #[error("one of the two dice is missing")]
    LoneDie,
    #[error("the dice {dice} make {}, but the total is given as {total}", dice.total())]
    WrongTotal { dice: Roll, total: Roll },
    #[error("the log is ambiguous: {0} could be {1}, or {2}")]
    Ambiguous(Excerpt, String, String),
    #[error("{0} could be a date, or the pair {1} that a spreadsheet made into one")]
    StrayDate(Excerpt, Roll),
    #[error("the header leaves it unclear which columns hold the rolls")]
    UnclearColumns,
    #[error("the columns {0} could each hold the {1}, and they differ")]
    RivalColumns(String, &'static str),
    #[error("the column beside {0} has no heading, and could hold rolls too")]
    UnheadedColumn(Excerpt),
    #[error("the column {0} looks like {1}, and not like rolls")]
    Lookalike(Excerpt, &'static str),
    #[error("there is no column {0}{1}")]
    NoSuchColumn(Excerpt, String),
    #[error("more than one column is headed {0}")]
    RepeatedHeading(Excerpt),
    #[error("the row's {0} cells do not line up with the header's {1}")]
    Misaligned(usize, usize),
    #[error("a quotation mark is never closed")]
    OpenQuote,
    #[error("a formula has no stored value")]
    Uncalculated,
    #[error("it cannot be read as a workbook: {0}")]
    Damaged(String),
    #[error("there is no sheet {0}; there are {1}")]
    NoSuchSheet(Excerpt, String),
    #[error("several sheets could hold rolls: {0}")]
    RivalSheets(String),
}

impl Flaw {
    pub(crate) const TOO_MANY_ROLLS: Self = Self::PastLimit("1,000,000 rolls");

    pub(crate) fn on(self, line: usize) -> LogError {
        let (sheet, line, flaw) = (None, Some(line), self);
        LogError { sheet, line, flaw }
    }
}

impl From<Flaw> for LogError {
    fn from(flaw: Flaw) -> Self {
        let (sheet, line) = (None, None);
        Self { sheet, line, flaw }
    }
}

impl LogError {
    /// Returns the line at fault, counted from 1, unless the fault is in the log as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Returns what would get the log read.
    pub fn remedy(&self) -> Remedy {
        use Flaw::*;
        Remedy::Advice(match self.flaw {
            Ambiguous(..) => return Remedy::PickReading,
            UnclearColumns | RivalColumns(..) | UnheadedColumn(_) | Lookalike(..) => {
                return Remedy::PickColumn;
            }
            NoSuchSheet(..) | RivalSheets(_) => return Remedy::PickSheet,
            NoRolls | NotARoll(_) => {
                "write totals (7) or pairs (3-4), start notes with #, or head the columns \
                 `die 1` and `die 2`, or `total`"
            }
            PastLimit(_) => "split the log into shorter ones, or delete what is not rolls",
            NotATotal(_) => "put a space between totals, or a dash between two dice",
            NotAFace(_) | LoneDie | WrongTotal { .. } => "correct the roll, or remove it",
            LoneCount => "write the total that it counts, or remove it",
            NotACount(_) => "write how often that total came, as a whole number",
            StrayDate(..) => "put # before a date, or write the pair with a dash",
            NoSuchColumn(..) | RepeatedHeading(_) => {
                "give the column's heading, or its number counted from the left"
            }
            Misaligned(..) | OpenQuote => {
                "give each roll a row, and put quotes round any cell that holds the separator"
            }
            Uncalculated => "open the workbook in a spreadsheet program, and save it again",
            Damaged(_) => "save it again as CSV, or as .xlsx or .ods with no password",
        })
    }
}

impl fmt::Display for LogError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(sheet) = &self.sheet {
            write!(f, "sheet {sheet}: ")?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.flaw.fmt(f)
    }
}

pub(crate) fn damaged(why: impl fmt::Display) -> LogError {
    Flaw::Damaged(why.to_string().replace(char::is_control, " ")).into()
}

/// A piece of the log, short and safe enough to show in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt(String);

impl<T: AsRef<str>> From<T> for Excerpt {
    fn from(text: T) -> Self {
        let mut characters = text.as_ref().trim().chars();
        let shown = String::from_iter(characters.by_ref().take(30));
        Self(shown + characters.next().map_or("", |_| "…"))
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let escaped = self.0.replace('\t', " ").escape_debug().to_string();
        write!(f, "`{}`", escaped.replace("\\\"", "\"").replace("\\'", "'"))
    }
}

/// Writes `a`, `a and b` or `a, b and c`. Past the sixth thing it only counts.
pub(crate) fn listed(things: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let mut things = things.into_iter();
    let mut shown: Vec<String> = things.by_ref().take(6).map(|it| it.to_string()).collect();
    if let more @ 1.. = things.count() {
        shown.push(format!("{more} more"));
    }
    match shown.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => shown.concat(),
    }
}

/// Lists `names`, each in backticks.
pub(crate) fn quoted(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    listed(names.into_iter().map(Excerpt::from))
}
