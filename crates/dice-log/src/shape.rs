//! Telling what shape a log has, and handing it to the reader of that shape.

use std::borrow::Cow;

use crate::{
    delimited::{self, SEPARATORS},
    error::{Flaw, LogError},
    fields,
    header::{self, Grounds, Headings, TOP_ROWS},
    list,
    log::{Account, LogOptions, Recorded, RollLog},
    role::ColumnRole,
    sheet, tally,
    words::NumberedLines,
    worksheet::Worksheet,
};

/// Reads the rolls or the tally in `text`, and says what it skipped.
///
/// # Errors
///
/// Refuses a log that has no rolls or more than a million, that holds something other than a roll,
/// whose dice and totals disagree, or that could be read two ways.
pub fn read(text: &str, options: &LogOptions) -> Result<RollLog, LogError> {
    let mut text = Cow::from(text.trim_start_matches('\u{feff}'));
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    // The separator is the one that makes the most sense of the first rows.
    let tops = SEPARATORS.map(|separator| {
        let top = delimited::cut(&text, separator, TOP_ROWS).unwrap_or_default();
        (Headings::find(&top, &options.columns), top, separator)
    });
    let best = tops
        .into_iter()
        .max_by_key(|(header, top, _)| header.merit(top));
    let (header, top, separator) = best.ok_or(Flaw::NoRolls)?;
    let lines = (1..).zip(text.lines());
    let outcome = if is_in_columns(&top, &header, options) {
        delimited::cut(&text, separator, usize::MAX).and_then(|sheet| read_sheet(&sheet, options))
    } else {
        read_lines(&top, &header, lines.clone(), options)
    };
    outcome.or_else(|refusal| read_labelled(lines, options).unwrap_or(Err(refusal)))
}

/// Reads a sheet whose cells are already cut.
pub(crate) fn read_sheet(sheet: &Worksheet, options: &LogOptions) -> Result<RollLog, LogError> {
    let mut account = Account::default();
    if header::is_sideways(sheet) {
        let sheet = sheet.turned()?;
        let header = Headings::find(&sheet, &options.columns);
        account.is_turned = true;
        return sheet::read(&sheet, &header, options, account);
    }
    let header = Headings::find(sheet, &options.columns);
    if is_in_columns(sheet, &header, options) {
        return sheet::read(sheet, &header, options, account);
    }
    let lines = Vec::from_iter(sheet.rows().map(|it| (it.line, it.as_line(0..it.width))));
    let lines = lines.iter().map(|(line, text)| (*line, text.as_str()));
    let outcome = read_lines(sheet, &header, lines.clone(), options);
    outcome.or_else(|refusal| read_labelled(lines, options).unwrap_or(Err(refusal)))
}

/// Returns whether a log that begins with the rows of `top` is read by its columns. With one heading
/// there is no separator to go by, so the rest is a list.
fn is_in_columns(top: &Worksheet, header: &Headings, options: &LogOptions) -> bool {
    let is_known = header.grounds >= Grounds::Vocabulary || !options.columns.is_empty();
    is_known && header.names.len() > 1 || options.columns.len() > 1 || header::is_sideways(top)
}

/// Reads `lines` that label their values, if they do.
fn read_labelled<'a>(
    lines: impl NumberedLines<'a>,
    options: &LogOptions,
) -> Option<Result<RollLog, LogError>> {
    let mut account = Account::default();
    let (labels, sheet) = fields::as_sheet(lines, &mut account)?;
    let header = Headings::new(labels, 0, Grounds::Vocabulary);
    Some(sheet::read(&sheet, &header, options, account))
}

/// Reads `lines` as a list, under any one heading that their `top` shows.
fn read_lines<'a>(
    top: &Worksheet,
    header: &Headings,
    lines: impl NumberedLines<'a>,
    options: &LogOptions,
) -> Result<RollLog, LogError> {
    let mut account = Account::default();
    let is_headed = header.grounds >= Grounds::Vocabulary || !options.columns.is_empty();
    if let Some(asked) = options.columns.first() {
        header.column(asked, 1)?;
    } else if is_headed && header.role(0) == ColumnRole::HowMany {
        return Err(Flaw::Lookalike(header.name(0).into(), "counts of rolls").on(header.line));
    }
    if is_headed {
        header.skip_title(top, &mut account);
        account.columns.push(header.name(0));
    }
    let lines = lines.skip_while(|&(line, _)| is_headed && line <= header.line);
    let may_be_tally = options.reading.is_none();
    let tally = may_be_tally.then(|| tally::in_list(lines.clone(), &mut account));
    let outcome = match tally.flatten() {
        Some(counts) => Ok(Recorded::Tally(counts)),
        None => list::read(lines, options.reading, &mut account).map(Recorded::Rolls),
    };
    // Words that stand in a row above the rolls are headings, though the reader knows none of them.
    let is_table = header.grounds == Grounds::Position
        && header.with(|role| role != ColumnRole::Unheaded).len() > 1
        && !top.is_spaced
        && (top.rows()).any(|row| row.line > header.line && row.width >= header.names.len());
    account.close(outcome).map_err(|error| match error.line {
        Some(line) if is_table && line <= header.line => Flaw::UnclearColumns.on(header.line),
        _ => error,
    })
}
