//! `craps casino`: a seat at the table, its chips, and a strategy to watch.

mod chips;
mod coach;
mod felt;
mod game;
mod happening;
mod presenter;
mod report;
mod saved;
mod settings;
mod strip;
mod turn;
mod watch;

pub use chips::{Gesture, Rack};
pub(crate) use felt::{ChipFace, Stack, bet_named};
pub use felt::{FeltPrint, price};
pub(crate) use game::roll_spelt;
pub use game::{CasinoGame, HINT, ROLL, Reply, UNDO};
pub(crate) use happening::Thrown;
pub use presenter::{CasinoAction, CasinoPresenter, CasinoView, WatchView};
pub(crate) use settings::COMMAND;
pub use settings::{BuyIn, TakeSeat};
pub use strip::Strip;
pub use watch::WatchedSession;
