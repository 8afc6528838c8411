//! What one word can stand for: a face, a total, a pair or a hand.

use tumbledown_craps::{Roll, Total};

use crate::error::Flaw;

/// What stands in a workbook's cell for a formula that was saved without its value.
pub(crate) const UNCALCULATED: &str = "#CALC!";

/// The lines of a log, each with its number.
pub(crate) trait NumberedLines<'a>: Iterator<Item = (usize, &'a str)> + Clone {}

impl<'a, T: Iterator<Item = (usize, &'a str)> + Clone> NumberedLines<'a> for T {}

/// Cuts `text` at its `#`, unless that begins a spreadsheet's error, which may be a lost roll.
pub(crate) fn without_comment(text: &str) -> &str {
    let errors = "N/A REF! VALUE! DIV/0! NAME? NUM! NULL! CALC!";
    let is_error = |after: &str| errors.split(' ').any(|error| after.starts_with(error));
    match text.bytes().position(|byte| byte == b'#') {
        Some(at) if !is_error(&text[at + 1..]) => &text[..at],
        _ => text,
    }
}

pub(crate) fn without_full_stop(text: &str) -> &str {
    text.strip_suffix('.').unwrap_or(text)
}

pub(crate) fn is_separator(c: char) -> bool {
    matches!(
        c,
        ',' | ';' | '|' | '"' | '\'' | '“' | '”' | '\u{200b}' | '\u{feff}'
    ) || c.is_whitespace()
}

/// Returns whether `text` has a letter, a digit or the picture of a die.
pub(crate) fn says_something(text: &str) -> bool {
    text.contains(|c: char| c.is_alphanumeric() || pictured_face(c).is_some())
}

/// Returns whether `word` marks a throw that did not count: off the table, or a misthrow.
pub(crate) fn is_void(word: &str) -> bool {
    matches!(word, "O" | "o" | "M" | "m")
}

/// Reads `3`, and what programs make of it: `03`, `3.0`, `3,00` or `3.0e+00`.
pub(crate) fn number(word: &str) -> Option<u32> {
    // With no point or sign, `4E0` is more likely a mistyped hand.
    if !word.bytes().any(|byte| matches!(byte, b'.' | b',' | b'+')) {
        return word.parse().ok();
    }
    let number: f64 = word.replacen(',', ".", 1).parse().ok()?;
    let whole = number as u32;
    (f64::from(whole) == number && !word.ends_with(['.', ','])).then_some(whole)
}

pub(crate) fn face(word: &str) -> Result<u8, Flaw> {
    match number(word) {
        Some(face @ 1..=6) => Ok(face as u8),
        _ if word == UNCALCULATED => Err(Flaw::Uncalculated),
        _ => Err(Flaw::NotAFace(word.into())),
    }
}

pub(crate) fn pair(first: &str, second: &str) -> Result<Roll, Flaw> {
    Roll::new(face(first)?, face(second)?).ok_or(Flaw::LoneDie)
}

/// Reads one total, written as a number or as `T`, `E` or `B`.
pub(crate) fn total(word: &str) -> Result<Roll, Flaw> {
    let total = match word {
        "T" | "t" => Some(10),
        "E" | "e" => Some(11),
        "B" | "b" => Some(12),
        UNCALCULATED => return Err(Flaw::Uncalculated),
        _ => number(word).and_then(|number| number.try_into().ok()),
    };
    match total.and_then(Total::new) {
        Some(total) => Ok(total.into()),
        None if word.parse::<f64>().is_ok() => Err(Flaw::NotATotal(word.into())),
        None => Err(Flaw::NotARoll(word.into())),
    }
}

/// Returns `dice`, if `total` is theirs.
pub(crate) fn agreeing(dice: Roll, total: Roll) -> Result<Roll, Flaw> {
    match dice.total() == total.total() {
        true => Ok(dice),
        false => Err(Flaw::WrongTotal { dice, total }),
    }
}

/// Returns the double that makes `word`, if that is 4, 6, 8 or 10.
pub(crate) fn hard_way(word: &str) -> Option<Roll> {
    match total(word).ok()?.total().get() {
        even @ (4 | 6 | 8 | 10) => Roll::new(even / 2, even / 2),
        _ => None,
    }
}

/// Reads `6H` or `H6`.
pub(crate) fn marked_hard(word: &str) -> Option<Roll> {
    let marks = ['H', 'h'];
    hard_way(word.strip_suffix(marks).or(word.strip_prefix(marks))?)
}

/// Reads a word that names both dice: `yo`, `boxcars`, `aces` or `⚂⚃`.
pub(crate) fn called(word: &str) -> Option<Roll> {
    let calls = [("yo", 5, 6), ("boxcars", 6, 6), ("aces", 1, 1)];
    if let Some((_, first, second)) = calls.iter().find(|call| word.eq_ignore_ascii_case(call.0)) {
        return Roll::new(*first, *second);
    }
    let mut faces = word.chars().map(pictured_face);
    Roll::new(faces.next()??, faces.next()??).filter(|_| faces.next().is_none())
}

fn pictured_face(picture: char) -> Option<u8> {
    let place = u32::from(picture).checked_sub('⚀'.into())?;
    (place < 6).then(|| place as u8 + 1)
}

/// Reads the faces that are run together in `34`, `3456` or `3.4`.
pub(crate) fn run_of_faces(word: &str) -> Option<impl Iterator<Item = u8>> {
    let faces = word.bytes().filter(|&byte| byte != b'.');
    let is_dotted = matches!(word.as_bytes(), [b'1'..=b'6', b'.', b'1'..=b'6']);
    let is_run = is_dotted || word.bytes().all(|digit| (b'1'..=b'6').contains(&digit));
    is_run.then(|| faces.map(|digit| digit - b'0'))
}

/// Reads a hand: a character a roll, with `H` after a hard way.
pub(crate) fn hand(word: &str) -> impl Iterator<Item = Option<Roll>> {
    let mut throws = word.split_inclusive(|_| true).peekable();
    std::iter::from_fn(move || {
        let throw = throws.find(|throw| !is_void(throw))?;
        match throws.next_if(|mark| mark.eq_ignore_ascii_case("h")) {
            Some(_) => Some(hard_way(throw)),
            None => Some(total(throw).ok()),
        }
    })
}
