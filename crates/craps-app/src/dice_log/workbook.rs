//! The sheets of an `.xlsx` or `.ods` file, each as the CSV that a spreadsheet would save.

#[cfg(feature = "workbooks")]
mod unpack;

use std::fmt::Display;

use tumbledown_request::{Failure, Result, Wanted};

/// How a ZIP archive begins, which both kinds of workbook are.
const ZIP: &[u8] = b"PK\x03\x04";
/// How an `.xls` file begins, and an `.xlsx` file that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// A sheet that has something on it.
pub(super) struct Sheet {
    pub(super) name: String,
    /// A line for each row, so that a message's line is the sheet's row.
    pub(super) csv: String,
    /// Whether any cell begins with a digit.
    pub(super) has_numbers: bool,
}

/// Returns the sheets in `bytes`, or `None` if they are no workbook, whatever the file is called.
pub(super) fn sheets(bytes: &[u8], file: Wanted<'_>) -> Result<Option<Vec<Sheet>>> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(unreadable(
            file,
            "it is in the old .xls format, or has a password",
        ));
    }
    if !bytes.starts_with(ZIP) {
        return Ok(None);
    }
    #[cfg(feature = "workbooks")]
    return unpack::sheets(bytes, file).map(Some);
    #[cfg(not(feature = "workbooks"))]
    Err(unreadable(file, "this build reads only text"))
}

pub(super) fn unreadable(file: Wanted<'_>, why: impl Display) -> Failure {
    Failure::wrong(format!(
        "{} cannot be read as a workbook: {why}",
        file.title()
    ))
    .with_hint("save it again as CSV, or as .xlsx or .ods with no password")
}
