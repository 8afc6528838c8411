//! The libraries' errors, with the flags that mend them.

pub(crate) mod dungeon;
pub(crate) mod maps;
pub(crate) mod plans;
