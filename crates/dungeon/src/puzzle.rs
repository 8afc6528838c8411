//! Small caves that are chosen for the reasoning that they need.
//!
//! A [`PuzzleSurvey`] is all that a player has seen. The [`Reasoner`](reasoner::Reasoner) draws facts from
//! it, one grade of reasoning at a time, and both the hints and the search for a puzzle use it.

mod counting;
mod deduction;
mod facts;
mod grade;
mod long_shot;
mod maze;
mod places;
mod reasoner;
mod search;
mod solution;
mod survey;
mod trial;
mod words;

pub use deduction::{Deduction, Reasoning};
pub(crate) use facts::Facts;
pub use grade::Grade;
pub(crate) use places::PlaceSet;
pub(crate) use survey::PuzzleSurvey;
pub(crate) use words::list;
