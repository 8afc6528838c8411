//! The tone of a line, and the turns of phrase that both games use.

use std::fmt::Display;

use serde::Serialize;
use tumbledown_dice::Seed;
pub use tumbledown_notation::grouped;

use crate::text;

/// The longest line of a paragraph, which fits the usual terminal.
const WIDTH: usize = 80;

/// How a line is set off. Its words must carry the meaning without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Tone {
    /// Ordinary text.
    Plain,
    /// A title.
    Heading,
    /// A win.
    Good,
    /// A loss or a refusal.
    Bad,
}

/// Returns the line that lets a run be repeated.
pub fn seed(seed: &Seed) -> String {
    format!("Seed: {}", text::shell_word(seed.as_str()))
}

/// Makes a sentence of one of the libraries' messages.
pub fn sentence(message: impl Display) -> String {
    let mut text = format!("{message}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Writes a count of things whose plural ends in `s`: `1 game` or `1,000 games`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// Writes `4, 5 or 6`, where `word` is `or`.
pub fn listed(items: &[String], word: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {word} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// Breaks the program's own sentences into lines, at spaces.
pub fn paragraph(sentences: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in sentences.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line = format!("{line} {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
