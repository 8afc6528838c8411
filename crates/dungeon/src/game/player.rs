//! The player.

use crate::Gems;

/// The player: a name, what is carried, and what has been done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub(super) name: String,
    pub(super) gems: Gems,
    pub(super) arrows: u64,
    pub(super) moves: u64,
    pub(super) kills: u64,
}

impl Player {
    /// Returns the name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the gems collected, less any that a thief has.
    pub fn gems(&self) -> Gems {
        self.gems
    }

    /// Returns how many arrows are left.
    pub fn arrows(&self) -> u64 {
        self.arrows
    }

    /// Returns how many steps have been taken.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Returns how many monsters have been killed.
    pub fn kills(&self) -> u64 {
        self.kills
    }
}
