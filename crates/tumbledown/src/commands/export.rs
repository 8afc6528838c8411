//! The command that exports a dungeon.

use crate::{console::Console, failure::Result};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self, _console: &mut Console) -> Result {
        match self {}
    }
}
