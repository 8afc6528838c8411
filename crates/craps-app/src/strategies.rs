//! `craps strategies`: the built-in systems.

mod command;
mod shelf;

pub(crate) use command::COMMAND;
pub use command::Strategies;
pub use shelf::systems;
