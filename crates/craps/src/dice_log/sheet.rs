//! Logs in columns, under a header.

use std::iter;

use csv::StringRecord;

use super::{
    error::{Error, MOST_ROLLS, Problem},
    header::Header,
    items,
    list::{self, Reading},
};
use crate::Roll;

/// A header is looked for in this many lines, blank ones and comments aside.
const MOST_TITLE_LINES: usize = 100;
const MOST_ROW_BYTES: usize = 1 << 20;

/// A header and the text under it.
pub(super) struct Sheet<'a> {
    header: Header,
    header_line: usize,
    body: &'a str,
}

/// Finds the header: the last line that looks like one before the rolls begin.
pub(super) fn find(text: &str) -> Option<Sheet<'_>> {
    let mut body = text;
    let lines = (1..).zip(text.split_inclusive('\n')).map(|(number, line)| {
        body = &body[line.len()..];
        (number, line.trim_end_matches('\n'), body)
    });
    let lines =
        lines.filter(|(_, line, _)| line.contains(char::is_alphanumeric) && !is_comment(line));
    let mut found: Option<Sheet<'_>> = None;
    for (number, line, body) in lines.take(MOST_TITLE_LINES) {
        if line.len() > MOST_ROW_BYTES || found.as_ref().is_some_and(|sheet| sheet.has_roll(line)) {
            break;
        } else if let Some(header) = Header::recognise(line) {
            found = Some(Sheet {
                header,
                header_line: number,
                body,
            });
        } else if is_rolls(line) {
            break;
        }
    }
    found
}

/// Returns whether a line is a comment, unlike `#,die1,die2` or `#1,3,4`.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let after = line
        .strip_prefix('#')
        .filter(|_| items::without_comment(line).is_empty());
    after
        .is_some_and(|after| !after.starts_with(|c: char| c.is_ascii_digit() || ",;\t".contains(c)))
}

fn is_rolls(text: &str) -> bool {
    [None, Some(Reading::Pairs)].into_iter().any(|reading| {
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        let rolls = list::read(iter::once((0, text)), reading);
        (has_digit || text.len() == 1) && rolls.is_ok_and(|rolls| !rolls.is_empty())
    })
}

impl Sheet<'_> {
    pub(super) fn read(&self, reading: Option<Reading>) -> Result<Vec<Roll>, Error> {
        let header = &self.header;
        if header.names.len() == 1 {
            let lines = (self.header_line + 1..).zip(self.body.lines());
            return list::read(lines, reading);
        }
        match (header.faces.len(), header.total) {
            (3.., _) => Err(Problem::UnclearColumns.on(self.header_line)),
            (2, _) | (_, Some(_)) => self.read_named_columns(),
            _ => self.read_likely_column(reading),
        }
    }

    fn has_roll(&self, line: &str) -> bool {
        let record = self.header.first_record(line).unwrap_or_default();
        let cells = self.header.cells(&record);
        matches!(self.roll(&cells), Ok(Some(_))) || self.likely_columns(&cells).next().is_some()
    }

    fn read_named_columns(&self) -> Result<Vec<Roll>, Error> {
        let mut rolls = Vec::new();
        self.for_each_row(|_, cells| match self.roll(cells)? {
            Some(roll) => list::push(&mut rolls, roll),
            None => Ok(()),
        })?;
        Ok(rolls)
    }

    /// Reads a row's dice and total, either of which may be blank.
    fn roll(&self, cells: &[&str]) -> Result<Option<Roll>, Problem> {
        let dice = match self.header.faces[..] {
            [first, second] => match [cell(cells, first), cell(cells, second)] {
                ["", ""] => None,
                ["", _] | [_, ""] => return Err(Problem::LoneDie),
                [first, second] => Some(items::pair(first, second)?),
            },
            _ => self.written_pair(cells)?,
        };
        match (
            dice,
            self.header.total.map_or("", |column| cell(cells, column)),
        ) {
            // A formula that adds two empty cells shows 0.
            (None, "0") if self.header.faces.len() == 2 => Ok(None),
            (dice, "") => Ok(dice),
            (None, total) => one_roll(total).map(Some),
            (Some(dice), total) => items::agreeing(dice, one_roll(total)?).map(Some),
        }
    }

    /// Finds both dice in one cell, beside a column of totals.
    fn written_pair(&self, cells: &[&str]) -> Result<Option<Roll>, Problem> {
        let columns = self.header.maybe.iter().map(|&column| cell(cells, column));
        let mut pairs = columns
            .filter(|text| !text.contains(char::is_alphabetic))
            .filter_map(|text| {
                let numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.');
                match numbers
                    .filter(|number| !number.is_empty())
                    .collect::<Vec<_>>()[..]
                {
                    // In `1,000` and `7,0` the comma is part of one number.
                    [first, second] if second.len() == 1 && items::number(text).is_none() => {
                        Some(items::pair(first, second))
                    }
                    _ => None,
                }
            });
        pairs.next().transpose()
    }

    fn likely_columns(&self, cells: &[&str]) -> impl Iterator<Item = usize> {
        let likely = |&column: &usize| {
            let text = cell(cells, column);
            items::total(text).is_ok() || is_rolls(text)
        };
        self.header.maybe.iter().copied().filter(likely)
    }

    /// Reads, as a list, the one column such as `roll` or `result` that begins with rolls.
    fn read_likely_column(&self, reading: Option<Reading>) -> Result<Vec<Roll>, Error> {
        let mut chosen = None;
        let mut lines = Vec::new();
        self.for_each_row(|line, cells| {
            let column = match chosen {
                Some(column) => column,
                None => match self.likely_columns(cells).collect::<Vec<_>>()[..] {
                    [column] => *chosen.insert(column),
                    _ => return Err(Problem::UnclearColumns),
                },
            };
            let text = cell(cells, column);
            if lines.len() == MOST_ROLLS && !text.is_empty() {
                return Err(Problem::TooManyRolls);
            } else if !text.is_empty() {
                lines.push((
                    line,
                    items::number(text).map_or(text.to_owned(), |n| n.to_string()),
                ));
            }
            Ok(())
        })?;
        list::read(
            lines.iter().map(|(line, text)| (*line, text.as_str())),
            reading,
        )
    }

    /// Hands `read` the line number and cells of each row that is not empty, a comment, or the
    /// header over again.
    fn for_each_row(
        &self,
        mut read: impl FnMut(usize, &[&str]) -> Result<(), Problem>,
    ) -> Result<(), Error> {
        if let Some(long) = self
            .body
            .lines()
            .position(|line| line.len() > MOST_ROW_BYTES)
        {
            return Err(Problem::LongRow.on(self.header_line + 1 + long));
        }
        let mut reader = self.header.reader(self.body);
        let mut record = StringRecord::new();
        let (mut start, mut next_line) = (0, self.header_line + 1);
        // The text is UTF-8, in memory, and may have rows of any length, so reading cannot fail.
        while reader.read_record(&mut record).unwrap_or(false) {
            let end = reader.position().byte() as usize;
            let span = self.body.get(start..end).unwrap_or_default();
            let row = span.trim_start_matches('\n');
            let line = next_line + span.len() - row.len();
            (start, next_line) = (end, line + row.matches('\n').count());

            if row.trim_end().contains('\n') && row.matches('"').count() % 2 == 1 {
                return Err(Problem::OpenQuote.on(line));
            }
            if !row.contains(char::is_alphanumeric) || is_comment(row) {
                continue;
            }
            let cells = self.header.cells(&record);
            if cells != self.header.names {
                let read = self
                    .check_alignment(&cells)
                    .and_then(|()| read(line, &cells));
                read.map_err(|problem| problem.on(line))?;
            }
        }
        Ok(())
    }

    fn check_alignment(&self, cells: &[&str]) -> Result<(), Problem> {
        let columns = self.header.names.len();
        let commented = cells.iter().any(|cell| cell.contains('#'));
        let too_many = !commented && cells.iter().skip(columns).any(|cell| !cell.is_empty());
        let needed = self.header.faces.iter().chain(&self.header.total).max();
        let too_few = if self.header.needs_every_cell() {
            cells.len() < columns
        } else {
            cells.len() == 1 && needed.is_none_or(|&column| column > 0)
        };
        if too_many || too_few {
            return Err(Problem::Misaligned {
                cells: cells.len(),
                columns,
            });
        }
        Ok(())
    }
}

/// Returns a cell without its comment. It is empty for a throw that did not count.
fn cell<'a>(cells: &[&'a str], column: usize) -> &'a str {
    let text = items::without_comment(cells.get(column).unwrap_or(&"")).trim();
    if items::is_void(text) { "" } else { text }
}

fn one_roll(text: &str) -> Result<Roll, Problem> {
    items::total(text).or_else(|problem| {
        let mut items = items::items(text);
        match (items.next(), items.next()) {
            (Some(Ok(items::Item::Pair(roll))), None) => Ok(roll),
            _ => Err(problem),
        }
    })
}
