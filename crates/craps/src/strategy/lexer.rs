//! From text to words, numbers and symbols.

use tumbledown_notation::Decimal;

use super::number::Number;
use crate::{
    diagnostic::{MOST_MISTAKES, Mistake, Span},
    table::Money,
};

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: TokenKind,
    /// The token in its plainest spelling: lower case, without apostrophes, in ASCII symbols.
    pub(super) text: String,
    pub(super) span: Span,
}

impl Token {
    /// Returns whether `next` follows it with no space between.
    pub(super) fn touches(&self, next: &Self) -> bool {
        self.span.end == next.span.start
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TokenKind {
    Word,
    Number(Number),
    /// Words in quotes. The token's text is those words as written, in straight quotes.
    Text,
    Symbol,
    /// Something that could not be read, and has been reported.
    Unreadable,
    LineEnd,
    FileEnd,
}

/// The symbols, longer ones first.
const SYMBOLS: &str = "== != <= >= && <> & < > = + - * / ( ) [ ] , : \n";

/// What a word processor makes of some of them.
const TYPESET: [(&str, &str); 7] = [
    ("≠", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("−", "-"),
    ("–", "-"),
    ("×", "*"),
    ("÷", "/"),
];

const APOSTROPHES: [char; 5] = ['\'', '’', '‘', 'ʼ', '`'];

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// Splits `text` into tokens, and returns also what could not be read. The last two tokens are always
/// a line end and the file's end.
pub(super) fn tokens(text: &str) -> (Vec<Token>, Vec<Mistake>) {
    let (mut tokens, mut mistakes) = (Vec::<Token>::new(), Vec::new());
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let line = || rest.find('\n').unwrap_or(rest.len());
        if first == '#' {
            start += line();
        } else if first != '\n'
            && (first.is_whitespace() || matches!(first, '\u{feff}' | '\u{200b}'))
        {
            start += first.len_utf8();
        } else {
            let (kind, text, length) = token(rest, first, start).unwrap_or_else(|mistake| {
                mistakes.extend((mistakes.len() < MOST_MISTAKES).then_some(mistake));
                (TokenKind::Unreadable, "?".into(), line())
            });
            let span = (start..start + length).into();
            tokens.push(Token { kind, text, span });
            start += length;
        }
    }
    let end = tokens
        .iter()
        .rfind(|token| token.kind != TokenKind::LineEnd);
    let end = end.map_or(0, |token| token.span.end as usize);
    tokens.extend([TokenKind::LineEnd, TokenKind::FileEnd].map(|kind| Token {
        kind,
        text: "\n".into(),
        span: (end..end).into(),
    }));
    (tokens, mistakes)
}

/// Reads the token that `rest` begins with, at byte `start`. Returns also its plain text and its length.
fn token(rest: &str, first: char, start: usize) -> Result<(TokenKind, String, usize), Mistake> {
    let span = |length: usize| Span::from(start..start + length);
    Ok(if first.is_alphabetic() || first == '_' {
        let in_word = |c: char| c.is_alphanumeric() || c == '_' || APOSTROPHES.contains(&c);
        let length = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
        let word = rest[..length].to_lowercase().replace(APOSTROPHES, "");
        (TokenKind::Word, word, length)
    } else if QUOTES.contains(&first) {
        let (words, length) = quoted(rest, start)?;
        (TokenKind::Text, format!("\"{words}\""), length)
    } else if let Some(length) = number_length(rest) {
        let kind = TokenKind::Number(number(&rest[..length], span(length))?);
        (kind, rest[..length].to_lowercase(), length)
    } else {
        match symbol(rest).ok_or_else(|| stray(first, span(first.len_utf8())))? {
            (_, "\n") => (TokenKind::LineEnd, "\n".into(), 1),
            (written, plain) => (TokenKind::Symbol, plain.into(), written.len()),
        }
    })
}

/// Returns the symbol at the start of `text`, as it is written and in its plain spelling.
fn symbol(text: &str) -> Option<(&'static str, &'static str)> {
    let mut all = SYMBOLS.split(' ').map(|it| (it, it)).chain(TYPESET);
    all.find(|(written, _)| text.starts_with(written))
}

/// Returns the words in quotes at the start of `text`, and their length with the quotes.
fn quoted(text: &str, start: usize) -> Result<(String, usize), Mistake> {
    let mut words = String::new();
    for (at, character) in text.char_indices().skip(1) {
        let end = at + character.len_utf8();
        let steers = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character {
            '\n' => break,
            '\t' => words.push(' '),
            _ if QUOTES.contains(&character) => return Ok((words, end)),
            _ if steers || character.is_control() => {
                return Err(stray(character, (start + at..start + end).into()));
            }
            _ => words.push(character),
        }
    }
    let line = Span::from(start..start + text.find('\n').unwrap_or(text.len()));
    Err(line
        .mistake("this text has no closing quote")
        .help("end it on the same line: `say \"cash is\", cash`"))
}

/// Measures `10`, `$2.50`, `.5`, `1_000`, `5%` or `2k` at the start of `text`.
fn number_length(text: &str) -> Option<usize> {
    let digits = text.strip_prefix('$').unwrap_or(text);
    let starts = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    (starts(digits) || digits.strip_prefix('.').is_some_and(starts)).then(|| {
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit() || c == '_' || c == '.');
        // Letters that are no power of ten are a word of their own, as in `2x`.
        let with_letters = text.len() - rest.trim_start_matches(char::is_alphanumeric).len();
        match rest.strip_prefix('%') {
            Some(rest) => text.len() - rest.len(),
            None if Decimal::parse_small(&text[..with_letters]).is_ok() => with_letters,
            None => text.len() - rest.len(),
        }
    })
}

/// Reads a number. Whether `1.500` could be thousands depends on its place, which the parser knows.
fn number(text: &str, span: Span) -> Result<Number, Mistake> {
    let decimal = Decimal::parse_small(text.trim_start_matches('$')).map_err(|_| {
        let mistake = span.mistake("this number has two decimal points");
        mistake.help("write a million as `1000000` or `1_000_000`")
    })?;
    let value = (decimal.fraction()).and_then(|(above, below)| Number::reduce(above, below));
    match value {
        Some(value) if value <= Money::LIMIT.into() => Ok(value),
        None if decimal.scaled(0).is_none() => Err(span
            .mistake("this number has too many decimals")
            .help("write a fraction, such as `2 / 3`, for an exact value")),
        _ => Err(span.mistake(format!("this number is over the limit of {}", Money::LIMIT))),
    }
}

fn stray(character: char, span: Span) -> Mistake {
    let mistake = span.mistake(format!(
        "`{}` has no meaning here",
        character.escape_debug()
    ));
    match character {
        '%' => mistake.help("write `5%` with no space for a percentage, or `mod` for a remainder"),
        '!' => mistake.help("write `not` before a condition, or `!=` for \"is not equal to\""),
        '.' => mistake.help("leave it out: a statement needs no full stop"),
        '^' => mistake
            .help("there are no powers; multiply a `var` after each win or loss, or use a `list`"),
        '\'' | '‘' | '’' => mistake.help("text goes in double quotes: `say \"hello\"`"),
        '|' => mistake.help("write `or`"),
        ';' => mistake.help("put each statement on a line of its own"),
        '{' | '}' => mistake.help("a block starts on the next line, and closes with `end`"),
        '$' => mistake.help("write the amount straight after it, as in `$10`"),
        _ => mistake.help("leave it out, or start a comment with `#`"),
    }
}
