#![doc = include_str!("../README.md")]

pub mod analysis;
pub mod audit;
mod diagnostic;
mod dice_model;
pub mod game;
mod house;
pub mod optimize;
mod point;
mod roll;
pub mod session;
pub mod strategy;
pub mod streaks;
pub mod table;

pub use diagnostic::{Diagnostic, MAX_FILE_BYTES};
pub use dice_model::{DiceModel, LoadError};
pub use house::SideBetRule;
pub use point::{Decision, Point, Variant};
pub use roll::{Roll, Total};
