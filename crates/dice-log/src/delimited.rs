//! Cutting text into cells at a separator.

use csv::{ReaderBuilder, StringRecord};

use crate::{
    error::{Flaw, LogError},
    role::ColumnRole,
    worksheet::Worksheet,
};

/// The separators of cells. Of two that make as much sense of a text, the later is taken.
pub(crate) const SEPARATORS: [u8; 5] = *b" |,;\t";

const MOST_ROW_BYTES: usize = 1 << 20;

/// Returns up to `most_rows` rows of `text`. Only a cut of every row refuses a bad one, since
/// the first rows are cut before it is known whether the text has columns at all.
pub(crate) fn cut(text: &str, separator: u8, most_rows: usize) -> Result<Worksheet, LogError> {
    let (mut sheet, is_whole) = (Worksheet::default(), most_rows == usize::MAX);
    sheet.is_spaced = separator == b' ';
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true);
    let mut reader = builder.delimiter(separator).from_reader(text.as_bytes());
    let mut record = StringRecord::new();
    while sheet.rows().len() < most_rows {
        let start = reader.position().clone();
        let rest = text.get(start.byte() as usize..).unwrap_or_default();
        let row = rest.trim_start_matches('\n');
        let line = start.line() as usize + rest.len() - row.len();
        let is_long = row.find('\n').unwrap_or(row.len()) > MOST_ROW_BYTES;
        if is_long && is_whole {
            return Err(Flaw::PastLimit("1 MiB in a row").on(line));
        }
        // The text is UTF-8, in memory, and may have rows of any length, so reading cannot fail.
        if is_long || !reader.read_record(&mut record).unwrap_or(false) {
            break;
        }
        let length = (reader.position().byte() - start.byte()) as usize;
        let row = rest.get(..length).unwrap_or_default().trim();
        if is_whole && row.contains('\n') && row.matches('"').count() % 2 == 1 {
            return Err(Flaw::OpenQuote.on(line));
        }
        match sheet.is_spaced {
            true => sheet.push(line, spaced(&record).iter().map(String::as_str).enumerate())?,
            false => sheet.push(line, record.iter().enumerate())?,
        }
    }
    Ok(sheet)
}

/// Returns the words of a row, keeping a heading such as `Die 1` together.
fn spaced(record: &StringRecord) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for word in record.iter().filter(|word| !word.trim().is_empty()) {
        let is_numbered = |name: &str| {
            name.ends_with(char::is_alphabetic)
                && ColumnRole::of(&format!("{name} {word}")).is_promising()
        };
        match cells.last_mut() {
            Some(name) if ["1", "2"].contains(&word) && is_numbered(name) => name.push_str(word),
            _ => cells.push(word.to_owned()),
        }
    }
    cells
}
