//! Craps: the classic game, a casino table, a strategy language and exact analysis.

pub mod dice_log;
pub mod game;
mod point;
mod roll;
pub mod streaks;

pub use point::{Decision, Point, Variant};
pub use roll::{Roll, Total};
