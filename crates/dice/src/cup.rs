//! The cup that dice share.

use crate::{Die, Error, Seed, supply::FaceSupply};

/// One generator, or one script, that any number of dice roll from.
///
/// A clone is the same cup: it shares the generator and the count of rolls.
#[derive(Clone, Debug)]
pub struct Cup(FaceSupply);

impl Cup {
    /// Makes a cup whose dice roll the same values whenever `seed` is the same.
    pub fn seeded(seed: &Seed) -> Self {
        Self(FaceSupply::seeded(seed))
    }

    /// Makes a cup whose dice show `faces` in turn, starting again after the last.
    ///
    /// # Errors
    ///
    /// Returns [`Error::EmptyScript`] if there are no faces.
    pub fn scripted(faces: impl IntoIterator<Item = u32>) -> Result<Self, Error> {
        FaceSupply::scripted(faces.into_iter().collect()).map(Self)
    }

    /// Makes a die with faces 1 to `sides` that rolls from this cup.
    ///
    /// # Errors
    ///
    /// Returns [`Error::NoSides`] for zero sides, and [`Error::FaceNotOnDie`] if the cup's script
    /// holds a face that the die could not show.
    pub fn die(&self, sides: u32) -> Result<Die, Error> {
        Die::from_supply(self.0.clone(), sides)
    }

    /// Returns how many times this cup's dice have been rolled, all together.
    pub fn rolls(&self) -> u64 {
        self.0.rolls()
    }
}
