//! The words for each game's events, once, for both views.

pub mod classic;
pub mod dungeon;
pub mod table;
