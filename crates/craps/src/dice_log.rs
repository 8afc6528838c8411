//! Recorded rolls, as people type them: totals, hands, pairs, or a sheet with a header.
//!
//! ```
//! use tumbledown_craps::dice_log::{self, Reading};
//!
//! let rolls = dice_log::parse("# Friday\n2-2, (4,6), 11\n", None)?;
//! assert_eq!(rolls[1].dice(), Some([4, 6]));
//! assert_eq!(rolls[2].total().get(), 11);
//!
//! // Two totals a line, or two dice? The reader never guesses.
//! assert!(dice_log::parse("3 4\n5 6", None).unwrap_err().is_ambiguous());
//! assert_eq!(dice_log::parse("3 4\n5 6", Some(Reading::Pairs))?.len(), 2);
//! # Ok::<(), dice_log::Error>(())
//! ```

mod error;
mod header;
mod items;
mod list;
mod sheet;

use std::borrow::Cow;

pub use error::Error;
pub use list::Reading;

use crate::Roll;

/// Reads the rolls in `text`, in order. With no `reading`, the log must speak for itself.
///
/// # Errors
///
/// Refuses a log that has no rolls or more than a million, that holds something other than a roll,
/// whose dice and totals disagree, or that could be read two ways.
pub fn parse(text: &str, reading: Option<Reading>) -> Result<Vec<Roll>, Error> {
    let mut text = Cow::from(text.trim_start_matches('\u{feff}'));
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let rolls = match sheet::find(&text) {
        Some(sheet) => sheet.read(reading)?,
        None => list::read((1..).zip(text.lines()), reading)?,
    };
    if rolls.is_empty() {
        return Err(error::Problem::NoRolls.into());
    }
    Ok(rolls)
}
