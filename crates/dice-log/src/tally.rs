//! Tallies, which say how often each total came and look much like a log of rolls.

use std::{cmp::Ordering, collections::HashSet, ops::Range};

use tumbledown_craps::Roll;

use crate::{
    error::{Flaw, LogError},
    log::{Account, Skipped},
    role::{ColumnRole, SummaryLabel},
    sample::SheetBody,
    spelling::one_roll,
    words::{self, NumberedLines, UNCALCULATED, is_separator},
};

/// Fewer totals than this could rise from row to row by chance.
const FEWEST_RISING: usize = 6;
/// No tally has more lines than this, even with several nights one under another.
const MOST_LINES: usize = 1_000;

/// A total or a pair that a tally lists, and where.
#[derive(Clone, Copy)]
struct Tallied {
    roll: Roll,
    row: usize,
    /// Which of the tally's blocks, when it is folded into several side by side.
    block: usize,
}

/// Reads a list whose lines are totals in order with their counts, such as `7: 9`.
pub(crate) fn in_list<'a>(
    lines: impl NumberedLines<'a>,
    account: &mut Account,
) -> Option<[u64; 11]> {
    let (mut entries, mut counts, mut worded) = (Vec::new(), [0; 11], Vec::new());
    let lines = lines.map(|(number, line)| (number, words::without_comment(line)));
    for (row, (number, line)) in lines.filter(|it| words::says_something(it.1)).enumerate() {
        let cells = line.split(|c| is_separator(c) || ":=x×".contains(c));
        let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()).take(MOST_LINES));
        let is_worded = cells
            .first()
            .is_none_or(|it| it.starts_with(char::is_alphabetic));
        match is_worded {
            _ if row == MOST_LINES || cells.len() == MOST_LINES => return None,
            true if entries.is_empty() => worded.push((Skipped::Title, number)),
            true => worded.push((Skipped::Summary, number)),
            false => {}
        }
        for (block, cells) in cells.chunks(2).enumerate().filter(|_| !is_worded) {
            let roll = words::total(cells[0]).ok()?;
            entries.push(Tallied { roll, row, block });
            add(&mut counts, roll, cells.get(1)?).ok()?;
        }
    }
    is_in_order(&entries).then(|| {
        worded.iter().for_each(|it| account.skip(it.0, it.1));
        counts
    })
}

/// The columns of a tally that were read, and how often each total came.
type Counted = (Vec<usize>, [u64; 11]);

/// Reads a sheet that lists each roll once beside a heading such as `count`, or lists them in order
/// beside any counts.
pub(crate) fn in_sheet(
    body: &SheetBody<'_>,
    chosen: &[usize],
    account: &mut Account,
) -> Result<Option<Counted>, LogError> {
    if body.rows.len() > MOST_LINES {
        return Ok(None);
    }
    let (mut keys, headed) = (blocks(body), body.header.all(ColumnRole::Count));
    let are_in_order = |keys: &[Vec<usize>]| listed(body, keys).is_ok_and(|it| is_in_order(&it));
    // A choice of other columns than the totals is a choice of counts, or else of other totals.
    if !chosen.is_empty() && !are_in_order(&keys) {
        keys = vec![chosen.to_vec()];
    }
    let entries = match listed(body, &keys) {
        // A slip in a later block must not leave the first to be read alone.
        Err(slip) if keys.len() > 1 && (headed.len() > 1 || are_in_order(&keys[..1])) => {
            return Err(slip);
        }
        entries => entries.unwrap_or_default(),
    };
    let is_in_order = is_in_order(&entries);
    let distinct = HashSet::<_>::from_iter(entries.iter().map(|it| (it.roll, it.block)));
    if entries.len() < 2 || !is_in_order && distinct.len() < entries.len() {
        return Ok(None);
    }

    // Counts that stand before the first totals stand before the others too.
    let lead = headed
        .first()
        .map_or(0, |&it| keys[0][0].saturating_sub(it));
    let (mut read, mut counts) = (keys.concat(), [0; 11]);
    for (block, key) in keys.iter().enumerate() {
        let end = keys.get(block + 1).map_or(body.width(), |it| it[0] - lead);
        let columns = count_columns(body, key, key[0] - lead..end, chosen, is_in_order)?;
        if columns.is_empty() {
            return (block == 0)
                .then_some(None)
                .ok_or(Flaw::UnclearColumns.into());
        }
        // Only under the last total can a count with none beside it be the sum of the others.
        for row in &body.rows[..=entries[entries.len() - 1].row] {
            if row.cell(key[0]).is_empty() && !row.cell(columns[0]).is_empty() {
                return Err(Flaw::LoneCount.on(row.line));
            }
        }
        for entry in entries.iter().filter(|entry| entry.block == block) {
            let row = body.rows[entry.row];
            for cell in columns.iter().map(|&column| row.cell(column)) {
                add(&mut counts, entry.roll, cell).map_err(|flaw| flaw.on(row.line))?;
            }
        }
        read.extend(columns);
    }
    for (place, row) in body.rows.iter().enumerate() {
        if entries.binary_search_by_key(&place, |it| it.row).is_err() {
            account.skip(Skipped::Summary, row.line);
        }
    }
    read.sort_unstable();
    Ok(Some((read, counts)))
}

/// Returns the columns that would list the rolls of each block: its two dice, or its totals.
fn blocks(body: &SheetBody<'_>) -> Vec<Vec<usize>> {
    let (header, dice) = (body.header, body.header.with(ColumnRole::is_die));
    let first = header.with(ColumnRole::is_whole).first().copied();
    let Some(first) = first.filter(|_| dice.len() < 2) else {
        return dice.chunks_exact(2).map(<[_]>::to_vec).collect();
    };
    let (mut keys, alike) = (vec![first], header.headed(&header.name(first)));
    for column in first + 2..body.width() {
        let role = header.role(column);
        let lists_rolls = (role.is_whole() || role == ColumnRole::Unheaded)
            && body.share(column, |cell| one_roll(cell).is_ok()) == 1.0
            && !body.sample(column + 1).is_empty();
        if keys.last() != Some(&(column - 1)) && (alike.contains(&column) || lists_rolls) {
            keys.push(column);
        }
    }
    keys.into_iter().map(|key| vec![key]).collect()
}

/// Returns the rolls that the `keys` of each block list, row by row.
fn listed(body: &SheetBody<'_>, keys: &[Vec<usize>]) -> Result<Vec<Tallied>, LogError> {
    let mut entries = Vec::new();
    for (row, cells) in body.rows.iter().enumerate() {
        for (block, key) in keys.iter().enumerate() {
            let roll = match (cells.cell(key[0]), key.get(1)) {
                (label, _) if label.is_empty() || SummaryLabel::of(label).is_some() => continue,
                (first, Some(&second)) => words::pair(first, cells.cell(second)),
                (total, None) => one_roll(total),
            };
            let roll = roll.map_err(|flaw| flaw.on(cells.line))?;
            entries.push(Tallied { roll, row, block });
        }
    }
    Ok(entries)
}

/// Returns the columns of a `block` that count the rolls in its `key`. Only a heading such as
/// `count` can overrule a user who has chosen the key, or do without an order.
fn count_columns(
    body: &SheetBody<'_>,
    key: &[usize],
    block: Range<usize>,
    chosen: &[usize],
    is_in_order: bool,
) -> Result<Vec<usize>, Flaw> {
    let role = |column| body.header.role(column);
    // A running count of the rolls is 1, 2, 3, and makes no tally.
    let is_running = |column| {
        let rows = body.rows.iter().filter(|row| !row.cell(key[0]).is_empty());
        rows.zip(1..)
            .all(|(row, due)| count(row.cell(column)) == Ok(due))
    };
    let numeric = block.filter(|&column| {
        !key.contains(&column)
            && !matches!(role(column), ColumnRole::Money | ColumnRole::Derived)
            && body.share(column, |cell| count(cell).is_ok() || cell == UNCALCULATED) > 0.5
            && (is_in_order || !is_running(column))
    });
    let with =
        |test: &dyn Fn(usize) -> bool| Vec::from_iter(numeric.clone().filter(|&it| test(it)));
    let picked = with(&|column| chosen.contains(&column));
    let games = with(&|column| role(column) == ColumnRole::Game);
    let mut columns = with(&|column| role(column) == ColumnRole::Count);
    match columns.is_empty() && is_in_order && chosen.is_empty() {
        _ if !picked.is_empty() => return Ok(picked),
        true if games.len() > 1 => return Ok(games),
        true => columns = with(&|column| column > key[0]),
        false => {}
    }
    columns.dedup_by_key(|column| body.sample(*column));
    match columns.len() {
        0 | 1 => Ok(columns),
        _ => Err(Flaw::RivalColumns(body.header.quote(&columns), "counts")),
    }
}

/// Returns whether the totals only rise or only fall, in long runs, along the rows or down the blocks.
fn is_in_order(across: &[Tallied]) -> bool {
    let mut down = across.to_vec();
    down.sort_by_key(|entry| entry.block);
    let runs = |entries: &[Tallied], way| {
        let mut runs = entries.chunk_by(|a, b| a.roll.total().cmp(&b.roll.total()) == way);
        !entries.is_empty() && runs.all(|run| run.len() >= FEWEST_RISING)
    };
    let ways = [Ordering::Less, Ordering::Greater];
    (ways.into_iter()).any(|way| runs(across, way) || runs(&down, way))
}

/// Reads `1200`, `1,200` or `1200.0`. An empty cell is a total that never came.
fn count(cell: &str) -> Result<u64, Flaw> {
    let whole = cell.strip_suffix(".0").or(cell.strip_suffix(",0"));
    let whole = whole.unwrap_or(cell);
    let marks = [',', '.', ' ', '\u{a0}', '\u{202f}', '\''];
    let is_grouped =
        whole.split(marks).skip(1).all(|group| group.len() == 3) && !whole.starts_with("0.");
    match format!("0{}", whole.replace(marks, "")).parse() {
        Ok(count) if is_grouped => Ok(count),
        _ if cell == UNCALCULATED => Err(Flaw::Uncalculated),
        _ => words::number(cell)
            .map(u64::from)
            .ok_or_else(|| Flaw::NotACount(cell.into())),
    }
}

/// Adds the count in `cell` to that of the total of `roll`.
fn add(counts: &mut [u64; 11], roll: Roll, cell: &str) -> Result<(), Flaw> {
    let so_far = &mut counts[usize::from(roll.total().get() - 2)];
    *so_far = so_far.saturating_add(count(cell)?);
    Ok(())
}
