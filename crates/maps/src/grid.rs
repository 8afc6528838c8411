//! A dungeon as it is, with a cave or a tunnel in each cell.
//!
//! Its drawings measure hundredths of a location, which become pixels only when a picture places them.

pub(crate) mod caves;
mod contents;
mod hatching;
mod outline;
mod painter;
pub(crate) mod pieces;
mod sight_lines;
mod tiles;
