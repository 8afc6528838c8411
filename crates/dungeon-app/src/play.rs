//! `dungeon play`: a game in a dungeon, its aids and its save.

pub mod aid_wording;
mod aids;
mod command;
mod daily;
mod ending;
mod game;
mod presenter;
mod report;
mod saved;
mod travel;
mod turn;
mod typed;
mod view;

pub use aids::{Aid, Annotations};
pub(crate) use command::COMMAND;
pub use command::DungeonRequest;
pub use daily::Daily;
pub(crate) use ending::AdventureEnding;
pub use game::AdventureGame;
pub use presenter::{AdventureAction, AdventurePresenter, AdventureView};
pub use typed::Typed;
