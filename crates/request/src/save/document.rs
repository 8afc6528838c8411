//! The layout of a save.

use std::{ffi::OsStr, fmt::Display};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tumbledown_dice::Seed;

use super::{check::Check, whole::Whole};
use crate::{
    failure::{Failure, Result},
    host::{MIB, Wanted},
};

const FORMAT: &str = "tumbledown-save";

/// The version of the format that is written. Every earlier one is read.
const VERSION: u64 = 3;

/// Describes the save called `name` to a host, with room for the largest level and a long game.
pub fn wanted(name: &OsStr) -> Wanted<'_> {
    Wanted {
        name,
        what: "saved game",
        most_bytes: 4_096 * MIB,
    }
}

/// Returns which game the `text` of a save holds, without playing it. Messages call it `name`.
pub fn game_of(text: &str, name: &str) -> Result<String> {
    Ok(Document::parse(text, name)?.game)
}

pub(super) fn damaged(name: &str, why: impl Display) -> Failure {
    Failure::wrong(format!("the saved game {name} is damaged: {why}"))
        .with_hint("restore it from a copy, or start a new game; the file has not been changed")
}

/// What every version of the format has.
#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<Whole<u64>>,
}

/// A save as it is read.
#[derive(Deserialize)]
pub(super) struct Document<'a> {
    pub(super) version: Whole<u64>,
    pub(super) game: String,
    pub(super) seed: Seed,
    #[serde(borrow)]
    pub(super) settings: &'a RawValue,
    /// Each command, and the check after it.
    pub(super) commands: Vec<(String, String)>,
    /// The last check again, so that commands cannot go missing from the end.
    pub(super) check: String,
}

impl<'a> Document<'a> {
    pub(super) fn parse(text: &'a str, name: &str) -> Result<Self> {
        let foreign = || {
            Failure::wrong(format!("{name} is not a saved game"))
                .with_hint("give a file that --save wrote")
        };
        let label: Label = serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true => damaged(name, "it is cut short"),
            false if text.contains(FORMAT) => damaged(name, error),
            false => foreign(),
        })?;
        match label.version {
            _ if label.format.as_deref() != Some(FORMAT) => Err(foreign()),
            Some(Whole(1..=VERSION)) => serde_json::from_str(text).map_err(|error| damaged(name, error)),
            Some(Whole(newer)) if newer > VERSION => Err(Failure::wrong(format!(
                "the saved game {name} is in version {newer} of the format, and this program reads up to version {VERSION}"
            ))
            .with_hint("resume it with a newer tumbledown; the file has not been changed")),
            _ => Err(damaged(name, "it has no version")),
        }
    }
}

/// A save as it is written. Its long parts are kept as JSON, so that saving again is only a copy.
#[derive(Clone, Debug, Serialize)]
pub(super) struct SaveText {
    format: &'static str,
    version: u64,
    game: &'static str,
    seed: Seed,
    settings: Box<RawValue>,
    pub(super) commands: Vec<Box<RawValue>>,
    pub(super) check: Check,
}

impl SaveText {
    /// Starts the save of a `game` that stands in `state`.
    pub(super) fn new(
        game: &'static str,
        seed: &Seed,
        settings: String,
        state: &str,
    ) -> serde_json::Result<Self> {
        let check = serde_json::from_str::<Check>(&settings)?;
        Ok(Self {
            format: FORMAT,
            version: VERSION,
            game,
            seed: seed.clone(),
            settings: RawValue::from_string(settings)?,
            commands: Vec::new(),
            check: check.and(seed.as_str()).and(state),
        })
    }

    /// Adds a command, and the game's `state` after it.
    pub(super) fn push(&mut self, command: &str, state: &str) {
        self.check = self.check.and(command).and(state);
        let entry = serde_json::value::to_raw_value(&(command, self.check));
        self.commands.push(entry.expect("two texts are JSON"));
    }
}
