//! Rows that sum a sheet up, such as `Count,5`, whose figures are no rolls.

use crate::{list, role::SummaryLabel, worksheet::SheetRow};

/// Returns, for each row, whether it is a summary. `last` is the last column that may hold rolls.
pub(crate) fn find(rows: &[SheetRow<'_>], last: usize) -> Vec<bool> {
    let label = |place: usize| {
        let (column, cell) = rows.get(place)?.filled().next()?;
        let is_label = column <= last && cell.starts_with(char::is_alphabetic);
        cell.split(':').next().filter(|_| is_label)
    };
    let kind = |place: usize| label(place).and_then(SummaryLabel::of);
    let foot = if last > 0 { foot(rows) } else { rows.len() };

    let mut found = Vec::with_capacity(rows.len());
    for (place, row) in rows.iter().enumerate() {
        found.push(match kind(place) {
            Some(SummaryLabel::Sure) => true,
            // A figure stands alone by its label. A fuller row may be a roll.
            _ if place >= foot && label(place).is_some() && row.filled().count() <= 2 => true,
            // A figure stands among others, while a shooter keeps the dice for more than one row.
            Some(SummaryLabel::AlsoAName) if label(place + 1) != label(place) => {
                let follows_gap = place > 0 && rows[place - 1].line + 1 < row.line;
                let leads = |next| follows_gap || next == SummaryLabel::AlsoAName;
                found.last() == Some(&true) || kind(place + 1).is_some_and(leads)
            }
            _ => false,
        });
    }
    // A label to the right of its figure looks like a note, unless it is at the very foot.
    for (is_summary, row) in found.iter_mut().zip(rows).rev() {
        let label = row.filled().nth(1).filter(|_| row.filled().count() == 2);
        match label.and_then(|(_, label)| SummaryLabel::of(label)) {
            None if !*is_summary => break,
            label => *is_summary |= label == Some(SummaryLabel::Sure),
        }
    }
    found
}

/// Returns where a first column of numbers or times gives way to words for good. From there on,
/// any words are a label.
fn foot(rows: &[SheetRow<'_>]) -> usize {
    let is_numeric = |cell: &&str| cell.starts_with(|c: char| c.is_ascii_digit());
    let cells = rows.iter().map(|row| row.cell(0));
    let above = (cells.clone()).take_while(|cell| !cell.starts_with(char::is_alphabetic));
    let (foot, mut numbers) = (above.clone().count(), above.filter(is_numeric));
    let is_numbered = numbers.clone().count() > 1 && numbers.any(|cell| !list::is_rolls(cell));
    match is_numbered && !cells.skip(foot).any(|cell| is_numeric(&cell)) {
        true => foot,
        false => rows.len(),
    }
}
