//! A player in a dungeon: commands in, events out.

mod coin;
mod command;
mod event;
mod flight;
mod play;
mod played;
mod player;
mod senses;
mod words;

pub use command::{Command, Loot, ParseCommandError};
pub use event::{Death, Event, Outcome, Refusal, Shot};
pub(crate) use flight::Flight;
pub use play::Game;
pub use player::Player;
pub use senses::{Senses, Smell};
