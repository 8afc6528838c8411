//! Saved games, of every kind, through one mechanism.
//!
//! A save holds a game's settings, its seed and its commands, and resuming plays them again. The
//! whole file is replaced after each command, so there is always a complete one on the disk.

mod check;
mod document;
mod file;
mod flags;
mod nested;
mod whole;

pub(crate) use document::{Kind, kind_of};
pub(crate) use file::{SaveFile, Saveable};
pub(crate) use flags::{Plan, SaveFlags};
pub(crate) use nested::Nested;
