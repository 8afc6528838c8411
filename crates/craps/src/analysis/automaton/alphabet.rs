//! The rolls that one strategy can tell apart.

use crate::{DiceModel, Roll, session::ORDERED_ROLLS};

/// The 21 pairs or, for most strategies, only the 11 totals. A *letter* is a place among them.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    /// By letter: one such roll, and the number of ways to throw one.
    pub(crate) rolls: Vec<(Roll, u128)>,
    /// By place in [`ORDERED_ROLLS`]. The rest fill a vector.
    pub(crate) letters: [u8; 64],
}

impl Alphabet {
    pub(crate) fn new(both_dice: bool, dice: &DiceModel) -> Self {
        let look = |roll: Roll| {
            let low_die = roll.dice().map(|[first, second]| first.min(second));
            (roll.total(), low_die.filter(|_| both_dice))
        };
        let mut rolls: Vec<(Roll, u128)> = Vec::new();
        let mut letters = [0; 64];
        for (place, roll) in ORDERED_ROLLS.into_iter().enumerate() {
            let known = rolls
                .iter()
                .position(|(known, _)| look(*known) == look(roll));
            let letter = known.unwrap_or_else(|| {
                rolls.push((roll, 0));
                rolls.len() - 1
            });
            rolls[letter].1 += dice.ways_of(roll);
            letters[place] = letter as u8;
        }
        Self { rolls, letters }
    }

    pub(crate) fn len(&self) -> usize {
        self.rolls.len()
    }
}
