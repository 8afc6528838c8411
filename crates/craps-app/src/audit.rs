//! `craps audit`: whether recorded dice are fair.

mod command;
mod counts;
mod fairness;
mod findings;
mod report;

pub use command::AuditRequest;
pub(crate) use command::COMMAND;
pub use fairness::Fairness;
pub use findings::Findings;
