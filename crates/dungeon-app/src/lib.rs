//! The commands of the dungeon, each in a module of its name, for the terminal, the page and Python.
//!
//! **This is not a public interface**: any name here may change in any release. Use the libraries
//! beneath it instead.
// Whatever can fail returns a `Failure`, which carries its own explanation.
#![allow(clippy::missing_errors_doc)]

mod debug_map;
mod edit;
mod explain;
pub mod export;
mod generate;
mod plan_file;
pub mod play;
mod solve;
mod themes;
mod walk;
pub mod wording;
pub mod world;

/// Every command of the dungeon, in the order of the help.
pub const COMMANDS: &[tumbledown_request::Subcommand] = &[
    play::COMMAND,
    generate::COMMAND,
    walk::COMMAND,
    solve::COMMAND,
    debug_map::COMMAND,
    export::COMMAND,
    edit::COMMAND,
    themes::COMMAND,
];
