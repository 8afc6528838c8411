//! What more than one game asks for.

use super::form::Field;
use crate::{
    failure::{Failure, Result},
    files::Existing,
    save::Plan,
    text::{self, Name},
};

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
    Field::text(
        "Save as",
        "",
        "Name a file to keep the game in, and resume it later.",
    )
}

/// Parses the answer to [`save_field`].
pub(in crate::screen) fn save_plan(typed: &str) -> Result<Plan> {
    match typed {
        "" => Ok(Plan::Unsaved),
        _ if std::path::Path::new(typed).exists() => {
            Err(Failure::wrong(format!("{typed} already exists")).help("choose another name"))
        }
        _ => Ok(Plan::Save(typed.into(), Existing::Keep)),
    }
}
