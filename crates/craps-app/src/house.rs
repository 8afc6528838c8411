//! The house rules, as flags and as a form.

mod flags;
mod form;
mod side_bet;

pub use flags::House;
pub use form::{HouseForm, HouseRule};
pub use side_bet::{SideBetForm, SideBetPrice};
