//! What a player knows, and what can be proved from it.
//!
//! Only [`Clues::new`] and [`Clues::note`] are given the game, and they copy out what is in front
//! of the player's eyes. Everything else works from those notes.

mod arrows;
mod counting;
mod hindsight;
mod hint;
mod notes;
mod noticing;
mod proof;
mod puzzle;
mod risk;
mod rules;
mod thefts;
mod ways;

pub use hint::{Advice, Hint};
pub use notes::Clues;
pub use proof::Finding;
pub(crate) use rules::is_known_tunnel;
