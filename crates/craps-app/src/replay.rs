//! `craps replay`: one session, roll by roll.

mod command;
mod json;
mod ledger;
mod report;

pub(crate) use command::COMMAND;
pub use command::ReplayRequest;
