//! What a column holds, going by a sample of its cells.

use crate::{
    header::Headings, list, log::Reading, role::ColumnRole, spelling::one_roll, words,
    worksheet::SheetRow,
};

/// A column is judged by this many of its cells.
pub(crate) const SAMPLE: usize = 1_000;

/// A header, the rows under it, and a sample of each column.
pub(crate) struct SheetBody<'a> {
    pub(crate) header: &'a Headings,
    pub(crate) rows: &'a [SheetRow<'a>],
    pub(crate) reading: Option<Reading>,
    samples: Vec<Vec<&'a str>>,
}

impl<'a> SheetBody<'a> {
    pub(crate) fn new(
        header: &'a Headings,
        rows: &'a [SheetRow<'a>],
        reading: Option<Reading>,
    ) -> Self {
        let mut samples: Vec<Vec<&str>> = Vec::new();
        for (column, cell) in rows.iter().flat_map(|row| row.filled()) {
            samples.resize(samples.len().max(column + 1), Vec::new());
            if samples[column].len() < SAMPLE {
                samples[column].push(cell);
            }
        }
        Self {
            header,
            rows,
            reading,
            samples,
        }
    }

    pub(crate) fn width(&self) -> usize {
        self.samples.len()
    }

    pub(crate) fn sample(&self, column: usize) -> &[&'a str] {
        self.samples.get(column).map_or(&[], Vec::as_slice)
    }

    /// Returns the share of a column's sample that passes `test`, which is 0 if it is empty.
    pub(crate) fn share(&self, column: usize, test: impl Fn(&str) -> bool) -> f64 {
        let sample = self.sample(column);
        sample.iter().filter(|cell| test(cell)).count() as f64 / sample.len().max(1) as f64
    }

    pub(crate) fn are_faces(&self, columns: &[usize]) -> bool {
        (columns.iter()).all(|&column| self.share(column, |cell| words::face(cell).is_ok()) >= 0.9)
    }

    /// Returns whether a column is of rolls, allowing for slips, and not of money or row numbers.
    pub(crate) fn holds_rolls(&self, column: usize) -> bool {
        let is_loss = |cell: &str| cell.parse().is_ok_and(|amount: f64| amount < 0.0);
        let is_amount = |cell: &str| cell.starts_with(['$', '€', '£']) || is_loss(cell);
        // Under `total`, 45 and 105 are amounts. Under `rolls` they may be hands.
        let is_total = self.header.role(column) == ColumnRole::Total;
        let is_rolls = |cell: &str| one_roll(cell).is_ok() || !is_total && list::is_rolls(cell);
        self.share(column, is_rolls) >= 0.5
            && self.share(column, is_amount) == 0.0
            && !self.is_numbering(column)
    }

    /// Returns whether a column numbers its rows, or the rolls or hands among them.
    pub(crate) fn is_numbering(&self, column: usize) -> bool {
        let numbers = self.sample(column).iter().map(|cell| words::number(cell));
        let numbers: Option<Vec<u32>> = numbers.collect();
        let numbers = numbers.unwrap_or_default();
        let counts_on = numbers.is_sorted()
            || numbers.is_sorted_by(|&one, &next| next <= 1 || next == one || next - 1 == one);
        let is_unbroken = numbers.is_sorted_by(|&one, &next| next.checked_sub(one) == Some(1));
        let could_be_rolls = numbers.len() < 5 && numbers.iter().all(|it| (2..=12).contains(it));
        numbers.first().is_some_and(|&first| {
            counts_on && (first <= 1 || self.header.role(column) == ColumnRole::Numbering)
                || is_unbroken && numbers.len() > 1 && !could_be_rolls
        })
    }

    /// Returns whether a column says how many rolls each shooter had.
    pub(crate) fn counts_rolls(&self, column: usize) -> bool {
        let (header, role) = (self.header, self.header.role(column));
        let is_plural = role == ColumnRole::Rolls && header.name(column).ends_with(['s', 'S']);
        let is_counts = self.share(column, |it| it.len() <= 2 && it.parse::<u8>().is_ok()) == 1.0
            && self.share(column, |cell| cell.ends_with('7')) < 1.0;
        // In a log of rolls, a shooter keeps the dice for at least two rows.
        let is_a_shooter_a_row = |other: usize| {
            let is_hand = header.name(other).to_lowercase().starts_with("hand");
            (header.role(other) == ColumnRole::Shooter || is_hand && other != column)
                && self.sample(other).len() == self.rows.len().min(SAMPLE)
                && self.sample(other).is_sorted_by(|one, next| one != next)
        };
        let has_shooters = self.reading.is_none() && (0..self.width()).any(is_a_shooter_a_row);
        role == ColumnRole::HowMany || is_plural && is_counts && has_shooters
    }

    /// Returns whether a column beside one of bets is all fives and tens, as few runs of rolls are.
    pub(crate) fn is_money(&self, column: usize) -> bool {
        let is_round = |cell: &str| cell.parse().is_ok_and(|amount: f64| amount % 5.0 == 0.0);
        let has_bets = !self.header.all(ColumnRole::Money).is_empty();
        has_bets && self.sample(column).len() >= 3 && self.share(column, is_round) == 1.0
    }
}
