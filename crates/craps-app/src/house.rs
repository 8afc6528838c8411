//! The house rules, as flags and as a form.

mod flags;
mod form;

pub use flags::House;
pub use form::{HouseForm, HouseRule};
