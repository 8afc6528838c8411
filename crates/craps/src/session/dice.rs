//! The dice of each numbered session. Seeded results rest on every detail here.

use tumbledown_dice::{Seed, Stream, Streams};

use crate::Roll;

/// How many rolls differ in more than the order of the dice.
pub(crate) const PAIRS: usize = 21;

/// The 36 throws, and for each its place in [`Roll::pairs`].
const THROWS: ([Roll; 36], [u8; 36]) = {
    let (mut rolls, mut pairs) = ([Roll::new(1, 1).unwrap(); 36], [0; 36]);
    let mut throw = 0;
    while throw < 36 {
        let (first, second) = (throw as u8 / 6, throw as u8 % 6);
        let (low, high) = if first < second {
            (first, second)
        } else {
            (second, first)
        };
        rolls[throw] = Roll::new(first + 1, second + 1).unwrap();
        pairs[throw] = low * (11 - low) / 2 + high;
        throw += 1;
    }
    (rolls, pairs)
};

/// The dice of all the sessions of one seed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SessionDice(Streams);

impl SessionDice {
    pub(crate) fn new(seed: &Seed) -> Self {
        Self(seed.streams("craps session"))
    }

    /// Returns the dice of `session`, counted from 1.
    #[inline]
    pub(crate) fn of(&self, session: u64) -> Dice {
        Dice(self.0.stream(session))
    }
}

/// Two fair dice, thrown with one draw.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Stream);

impl Dice {
    #[inline]
    pub(crate) fn roll(&mut self) -> Roll {
        THROWS.0[self.0.up_to(35) as usize]
    }

    /// Throws the same as [`Dice::roll`], and returns the roll's place in [`Roll::pairs`].
    #[inline]
    pub(crate) fn pair(&mut self) -> usize {
        THROWS.1[self.0.up_to(35) as usize].into()
    }
}
