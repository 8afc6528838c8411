//! The ways to write a roll, matched against the words and marks of a line.

use tumbledown_craps::Roll;

use crate::{
    dates,
    error::{Flaw, MOST_ROLLS},
    words::{self, hard_way, is_separator, is_void, without_full_stop},
};

/// The longest spelling of a roll, `(3, 4) = 7,`, has eight words and marks.
const MOST_TOKENS: usize = 8 * MOST_ROLLS;

/// One thing on a line.
#[derive(Clone, Debug)]
pub(crate) enum Spelling<'a> {
    /// Two dice, written so that they can be nothing else.
    Pair(Roll),
    /// A 4, 6, 8 or 10 that is marked as thrown the hard way.
    Hard(Roll),
    /// Words with dashes between them: a pair such as `3-4`, or a hand such as `4-6-9-7`.
    Dashed(Box<[&'a str]>),
    /// A date such as `4-Mar`, and the pair that a spreadsheet would have made it from.
    Date(&'a str, Roll),
    /// Text whose meaning depends on the rest of the log.
    Word(&'a str),
}

impl<'a> Spelling<'a> {
    pub(crate) fn dice(&self) -> Option<Roll> {
        match *self {
            Self::Pair(dice) | Self::Hard(dice) | Self::Date(_, dice) => Some(dice),
            Self::Dashed(_) | Self::Word(_) => None,
        }
    }

    pub(crate) fn word(&self) -> Option<&'a str> {
        match *self {
            Self::Word(word) => Some(word),
            _ => None,
        }
    }
}

/// Returns the things on `line`, without the throws that did not count.
pub(crate) fn spellings(line: &str) -> Result<Vec<Spelling<'_>>, Flaw> {
    let is_word = |token: &str| !token.starts_with(|c| mark(c).is_some());
    let is = |word: &str, way| word.eq_ignore_ascii_case(way);
    let is_way =
        |word, number| (is(word, "hard") || is(word, "easy")) && hard_way(number).is_some();
    let thrown = |way, number| match hard_way(number) {
        Some(dice) if is(way, "hard") => Spelling::Hard(dice),
        _ => Spelling::Word(number),
    };
    let (tokens, mut found) = (tokens(line)?, Vec::new());
    let mut rest = &tokens[..];
    loop {
        let (spelling, length) = match *rest {
            [] => return Ok(found),
            ["(", a, ",", b, ")", ..] if is_word(a) && is_word(b) => {
                (Spelling::Pair(words::pair(a, b)?), 5)
            }
            ["(", a, b, ")", ..] if is_word(a) && is_word(b) => {
                (Spelling::Pair(words::pair(a, b)?), 4)
            }
            // Brackets round anything but two words only enclose a list.
            ["(" | ")" | ",", ..] => {
                rest = &rest[1..];
                continue;
            }
            [a, "+", b, ..] if is_word(b) => (Spelling::Pair(words::pair(a, b)?), 3),
            [a, "-", b, ..] if is_word(a) && is_word(b) => {
                let links = rest[1..].chunks(2).map_while(|link| match *link {
                    ["-", word] if is_word(word) => Some(word),
                    _ => None,
                });
                let links: Box<[_]> = [a].into_iter().chain(links).collect();
                let length = 2 * links.len() - 1;
                (Spelling::Dashed(links), length)
            }
            [_, "-" | "+", ..] | ["-" | "+" | "=", ..] => {
                return Err(Flaw::NotARoll(rest[..rest.len().min(30)].concat().into()));
            }
            [way, number, ..] if is_way(way, number) => (thrown(way, number), 2),
            // In `4 hard 6` the word goes with the number after it.
            [word, way, next, ..] if is_way(way, next) => (single(word), 1),
            [number, way, ..] if is_way(way, number) => (thrown(way, number), 2),
            [word, ..] => (single(word), 1),
        };
        rest = &rest[length..];
        match checked(spelling, &mut rest)? {
            Spelling::Word(word) if is_void(word) => {}
            spelling => found.push(spelling),
        }
    }
}

fn single(word: &str) -> Spelling<'_> {
    (words::called(word).map(Spelling::Pair))
        .or_else(|| words::marked_hard(word).map(Spelling::Hard))
        .or_else(|| dates::pair(word).map(|dice| Spelling::Date(word, dice)))
        .unwrap_or(Spelling::Word(word))
}

/// Takes any `= 7` or `(7)` that follows two dice, which must agree and makes them surely a pair.
fn checked<'a>(spelling: Spelling<'a>, rest: &mut &[&str]) -> Result<Spelling<'a>, Flaw> {
    let (total, after) = match *rest {
        ["=", total, after @ ..] => (total, after),
        ["(", total, ")", after @ ..] if words::total(total).is_ok() => (total, after),
        _ => return Ok(spelling),
    };
    let dice = match &spelling {
        Spelling::Pair(dice) => *dice,
        Spelling::Dashed(links) if links.len() == 2 => words::pair(links[0], links[1])?,
        _ => return Ok(spelling),
    };
    *rest = after;
    words::agreeing(dice, words::total(total)?).map(Spelling::Pair)
}

/// Cuts `line` into words and marks. A date is one word, and `7 out` is `7`.
fn tokens(line: &str) -> Result<Vec<&str>, Flaw> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        if tokens.len() > MOST_TOKENS {
            return Err(Flaw::TOO_MANY_ROLLS);
        }
        if mark(first).is_some() || is_separator(first) {
            tokens.extend(mark(first));
            rest = &rest[first.len_utf8()..];
            continue;
        }
        let date = dates::leading(rest).filter(|_| tokens.last() != Some(&"-"));
        let word = date.unwrap_or_else(|| leading_word(rest));
        rest = &rest[word.len()..];
        let is_out = |out: &str| without_full_stop(word).eq_ignore_ascii_case(out);
        match (&tokens[..], without_full_stop(word)) {
            (_, "") => {}
            ([.., "7"], _) if is_out("out") => {}
            ([.., "7", "-"], _) if is_out("out") => drop(tokens.pop()),
            _ if is_out("7out") => tokens.push("7"),
            // The `2.` of `2. 4` may number its line, and must not pass for a roll.
            ([], bare) if words::number(bare).is_some() && !rest.is_empty() => tokens.push(word),
            (_, bare) => tokens.push(bare),
        }
    }
    Ok(tokens)
}

fn leading_word(text: &str) -> &str {
    let in_exponent = |at: usize| text[at..].starts_with("+0") && text[..at].ends_with(['e', 'E']);
    // The slash of `#DIV/0!` joins no dice.
    let is_mark = |c| mark(c).is_some() && !text.starts_with('#');
    let mut ends = text.match_indices(|c| is_separator(c) || is_mark(c));
    let end = ends.find(|&(at, _)| !in_exponent(at));
    end.map_or(text, |(at, _)| &text[..at])
}

/// Returns the one mark that stands for all of its kind.
fn mark(c: char) -> Option<&'static str> {
    Some(match c {
        '(' | '[' | '{' => "(",
        ')' | ']' | '}' => ")",
        ',' | ';' | '|' => ",",
        '+' | '&' => "+",
        '=' => "=",
        '-' | '/' | '\u{2010}'..='\u{2015}' | '−' | '﹣' | '－' => "-",
        _ => return None,
    })
}

/// Reads a cell that is one roll, in any spelling.
pub(crate) fn one_roll(cell: &str) -> Result<Roll, Flaw> {
    words::total(cell).or_else(|flaw| match &spellings(cell)?[..] {
        [Spelling::Pair(roll) | Spelling::Hard(roll) | Spelling::Date(_, roll)] => Ok(*roll),
        [Spelling::Dashed(links)] if links.len() == 2 => words::pair(links[0], links[1]),
        [Spelling::Word(word)] => words::total(word),
        // In `1,000` the comma is part of one number.
        [Spelling::Word(a), Spelling::Word(b)] if b.len() == 1 => words::pair(a, b).or(Err(flaw)),
        _ => Err(flaw),
    })
}
