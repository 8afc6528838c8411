//! CSV files that a spreadsheet opens as they are meant.

use std::io::{self, Write};

use crate::text;

/// Starts a sheet that will hold `names`. Excel reads UTF-8 only after a byte-order mark, and some
/// scripts stumble on one, so there is a mark only if a name needs it.
pub fn begin<'a, 'out>(
    out: &'out mut dyn Write,
    mut names: impl Iterator<Item = &'a str>,
) -> io::Result<csv::Writer<&'out mut dyn Write>> {
    if !names.all(str::is_ascii) {
        out.write_all("\u{feff}".as_bytes())?;
    }
    Ok(csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(out))
}

/// Keeps a spreadsheet from running a name as a formula.
pub fn as_text(name: &str) -> String {
    let name = text::safe(name);
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{name}", if is_formula { "'" } else { "" })
}
