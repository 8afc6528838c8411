//! `craps advise`: what to play, for a bankroll, a table and an aim.

mod command;
mod contest;
mod report;

pub use command::Advise;
pub(crate) use command::COMMAND;
pub use report::{AdviceReport, AdviceView};
