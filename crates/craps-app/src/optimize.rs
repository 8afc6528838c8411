//! `craps optimize`: the best way to reach a goal.

mod advice;
mod best_play;
mod command;
mod report;
mod systems;
mod words;

pub use advice::BestPlayView;
pub use best_play::BestPlay;
pub(crate) use command::COMMAND;
pub use command::Optimize;
