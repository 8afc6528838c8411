//! A scene laid out for reading. Lengths are pixels, at 96 to the inch.

pub(crate) mod key;
pub(crate) mod pagination;
pub(crate) mod poster;
pub(crate) mod sheet;
pub(crate) mod tabletop;
mod wraps;
