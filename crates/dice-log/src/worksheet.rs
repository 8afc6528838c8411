//! Rows of cells, whether they came from text or from a workbook.

use std::ops::Range;

use crate::{
    error::{Flaw, LogError, MOST_ROLLS},
    words,
};

/// A sheet may have rows with no roll, but not without end.
const MOST_ROWS: usize = 2 * MOST_ROLLS;

/// What may stand round a cell's text. Spreadsheets mark a number kept as text with `'` or `=`.
const PADDING: [char; 6] = ['"', '\'', '=', ' ', '\u{200b}', '\u{feff}'];

/// The rows that say something. Only filled cells are kept, all in one string, so that neither a
/// million short rows nor one far-off cell takes much memory.
#[derive(Default)]
pub(crate) struct Worksheet {
    /// The name that a workbook gives the sheet.
    pub(crate) name: String,
    pub(crate) is_hidden: bool,
    text: String,
    cells: Vec<FilledCell>,
    /// Each row's line, its width as written, and its place in `cells`.
    rows: Vec<(usize, usize, Range<usize>)>,
    /// How many columns every row has, if they are ruled as in a workbook.
    pub(crate) ruled_width: Option<usize>,
    /// Whether spaces part the cells, so that a missing one shifts the others.
    pub(crate) is_spaced: bool,
}

struct FilledCell {
    column: u32,
    text: Range<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct SheetRow<'a> {
    pub(crate) line: usize,
    /// How many cells the row was written with, empty ones included.
    pub(crate) width: usize,
    text: &'a str,
    cells: &'a [FilledCell],
}

impl Worksheet {
    /// Adds a row, unless it is blank or a comment. Its `cells` come with their columns, in order.
    pub(crate) fn push<'a>(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = (usize, &'a str)>,
    ) -> Result<(), LogError> {
        let (first_cell, first_byte) = (self.cells.len(), self.text.len());
        let (mut width, mut is_comment) = (0, false);
        for (column, cell) in cells {
            let cell = cell.trim().trim_matches(PADDING);
            is_comment |= column == 0 && self.begins_comment(cell);
            width = column + 1;
            if !cell.is_empty() {
                let start = self.text.len() as u32;
                self.text.push_str(cell);
                let (column, text) = (column as u32, start..self.text.len() as u32);
                self.cells.push(FilledCell { column, text });
            }
        }
        if self.rows.len() == MOST_ROWS || u32::try_from(self.text.len()).is_err() {
            return Err(Flaw::TOO_MANY_ROLLS.on(line));
        }
        if !is_comment && words::says_something(&self.text[first_byte..]) {
            self.rows.push((line, width, first_cell..self.cells.len()));
        }
        Ok(())
    }

    /// Returns whether a row's first `cell` makes it a comment, as a heading `#` or a `#1` does not.
    fn begins_comment(&self, cell: &str) -> bool {
        match cell.as_bytes() {
            [b'#'] => self.is_spaced,
            [b'#', next, ..] => !next.is_ascii_digit() && words::without_comment(cell).is_empty(),
            _ => false,
        }
    }

    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = SheetRow<'_>> + Clone {
        self.rows.iter().map(|(line, width, cells)| SheetRow {
            line: *line,
            width: self.ruled_width.unwrap_or(*width),
            text: &self.text,
            cells: &self.cells[cells.clone()],
        })
    }

    /// Returns the sheet with its rows as columns.
    pub(crate) fn turned(&self) -> Result<Self, LogError> {
        let mut turned = Self::default();
        for column in 0..self.rows().map(|row| row.width).max().unwrap_or(0) {
            let cells = self.rows().map(|row| row.written(column));
            turned.push(column + 1, cells.enumerate())?;
        }
        Ok(turned)
    }
}

impl<'a> SheetRow<'a> {
    /// Returns the cells of some `columns` that have something written in them, with their columns.
    pub(crate) fn within(
        self,
        columns: Range<usize>,
    ) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        let place = |column| (self.cells).partition_point(|it| (it.column as usize) < column);
        let cells = self.cells[place(columns.start)..place(columns.end)].iter();
        cells.map(move |cell| (cell.column as usize, self.text_of(cell)))
    }

    fn text_of(self, cell: &FilledCell) -> &'a str {
        &self.text[cell.text.start as usize..cell.text.end as usize]
    }

    /// Returns a cell as it is written.
    pub(crate) fn written(self, column: usize) -> &'a str {
        let found = (self.cells).binary_search_by_key(&column, |it| it.column as usize);
        found.map_or("", |place| self.text_of(&self.cells[place]))
    }

    /// Returns a cell without its comment. It is empty for a throw that did not count.
    pub(crate) fn cell(self, column: usize) -> &'a str {
        plain(self.written(column))
    }

    /// Returns the cells that are not empty, each with its column.
    pub(crate) fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        let cells = self.within(0..self.width).map(|it| (it.0, plain(it.1)));
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    /// Returns some `columns` as the line of a list, where the comma of `3,0` would part two rolls.
    pub(crate) fn as_line(self, columns: Range<usize>) -> String {
        let item = |cell: &str| {
            words::number(cell)
                .filter(|&it| it < 1_000)
                .map_or_else(|| cell.into(), |it| it.to_string())
        };
        let cells = self.within(columns).map(|(_, cell)| plain(cell));
        Vec::from_iter(cells.filter(|cell| !cell.is_empty()).map(item)).join(", ")
    }
}

fn plain(cell: &str) -> &str {
    let text = words::without_full_stop(words::without_comment(cell).trim());
    if words::is_void(text) { "" } else { text }
}
