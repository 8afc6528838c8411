//! `craps analyze`: what strategies do to a bankroll.

mod command;
mod json;
mod ranking;
mod report;
mod results;
mod study;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use command::Analyze;
pub(crate) use command::COMMAND;
pub use study::{SessionRange, Study, Unfinished};
pub use view::AnalysisView;
