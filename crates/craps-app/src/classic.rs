//! `craps play` and `craps simulate`: the classic game.

mod command;
mod report;
mod view;
pub mod wording;

pub use command::{ClassicGame, Play, Settings, Simulate, Simulation, games_to_simulate};
pub(crate) use command::{PLAY, SIMULATE};
pub use view::{ClassicView, SimulationView};
pub use wording::{ASK_GAMES, ASK_NAME};
