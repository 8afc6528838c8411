//! `craps optimize`: the best way to reach a goal.

mod advice;
mod command;
mod json;
mod report;
mod systems;
mod words;

pub use advice::BestPlayView;
pub(crate) use command::COMMAND;
pub use command::Optimize;
pub use report::BestPlay;
