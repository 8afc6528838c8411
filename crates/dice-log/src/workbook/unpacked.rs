//! The sheets of a workbook as they are unpacked. A small archive can unpack to any size.

use crate::{
    error::{Flaw, LogError, damaged},
    worksheet::Worksheet,
};

/// The most that a workbook's cells may come to, counting their text and their places.
const MOST_BYTES: usize = 128 << 20;
const BYTES_A_CELL: usize = 12;
const BYTES_A_ROW: usize = 32;
/// No spreadsheet program has more columns.
const MOST_COLUMNS: usize = 16_384;
/// No tag, and no cell's text, is longer than this.
pub(super) const LONGEST: usize = 1 << 20;

pub(super) const TOO_LARGE: Flaw = Flaw::PastLimit("128 MiB of cells, or 1 MiB in one");

/// The sheets that have something on them so far, and the one that is being read.
#[derive(Default)]
pub(super) struct Unpacked {
    pub(super) sheets: Vec<Worksheet>,
    pub(super) open: Worksheet,
    /// The filled cells of the row that is being read, each with its column.
    pub(super) row: Vec<(usize, String)>,
    row_bytes: usize,
    bytes: usize,
}

impl Unpacked {
    pub(super) fn add_cell(&mut self, column: usize, text: &str) -> Result<(), LogError> {
        if column >= MOST_COLUMNS || self.row.last().is_some_and(|last| last.0 >= column) {
            return Err(damaged("a cell is out of place"));
        }
        self.row.push((column, text.replace(['\r', '\n'], " ")));
        self.open.ruled_width = self.open.ruled_width.max(Some(column + 1));
        self.row_bytes += text.len() + BYTES_A_CELL;
        within_limit(self.bytes + self.row_bytes)
    }

    /// Ends the row, which stands on `line` and is there so many `times` over.
    pub(super) fn end_row(&mut self, line: usize, times: usize) -> Result<(), LogError> {
        for line in (line..).take(if self.row.is_empty() { 0 } else { times }) {
            self.bytes += self.row_bytes + BYTES_A_ROW;
            within_limit(self.bytes)?;
            let cells = self.row.iter().map(|(column, text)| (*column, &**text));
            self.open.push(line, cells)?;
        }
        (self.row, self.row_bytes) = (Vec::new(), 0);
        Ok(())
    }

    pub(super) fn end_sheet(&mut self) {
        let sheet = std::mem::take(&mut self.open);
        if sheet.rows().len() > 0 {
            self.sheets.push(sheet);
        }
    }
}

fn within_limit(bytes: usize) -> Result<(), LogError> {
    (bytes <= MOST_BYTES).then_some(()).ok_or(TOO_LARGE.into())
}
