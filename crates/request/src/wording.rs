//! The tone of a line, and the turns of phrase that both games use.

mod numbers;
mod prose;

use std::fmt::Display;

pub use numbers::{counted, grouped};
pub use prose::{listed, paragraph};
use serde::Serialize;
use tumbledown_dice::Seed;

use crate::text;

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
