//! `craps backtest`: strategies over the same rolls.

mod command;
mod report;

pub use command::Backtest;
pub(crate) use command::COMMAND;
pub use report::Race;
pub(crate) use report::RaceDice;
