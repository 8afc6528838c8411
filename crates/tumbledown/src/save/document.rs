//! The layout of a save file.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tumbledown_dice::Seed;

use super::{check::Check, whole::without_empty_fractions};
use crate::{
    failure::{Failure, Result},
    files,
};

const FORMAT: &str = "tumbledown-save";
const VERSION: u64 = 1;

/// Room for the largest level and a long game in it.
const MOST_BYTES: u64 = 4_096 * files::MIB;

/// Which game a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Casino,
    Dungeon,
}

impl Kind {
    /// Returns the command that plays it.
    pub(super) fn command(self) -> &'static str {
        match self {
            Self::Casino => "tumbledown craps casino",
            Self::Dungeon => "tumbledown dungeon play",
        }
    }
}

/// Returns which game the save at `path` holds, without playing it.
pub(crate) fn kind_of(path: &Path) -> Result<Kind> {
    Ok(Document::parse(&read(path)?, path)?.game)
}

pub(super) fn read(path: &Path) -> Result<String> {
    files::read_text(path, "saved game", MOST_BYTES).map(without_empty_fractions)
}

pub(super) fn damaged(path: &Path, why: impl Display) -> Failure {
    Failure::wrong(format!(
        "the saved game {} is damaged: {why}",
        path.display()
    ))
    .help("restore it from a copy, or start a new game; the file has not been changed")
}

/// What every version of the format has.
#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u64>,
}

/// A save as it is read.
#[derive(Deserialize)]
pub(super) struct Document<'a> {
    pub(super) game: Kind,
    pub(super) seed: Seed,
    #[serde(borrow)]
    pub(super) settings: &'a RawValue,
    /// Each command, and the check after it.
    pub(super) commands: Vec<(String, String)>,
    /// The last check again, so that commands cannot go missing from the end.
    pub(super) check: String,
}

impl<'a> Document<'a> {
    pub(super) fn parse(text: &'a str, path: &Path) -> Result<Self> {
        let foreign = || {
            Failure::wrong(format!("{} is not a saved game", path.display()))
                .help("give a file that --save wrote")
        };
        let label: Label = serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true => damaged(path, "it is cut short"),
            false if text.contains(FORMAT) => damaged(path, error),
            false => foreign(),
        })?;
        match label.version {
            _ if label.format.as_deref() != Some(FORMAT) => Err(foreign()),
            Some(VERSION) => serde_json::from_str(text).map_err(|error| damaged(path, error)),
            Some(newer) if newer > VERSION => Err(Failure::wrong(format!(
                "the saved game {} is in version {newer} of the format, and this program reads version {VERSION}",
                path.display()
            ))
            .help("resume it with a newer tumbledown; the file has not been changed")),
            _ => Err(damaged(path, "it has no version")),
        }
    }
}

/// A save as it is written, kept as text so that saving again is only a copy.
#[derive(Debug)]
pub(super) struct Journal {
    kind: Kind,
    seed: Seed,
    settings: String,
    commands: String,
    check: Check,
}

impl Journal {
    /// Starts from `settings` as JSON, and the game's `state` before any command.
    pub(super) fn new(
        kind: Kind,
        seed: &Seed,
        settings: String,
        state: &str,
    ) -> serde_json::Result<Self> {
        let check = serde_json::from_str::<Check>(&settings)?
            .and(seed.as_str())
            .and(state);
        Ok(Self {
            kind,
            seed: seed.clone(),
            settings,
            commands: String::new(),
            check,
        })
    }

    /// Adds a command, and the game's `state` after it.
    pub(super) fn push(&mut self, command: &str, state: &str) {
        self.check = self.check.and(command).and(state);
        let joint = if self.commands.is_empty() { "" } else { "," };
        let command = serde_json::Value::from(command);
        self.commands += &format!("{joint}\n    [{command}, \"{}\"]", self.check);
    }

    pub(super) fn has_check(&self, check: &str) -> bool {
        self.check.to_string() == check
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self {
            settings,
            commands,
            check,
            ..
        } = self;
        let (game, seed) = (
            serde_json::to_string(&self.kind)?,
            serde_json::to_string(&self.seed)?,
        );
        writeln!(
            out,
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},"
        )?;
        writeln!(
            out,
            "  \"game\": {game},\n  \"seed\": {seed},\n  \"settings\": {settings},"
        )?;
        writeln!(
            out,
            "  \"commands\": [{commands}\n  ],\n  \"check\": \"{check}\"\n}}"
        )
    }
}
