#![doc = include_str!("../README.md")]

mod cup;
mod die;
mod error;
mod seed;
mod stream;
mod supply;

pub use cup::Cup;
pub use die::Die;
pub use error::Error;
pub use seed::Seed;
pub use stream::{Stream, Streams};
