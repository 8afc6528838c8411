//! Which dungeon a command is about.

mod daily;
pub(crate) mod outline;
mod recipe;
mod recipe_flags;
mod source;

pub use daily::Daily;
pub(crate) use daily::day_of;
pub use recipe::Recipe;
pub(crate) use recipe_flags::position;
pub(crate) use source::without_comments;
pub use source::{World, any_size, level_sized};
