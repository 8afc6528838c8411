//! Dice logs, as people and spreadsheets write them.

mod any_text;
mod awkward;
mod layouts;
mod lists;
mod sheets;
#[cfg(feature = "workbooks")]
mod workbooks;

use tumbledown_craps::Roll;
use tumbledown_dice_log::{LogError, LogOptions, Reading, Recorded, Remedy};

/// The totals that every sample in `logs/` holds, except those that must be refused.
const NIGHT: &str = "4 10 4 11 6 7 12 9 7";
/// The dice behind those totals.
const NIGHT_DICE: &str = "2-2 4-6 1-3 5-6 3-3 3-4 6-6 4-5 1-6";

fn parse(log: &str, reading: Option<Reading>) -> Result<Recorded, LogError> {
    let options = LogOptions {
        reading,
        ..LogOptions::default()
    };
    tumbledown_dice_log::read(log, &options).map(|log| log.recorded)
}

/// Returns the rolls in `log`, each as `3-4`, or as `7` if only its total is known.
#[track_caller]
fn read_as(log: &str, reading: Option<Reading>) -> String {
    let rolls = parse(log, reading).unwrap_or_else(|error| panic!("{log:?}: {error}"));
    spelled(&rolls)
}

#[track_caller]
fn spelled(recorded: &Recorded) -> String {
    let Recorded::Rolls(rolls) = recorded else {
        panic!("{recorded:?} has no rolls");
    };
    Vec::from_iter(rolls.iter().map(Roll::to_string)).join(" ")
}

#[track_caller]
fn read(log: &str) -> String {
    read_as(log, None)
}

/// Checks that `log` is refused at `line`, with `phrase` in the message.
#[track_caller]
fn refused(log: &str, line: usize, phrase: &str) -> LogError {
    let error = parse(log, None).expect_err(log);
    assert_eq!(error.line(), Some(line), "{log:?}: {error}");
    assert!(error.to_string().contains(phrase), "{log:?}: {error}");
    error
}

/// Checks that `log` is refused at `line` until it is said whether it has totals or pairs.
#[track_caller]
fn ambiguous(log: &str, line: usize, phrase: &str) {
    assert_eq!(refused(log, line, phrase).remedy(), Remedy::PickReading);
}

/// Checks that `log` is refused at `line` until a column is named.
#[track_caller]
fn needs_column(log: &str, line: usize, phrase: &str) {
    assert_eq!(refused(log, line, phrase).remedy(), Remedy::PickColumn);
}
