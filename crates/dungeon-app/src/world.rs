//! Which dungeon a command is about.

pub(crate) mod outline;
mod recipe;
mod recipe_flags;
mod source;

pub use recipe::Recipe;
pub(crate) use recipe_flags::position;
pub use source::{World, any_size, level_sized};
