//! From settings and a seed to a dungeon.

mod boruvka;
mod builder;
mod carve;
mod difficulty;
mod ends;
mod hazards;
mod lottery;
#[cfg(test)]
mod plain;
mod plan;
mod ranking;
mod settle;
mod tiling;
mod treasure;
mod work;

pub use builder::Builder;
pub use difficulty::Difficulty;
