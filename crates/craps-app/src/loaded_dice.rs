//! What every report says about loaded dice.

use std::{array, fmt};

use serde::Serialize;
use tumbledown_craps::DiceModel;

/// How loaded dice fall. It displays as a sentence without its full stop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct LoadedDice {
    /// The rolls for each 7.
    sevens_ratio: f64,
    /// For each die, the chance of each face.
    faces: [[f64; 6]; 2],
}

impl LoadedDice {
    /// Describes `dice`, or returns `None` if they are fair.
    pub(crate) fn of(dice: &DiceModel) -> Option<Self> {
        let ways = |throw: &dyn Fn(u8) -> [u8; 2]| {
            let throws = (1..=6).map(throw);
            let ways = throws.map(|[first, second]| u128::from(dice.ways(first, second)));
            ways.sum::<u128>() as f64
        };
        let all = dice.all_ways() as f64;
        (!dice.is_fair()).then(|| Self {
            sevens_ratio: all / ways(&|face| [face, 7 - face]),
            faces: [
                array::from_fn(|face| ways(&|other| [face as u8 + 1, other]) / all),
                array::from_fn(|face| ways(&|other| [other, face as u8 + 1]) / all),
            ],
        })
    }
}

impl fmt::Display for LoadedDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ratio = (self.sevens_ratio * 1e4).round() / 1e4;
        write!(f, "The dice are loaded: one roll in {ratio} is a 7")?;
        let [first, second] = self.faces.map(|die| {
            let percents = die.map(|chance| format!("{:.1}%", 100.0 * chance));
            percents.join(", ")
        });
        let is_even = |die: &[f64; 6]| die.iter().all(|&chance| chance == die[0]);
        match (self.faces.iter().all(is_even), first == second) {
            (true, _) => Ok(()),
            (false, true) => write!(f, ", and the faces 1 to 6 come up {first}"),
            (false, false) => write!(
                f,
                ", and the faces 1 to 6 come up {first} on one die and {second} on the other"
            ),
        }
    }
}
