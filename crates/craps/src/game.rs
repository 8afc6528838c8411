//! The classic game.
