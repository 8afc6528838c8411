//! What a reader is told, and what it tells in return.

use std::collections::{BTreeMap, BTreeSet};

use tumbledown_craps::Roll;

use crate::error::{Excerpt, Flaw, LogError, listed, quoted};

/// How to read a log that does not speak for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LogOptions {
    /// The way to take bare numbers that could be totals or dice.
    pub reading: Option<Reading>,
    /// The columns to read, each by its heading or by its number counted from 1. Two are a die
    /// each, and more are read one after another.
    pub columns: Vec<String>,
    /// The sheet of a workbook to read, by its name.
    pub sheet: Option<String>,
}

/// Which way to take bare numbers that could be totals or dice.
///
/// It has no effect on a written pair such as `3-4`, nor on a column that its header explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    /// `3 4` and `34` are each two rolls: a 3, then a 4.
    Totals,
    /// `3 4` and `34` are each one roll, of 7.
    Pairs,
}

/// What a log holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recorded {
    /// Every roll, in order. There is at least one.
    Rolls(Vec<Roll>),
    /// How often each total from 2 to 12 came.
    Tally([u64; 11]),
}

/// What a log holds, and how that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollLog {
    /// The rolls, or the tally of them.
    pub recorded: Recorded,
    /// The sheet that was read, if the log is a workbook.
    pub sheet: Option<String>,
    /// The columns that were read: each one's heading, or its number if it has none.
    pub columns: Vec<String>,
    /// A sentence for each kind of thing that was skipped or mended, blanks and comments aside.
    pub notes: Vec<String>,
}

impl RollLog {
    /// Returns where in its file the log was found, as in ``, sheet `Friday`, column `total` ``.
    /// For a plain list it is empty.
    pub fn place(&self) -> String {
        named(", sheet", self.sheet.as_slice()) + &named(", column", &self.columns)
    }
}

/// Writes ``column `a` `` or ``columns `a` and `b` ``, or nothing if there are no `names`.
pub(crate) fn named(kind: &str, names: &[String]) -> String {
    match names {
        [] => String::new(),
        [_] => format!("{kind} {}", quoted(names)),
        _ => format!("{kind}s {}", quoted(names)),
    }
}

/// Why a line gave no rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Skipped {
    Title,
    Summary,
    NoRoll,
}

/// What the reader has done so far that its user should hear of.
#[derive(Default)]
pub(crate) struct Account {
    pub(crate) columns: Vec<String>,
    pub(crate) skipped_columns: Vec<String>,
    skipped_lines: BTreeMap<Skipped, BTreeSet<usize>>,
    /// The first date that was taken for a pair.
    date: Option<(Excerpt, Roll)>,
    /// Whether the lines began with numbers or names of their own.
    pub(crate) has_labels: bool,
    /// Whether rows were read as columns, so that no line is the user's.
    pub(crate) is_turned: bool,
}

impl Account {
    pub(crate) fn skip(&mut self, why: Skipped, line: usize) {
        self.skipped_lines.entry(why).or_default().insert(line);
    }

    pub(crate) fn mend_date(&mut self, date: &str, dice: Roll) -> Roll {
        self.date.get_or_insert_with(|| (date.into(), dice));
        dice
    }

    /// Closes the account on the `outcome` of reading.
    pub(crate) fn close(self, outcome: Result<Recorded, LogError>) -> Result<RollLog, LogError> {
        match outcome {
            Err(error) if self.is_turned => Err(error.flaw.into()),
            Ok(Recorded::Rolls(rolls)) if rolls.is_empty() => Err(Flaw::NoRolls.into()),
            outcome => Ok(RollLog {
                recorded: outcome?,
                sheet: None,
                notes: self.notes(),
                columns: self.columns,
            }),
        }
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.is_turned {
            notes.push(
                "The sheet runs from left to right, so its rows were read as columns.".into(),
            );
        }
        if !self.skipped_columns.is_empty() {
            notes.push(named("Skipped column", &self.skipped_columns) + ".");
        }
        for (why, lines) in &self.skipped_lines {
            let place = match lines.len() {
                count if self.is_turned => format!("{count} of them"),
                1 => format!("line {}", listed(lines)),
                _ => format!("lines {}", listed(lines)),
            };
            notes.push(match why {
                Skipped::Title => format!("Skipped the title on {place}."),
                Skipped::Summary => format!("Skipped the summary on {place}."),
                Skipped::NoRoll => format!("Skipped {place}, with no roll."),
            });
        }
        if self.has_labels {
            notes.push("Skipped the numbers or names that label the lines.".into());
        }
        if let Some((date, dice)) = &self.date {
            notes.push(format!(
                "A spreadsheet made dates of pairs, so {date} was read as {dice}."
            ));
        }
        notes
    }
}
