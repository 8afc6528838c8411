//! A game together with its file.

use std::{
    ops::{Deref, DerefMut},
    path::{Path, PathBuf},
};

use tumbledown_craps_app::{casino, casino::CasinoGame};
use tumbledown_dungeon_app::{play, play::AdventureGame};
use tumbledown_request::{
    Failure, Progress, Result, save,
    save::{Resumable, Saving},
};

use super::{
    game::{SavedGame, read},
    stamp::{self, Stamp},
};
use crate::files::{Disk, Draft, Existing};

/// Where a game comes from and where it is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum SaveChoice {
    /// A new game that is not saved.
    #[default]
    Unsaved,
    /// A new game, saved in this file.
    Save(PathBuf, Existing),
    /// The game in this file.
    Resume(PathBuf),
}

/// A game, and the file that it is kept in if it has one.
#[derive(Debug)]
pub(crate) struct Kept<G> {
    game: G,
    path: Option<PathBuf>,
    /// How many of the game's commands the file has.
    written: usize,
    /// The file as this game last saw it.
    stamp: Option<Stamp>,
}

impl<G: Resumable> Kept<G> {
    /// Resumes the game that was chosen, or else has `begin` make one, and writes its first save.
    pub(crate) fn open(
        choice: &SaveChoice,
        begin: impl FnOnce(Saving) -> Result<G>,
    ) -> Result<Self> {
        match choice {
            SaveChoice::Resume(path) => Self::resume(path),
            SaveChoice::Unsaved => Ok(Self::new(begin(Saving::Off)?, None, None)),
            SaveChoice::Save(path, Existing::Keep) if path.is_file() => {
                let hint =
                    "go on with it with --resume, replace it with --force, or choose another name";
                Err(Failure::wrong(format!("{} already exists", path.display())).with_hint(hint))
            }
            SaveChoice::Save(path, _) if stamp::is_read_only(path) => {
                Err(Failure::wrong(format!("{} is read-only", path.display()))
                    .with_hint("choose another name"))
            }
            SaveChoice::Save(path, existing) => {
                let mut kept = Self::new(begin(Saving::On)?, Some(path), None);
                kept.write(*existing).map(|()| kept)
            }
        }
    }

    /// Brings back the game at `path`. The file is only read.
    pub(crate) fn resume(path: &Path) -> Result<Self> {
        let stamp = Stamp::of(path);
        let name = path.to_string_lossy();
        let game = G::resume(&read(path)?, &name).map_err(|failure| match SavedGame::at(path) {
            Ok(other) if other != SavedGame::named(G::GAME) => {
                failure.with_hint(format!("use: {}", other.resume_command(&name)))
            }
            _ => failure,
        })?;
        Ok(Self::new(game, Some(path), stamp))
    }

    fn new(game: G, path: Option<&Path>, stamp: Option<Stamp>) -> Self {
        Self {
            written: commands(&game),
            path: path.map(Path::to_owned),
            stamp,
            game,
        }
    }

    /// Brings the file up to date. If that fails the earlier save is whole.
    ///
    /// A file that is read-only, or that another game has written, is left alone. This game then
    /// moves to a name beside it, and the failure says so.
    pub(crate) fn save(&mut self) -> Result {
        let Some(path) = self.path.clone().filter(|_| !self.is_saved()) else {
            return Ok(());
        };
        // Whoever waited for the lock finds the file changed, and so cannot write over it.
        let _lock = stamp::lock(&path);
        let obstacle = if stamp::is_read_only(&path) {
            "is read-only"
        } else if Stamp::of(&path).is_some_and(|found| Some(found) != self.stamp) {
            "has been changed by another game"
        } else {
            return self.write(Existing::Replace);
        };
        let spare = loop {
            let spare = stamp::spare_name(&path);
            self.path = Some(spare.clone());
            match self.write(Existing::Keep) {
                // A third game has taken the name in the meantime.
                Err(_) if spare.exists() && spare != path => {}
                written => break written.map(|()| spare)?,
            }
        };
        let (path, spare) = (path.display(), spare.display());
        let moved = format!("{path} {obstacle}, so this game is now saved as {spare}");
        let command = self.resume_command().unwrap_or_default();
        Err(Failure::unmet(moved).with_hint(format!("go on with: {command}")))
    }

    fn is_saved(&self) -> bool {
        self.written == commands(&self.game)
    }

    fn write(&mut self, existing: Existing) -> Result {
        let Some((path, journal)) = self.path.as_ref().zip(self.game.journal()) else {
            return Ok(());
        };
        let mut draft = Draft::new(path, existing)?;
        draft.fill(&|out| Ok(journal.write(out)?))?;
        let stamp = draft.metadata().map(Stamp::from);
        draft.publish()?;
        (self.written, self.stamp) = (journal.commands(), stamp);
        Ok(())
    }

    /// Returns the choice that keeps a new game where this one is kept.
    pub(crate) fn same_place(&self) -> SaveChoice {
        let replacing = |path| SaveChoice::Save(path, Existing::Replace);
        self.path.clone().map(replacing).unwrap_or_default()
    }

    /// Returns the command line that goes on with this game, if all of it is saved.
    pub(crate) fn resume_command(&self) -> Option<String> {
        let path = (self.path.as_ref()).filter(|path| self.is_saved() && path.exists())?;
        Some(SavedGame::named(G::GAME).resume_command(&path.to_string_lossy()))
    }
}

fn commands(game: &impl Resumable) -> usize {
    game.journal().map_or(0, save::Journal::commands)
}

impl Kept<CasinoGame> {
    /// Takes a seat, or goes back to one.
    pub(crate) fn sit(settings: casino::BuyIn, choice: &SaveChoice) -> Result<Self> {
        Self::open(choice, |saving| CasinoGame::begin(settings, saving))
    }
}

impl Kept<AdventureGame> {
    /// Enters a dungeon, or goes back into one.
    pub(crate) fn enter(
        play: &play::DungeonRequest,
        choice: &SaveChoice,
        progress: Progress<'_>,
    ) -> Result<Self> {
        Self::open(choice, |saving| {
            AdventureGame::begin(play, saving, &Disk, progress)
        })
    }
}

impl<G> Deref for Kept<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G> DerefMut for Kept<G> {
    fn deref_mut(&mut self) -> &mut G {
        &mut self.game
    }
}
