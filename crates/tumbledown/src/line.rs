//! The games played a line at a time.

pub(crate) mod casino;
pub(crate) mod classic;
pub(crate) mod dungeon;

use tumbledown_request::{Result, save::Resumable};

use crate::{console::Console, save::Kept};

/// Returns the next command. The game is saved first, unless that command is already waiting.
fn next_command(game: &mut Kept<impl Resumable>, console: &mut Console) -> Result<Option<String>> {
    if console.may_wait() {
        game.save()?;
    }
    console.prompt("> ")
}
