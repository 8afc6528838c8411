//! A log of real rolls: the flags that say how to read one, and what was read.

use std::ffi::OsStr;

use serde::Serialize;
use tumbledown_craps::Roll;
use tumbledown_dice_log::{LogError, LogOptions, Reading, Recorded, Remedy};
use tumbledown_request::{
    Failure, Flag, Host, MIB, Request, Result, Wanted, save::Resumable, text, wording::counted,
};

use crate::{casino::CasinoGame, inputs};

const MOST_BYTES: u64 = 256 * MIB;

/// How to read a log that does not speak for itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct LogFlags(LogOptions);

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
                |log: &mut Self, reading| log.0.reading = Some(reading),
            ),
            Flag::value(
                "column",
                "NAME",
                "Read the log's column with this heading or number; give it twice for two dice",
                inputs::name,
                |log: &mut Self, name| log.0.columns.push(name),
            )
            .repeatable(),
            Flag::optional(
                "sheet",
                "NAME",
                "Read this sheet of an .xlsx or .ods log",
                inputs::name,
                |log: &mut Self| &mut log.0.sheet,
            ),
        ]
    }
}

/// What a log holds, and how that was found. As JSON it is only the second.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct DiceLog {
    file: String,
    sheet: Option<String>,
    columns: Vec<String>,
    notes: Vec<String>,
    /// The sheet and the columns, in words.
    #[serde(skip)]
    place: String,
    #[serde(skip)]
    recorded: Recorded,
}

impl LogFlags {
    /// Reads the rolls in the text file, workbook or casino's save called `name`. There is at least one.
    pub(crate) fn read(&self, name: &OsStr, host: &dyn Host) -> Result<DiceLog> {
        let log = self.read_any(name, host)?;
        if let Recorded::Tally(_) = log.recorded {
            let why = "it is a tally of totals, which does not give the order of the rolls";
            return Err(Failure::wrong(format!("{}: {why}", log.file)).with_hint(
                "give a log of every roll in order; `tumbledown craps audit` takes a tally",
            ));
        }
        Ok(log)
    }

    /// Reads the file called `name`, which may also be a tally.
    pub(crate) fn read_any(&self, name: &OsStr, host: &dyn Host) -> Result<DiceLog> {
        let file = Wanted {
            name,
            what: "dice log",
            most_bytes: MOST_BYTES,
        };
        let bytes = host.bytes(file)?;
        let outcome = if tumbledown_dice_log::is_workbook(&bytes) {
            tumbledown_dice_log::read_workbook(&bytes, &self.0)
        } else if self.0.sheet.is_some() {
            return Err(Failure::wrong(format!("{} has no sheets", file.title()))
                .with_hint("leave out --sheet, which is for .xlsx and .ods files"));
        } else {
            let text = file.text(bytes)?;
            if text.trim_start().starts_with('{') && text.contains("\"format\"") {
                return DiceLog::of_save(&text, name.display().to_string());
            }
            tumbledown_dice_log::read(&text, &self.0)
        };
        let file = name.display().to_string();
        let log = outcome.map_err(|error| {
            let failure = Failure::wrong(format!("{file}: {error}")).about("dice");
            failure.with_hint(hint(&error))
        })?;
        Ok(DiceLog {
            file,
            place: log.place(),
            sheet: log.sheet,
            columns: log.columns,
            notes: log.notes,
            recorded: log.recorded,
        })
    }
}

fn hint(error: &LogError) -> &'static str {
    match error.remedy() {
        Remedy::PickReading => "pick one with --dice-as totals or --dice-as pairs",
        Remedy::PickColumn => "name the column of rolls with --column NAME, or one for each die",
        Remedy::PickSheet => "pick one with --sheet NAME",
        Remedy::Advice(advice) => advice,
    }
}

impl DiceLog {
    /// Plays the `text` of a casino's save again, for its rolls.
    fn of_save(text: &str, file: String) -> Result<Self> {
        let game = CasinoGame::resume(text, &file).map_err(|wrong| wrong.about("dice"))?;
        if game.thrown().is_empty() {
            return Err(Failure::wrong(format!("{file}: the game has no rolls yet")).about("dice"));
        }
        Ok(Self {
            file,
            sheet: None,
            columns: Vec::new(),
            notes: Vec::new(),
            place: String::new(),
            recorded: Recorded::Rolls(game.thrown().to_vec()),
        })
    }

    pub(crate) fn recorded(&self) -> &Recorded {
        &self.recorded
    }

    /// Returns the rolls, in order. A tally has none.
    pub(crate) fn rolls(&self) -> &[Roll] {
        match &self.recorded {
            Recorded::Rolls(rolls) => rolls,
            Recorded::Tally(_) => &[],
        }
    }

    /// Returns a line that says where the rolls come from, and one for each thing skipped.
    pub(crate) fn describe(&self) -> String {
        let rolls = match &self.recorded {
            Recorded::Rolls(rolls) => counted(rolls.len(), "roll"),
            Recorded::Tally(counts) => {
                let rolls = counts.iter().copied().fold(0, u64::saturating_add);
                format!("a tally of {}", counted(rolls, "roll"))
            }
        };
        let source = format!(
            "Dice: {rolls} from {}{}",
            text::safe(&self.file),
            self.place
        );
        (self.notes.iter()).fold(source, |lines, note| format!("{lines}\n  {note}"))
    }
}
