//! The dungeon, a line at a time.

use crate::{console::Console, failure::Result};

/// Everything that the game needs to begin, in either view.
#[derive(Debug)]
pub(crate) enum Settings {}

pub(crate) fn play(settings: Settings, _console: &mut Console) -> Result {
    match settings {}
}
