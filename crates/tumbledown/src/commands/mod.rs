//! Each command turns its arguments into checked options, a library call and a report.

pub mod classic;
pub mod dungeon;
pub mod export;
pub mod table;
