//! `dungeon play`: a game in a dungeon, its aids and its save.

pub mod aid_wording;
mod aids;
mod command;
mod ending;
mod game;
mod hints;
mod lessons;
mod presenter;
mod report;
mod saved;
mod sketch;
mod travel;
mod turn;
mod typed;
mod view;

pub use aids::{Aid, Annotations};
pub(crate) use command::COMMAND;
pub use command::DungeonRequest;
pub(crate) use ending::AdventureEnding;
pub use game::AdventureGame;
pub use lessons::Lesson;
pub use presenter::{AdventureAction, AdventurePresenter, AdventureView};
pub use typed::Typed;
