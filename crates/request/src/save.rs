//! Saved games, of every kind, through one mechanism: text in, and text out.
//!
//! A save holds a game's settings, its seed and its commands, and resuming plays them again. Where
//! the text is kept is the front end's business.

mod check;
mod document;
mod journal;
mod nested;
mod whole;

pub use document::{game_of, wanted};
pub use journal::{Journal, Replayable, Resumable, Saving, text_of};
pub use nested::Nested;
pub use whole::Whole;
