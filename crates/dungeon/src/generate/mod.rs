//! From settings and a seed to a dungeon.

mod builder;
mod difficulty;
mod ends;
mod hazards;
mod lottery;
mod plain;
mod ranking;
mod work;

pub use builder::Builder;
pub use difficulty::Difficulty;
