//! Logs that label every value, as in `Die 1: 2, Die 2: 6`, and so carry their header in each row.

use std::collections::BTreeMap;

use crate::{
    header::TOP_ROWS,
    list,
    log::{Account, Skipped},
    role::{ColumnRole, LONGEST_LABEL},
    words::{self, NumberedLines, is_separator},
    worksheet::Worksheet,
};

/// A text with more different labels than this is prose.
const MOST_LABELS: usize = 64;

/// Returns the labels, and a sheet with a column for each, if most lines label a roll or a die.
///
/// A row runs on until a line repeats one of its labels, so a roll may take several lines.
pub(crate) fn as_sheet<'a>(
    lines: impl NumberedLines<'a>,
    account: &mut Account,
) -> Option<(Vec<String>, Worksheet)> {
    let lines = lines.filter(|it| words::says_something(it.1) && !it.1.trim().starts_with('#'));
    let top = Vec::from_iter(lines.clone().take(TOP_ROWS).map(|(_, line)| fields(line)));
    let has_roll = top.iter().flatten().any(|it| names_rolls(it.0));
    if !has_roll || 2 * top.iter().filter(|fields| !fields.is_empty()).count() <= top.len() {
        return None;
    }
    let (mut labels, mut sheet) = (Vec::<String>::new(), Worksheet::default());
    let (mut row, mut row_line) = (BTreeMap::new(), 0);
    for (number, line) in lines {
        let (fields, mut cells) = (fields(line), Vec::new());
        let start = line.trim_start_matches(|c: char| !c.is_alphanumeric());
        match fields.first() {
            Some((label, _)) => account.has_labels |= !start.starts_with(label),
            // Rolls with no label would be lost.
            None if list::is_rolls(line) => return None,
            None => account.skip(Skipped::NoRoll, number),
        }
        for (label, value) in fields {
            let known = labels.iter().position(|it| it.eq_ignore_ascii_case(label));
            let column = Some(known.unwrap_or(labels.len())).filter(|&it| it < MOST_LABELS)?;
            cells.push((column, value));
            labels.extend(known.is_none().then(|| label.to_owned()));
        }
        let begins_row = cells.iter().any(|(column, _)| row.contains_key(column));
        for (place, (column, value)) in cells.into_iter().enumerate() {
            if place == 0 && begins_row || row.contains_key(&column) {
                sheet.push(row_line, std::mem::take(&mut row)).ok()?;
            }
            row_line = if row.is_empty() { number } else { row_line };
            row.insert(column, value);
        }
    }
    sheet.push(row_line, row).ok()?;
    sheet.ruled_width = Some(labels.len());
    Some((labels, sheet))
}

fn unnumbered(label: &str) -> &str {
    label.trim_end_matches(|c: char| !c.is_alphabetic())
}

fn names_rolls(label: &str) -> bool {
    ColumnRole::of(label).is_promising()
}

/// Returns each label on `line` with its value, which runs from a `:` or `=` to the next label.
fn fields(line: &str) -> Vec<(&str, &str)> {
    let (mut fields, mut open, mut searched) = (Vec::new(), None, 0);
    for (mark, _) in line.match_indices([':', '=']) {
        let before = line[searched..mark].trim_end_matches(is_separator);
        if let Some(label) = label_ending(before) {
            let start = searched + before.len() - label.len();
            fields.extend(open.map(|(label, from)| (label, &line[from..start])));
            open = Some((label, mark + 1));
        }
        searched = mark + 1;
    }
    fields.extend(open.map(|(label, from)| (label, &line[from..])));
    for (_, value) in &mut fields {
        // Brackets that a value opens are its own. The others stand round the fields.
        let bare = value.trim_end_matches(|c| is_separator(c) || "{}([-".contains(c));
        let marks = if bare.contains(['(', '[']) { "" } else { ")]" };
        *value = bare.trim_matches(|c| is_separator(c) || marks.contains(c));
    }
    fields.retain(|(_, value)| !value.is_empty());
    // The `Roll 9` that begins a line only counts the lines, unless a `Roll 10` follows it.
    let is_numbered = |field: &(&str, &str)| {
        let name = unnumbered(field.0);
        name != field.0 && ColumnRole::of(name).is_whole() && !ColumnRole::of(field.0).is_die()
    };
    if let [first, others @ ..] = &mut fields[..]
        && is_numbered(first)
        && !others.iter().any(is_numbered)
    {
        first.0 = unnumbered(first.0);
    }
    fields
}

/// Returns the label that `text` ends with: the most words that name rolls, or else the last word.
fn label_ending(text: &str) -> Option<&str> {
    let ends_phrase = |c: char| !c.is_alphanumeric() && !" _#".contains(c);
    let phrase = text.rsplit(ends_phrase).next()?;
    let tails = phrase.rmatch_indices(' ').map(|it| &phrase[it.0 + 1..]);
    let labels = tails.chain([phrase]).take(3);
    let mut labels =
        labels.filter(|it| it.len() < LONGEST_LABEL && it.starts_with(char::is_alphabetic));
    // The `Total` of `Bet Total` is no total of dice.
    let is_known = |label: &&str| names_rolls(label) || ColumnRole::of(label) == ColumnRole::Money;
    labels.clone().filter(is_known).last().or(labels.next())
}
