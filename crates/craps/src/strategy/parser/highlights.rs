//! What each piece of a strategy's text is, for an editor to colour.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{
    bet_names,
    names::DECLARATIONS,
    vocabulary::{Highlight, Word},
};
use crate::{
    MAX_FILE_BYTES,
    strategy::lexer::{self, Token, TokenKind},
};

/// Returns the bytes of each piece of `text` that has a highlight, in order. Mistakes do not stop it,
/// but a text of over [`MAX_FILE_BYTES`] has none.
///
/// ```
/// use tumbledown_craps::strategy::{Highlight, highlights};
///
/// let found = highlights("bet 5 on Don't Pass");
/// assert_eq!(found[1], (4..5, Highlight::Value));
/// assert_eq!(found[3], (9..19, Highlight::Bet));
/// ```
pub fn highlights(text: &str) -> Vec<(Range<usize>, Highlight)> {
    if text.len() > MAX_FILE_BYTES {
        return Vec::new();
    }
    let lines = Vec::from_iter(text.split('\n').map(|line| (line, lexer::tokens(line).0)));
    let declared = lines.iter().filter_map(|(_, tokens)| match &tokens[..] {
        [keyword, name, ..] if DECLARATIONS.iter().any(|known| known.0 == keyword.text) => {
            Some(name.text.as_str())
        }
        _ => None,
    });
    let own: FxHashSet<&str> = declared.collect();
    let mut known = Vec::from_iter(Word::all().map(|word| (word.text, word.highlight)));
    known.extend(bet_names::names().map(|(name, _)| (name, Highlight::Bet)));

    let (mut found, mut start) = (Vec::new(), 0);
    for (line, tokens) in &lines {
        let mut rest = &tokens[..];
        while let [first, ..] = rest {
            let piece = match first.kind {
                TokenKind::Number(_) => Some((1, Highlight::Value)),
                TokenKind::Word if !own.contains(first.text.as_str()) => longest(&known, rest),
                _ => None,
            };
            if let Some((words, highlight)) = piece {
                let span = first.span.through(rest[words - 1].span);
                found.push((
                    start + span.start as usize..start + span.end as usize,
                    highlight,
                ));
            }
            rest = &rest[piece.map_or(1, |(words, _)| words)..];
        }
        if let Some(hash) = line.find('#') {
            found.push((start + hash..start + line.len(), Highlight::Comment));
        }
        start += line.len() + 1;
    }
    found
}

/// Returns the count of words and the highlight of the longest name that `tokens` begin with.
fn longest(known: &[(&str, Highlight)], tokens: &[Token]) -> Option<(usize, Highlight)> {
    let spelled = |name: &str| {
        let mut tokens = tokens.iter();
        (name.split(' ')).all(|word| tokens.next().is_some_and(|token| token.text == word))
    };
    let names = known.iter().filter(|(name, _)| spelled(name));
    let (name, highlight) = names.max_by_key(|(name, _)| name.len())?;
    Some((name.split(' ').count(), *highlight))
}
