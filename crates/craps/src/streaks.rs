//! Bulk simulation of the classic game.
