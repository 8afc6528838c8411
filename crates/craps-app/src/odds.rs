//! `craps odds`: what every bet pays and costs.

mod board;
mod command;
mod prices;

pub use board::PriceBoard;
pub(crate) use command::COMMAND;
pub use command::Prices;
pub use prices::PriceList;
