//! The rules of the dungeon, through the public interface.

mod adventure;
mod catalogue;
mod clues;
mod ends;
mod game;
mod generation;
mod judge;
mod layout;
#[cfg(feature = "serde")]
mod level;
mod no_guess;
mod puzzles;
mod routes;
mod shape;
mod solving;
mod support;
mod textures;
mod treasure;
mod words;
