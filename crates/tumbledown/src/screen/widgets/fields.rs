//! What more than one game asks for.

use std::{env, path::PathBuf};

use tumbledown_request::{Failure, Name, Result, text};

use super::form::Field;
use crate::{files::Existing, save::SaveChoice};

const NAME_COLUMNS: usize = 24;

pub(in crate::screen) fn name_field(suggestion: &str) -> Field {
    Field::text("Name", suggestion, "Type your name, or just press Enter.")
}

/// Returns `name` cut to a length that leaves room for the rest of a sentence.
pub(in crate::screen) fn shortened(name: &Name) -> Name {
    let short = text::fit(name.as_str(), NAME_COLUMNS);
    short.parse().unwrap_or_else(|_| name.clone())
}

/// Returns `sentence` with `name` cut as [`shortened`] cuts it.
pub(in crate::screen) fn shorten_in(sentence: &str, name: &str) -> String {
    sentence.replacen(name, &text::fit(name, NAME_COLUMNS), 1)
}

pub(in crate::screen) fn save_field() -> Field {
    let note = "Name a file, and you can resume the game later.";
    Field::text("Save as", "", note)
}

/// Parses the answer to [`save_field`].
pub(in crate::screen) fn save_choice(typed: &str) -> Result<SaveChoice> {
    match typed_path(typed) {
        _ if typed.is_empty() => Ok(SaveChoice::Unsaved),
        path if path.exists() => {
            Err(Failure::wrong(format!("{typed} already exists")).with_hint("choose another name"))
        }
        path => Ok(SaveChoice::Save(path, Existing::Keep)),
    }
}

/// Reads a path that no shell has seen, in which `~/` is the home folder.
pub(in crate::screen) fn typed_path(typed: &str) -> PathBuf {
    let from_home = typed.strip_prefix("~/").zip(env::home_dir());
    from_home.map_or_else(|| typed.into(), |(rest, home)| home.join(rest))
}
