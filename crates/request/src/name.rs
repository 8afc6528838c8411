//! Players' names.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::{
    failure::{Failure, Result},
    flag::Flag,
    text::is_unsafe,
};

/// A player's name: not blank, not endless, and safe to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    const MOST_CHARACTERS: usize = 1_000;

    /// Returns `--name`, for a request that keeps it in `field`.
    pub fn flag<R: 'static>(help: &'static str, field: fn(&mut R) -> &mut Option<Self>) -> Flag<R> {
        Flag::optional("name", "NAME", help, str::parse, field)
    }

    /// Returns the name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = Failure;

    /// Takes the name as typed, but with tidy spaces and without unsafe characters.
    fn from_str(typed: &str) -> Result<Self> {
        let shown = typed.replace(|c: char| is_unsafe(c) && !c.is_whitespace(), "");
        let name = Vec::from_iter(shown.split_whitespace()).join(" ");
        if name.width() == 0 {
            return Err(Failure::wrong("a name cannot be blank").with_hint("type one, such as Ada"));
        }
        if name.chars().count() > Self::MOST_CHARACTERS {
            let message = format!("a name has at most {} characters", Self::MOST_CHARACTERS);
            return Err(Failure::wrong(message));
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
