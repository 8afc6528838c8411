//! One die.

use std::{
    num::NonZeroU32,
    sync::atomic::{AtomicU64, Ordering},
};

use crate::{Error, supply::FaceSupply};

static TOTAL_ROLLS: AtomicU64 = AtomicU64::new(0);

/// One fair die, which counts its rolls and can play them back.
///
/// Make it with [`Cup::die`](crate::Cup::die) for repeatable rolls. Dice made without a cup share
/// one generator, seeded once by the system.
#[derive(Debug)]
pub struct Die {
    sides: NonZeroU32,
    value: Option<u32>,
    rolls: u64,
    history: Vec<u32>,
    supply: FaceSupply,
}

impl Die {
    /// Makes a die with faces 1 to `sides` that rolls from the program's default cup.
    ///
    /// # Errors
    ///
    /// Returns [`Error::NoSides`] for zero sides, and [`Error::NoEntropy`] if the system gives no
    /// randomness.
    #[cfg(feature = "entropy")]
    pub fn new(sides: u32) -> Result<Self, Error> {
        Self::from_supply(FaceSupply::program_wide()?, sides)
    }

    pub(crate) fn from_supply(supply: FaceSupply, sides: u32) -> Result<Self, Error> {
        Ok(Self {
            sides: supply.admit(sides)?,
            value: None,
            rolls: 0,
            history: Vec::new(),
            supply,
        })
    }

    /// Rolls the die, records the face that comes up and returns it.
    pub fn roll(&mut self) -> u32 {
        let face = self.supply.draw(self.sides);
        self.value = Some(face);
        self.rolls += 1;
        self.history.push(face);
        TOTAL_ROLLS.fetch_add(1, Ordering::Relaxed);
        face
    }

    /// Returns the face that is up, or `None` before the first roll.
    pub fn value(&self) -> Option<u32> {
        self.value
    }

    /// Returns the number of sides.
    pub fn sides(&self) -> u32 {
        self.sides.get()
    }

    /// Returns how many times this die has been rolled.
    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    /// Returns how many times all the dice in the program have been rolled.
    pub fn total_rolls() -> u64 {
        TOTAL_ROLLS.load(Ordering::Relaxed)
    }

    /// Returns a recorded face, where 0 is the first, or `None` past the last.
    pub fn replay(&self, index: usize) -> Option<u32> {
        self.history.get(index).copied()
    }

    /// Forgets the recorded faces, so that the next roll is `replay(0)`. The counts and the face
    /// that is up stay as they are.
    pub fn clear_history(&mut self) {
        self.history.clear();
    }
}

#[cfg(feature = "entropy")]
impl Default for Die {
    /// Makes a six-sided die that rolls from the program's default cup.
    ///
    /// # Panics
    ///
    /// Panics if the system gives no randomness. [`Die::new`] returns that as an error.
    fn default() -> Self {
        Self::new(6).expect("the system should give randomness")
    }
}
