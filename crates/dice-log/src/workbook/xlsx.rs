//! Excel's workbooks, cell by cell, because a whole range takes memory for every empty cell in it.

use std::io::{BufRead, BufReader, Cursor};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::unpacked::{LONGEST, TOO_LARGE, Unpacked};
use crate::{
    error::{LogError, damaged},
    words::UNCALCULATED,
    worksheet::Worksheet,
};

/// What the shared strings or the styles may unpack to. They are held whole.
const MOST_HELD_BYTES: usize = 64 << 20;
/// What any other part may unpack to. A sheet is read as it comes.
const MOST_PART_BYTES: usize = 1 << 30;

pub(super) fn sheets(mut archive: ZipArchive<Cursor<&[u8]>>) -> Result<Vec<Worksheet>, LogError> {
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        if name.ends_with("sharedstrings.xml") || name.ends_with("styles.xml") {
            check_size(BufReader::new(part), MOST_HELD_BYTES)?;
        } else if name.ends_with(".xml") {
            check_size(BufReader::new(part), MOST_PART_BYTES)?;
        }
    }
    let mut xlsx = Xlsx::new(archive.into_inner()).map_err(damaged)?;
    let (mut book, mut listed) = (Unpacked::default(), xlsx.sheets_metadata().to_vec());
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    for sheet in listed {
        let mut reader = xlsx.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        book.open.name = sheet.name;
        book.open.is_hidden = sheet.visible != SheetVisible::Visible;
        let mut line = 0;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            let (row, column) = (cell.pos.0 as usize, cell.pos.1 as usize);
            if row + 1 != line {
                book.end_row(line, 1)?;
                line = row + 1;
            }
            match cell.value {
                DataRef::Empty if cell.formula.is_some() => book.add_cell(column, UNCALCULATED)?,
                DataRef::Empty => {}
                value => book.add_cell(column, &text_of(value.into()))?,
            }
        }
        book.end_row(line, 1)?;
        book.end_sheet();
    }
    Ok(book.sheets)
}

/// Refuses `xml` that takes more than its `room`, or has a text that is too long to hold.
fn check_size(mut xml: impl BufRead, mut room: usize) -> Result<(), LogError> {
    while let length @ 1.. = xml.skip_until(b'<').map_err(damaged)? {
        let left = room.checked_sub(length).filter(|_| length <= LONGEST);
        room = left.ok_or(TOO_LARGE)?;
    }
    Ok(())
}

fn text_of(value: Data) -> String {
    let Data::DateTime(moment) = value else {
        return value.to_string();
    };
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}
