//! What a front end asks of a game that can be saved.

use super::journal::{Journal, Replayable};
use crate::failure::{Failure, Result};

/// A game that can be saved and taken up again.
pub trait Resumable: Replayable {
    /// Plays the `text` of a save again, checking it after each command. Messages call it `name`.
    fn resume(text: &str, name: &str) -> Result<Self>;

    /// Returns its save, unless it began with [`Saving::Off`](super::Saving::Off).
    fn journal(&self) -> Option<&Journal>;
}

/// Returns the whole save of a `game` that keeps one.
pub fn text_of(game: &impl Resumable) -> Result<String> {
    let journal = game.journal();
    (journal.ok_or_else(|| Failure::unmet("this game keeps no save"))?).to_text()
}
