//! A floor of a plan, with a five-foot square in each cell.

mod contents;
mod key;
mod painter;
pub(crate) mod rooms;
mod sight_lines;
mod storey;
mod tiles;
mod walls;
