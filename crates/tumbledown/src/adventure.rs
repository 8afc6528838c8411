//! The dungeon's controller, which both views share.
