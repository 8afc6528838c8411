//! Choosing the columns that hold the rolls, from their headings and their cells.

use std::ops::Range;

use tumbledown_craps::Roll;

use crate::{
    dates,
    error::Flaw,
    list,
    log::Reading,
    role::ColumnRole,
    sample::{SAMPLE, SheetBody},
    spelling::one_roll,
    words::{self, UNCALCULATED},
    worksheet::SheetRow,
};

/// A sheet with more columns than this that are headed as rolls is not judged at all.
const MOST_CANDIDATES: usize = 400;

/// Where the rolls are: one to a row, or else in lists.
#[derive(Default)]
pub(crate) struct RollColumns {
    faces: Option<[usize; 2]>,
    /// Columns with a whole roll in each cell. They must agree with each other and with the faces.
    pub(crate) whole: Vec<usize>,
    /// Runs of columns that are read in turn, each along its rows from top to bottom.
    pub(crate) lists: Vec<Range<usize>>,
}

impl RollColumns {
    fn each_row(faces: Option<[usize; 2]>, whole: Vec<usize>) -> Self {
        let lists = Vec::new();
        Self {
            faces,
            whole,
            lists,
        }
    }

    fn across(columns: Range<usize>) -> Self {
        let mut layout = Self::default();
        layout.lists.push(columns);
        layout
    }

    fn down(columns: &[usize]) -> Self {
        let mut layout = Self::default();
        layout.lists.extend(columns.iter().map(|&it| it..it + 1));
        layout
    }

    pub(crate) fn all(&self) -> Vec<usize> {
        let each_row = self.faces.iter().flatten().chain(&self.whole).copied();
        Vec::from_iter(each_row.chain(self.lists.iter().cloned().flatten()))
    }

    /// Returns the one roll of a `row`, unless it has none or the rolls are in lists.
    pub(crate) fn roll_in(&self, row: SheetRow<'_>) -> Result<Option<Roll>, Flaw> {
        let mut found = match self.faces.map(|faces| faces.map(|column| row.cell(column))) {
            None | Some(["", ""]) => None,
            Some(["", _] | [_, ""]) => return Err(Flaw::LoneDie),
            Some([first, second]) => Some(words::pair(first, second)?),
        };
        // A formula that adds the dice shows 0 beside empty cells, and tells nothing if it has no value.
        let is_idle =
            |cell| self.faces.is_some() && (cell == UNCALCULATED || cell == "0" && found.is_none());
        let cells = self.whole.iter().map(|&column| row.cell(column));
        let mut cells = Vec::from_iter(cells.filter(|&cell| !cell.is_empty() && !is_idle(cell)));
        // `34` and `3.4` are dice only where a total bears them out, so they come last.
        cells.sort_by_key(|cell| (run_together(cell).is_some(), words::total(cell).is_err()));
        for cell in cells {
            let dice = found
                .filter(|_| cell.len() > 1)
                .and_then(|_| run_together(cell));
            let borne_out = dice.filter(|dice| found.map(Roll::total) == Some(dice.total()));
            let roll = borne_out.map_or_else(|| one_roll(cell), Ok)?;
            found = Some(match found {
                None => roll,
                Some(earlier) if earlier.dice().is_some() => words::agreeing(earlier, roll)?,
                Some(earlier) => words::agreeing(roll, earlier)?,
            });
        }
        Ok(found)
    }
}

fn run_together(cell: &str) -> Option<Roll> {
    match words::run_of_faces(cell).map(Vec::from_iter).as_deref() {
        Some(&[first, second]) => Roll::new(first, second),
        _ => dates::from_serial(cell),
    }
}

impl SheetBody<'_> {
    /// Lays out the columns that the user has `chosen`, or else finds the rolls.
    pub(crate) fn lay_out(&self, chosen: &[usize]) -> Result<RollColumns, Flaw> {
        let is_totals = self.reading == Some(Reading::Totals) && !self.are_faces(chosen);
        let is_repeated = (1..chosen.len()).any(|place| chosen[..place].contains(&chosen[place]));
        match *chosen {
            [] => self.find(),
            [column] => self.spread(column).or(Ok(RollColumns::down(chosen))),
            _ if is_repeated => Err(Flaw::UnclearColumns),
            [first, second] if !is_totals => Ok(self.with_dice([first, second], Vec::new())),
            _ => Ok(RollColumns::down(chosen)),
        }
    }

    /// Finds the rolls, or says why it would be a guess.
    fn find(&self) -> Result<RollColumns, Flaw> {
        let (header, whole) = (self.header, self.header.with(ColumnRole::is_whole));
        if header.with(ColumnRole::is_promising).len() > MOST_CANDIDATES {
            return Err(Flaw::UnclearColumns);
        }
        let numbered = header.all(ColumnRole::NumberedRoll);
        let mut dice = header.with(ColumnRole::is_die);
        dice.sort_by_key(|&column| header.role(column) == ColumnRole::SecondDie);
        let merged = whole.iter().find(|&&it| self.is_merged_over_dice(it));
        match (&dice[..], &numbered[..], merged) {
            ([_, _, _, ..], ..) => Err(Flaw::UnclearColumns),
            (&[first, second], ..) => Ok(self.with_dice([first, second], whole)),
            (_, &[first, second], _) if self.reading != Some(Reading::Totals) => {
                Ok(self.with_dice([first, second], whole))
            }
            (_, &[first, .., last], _) if last - first + 1 == numbered.len() => {
                Ok(RollColumns::across(first..last + 1))
            }
            (_, [_, _, ..], _) => Err(Flaw::UnclearColumns),
            (.., Some(&first)) => Ok(self.with_dice([first, first + 1], whole)),
            _ => self.without_dice(whole),
        }
    }

    /// Adds to `faces` their total, and any column that repeats them and so can fill their gaps.
    fn with_dice(&self, faces: [usize; 2], mut whole: Vec<usize>) -> RollColumns {
        let total = self.header.all(ColumnRole::Total).first().copied();
        let repeats = |column: usize| {
            let both = RollColumns::each_row(Some(faces), vec![column]);
            let mut rows = self.rows.iter().filter(|row| !row.cell(column).is_empty());
            self.holds_rolls(column) && rows.all(|&row| both.roll_in(row).is_ok())
        };
        whole.retain(|&it| Some(it) == total || !faces.contains(&it) && repeats(it));
        RollColumns::each_row(Some(faces), whole)
    }

    /// Chooses among the columns that are headed as `whole` rolls, or as games.
    fn without_dice(&self, whole: Vec<usize>) -> Result<RollColumns, Flaw> {
        let likely = Vec::from_iter(whole.iter().copied().filter(|&it| self.holds_rolls(it)));
        let [games, totals] = [ColumnRole::Game, ColumnRole::Total].map(|it| self.header.all(it));
        let expected = if totals.is_empty() { whole } else { totals };
        let has_others =
            || self.reading.is_none() && (0..self.width()).any(|other| self.holds_rolls(other));
        match (&likely[..], &expected[..]) {
            ([], _) if games.len() > 1 => Ok(RollColumns::down(&self.header.by_number(games))),
            (&[column], _) => self.alone(column),
            // Reading the one column that should have had them names the first cell that is no roll.
            ([], &[column]) if !(self.is_numbering(column) && has_others()) => self.alone(column),
            ([], _) => Err(Flaw::UnclearColumns),
            _ if self.tell_the_same(&likely) => Ok(RollColumns::each_row(None, likely)),
            _ => Err(Flaw::RivalColumns(self.header.quote(&likely), "rolls")),
        }
    }

    /// Lays out the only column that is headed as rolls and could hold them.
    fn alone(&self, column: usize) -> Result<RollColumns, Flaw> {
        let layout = self.spread(column)?;
        let lookalike = |what| Err(Flaw::Lookalike(self.header.name(column).into(), what));
        let is_numbers = self.share(column, |cell| cell.parse::<f64>().is_ok()) == 1.0;
        match self.header.role(column) {
            _ if layout.all().len() > 1 => Ok(layout),
            _ if self.counts_rolls(column) => lookalike("counts of rolls"),
            _ if self.is_money(column) => lookalike("money"),
            // Under this heading, `45` is a slip and never a hand.
            ColumnRole::Total if is_numbers => Ok(RollColumns::each_row(None, vec![column])),
            _ => Ok(layout),
        }
    }

    /// Takes in the unheaded columns of rolls that follow `column`, as they do under a merged cell.
    fn spread(&self, column: usize) -> Result<RollColumns, Flaw> {
        if self.is_merged_over_dice(column) {
            return Ok(self.with_dice([column, column + 1], Vec::new()));
        }
        let (role, columns) = (self.header.role(column), self.under(column));
        let is_ragged = self.rows.iter().any(|row| row.cell(column + 1).is_empty());
        // Two faces a row are left to the list, which asks whether they are dice.
        let is_list = role == ColumnRole::Rolls && (columns.len() > 2 || is_ragged)
            || self.reading == Some(Reading::Totals)
            || columns.len() == 2 && self.are_faces(&[column, column + 1]);
        match columns.len() == 1 || role != ColumnRole::Unheaded && is_list {
            true => Ok(RollColumns::across(columns)),
            false => Err(Flaw::UnheadedColumn(self.header.name(column).into())),
        }
    }

    /// Returns the columns that a heading may stand over. Those of `Rolls,2,3,4` are only numbered.
    fn under(&self, column: usize) -> Range<usize> {
        let is_under = |&other: &usize| {
            self.header.name(other).parse::<u32>().is_ok()
                && self.sample(other).iter().any(|cell| list::is_thrown(cell))
        };
        column..column + 1 + (column + 1..).take_while(is_under).count()
    }

    fn is_merged_over_dice(&self, column: usize) -> bool {
        self.header.role(column) == ColumnRole::Dice
            && self.under(column).len() == 2
            && self.are_faces(&[column, column + 1])
    }

    /// Returns whether `columns` are meant to give the same rolls, so that a difference is a slip.
    fn tell_the_same(&self, columns: &[usize]) -> bool {
        let all = RollColumns::each_row(None, columns.to_vec());
        let is_full = |row: &&SheetRow<'_>| columns.iter().all(|&it| !row.cell(it).is_empty());
        let full = self.rows.iter().take(SAMPLE).filter(is_full);
        let agreeing = full.clone().filter(|&&row| all.roll_in(row).is_ok());
        // Only a roll's own total stands beside its pair.
        let is_pair = |cell: &str| one_roll(cell).is_ok_and(|roll| roll.dice().is_some());
        let is_checked = columns.iter().any(|&it| self.share(it, is_pair) > 0.5)
            && (columns.iter()).any(|&it| self.header.role(it) == ColumnRole::Total);
        2 * agreeing.count() > full.count() || is_checked
    }
}
