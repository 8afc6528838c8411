//! Games kept in files. The whole file is replaced each time, so a complete one is always there.

mod game;
mod kept;
mod stamp;

pub(crate) use game::SavedGame;
pub(crate) use kept::{Kept, SaveChoice};
