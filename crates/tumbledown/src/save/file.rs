//! Keeping a game in its file, and bringing it back.

use std::path::{Path, PathBuf};

use serde::{Serialize, de::DeserializeOwned};
use tumbledown_dice::Seed;

use super::{
    document::{self, Document, Journal, Kind, damaged},
    nested::Nested,
};
use crate::{
    failure::{Failure, Result},
    files::{Draft, Existing},
    text::shell_word,
};

/// A game that its settings, seed and commands bring back exactly.
pub(crate) trait Saveable: Sized {
    const KIND: Kind;

    /// All that the game begins from but its seed, resolved: never a path or the name of a preset.
    type Settings: Serialize + DeserializeOwned;

    /// Makes the game as it is before any command.
    fn begin(settings: Self::Settings, seed: &Seed) -> Result<Self>;

    /// Carries out a command that was given to [`SaveFile::record`].
    fn replay(&mut self, command: &str) -> Result;

    /// Sums up where the game stands. Files hold a hash of this text, so it can never change.
    fn state(&self) -> String;
}

/// The file that a game is kept in.
#[derive(Debug)]
pub(crate) struct SaveFile {
    path: PathBuf,
    kind: Kind,
    journal: Journal,
}

impl SaveFile {
    /// Writes the save of a `game` that has just begun from `settings` and `seed`.
    pub(crate) fn create<G: Saveable>(
        path: &Path,
        existing: Existing,
        settings: &G::Settings,
        seed: &Seed,
        game: &G,
    ) -> Result<Self> {
        if existing == Existing::Keep && path.is_file() {
            return Err(
                Failure::wrong(format!("{} already exists", path.display())).help(
                    "go on with it with --resume, replace it with --force, or choose another name",
                ),
            );
        }
        let unsaved = |error| Failure::other(format!("the game cannot be saved: {error}"));
        let mut text = Nested::new(1);
        serde_json::to_writer_pretty(&mut text, settings).map_err(unsaved)?;
        let journal =
            Journal::new(G::KIND, seed, text.into_string(), &game.state()).map_err(unsaved)?;
        let file = Self {
            path: path.to_owned(),
            kind: G::KIND,
            journal,
        };
        file.write(existing)?;
        Ok(file)
    }

    /// Plays the save at `path` again, checking it after each command. The file is only read.
    pub(crate) fn resume<G: Saveable>(path: &Path) -> Result<(G, Self)> {
        let text = document::read(path)?;
        let saved = Document::parse(&text, path)?;
        if saved.game != G::KIND {
            return Err(
                Failure::wrong(format!("{} is a save of another game", path.display()))
                    .help(format!("use: {}", resume_command(saved.game, path))),
            );
        }
        // The way out that a game suggests is about its flags, which do not apply to a file.
        let cause = |failure: Failure| {
            failure
                .to_string()
                .lines()
                .next()
                .unwrap_or_default()
                .to_owned()
        };
        let unsettled = |error| damaged(path, format!("its settings cannot be read ({error})"));
        let settings = serde_json::from_str(saved.settings.get()).map_err(unsettled)?;
        let mut game =
            G::begin(settings, &saved.seed).map_err(|failure| match failure.status() {
                2 => damaged(path, cause(failure)),
                _ => failure,
            })?;
        let mut settings = String::new();
        settings
            .try_reserve_exact(saved.settings.get().len())
            .map_err(|_| {
                Failure::other(format!(
                    "there is not enough memory to resume {}",
                    path.display()
                ))
            })?;
        settings += saved.settings.get();
        let mut journal =
            Journal::new(G::KIND, &saved.seed, settings, &game.state()).map_err(unsettled)?;
        for (number, (command, check)) in (1..).zip(&saved.commands) {
            let drift =
                |how: String| damaged(path, format!("command {number} ({command:.40}) {how}"));
            game.replay(command)
                .map_err(|failure| drift(format!("is refused: {}", cause(failure))))?;
            journal.push(command, &game.state());
            if !journal.has_check(check) {
                return Err(drift("does not end as it did when it was saved".to_owned()));
            }
        }
        if !journal.has_check(&saved.check) {
            return Err(damaged(path, "it does not match its check"));
        }
        Ok((
            game,
            Self {
                path: path.to_owned(),
                kind: G::KIND,
                journal,
            },
        ))
    }

    /// Saves a `command` that `game` has just carried out.
    ///
    /// If that fails the earlier save is whole, and the next call saves this command too.
    pub(crate) fn record(&mut self, command: &str, game: &impl Saveable) -> Result {
        self.journal.push(command, &game.state());
        self.write(Existing::Replace)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Returns the command line that goes on with this game.
    pub(crate) fn resume_command(&self) -> String {
        resume_command(self.kind, &self.path)
    }

    fn write(&self, existing: Existing) -> Result {
        let mut draft = Draft::new(&self.path, existing)?;
        draft.fill(|out| self.journal.write(out))?;
        draft.publish()
    }
}

fn resume_command(kind: Kind, path: &Path) -> String {
    format!(
        "{} --resume {}",
        kind.command(),
        shell_word(&path.to_string_lossy())
    )
}
