//! Cutting a line into written pairs and bare words, and what a word can stand for.

use std::iter;

use super::error::Problem;
use crate::{Roll, Total};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// One thing on a line.
#[derive(Clone, Copy, Debug)]
pub(super) enum Item<'a> {
    /// Two dice, written so that they can be nothing else.
    Pair(Roll),
    /// Text whose meaning depends on the rest of the log.
    Word(&'a str),
}

/// Returns the items on `line`, without its comment or throws that did not count.
pub(super) fn items(line: &str) -> impl Iterator<Item = Result<Item<'_>, Problem>> {
    let mut rest = without_comment(line);
    let all = iter::from_fn(move || {
        let item = next_item(&mut rest)?;
        if item.is_err() {
            rest = "";
        }
        Some(item)
    });
    all.filter(|item| !matches!(item, Ok(Item::Word(word)) if is_void(word)))
}

/// Cuts `text` at its `#`, unless that begins a spreadsheet's error, which may be a lost roll.
pub(super) fn without_comment(text: &str) -> &str {
    const ERRORS: [&str; 7] = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!"];
    match text.split_once('#') {
        Some((before, after)) if !ERRORS.iter().any(|error| after.starts_with(error)) => before,
        _ => text,
    }
}

fn next_item<'a>(rest: &mut &'a str) -> Option<Result<Item<'a>, Problem>> {
    loop {
        *rest = rest.trim_start_matches(|c| is_separator(c) || CLOSING.contains(&c));
        let Some(inside) = rest.strip_prefix(OPENING) else {
            return (!rest.is_empty()).then(|| bare_item(rest));
        };
        *rest = inside;
        // Brackets round anything but two words only enclose a list.
        let first = take_word(rest);
        *rest = rest.trim_start_matches(is_separator);
        let second = take_word(rest);
        match rest.trim_start_matches(is_separator).strip_prefix(CLOSING) {
            Some(after) if !first.is_empty() && !second.is_empty() => {
                *rest = after;
                return Some(pair_item(first, second, rest));
            }
            _ => *rest = inside,
        }
    }
}

fn bare_item<'a>(rest: &mut &'a str) -> Result<Item<'a>, Problem> {
    let whole = *rest;
    let first = take_word(rest);
    if !first.is_empty() {
        if !take_mark(rest, is_joiner) {
            return Ok(Item::Word(first));
        }
        let second = take_word(rest);
        if !second.is_empty() && !take_mark(rest, is_joiner) {
            return pair_item(first, second, rest);
        }
    }
    Err(Problem::NotARoll(whole.into()))
}

/// Makes a pair, and checks any `= 7` that follows it.
fn pair_item<'a>(first: &str, second: &str, rest: &mut &str) -> Result<Item<'a>, Problem> {
    let mut dice = pair(first, second)?;
    if take_mark(rest, |c| c == '=') {
        dice = agreeing(dice, total(take_word(rest))?)?;
    }
    Ok(Item::Pair(dice))
}

fn take_word<'a>(rest: &mut &'a str) -> &'a str {
    let ends_word = |c| {
        is_separator(c) || is_joiner(c) || c == '=' || OPENING.contains(&c) || CLOSING.contains(&c)
    };
    let text = rest.trim_start();
    let in_exponent = |at: usize| text[at..].starts_with("+0") && text[..at].ends_with(['e', 'E']);
    let end = text
        .match_indices(ends_word)
        .find(|&(at, _)| !in_exponent(at));
    let (word, after) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    *rest = after;
    word
}

fn take_mark(rest: &mut &str, is_mark: fn(char) -> bool) -> bool {
    rest.trim_start()
        .strip_prefix(is_mark)
        .map(|after| *rest = after)
        .is_some()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            ',' | ';' | '|' | '"' | '\'' | '“' | '”' | '\u{200b}' | '\u{feff}'
        )
}

fn is_joiner(c: char) -> bool {
    matches!(c, '+' | '-' | '\u{2010}'..='\u{2015}' | '−' | '﹣' | '－')
}

/// Returns whether `word` marks a throw that did not count: off the table, or a misthrow.
pub(super) fn is_void(word: &str) -> bool {
    matches!(word, "O" | "o" | "M" | "m")
}

/// Reads `3`, and what programs make of it: `03`, `3.0`, `3,00` or `3.0e+00`.
pub(super) fn number(word: &str) -> Option<u8> {
    // With no point, `4E0` is more likely a mistyped hand.
    if !word.contains(['.', ',']) {
        return word.parse().ok();
    }
    let number: f64 = word.replacen(',', ".", 1).parse().ok()?;
    let whole = number as u8;
    (f64::from(whole) == number && !word.ends_with(['.', ','])).then_some(whole)
}

/// Reads one total, written as a number or as `T`, `E` or `B`.
pub(super) fn total(word: &str) -> Result<Roll, Problem> {
    let total = match word {
        "T" | "t" => Some(10),
        "E" | "e" => Some(11),
        "B" | "b" => Some(12),
        _ => number(word),
    };
    total
        .and_then(Total::new)
        .map(Roll::from)
        .ok_or_else(|| match word.parse::<f64>() {
            Ok(_) => Problem::NotATotal(word.into()),
            Err(_) => Problem::NotARoll(word.into()),
        })
}

/// Reads a hand: a character a roll.
pub(super) fn hand(word: &str) -> impl Iterator<Item = Result<Roll, Problem>> {
    word.split_inclusive(|_| true)
        .filter(|throw| !is_void(throw))
        .map(total)
}

pub(super) fn face(word: &str) -> Result<u8, Problem> {
    let face = number(word).filter(|face| (1..=6).contains(face));
    face.ok_or_else(|| Problem::NotAFace(word.into()))
}

pub(super) fn pair(first: &str, second: &str) -> Result<Roll, Problem> {
    Roll::new(face(first)?, face(second)?).ok_or(Problem::LoneDie)
}

/// Returns `dice`, if `total` is theirs.
pub(super) fn agreeing(dice: Roll, total: Roll) -> Result<Roll, Problem> {
    if dice.total() == total.total() {
        Ok(dice)
    } else {
        Err(Problem::WrongTotal { dice, total })
    }
}
