//! `craps analyze`: what strategies do to a bankroll.

mod command;
mod exports;
mod figures;
mod histogram;
mod json;
mod parts;
mod phrases;
mod ranking;
mod report;
mod text;
mod verdict;

pub use command::{Analyze, Study};
pub(crate) use command::{COMMAND, Contender};
pub use parts::{SessionRange, Unfinished};
pub use verdict::Verdict;
