//! `craps optimize`: the best way to reach a goal.

mod advice;
mod command;
mod json;
mod report;
mod rival;
mod words;

pub use advice::Advice;
pub(crate) use command::COMMAND;
pub use command::Optimize;
