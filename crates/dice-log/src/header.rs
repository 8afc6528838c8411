//! Finding the row that names the columns.

use std::cmp::Reverse;

use crate::{
    dates,
    error::{Flaw, quoted},
    list,
    log::{Account, Skipped},
    role::ColumnRole,
    worksheet::{SheetRow, Worksheet},
};

/// A header is looked for in this many rows.
pub(crate) const TOP_ROWS: usize = 100;

/// Why a row is taken for the header, from the weakest reason to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grounds {
    /// No row is: the rolls begin at once.
    Nothing,
    /// It is words above the rolls, though not words that the reader knows.
    Position,
    /// It names rolls.
    Vocabulary,
    /// It has the headings that the user asked for.
    Request,
}

/// The names of a sheet's columns.
pub(crate) struct Headings {
    pub(crate) grounds: Grounds,
    /// The header's line, or 0 if the sheet has none of its own.
    pub(crate) line: usize,
    /// The first line under it with what it promises.
    first_roll: usize,
    pub(crate) names: Vec<String>,
    roles: Vec<ColumnRole>,
}

impl Headings {
    pub(crate) fn new(names: Vec<String>, line: usize, grounds: Grounds) -> Self {
        let roles = names.iter().map(|name| ColumnRole::of(name)).collect();
        Self {
            grounds,
            line,
            first_roll: line,
            names,
            roles,
        }
    }

    fn of(row: SheetRow<'_>, grounds: Grounds) -> Self {
        let names = (0..row.width).map(|column| row.written(column).to_owned());
        Self::new(names.collect(), row.line, grounds)
    }

    /// Finds the header on the strongest grounds that `sheet` gives.
    pub(crate) fn find(sheet: &Worksheet, asked: &[String]) -> Self {
        let top = Vec::from_iter(sheet.rows().take(TOP_ROWS));
        Self::requested(&top, asked, sheet.is_spaced)
            .or_else(|| Self::recognised(&top, sheet.is_spaced))
            .unwrap_or_else(|| Self::above_rolls(&top))
    }

    /// Finds the first row that has every heading that was `asked` for.
    fn requested(top: &[SheetRow<'_>], asked: &[String], is_spaced: bool) -> Option<Self> {
        let mut rows = top.iter().enumerate().filter(|_| !asked.is_empty());
        rows.find_map(|(place, &row)| {
            let header = Self::of(row, Grounds::Request);
            let has_words = row.filled().any(|it| it.1.contains(char::is_alphabetic));
            let has_all = asked.iter().all(|name| !header.headed(name).is_empty());
            // Any title splits at its spaces.
            let is_prose = is_spaced && top.get(place + 1).is_none_or(|it| it.width != row.width);
            (has_words && has_all && !is_prose).then_some(header)
        })
    }

    /// Finds the last row that names rolls before they begin.
    fn recognised(top: &[SheetRow<'_>], is_spaced: bool) -> Option<Self> {
        let (mut found, mut first_roll) = (None::<Self>, usize::MAX);
        for &row in top {
            let is_promised = |column| found.iter().any(|it| it.role(column).is_promising());
            let is_kept =
                (row.filled()).any(|(column, cell)| is_promised(column) && list::is_thrown(cell));
            let header = Self::of(row, Grounds::Vocabulary);
            if !is_kept && header.names_rolls(is_spaced) {
                found = Some(header);
            } else if is_kept || list::is_rolls(&row.as_line(0..row.width)) {
                first_roll = row.line;
                break;
            }
        }
        found.map(|found| Self {
            first_roll,
            ..found
        })
    }

    /// Takes the fullest row above the first roll. Among numbers, a date is a heading and no pair.
    fn above_rolls(top: &[SheetRow<'_>]) -> Self {
        let first_with = |test: fn(&str) -> bool| {
            (top.iter()).position(|row| row.filled().any(|(_, cell)| test(cell)))
        };
        let first_roll = first_with(|cell| list::is_thrown(cell) && dates::pair(cell).is_none())
            .or_else(|| first_with(list::is_thrown));
        let above = &top[..first_roll.unwrap_or(top.len().min(1))];
        let width = top.first().map_or(0, |row| row.width);
        match above.iter().max_by_key(|row| row.filled().count()) {
            Some(&row) => Self::of(row, Grounds::Position),
            None => Self::new(vec![String::new(); width], 0, Grounds::Nothing),
        }
    }

    fn names_rolls(&self, is_spaced: bool) -> bool {
        let count = |test: fn(ColumnRole) -> bool| self.with(test).len();
        // In `rolls,4,6,9` the rolls are on the line itself, and would be lost.
        let is_label = |&column: &usize| {
            let next = self.names.get(column + 1);
            next.is_some_and(|next| list::is_thrown(next))
                && (column == 0 || self.role(column) != ColumnRole::Rolls)
        };
        // Any title splits at its spaces, so there it takes two columns of a kind to make a header.
        let has_rolls = count(ColumnRole::is_die) >= 2
            || count(|role| role == ColumnRole::NumberedRoll) >= 2
            || count(|role| role == ColumnRole::Game) >= 2
            || count(ColumnRole::is_whole) >= 1 && !is_spaced;
        has_rolls && !self.with(ColumnRole::is_promising).iter().any(is_label)
    }

    /// Returns how much sense this header makes of the `top` of a text, cut at one separator.
    pub(crate) fn merit(&self, top: &Worksheet) -> impl Ord + use<> {
        let is_known = self.grounds >= Grounds::Vocabulary;
        let place = is_known.then_some((self.grounds, Reverse(self.first_roll), self.line));
        let (promises, width) = (self.with(ColumnRole::is_promising).len(), self.names.len());
        let parts_cells = (width > 1, !top.is_spaced);
        (is_sideways(top), place, parts_cells, promises, width)
    }

    pub(crate) fn skip_title(&self, sheet: &Worksheet, account: &mut Account) {
        for row in sheet.rows().take_while(|row| row.line < self.line) {
            account.skip(Skipped::Title, row.line);
        }
    }

    /// Returns the columns whose role is wanted.
    pub(crate) fn with(&self, is_wanted: impl Fn(ColumnRole) -> bool) -> Vec<usize> {
        Vec::from_iter((0..self.roles.len()).filter(|&column| is_wanted(self.roles[column])))
    }

    /// Returns the columns that have `role`.
    pub(crate) fn all(&self, role: ColumnRole) -> Vec<usize> {
        self.with(|other| other == role)
    }

    pub(crate) fn role(&self, column: usize) -> ColumnRole {
        *self.roles.get(column).unwrap_or(&ColumnRole::Unheaded)
    }

    /// Returns the heading of a column, or its number if it has none.
    pub(crate) fn name(&self, column: usize) -> String {
        let name = self.names.get(column).filter(|name| !name.is_empty());
        name.map_or_else(|| (column + 1).to_string(), Clone::clone)
    }

    /// Puts `columns` such as `night 2` and `night 1` in order, if only their numbers differ.
    pub(crate) fn by_number(&self, mut columns: Vec<usize>) -> Vec<usize> {
        let stem = |column: usize| self.names[column].trim_end_matches(char::is_numeric);
        if columns.is_sorted_by(|&one, &next| stem(one) == stem(next)) {
            columns.sort_by_key(|&it| self.names[it][stem(it).len()..].parse::<u64>().ok());
        }
        columns
    }

    pub(crate) fn quote(&self, columns: &[usize]) -> String {
        quoted(columns.iter().map(|&column| self.name(column)))
    }

    /// Returns the columns headed `name`, whatever its letter case and spacing.
    pub(crate) fn headed(&self, name: &str) -> Vec<usize> {
        let is_gap = |c: char| c.is_whitespace() || c == '_';
        let plain = |name: &str| name.to_lowercase().replace(is_gap, "");
        let (name, columns) = (plain(name), 0..self.names.len());
        Vec::from_iter(columns.filter(|&it| !name.is_empty() && plain(&self.names[it]) == name))
    }

    /// Returns the column that has the heading or else the number `asked`, among `width` of them.
    pub(crate) fn column(&self, asked: &str, width: usize) -> Result<usize, Flaw> {
        match (&self.headed(asked)[..], asked.trim().parse()) {
            (&[column], _) => Ok(column),
            ([_, _, ..], _) => Err(Flaw::RepeatedHeading(asked.into())),
            (_, Ok(number @ 1..)) if number <= width.max(self.names.len()) => Ok(number - 1),
            _ => {
                let known = match &self.with(|role| role != ColumnRole::Unheaded)[..] {
                    [] => String::new(),
                    known => format!("; there are {}", self.quote(known)),
                };
                Err(Flaw::NoSuchColumn(asked.into(), known))
            }
        }
    }

    /// Returns whether `row` is the header over again.
    pub(crate) fn is_repeated_by(&self, row: SheetRow<'_>) -> bool {
        let mut names = self.names.iter().enumerate();
        names.all(|(column, name)| name.eq_ignore_ascii_case(row.written(column)))
            && row.filled().all(|(column, _)| column < self.names.len())
    }
}

/// Returns whether `sheet` runs from left to right, with a heading at the start of each row.
pub(crate) fn is_sideways(sheet: &Worksheet) -> bool {
    let is_headed = |row: SheetRow<'_>| row.written(0).starts_with(char::is_alphabetic);
    let is_rolls = |row: SheetRow<'_>| {
        let mut cells = row.filled().skip(1);
        ColumnRole::of(row.written(0)).is_promising()
            && cells.clone().count() >= 2
            && cells.all(|(_, cell)| list::is_thrown(cell))
    };
    // Under a header, such a row is a summary.
    let is_header = |row: SheetRow<'_>| {
        row.filled().count() >= 2 && Headings::of(row, Grounds::Vocabulary).names_rolls(false)
    };
    let is_headed = sheet.rows().len() < TOP_ROWS && sheet.rows().all(is_headed);
    let mut above_header = sheet.rows().take_while(|&row| !is_header(row));
    !sheet.is_spaced && is_headed && above_header.any(is_rolls)
}
