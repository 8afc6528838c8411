//! Recording a game as it is played, and playing the record again.

use std::io::{self, Write};

use serde::{Serialize, de::DeserializeOwned};
use tumbledown_dice::Seed;

use super::{
    document::{Document, SaveText, damaged},
    nested::Nested,
};
use crate::failure::{Failure, FailureKind, Result};

/// Whether a new game keeps a [`Journal`], which for a large level takes time and memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    /// It can never be saved.
    Off,
    /// It can be saved after any command.
    On,
}

/// A game that its settings, seed and commands bring back exactly.
pub trait Replayable: Sized {
    /// What a save calls the game.
    const GAME: &'static str;

    /// All that the game begins from but its seed, resolved: never a path or the name of a preset.
    type Stored: Serialize + DeserializeOwned;

    /// Returns what the game began from.
    fn stored(&self) -> (Self::Stored, &Seed);

    /// Makes the game as it is before any command.
    fn restore(stored: Self::Stored, seed: &Seed) -> Result<Self>;

    /// Returns the commands that do, as the game stands, what `command` did in `version` of a save.
    fn migrated(&self, command: &str, _version: u64) -> Vec<String> {
        vec![command.to_owned()]
    }

    /// Carries out a command that was given to [`Journal::record`].
    fn replay(&mut self, command: &str) -> Result;

    /// Sums up where the game stands. Saves hold a hash of this text, so it can never change.
    fn state(&self) -> String;
}

/// A game that can be saved and taken up again.
pub trait Resumable: Replayable {
    /// Plays the `text` of a save again, checking it after each command. Messages call it `name`.
    fn resume(text: &str, name: &str) -> Result<Self>;

    /// Returns its save, unless it began with [`Saving::Off`].
    fn journal(&self) -> Option<&Journal>;
}

/// Returns the whole save of a `game` that keeps one.
pub fn text_of(game: &impl Resumable) -> Result<String> {
    let journal = game.journal();
    (journal.ok_or_else(|| Failure::unmet("this game keeps no save"))?).to_text()
}

/// A game's save, up to its latest command.
#[derive(Clone, Debug)]
pub struct Journal(SaveText);

impl Journal {
    /// Starts the save of a `game` that has just begun, if it is to have one.
    pub fn start<G: Replayable>(game: &G, saving: Saving) -> Result<Option<Self>> {
        if saving == Saving::Off {
            return Ok(None);
        }
        let (stored, seed) = game.stored();
        let mut settings = Nested::new(1);
        serde_json::to_writer_pretty(&mut settings, &stored)
            .and_then(|()| SaveText::new(G::GAME, seed, settings.into_string(), &game.state()))
            .map(|text| Some(Self(text)))
            .map_err(|error| Failure::unmet(format!("the game cannot be saved: {error}")))
    }

    /// Plays the `text` of the save called `name` again, checking it after each command. The
    /// journal that comes back is in today's version, whichever the text is in.
    pub fn replay<G: Replayable>(text: &str, name: &str) -> Result<(G, Self)> {
        let saved = Document::parse(text, name)?;
        if saved.game != G::GAME {
            return Err(Failure::wrong(format!("{name} is a save of another game"))
                .with_hint(format!("open it in the {:.20}", saved.game)));
        }
        let unreadable = |error| damaged(name, format!("its settings cannot be read ({error})"));
        let stored = serde_json::from_str(saved.settings.get()).map_err(unreadable)?;
        // A game's own hint is about its flags, which do not apply to a save.
        let mut game = G::restore(stored, &saved.seed).map_err(|failure| match failure.kind() {
            FailureKind::WrongRequest => damaged(name, failure.message()),
            _ => failure,
        })?;
        let mut settings = String::new();
        (settings.try_reserve_exact(saved.settings.get().len()))
            .map_err(|_| Failure::unmet(format!("there is not enough memory to resume {name}")))?;
        settings += saved.settings.get();
        let text = SaveText::new(G::GAME, &saved.seed, settings, &game.state());
        let mut journal = Self(text.map_err(unreadable)?);
        let mut check = journal.0.check;
        for (number, (command, expected)) in (1..).zip(&saved.commands) {
            let drift =
                |how: &str| damaged(name, format!("command {number} ({command:.40}) {how}"));
            for command in game.migrated(command, saved.version.0) {
                game.replay(&command)
                    .map_err(|failure| drift(&format!("is refused: {}", failure.message())))?;
                journal.record(&command, &game);
            }
            check = check.and(command).and(game.state());
            if check.to_string() != *expected {
                return Err(drift("does not end as it did when it was saved"));
            }
        }
        if check.to_string() != saved.check {
            return Err(damaged(name, "it does not match its check"));
        }
        Ok((game, journal))
    }

    /// Adds a `command` that has just been carried out in `game`.
    pub fn record(&mut self, command: &str, game: &impl Replayable) {
        self.0.push(command, &game.state());
    }

    /// Returns how many commands it holds. A copy that holds fewer is out of date.
    pub fn commands(&self) -> usize {
        self.0.commands.len()
    }

    /// Writes the whole save.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, &self.0)?;
        writeln!(out)
    }

    /// Returns the whole save.
    pub fn to_text(&self) -> Result<String> {
        let mut text = Nested::new(0);
        self.write(&mut text)?;
        Ok(text.into_string())
    }
}
