//! `dungeon export`: a dungeon as maps and levels.

mod command;
mod names;
mod order;
mod planning;
mod preview;
mod receipt;

pub(crate) use command::COMMAND;
pub use command::Export;
pub use preview::Preview;
