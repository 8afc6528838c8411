//! `craps audit`: whether recorded dice are fair.

mod command;
mod counts;
mod findings;
mod json;
mod report;

pub use command::Audit;
pub(crate) use command::COMMAND;
pub use findings::Findings;
pub use report::Fairness;
