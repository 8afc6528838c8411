//! Logs in columns, under a header.

use std::collections::BTreeSet;

use crate::{
    columns::RollColumns,
    dates,
    error::{Flaw, LogError, MOST_ROLLS},
    header::Headings,
    list,
    log::{Account, LogOptions, Recorded, RollLog, Skipped},
    role::ColumnRole,
    sample::SheetBody,
    summary, tally,
    worksheet::{SheetRow, Worksheet},
};

/// Reads the rows under `header`. Every row and column of them is either read or accounted for.
pub(crate) fn read(
    sheet: &Worksheet,
    header: &Headings,
    options: &LogOptions,
    mut account: Account,
) -> Result<RollLog, LogError> {
    header.skip_title(sheet, &mut account);
    let rows = sheet.rows().filter(|row| row.line > header.line);
    let mut rows = Vec::from_iter(rows.filter(|&row| !header.is_repeated_by(row)));
    let width = rows.iter().map(|row| row.width).max().unwrap_or(0);
    let chosen = options.columns.iter().map(|it| header.column(it, width));
    let chosen: Vec<usize> = chosen.collect::<Result<_, _>>()?;

    let promising = header.with(ColumnRole::is_promising);
    let last = chosen.iter().max().or(promising.last());
    let mut summaries = summary::find(&rows, *last.unwrap_or(&0)).into_iter();
    for row in rows.extract_if(.., |_| summaries.next() == Some(true)) {
        account.skip(Skipped::Summary, row.line);
    }
    let body = SheetBody::new(header, &rows, options.reading);
    let outcome = recorded(&body, &chosen, sheet.is_spaced, &mut account);
    let outcome = outcome.map(|(read, recorded)| {
        let is_read = BTreeSet::from_iter(&read);
        let unread =
            (0..body.width()).filter(|it| !is_read.contains(it) && !body.sample(*it).is_empty());
        account.skipped_columns = unread.map(|column| header.name(column)).collect();
        account.columns = read.iter().map(|&column| header.name(column)).collect();
        recorded
    });
    account.close(outcome)
}

/// Returns the columns that were read, and what they hold.
fn recorded(
    body: &SheetBody<'_>,
    chosen: &[usize],
    is_spaced: bool,
    account: &mut Account,
) -> Result<(Vec<usize>, Recorded), LogError> {
    if body.rows.is_empty() {
        return Err(Flaw::NoRolls.into());
    }
    // Counts may pass for a second column of rolls, so a tally is looked for first.
    if let Some((read, counts)) = tally::in_sheet(body, chosen, account)? {
        return Ok((read, Recorded::Tally(counts)));
    }
    let layout = body.lay_out(chosen);
    let promising = body.header.with(ColumnRole::is_promising);
    let read = layout.as_ref().map_or(promising, RollColumns::all);
    // A row that is out of line may be the real reason why no column will do.
    check_alignment(body, &read, is_spaced)?;
    let layout = layout.map_err(|flaw| flaw.on(body.header.line.max(1)))?;

    let (mut rolls, mut lists) = (Vec::new(), vec![Vec::new(); layout.lists.len()]);
    for &row in body.rows {
        let roll = layout.roll_in(row).map_err(|flaw| flaw.on(row.line))?;
        let mut has_roll = roll.is_some();
        rolls.extend(roll);
        for cell in layout.whole.iter().map(|&column| row.cell(column)) {
            dates::pair(cell).map(|dice| account.mend_date(cell, dice));
        }
        for (list, columns) in lists.iter_mut().zip(&layout.lists) {
            let line = Some(row.as_line(columns.clone())).filter(|line| !line.is_empty());
            has_roll |= line.is_some();
            list.extend(line.map(|text| (row.line, text)));
        }
        if rolls.len() + lists.iter().map(Vec::len).sum::<usize>() > MOST_ROLLS {
            return Err(Flaw::TOO_MANY_ROLLS.on(row.line));
        } else if !has_roll {
            account.skip(Skipped::NoRoll, row.line);
        }
    }
    let lines = lists.iter().flatten().map(|(line, text)| (*line, &**text));
    rolls.extend(list::read(lines, body.reading, account)?);
    Ok((read, Recorded::Rolls(rolls)))
}

/// Refuses a row whose cells have slipped, given the columns that are `read`.
fn check_alignment(body: &SheetBody<'_>, read: &[usize], is_spaced: bool) -> Result<(), LogError> {
    let columns = body.header.names.len();
    let allowed = read.iter().map(|last| last + 1).fold(columns, usize::max);
    let has_slipped = |row: &&SheetRow<'_>| {
        let mut cells = row
            .within(0..row.width)
            .take_while(|it| !it.1.contains('#'));
        let is_short =
            is_spaced && row.width < columns || !is_spaced && row.width == 1 && !read.contains(&0);
        is_short || cells.any(|(column, _)| column >= allowed)
    };
    let slipped = body.rows.iter().find(has_slipped);
    slipped.map_or(Ok(()), |row| {
        Err(Flaw::Misaligned(row.width, columns).on(row.line))
    })
}
