//! A dungeon as JSON: the level file.

pub(crate) mod entry;
mod loose;
mod read;
mod write;

const FORMAT: &str = "tumbledown-dungeon";

/// The version that is written. Version 1 had no solid rock or captions, and is read alike.
const VERSION: u64 = 2;
