//! The inside of the `tumbledown` program. It is a library only so that tests can reach it, and
//! nothing here is a stable interface.
#![doc(hidden)]

pub mod adventure;
pub mod casino;
pub mod charts;
pub mod cli;
pub mod commands;
pub mod console;
pub mod failure;
pub mod files;
pub mod fuzzing;
pub mod launch;
pub mod line;
mod manual;
pub mod numbers;
pub mod options;
pub mod progress;
pub mod report;
pub mod save;
pub mod screen;
pub mod text;
pub mod wording;

use std::process::ExitCode;

/// Does what the program's arguments ask, and returns its exit status.
pub fn run() -> ExitCode {
    let mut console = console::Console::new();
    let outcome = cli::run(&mut console);
    console.close(outcome)
}
