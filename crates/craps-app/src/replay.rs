//! `craps replay`: one session, roll by roll.

mod command;
mod json;
mod ledger;

pub(crate) use command::COMMAND;
pub use command::Replay;
