//! `craps trip`: what days of play do to a wallet, with the comps, coupons and tips.

mod command;
mod extras;
mod outcome;
mod report;

pub(crate) use command::COMMAND;
pub use command::TripRequest;
pub use report::{TripReport, TripView};
