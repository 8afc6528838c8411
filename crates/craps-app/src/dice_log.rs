//! A log of real rolls: the flags that say how to read one, and what was read.

mod workbook;

use std::ffi::OsStr;

use serde::Serialize;
use tumbledown_craps::{
    Roll,
    dice_log::{self, Log, Options, Reading},
};
use tumbledown_request::{
    Failure, Flag, Host, MIB, Request, Result, Wanted, text, wording::counted,
};
use workbook::Sheet;

use crate::inputs;

const MOST_BYTES: u64 = 256 * MIB;

/// How to read a log that does not speak for itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct LogFlags {
    reading: Option<Reading>,
    columns: Vec<String>,
    sheet: Option<String>,
}

impl Request for LogFlags {
    fn flags() -> Vec<Flag<Self>> {
        vec![
            Flag::choice(
                "dice-as",
                "READING",
                "Pick the reading of a log that could be read two ways",
                [
                    (
                        Reading::Totals,
                        "totals",
                        "`3 4` and `34` are a 3 and then a 4",
                    ),
                    (Reading::Pairs, "pairs", "`3 4` and `34` are one roll of 7"),
                ],
                |log: &mut Self, reading| log.reading = Some(reading),
            ),
            Flag::value(
                "column",
                "NAME",
                "Read the log's column with this heading or number; give it twice for two dice",
                inputs::name,
                |log: &mut Self, name| log.columns.push(name),
            )
            .repeatable(),
            Flag::optional(
                "sheet",
                "NAME",
                "Read this sheet of an .xlsx or .ods log",
                inputs::name,
                |log: &mut Self| &mut log.sheet,
            ),
        ]
    }
}

/// What a file of rolls holds.
#[derive(Clone, Debug)]
pub(crate) enum Recorded {
    /// Every roll, in order.
    Rolls(DiceLog),
    /// How often each total from 2 to 12 came.
    Tally([u64; 11]),
}

/// The rolls of a log, and how they were found. As JSON it is only the second.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct DiceLog {
    file: String,
    sheet: Option<String>,
    columns: Vec<String>,
    notes: Vec<String>,
    #[serde(skip)]
    rolls: Vec<Roll>,
}

/// The outcome of reading a file, or one sheet of it.
struct Attempt {
    sheet: Option<String>,
    other_sheets: Vec<String>,
    outcome: Result<Log, dice_log::Error>,
}

impl LogFlags {
    /// Reads the rolls in the text file or workbook called `name`.
    pub(crate) fn read(&self, name: &OsStr, host: &dyn Host) -> Result<DiceLog> {
        self.attempt(name, host)?.finish(name)
    }

    /// Reads the file called `name`, which may also be a tally.
    pub(crate) fn read_any(&self, name: &OsStr, host: &dyn Host) -> Result<Recorded> {
        let attempt = self.attempt(name, host)?;
        match attempt.tally() {
            Some(counts) => Ok(Recorded::Tally(counts)),
            None => attempt.finish(name).map(Recorded::Rolls),
        }
    }

    fn attempt(&self, name: &OsStr, host: &dyn Host) -> Result<Attempt> {
        let file = Wanted {
            name,
            what: "dice log",
            most_bytes: MOST_BYTES,
        };
        let bytes = host.bytes(file)?;
        let options = self
            .reading
            .into_iter()
            .fold(Options::new(), Options::reading);
        let options = self.columns.iter().fold(options, Options::column);
        if let Some(sheets) = workbook::sheets(&bytes, file)? {
            return self.pick_sheet(sheets, &options, file);
        }
        if self.sheet.is_some() {
            return Err(Failure::wrong(format!("{} has no sheets", file.title()))
                .with_hint("leave out --sheet, which is for .xlsx and .ods files"));
        }
        Ok(Attempt {
            sheet: None,
            other_sheets: Vec::new(),
            outcome: dice_log::read(&file.text(bytes)?, &options),
        })
    }

    /// Reads the sheet that was asked for, or else the only one that could hold rolls.
    fn pick_sheet(
        &self,
        sheets: Vec<Sheet>,
        options: &Options,
        file: Wanted<'_>,
    ) -> Result<Attempt> {
        let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
        let is_asked = |name: &str| {
            let same = |asked: &String| asked.trim().to_lowercase() == name.trim().to_lowercase();
            self.sheet.as_ref().is_none_or(same)
        };
        let mut attempts = Vec::new();
        for sheet in sheets.into_iter().filter(|sheet| is_asked(&sheet.name)) {
            let outcome = dice_log::read(&sheet.csv, options);
            // A sheet of numbers that cannot be read may be a log with a slip in it.
            if sheet.has_numbers || outcome.is_ok() || self.sheet.is_some() || names.len() == 1 {
                let others = names.iter().filter(|&name| *name != sheet.name);
                attempts.push(Attempt {
                    other_sheets: others.cloned().collect(),
                    sheet: Some(sheet.name),
                    outcome,
                });
            }
        }
        if attempts.iter().any(|attempt| attempt.tally().is_none()) {
            attempts.retain(|attempt| attempt.tally().is_none());
        }
        let title = file.title();
        match (<[Attempt; 1]>::try_from(attempts), &self.sheet) {
            (Ok([only]), _) => Ok(only),
            (Err(none), None) if none.is_empty() => {
                Err(Failure::wrong(format!("{title} has no rolls"))
                    .with_hint("head a column `total`, or two `die 1` and `die 2`"))
            }
            (Err(_), Some(asked)) => Err(Failure::wrong(format!(
                "{title} has no sheet {}",
                quoted([asked])
            ))
            .with_hint(format!("give --sheet one of {}", quoted(&names)))),
            (Err(several), None) => {
                let names = quoted(several.iter().flat_map(|attempt| &attempt.sheet));
                Err(Failure::wrong(format!(
                    "{title} has several sheets that could hold rolls: {names}"
                ))
                .with_hint("pick one with --sheet NAME"))
            }
        }
    }
}

impl Attempt {
    fn tally(&self) -> Option<[u64; 11]> {
        self.outcome.as_ref().err()?.tally()
    }

    fn finish(self, name: &OsStr) -> Result<DiceLog> {
        let file = name.display().to_string();
        let log = self.outcome.map_err(|error| {
            let place = place(&file, self.sheet.as_ref());
            Failure::wrong(format!("{place}: {error}")).with_hint(hint(&error))
        })?;
        let mut notes = log.notes();
        if let others @ [_, more @ ..] = &self.other_sheets[..] {
            let ending = if more.is_empty() { "" } else { "s" };
            notes.insert(0, format!("Skipped sheet{ending} {}.", quoted(others)));
        }
        Ok(DiceLog {
            file,
            sheet: self.sheet,
            columns: log.columns().to_vec(),
            notes,
            rolls: log.into_rolls(),
        })
    }
}

fn hint(error: &dice_log::Error) -> &'static str {
    if error.is_ambiguous() {
        "pick one with --dice-as totals or --dice-as pairs"
    } else if error.needs_column() {
        "name the column of rolls with --column NAME, or one for each die"
    } else if error.tally().is_some() {
        "give a log of every roll in order; `tumbledown craps audit` takes a tally"
    } else {
        error.help()
    }
}

impl DiceLog {
    /// Returns the rolls, in order. There is at least one.
    pub(crate) fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    /// Returns a line that says where the rolls come from, and one for each thing skipped.
    pub(crate) fn describe(&self) -> String {
        let columns = match &self.columns[..] {
            [] => String::new(),
            [_] => format!(", column {}", quoted(&self.columns)),
            [first, second] => format!(", columns {} and {}", quoted([first]), quoted([second])),
            several => format!(", columns {}", quoted(several)),
        };
        let (count, place) = (
            counted(self.rolls.len(), "roll"),
            place(&self.file, self.sheet.as_ref()),
        );
        let source = format!("Dice: {count} from {}{columns}", text::safe(&place));
        (self.notes.iter()).fold(source, |lines, note| format!("{lines}\n  {note}"))
    }
}

fn place(file: &str, sheet: Option<&String>) -> String {
    sheet.map_or(file.to_owned(), |sheet| {
        format!("{file}, sheet {}", quoted([sheet]))
    })
}

/// Lists the first few `names`, each in backticks.
fn quoted<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let mut names = names
        .into_iter()
        .map(|name| format!("`{}`", text::fit(name, 32)));
    let shown = names.by_ref().take(8).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
