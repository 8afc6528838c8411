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
pub(crate) use command::{COMMAND, method_flag};
pub(crate) use json::{AnalysisJson, NetJson};
pub(crate) use ranking::RankBy;
pub(crate) use results::{Analysed, AnalysisReport};
pub use study::{SessionRange, Study, Unfinished};
pub use view::AnalysisView;
