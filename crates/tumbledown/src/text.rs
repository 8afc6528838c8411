//! Users' text, made fit to show in a terminal.

use std::{borrow::Cow, fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::failure::{Failure, Result};

/// Returns whether a terminal would obey `character` rather than show it: a control character, a
/// line break, or a change of writing direction.
pub fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns `text` as one line, with each unsafe character spelled out, as in `\n` or `\u{1b}`.
pub fn safe(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let mut shown = String::new();
    for character in text.chars() {
        if is_unsafe(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}

/// Returns `text` made safe and, if it is wider than `columns`, cut short with an ellipsis.
pub fn fit(text: &str, columns: usize) -> String {
    let text = safe(text);
    if text.width() <= columns {
        return text.into_owned();
    }
    let mut used = 0;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += grapheme.width();
        used < columns
    });
    kept.chain((columns > 0).then_some("…")).collect()
}

/// Returns `text` as one word that a shell would pass on unchanged, for a command to copy.
pub fn shell_word(text: &str) -> String {
    let bare = |character: char| character.is_ascii_alphanumeric() || "-_./:=+".contains(character);
    if !text.is_empty() && text.chars().all(bare) {
        return text.to_owned();
    }
    if !text.contains(is_unsafe) {
        return format!("'{}'", text.replace('\'', r"'\''"));
    }
    format!("$'{}'", text.as_bytes().escape_ascii())
}

/// A player's name: not blank, not endless, and safe to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    const MOST_CHARACTERS: usize = 1_000;

    /// Returns the name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = Failure;

    /// Takes the name as typed, but with tidy spaces and without unsafe characters.
    fn from_str(typed: &str) -> Result<Self> {
        let words = typed
            .split_whitespace()
            .map(|word| word.replace(is_unsafe, ""));
        let words: Vec<String> = words.filter(|word| !word.is_empty()).collect();
        let name = words.join(" ");
        if name.width() == 0 {
            return Err(Failure::wrong("a name cannot be blank").help("type one, such as Ada"));
        }
        if name.chars().count() > Self::MOST_CHARACTERS {
            let most = Self::MOST_CHARACTERS;
            return Err(Failure::wrong(format!(
                "a name has at most {most} characters"
            )));
        }
        Ok(Self(name))
    }
}

impl TryFrom<String> for Name {
    type Error = Failure;

    fn try_from(typed: String) -> Result<Self> {
        typed.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
