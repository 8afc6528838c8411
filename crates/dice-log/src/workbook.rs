//! Logs in `.xlsx` and `.ods` files, and which of their sheets to read.

#[cfg(feature = "workbooks")]
mod ods;
#[cfg(feature = "workbooks")]
mod unpacked;
#[cfg(feature = "workbooks")]
mod xlsx;

use crate::{
    error::{Flaw, LogError, damaged, quoted},
    log::{LogOptions, Recorded, RollLog, named},
    shape,
    words::UNCALCULATED,
    worksheet::Worksheet,
};

/// How a ZIP archive begins, which both kinds of workbook are.
const ZIP: &[u8] = b"PK\x03\x04";
/// How an `.xls` file begins, and an `.xlsx` file that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Returns whether `bytes` begin as a workbook does, and so are no text.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// Reads the sheet that `options` names, or else the only one in view that could hold rolls.
///
/// # Errors
///
/// Refuses what [`read`](crate::read) refuses, a file that is damaged or whose cells come to more
/// than 128 MiB, a roll that is a formula with no stored value, and a choice between sheets.
/// Without the feature `workbooks`, it refuses every file.
pub fn read_workbook(bytes: &[u8], options: &LogOptions) -> Result<RollLog, LogError> {
    let sheets = unpack(bytes)?;
    let names = || sheets.iter().map(|sheet| &sheet.name);
    let plain = |name: &str| name.trim().to_lowercase();
    let is_asked = |sheet: &&Worksheet| match &options.sheet {
        Some(asked) => plain(asked) == plain(&sheet.name),
        None => !sheet.is_hidden,
    };
    let asked = Vec::from_iter(sheets.iter().filter(is_asked));
    let (mut logs, mut tallies) = (Vec::new(), Vec::new());
    for &sheet in &asked {
        let outcome = shape::read_sheet(sheet, options);
        match outcome.as_ref().map(|log| &log.recorded) {
            Ok(Recorded::Tally(_)) => tallies.push((&sheet.name, outcome)),
            // A sheet of numbers that cannot be read may be a log with a slip in it.
            Err(_) if asked.len() > 1 && !has_numbers(sheet) => {}
            _ => logs.push((&sheet.name, outcome)),
        }
    }
    // A tally beside a log only sums it up.
    let mut found = if logs.is_empty() { tallies } else { logs };
    if found.len() > 1 {
        return Err(Flaw::RivalSheets(quoted(found.iter().map(|it| it.0))).into());
    }
    let (name, outcome) = found.pop().ok_or_else(|| match &options.sheet {
        Some(asked) => Flaw::NoSuchSheet(asked.into(), quoted(names())),
        None => Flaw::NoRolls,
    })?;
    let sheet = Some(name.into());
    let mut log = outcome.map_err(|error| LogError { sheet, ..error })?;
    let others = Vec::from_iter(names().filter(|&other| other != name).cloned());
    if !others.is_empty() {
        log.notes.insert(0, named("Skipped sheet", &others) + ".");
    }
    log.sheet = Some(name.clone());
    Ok(log)
}

fn unpack(bytes: &[u8]) -> Result<Vec<Worksheet>, LogError> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(damaged("it is in the old .xls format, or has a password"));
    }
    #[cfg(not(feature = "workbooks"))]
    return Err(damaged("this build reads only text"));
    #[cfg(feature = "workbooks")]
    {
        let mut archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).map_err(damaged)?;
        if let Ok(content) = archive.by_name("content.xml") {
            return ods::sheets(content);
        }
        xlsx::sheets(archive)
    }
}

fn has_numbers(sheet: &Worksheet) -> bool {
    let mut cells = sheet.rows().flat_map(|row| row.filled());
    cells.any(|(_, cell)| cell == UNCALCULATED || cell.starts_with(|c: char| c.is_ascii_digit()))
}
