//! The casino: a table to bet at, or to watch a strategy at.

mod board;
mod door;
mod felt;
mod graph;
mod layout;
mod popups;
mod rack;
mod scene;
mod seat;
mod strip;
mod watch;

pub(super) use door::Door;
#[cfg(test)]
pub(super) use layout::FeltLayout;
pub(crate) use scene::CasinoScreen;
