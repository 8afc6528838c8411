//! The words for what happens in the dungeon.
