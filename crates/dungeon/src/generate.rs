//! From settings and a seed to a dungeon.

mod blueprint;
mod boruvka;
mod builder;
mod carve;
mod difficulty;
mod ends;
mod ground;
mod hazards;
mod lottery;
mod no_guess;
#[cfg(test)]
mod plain;
mod ranking;
mod settle;
mod texture;
mod tiling;
mod treasure;
mod trees;
mod work;

pub use builder::Builder;
pub use difficulty::{Defaults, Difficulty};
pub use trees::Algorithm;
