//! The dungeon between its rules and its views: which dungeon, the game in it, and its save.

mod explain;
mod recipe;
mod saved;
mod session;
mod world;

pub(crate) use explain::explain;
pub(crate) use recipe::Recipe;
pub(crate) use session::{Session, Settings, Turn};
pub(crate) use world::World;
