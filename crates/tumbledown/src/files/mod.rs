//! Reading text as people save it, and writing files whole or not at all.

mod read;
mod write;

pub(crate) use read::utf16;
pub use read::{MIB, decode, read_text};
pub use write::{Draft, Existing};
