//! Which game a save holds, and the command that goes on with it.

use std::path::Path;

use tumbledown_craps_app::casino::CasinoGame;
use tumbledown_request::{
    Result,
    save::{self, Replayable},
    text::shell_word,
};

use crate::files;

/// The games that can be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SavedGame {
    Casino,
    Dungeon,
}

impl SavedGame {
    /// Returns the game that a save calls `name`.
    pub(super) fn named(name: &str) -> Self {
        match name {
            CasinoGame::GAME => Self::Casino,
            _ => Self::Dungeon,
        }
    }

    /// Returns which game the save at `path` holds, without playing it.
    pub(crate) fn at(path: &Path) -> Result<Self> {
        save::game_of(&read(path)?, &path.to_string_lossy()).map(|name| Self::named(&name))
    }

    /// Returns the command line that goes on with the save called `name`.
    pub(super) fn resume_command(self, name: &str) -> String {
        let command = match self {
            Self::Casino => "craps casino",
            Self::Dungeon => "dungeon play",
        };
        // A name that starts with a dash would be taken for a flag.
        let join = if name.starts_with('-') { '=' } else { ' ' };
        format!("tumbledown {command} --resume{join}{}", shell_word(name))
    }
}

pub(super) fn read(path: &Path) -> Result<String> {
    let wanted = save::wanted(path.as_os_str());
    wanted.text(files::read(wanted)?)
}
