//! Ways through a dungeon, for one who knows the map.

mod hunt;
mod solve;
mod stats;
mod tour;

pub use stats::Stats;
