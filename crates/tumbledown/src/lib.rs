//! The inside of the `tumbledown` program. It is a library only so that tests can reach it, and
//! nothing here is a stable interface.
#![doc(hidden)]

mod arguments;
pub mod cli;
mod completions;
mod console;
pub mod files;
mod games;
mod line;
mod manual;
mod progress;
mod save;
pub mod screen;
mod signals;
mod switches;

use std::ffi::OsString;

pub use cli::REGISTRIES;

/// Does what `arguments` ask, the first being the program's name, and returns the exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    signals::watch();
    let mut console = console::Console::new();
    let outcome = cli::run(arguments, &mut console);
    console.close(outcome)
}
