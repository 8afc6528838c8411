//! The commands of craps, each in a module of its name, for the terminal, the page and Python.
//!
//! **This is not a public interface**: any name here may change in any release. Use the libraries
//! beneath it instead.
// Whatever can fail returns a `Failure`, which carries its own explanation.
#![allow(clippy::missing_errors_doc)]

pub mod advise;
pub mod analyze;
mod attachments;
pub mod audit;
pub mod backtest;
pub mod casino;
mod chance;
pub mod charts;
pub mod classic;
mod dice_log;
mod dollars;
pub mod editor;
mod explain;
mod figures;
pub mod house;
mod idle;
mod inputs;
mod loaded_dice;
mod loading;
pub mod money;
pub mod odds;
mod opening;
pub mod optimize;
mod remarks;
pub mod replay;
pub mod strategies;
mod sweep;
mod system;
mod table_event;
pub mod terms;
pub mod tracker;
pub mod trip;
pub mod wording;

pub use explain::Explain;

/// Every command of craps, in the order of the help.
pub const COMMANDS: &[tumbledown_request::Subcommand] = &[
    classic::PLAY,
    classic::SIMULATE,
    casino::COMMAND,
    odds::COMMAND,
    strategies::COMMAND,
    replay::COMMAND,
    backtest::COMMAND,
    analyze::COMMAND,
    trip::COMMAND,
    advise::COMMAND,
    optimize::COMMAND,
    audit::COMMAND,
];
