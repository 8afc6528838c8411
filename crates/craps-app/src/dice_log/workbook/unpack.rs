//! Unpacking a workbook, cell by cell.

use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, Xlsx};
use tumbledown_request::{Result, Wanted};

use super::{Sheet, unreadable};

pub(super) fn sheets(bytes: &[u8], file: Wanted<'_>) -> Result<Vec<Sheet>> {
    let mut book = Book {
        file,
        room: file.most_bytes,
        sheets: Vec::new(),
    };
    match Ods::new(Cursor::new(bytes)) {
        Ok(ods) => book.read_ods(ods)?,
        Err(calamine::OdsError::Password) => return Err(unreadable(file, "it has a password")),
        Err(_) => book.read_xlsx(bytes)?,
    }
    Ok(book.sheets)
}

/// The sheets that have been read so far.
struct Book<'a> {
    file: Wanted<'a>,
    /// How many more bytes they may come to. A small archive can unpack to any size.
    room: u64,
    sheets: Vec<Sheet>,
}

/// The row and column of a cell that has something in it, and its text.
type Cell = ((usize, usize), String);

impl Book<'_> {
    fn read_ods(&mut self, mut ods: Ods<Cursor<&[u8]>>) -> Result {
        for name in ods.sheet_names() {
            let range = ods.worksheet_range(&name);
            let range = range.map_err(|error| unreadable(self.file, error))?;
            let (top, left) = range.start().unwrap_or_default();
            let mut cells = Vec::new();
            for (row, column, value) in range.used_cells() {
                self.keep(
                    (top as usize + row, left as usize + column),
                    value,
                    &mut cells,
                )?;
            }
            self.add(name, cells)?;
        }
        Ok(())
    }

    /// Goes cell by cell, because a whole range takes memory for every empty cell within it.
    fn read_xlsx(&mut self, bytes: &[u8]) -> Result {
        let file = self.file;
        let damaged = |error| unreadable(file, error);
        let mut xlsx = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut listed = xlsx.sheets_metadata().to_vec();
        listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
        for sheet in listed {
            let mut reader = xlsx.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
            let mut cells = Vec::new();
            while let Some(cell) = reader.next_cell().map_err(damaged)? {
                let (row, column) = cell.get_position();
                let value = Data::from(cell.get_value().clone());
                self.keep((row as usize, column as usize), &value, &mut cells)?;
            }
            self.add(sheet.name, cells)?;
        }
        Ok(())
    }

    fn keep(&mut self, place: (usize, usize), value: &Data, cells: &mut Vec<Cell>) -> Result {
        let text = text_of(value);
        if !text.trim().is_empty() {
            self.spend(text.len() as u64 + 8)?;
            cells.push((place, text));
        }
        Ok(())
    }

    fn spend(&mut self, bytes: u64) -> Result {
        let left = self.room.checked_sub(bytes);
        self.room = left.ok_or_else(|| self.file.too_large())?;
        Ok(())
    }

    fn add(&mut self, name: String, mut cells: Vec<Cell>) -> Result {
        cells.sort_by_key(|cell| cell.0);
        let Some(width) = cells.iter().map(|((_, column), _)| column + 1).max() else {
            return Ok(());
        };
        let (mut csv, mut lines) = (String::new(), 0);
        for filled in cells.chunk_by(|one, next| one.0.0 == next.0.0) {
            let blank_lines = filled[0].0.0 - lines;
            self.spend(blank_lines as u64 + width as u64)?;
            let mut row = vec![String::new(); width];
            for ((_, column), text) in filled {
                row[*column] = match text.contains([',', '"']) {
                    true => format!("\"{}\"", text.replace('"', "\"\"")),
                    false => text.clone(),
                };
            }
            csv += &format!("{}{}\n", "\n".repeat(blank_lines), row.join(","));
            lines += blank_lines + 1;
        }
        let is_number = |(_, text): &Cell| text.starts_with(|c: char| c.is_ascii_digit());
        self.sheets.push(Sheet {
            name,
            csv,
            has_numbers: cells.iter().any(is_number),
        });
        Ok(())
    }
}

fn text_of(value: &Data) -> String {
    match value {
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        _ => value.to_string().replace(['\r', '\n'], " "),
    }
}
