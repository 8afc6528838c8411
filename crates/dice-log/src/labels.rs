//! What stands before the rolls on a line of a list: `1.`, `Roll 7:`, `Ada:` or a bullet.

use crate::{
    error::{Flaw, LogError, MOST_ROLLS},
    log::{Account, Reading, Skipped},
    role::{self, ColumnRole, LONGEST_LABEL, SummaryLabel},
    words::{self, NumberedLines, is_separator},
};

/// Returns the lines without their labels, leaving out those that are blank or sum the log up.
pub(crate) fn strip<'a>(
    lines: impl NumberedLines<'a>,
    reading: Option<Reading>,
    account: &mut Account,
) -> Result<Vec<(usize, &'a str)>, LogError> {
    let (mut kept, mut in_summary) = (Vec::new(), false);
    for (number, line) in lines {
        let line = without_bullet(words::without_comment(line).trim());
        if line.chars().all(|c| is_separator(c) || "-=_*".contains(c)) {
            continue;
        }
        in_summary = match summary_label(line) {
            Some(SummaryLabel::Sure) => !kept.is_empty(),
            Some(SummaryLabel::AlsoAName) => in_summary,
            None => false,
        };
        if in_summary {
            account.skip(Skipped::Summary, number);
        } else if kept.len() == MOST_ROLLS {
            return Err(Flaw::TOO_MANY_ROLLS.on(number));
        } else {
            let rolls = after_name(line);
            account.has_labels |= rolls.is_some();
            kept.push((number, rolls.unwrap_or(line)));
        }
    }
    let unnumbered = without_numbers(&kept, reading);
    account.has_labels |= unnumbered.is_some();
    Ok(unnumbered.unwrap_or(kept))
}

fn without_bullet(line: &str) -> &str {
    let item = line.strip_prefix(['-', '*', '•', '◦', '·', '–']);
    item.filter(|item| item.starts_with(char::is_whitespace))
        .map_or(line, str::trim_start)
}

/// Recognises a line such as `Total: 19`. `Rolls: 7` may well be a roll.
fn summary_label(line: &str) -> Option<SummaryLabel> {
    let (label, figure) = line.split_at(line.find(|c: char| c.is_ascii_digit())?);
    let mut figure = figure.trim_end_matches(is_separator).chars();
    let is_figure = figure.all(|c| c.is_ascii_digit() || ".%".contains(c));
    SummaryLabel::of(label).filter(|_| is_figure && !role::introduces_rolls(label))
}

/// Returns what follows `Roll 7:`, or a shooter's name and a colon if a whole hand follows that.
fn after_name(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once(':')?;
    if label.len() >= LONGEST_LABEL || !label.starts_with(char::is_alphabetic) {
        return None;
    }
    let ending = rest.trim().trim_end_matches(|c: char| !c.is_numeric());
    let is_hand = ending.len() > 2 && ending.ends_with('7') && !rest.contains([':', '$']);
    let is_name = ColumnRole::of(label) != ColumnRole::Money
        && SummaryLabel::of(label) != Some(SummaryLabel::Sure);
    (role::introduces_rolls(label) || is_hand && is_name).then_some(rest.trim())
}

/// Returns the lines without their numbers, if they all have one. The first is 0 or 1, which is no
/// total.
fn without_numbers<'a>(
    lines: &[(usize, &'a str)],
    reading: Option<Reading>,
) -> Option<Vec<(usize, &'a str)>> {
    let (first @ 0..=1, is_marked, _) = numbering(lines.first()?.1)? else {
        return None;
    };
    // Numbers with no mark after them are known by counting up.
    let rests = (first..).zip(lines).map(|(due, &(line, text))| {
        let (number, has_mark, rest) = numbering(text)?;
        (if is_marked { has_mark } else { number == due }).then_some((line, rest))
    });
    let rests: Vec<_> = rests.collect::<Option<_>>()?;
    // Up to six lines of `1 4`, `2 6` and `3 5` could be dice that happen to count up.
    let begins_with_face = |(_, rest): &(usize, &str)| {
        let word = rest.split(is_separator).find(|word| !word.is_empty());
        word.is_some_and(|word| words::face(word).is_ok())
    };
    let could_be_dice = reading != Some(Reading::Totals)
        && first == 1
        && rests.len() <= 6
        && rests.iter().all(begins_with_face);
    (is_marked && !rests[0].1.is_empty() || !is_marked && rests.len() > 2 && !could_be_dice)
        .then_some(rests)
}

/// Returns the number that begins `line`, whether it is set off as in `1.` or `1)`, and the rest.
fn numbering(line: &str) -> Option<(u64, bool, &str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let line = line.strip_prefix(['(', '[', '"']).unwrap_or(line);
    let rest = line.trim_start_matches(is_digit);
    let number = line.strip_suffix(rest)?.parse().ok()?;
    let stopped = rest.strip_prefix(['.', ':']);
    let marked = stopped.filter(|rest| !rest.starts_with(is_digit));
    match rest.strip_prefix([')', ']']).or(marked) {
        Some(rest) => Some((number, true, rest)),
        None => Some((number, false, rest)).filter(|_| rest.starts_with(is_separator)),
    }
}
