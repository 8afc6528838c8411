#![doc = include_str!("../README.md")]

mod decimal;
mod spelling;

pub use decimal::{Decimal, NumberError, Unit, check_comma, grouped};
pub use spelling::nearest;
