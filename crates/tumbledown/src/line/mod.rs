//! The games played a line at a time.

pub mod casino;
pub mod classic;
pub mod dungeon;
