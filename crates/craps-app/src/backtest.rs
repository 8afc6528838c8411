//! `craps backtest`: strategies over the same rolls.

mod command;
mod report;

pub use command::BacktestRequest;
pub(crate) use command::COMMAND;
pub(crate) use report::BacktestDice;
pub use report::{BacktestReport, BacktestView};
