//! The board of recent rolls that stands beside a table.

use std::collections::VecDeque;

use tumbledown_craps::{Decision, Roll};
use tumbledown_request::wording::counted;

const LENGTH: usize = 12;

/// The latest rolls, and how long the shooter has held the dice.
#[derive(Clone, Debug, Default)]
pub struct Strip {
    recent: VecDeque<(Roll, Decision)>,
    shooter_rolls: u64,
}

impl Strip {
    pub(super) fn add(&mut self, roll: Roll, decision: Decision) {
        if self.recent.len() == LENGTH {
            self.recent.pop_front();
        }
        self.recent.push_back((roll, decision));
        self.shooter_rolls = match decision {
            Decision::SevenOut => 0,
            _ => self.shooter_rolls + 1,
        };
    }

    /// Returns the latest rolls, the oldest first.
    pub fn rolls(&self) -> impl DoubleEndedIterator<Item = (Roll, Decision)> + ExactSizeIterator {
        self.recent.iter().copied()
    }

    /// Returns `Shooter: 5 rolls`, or `New shooter`.
    pub fn shooter(&self) -> String {
        match self.shooter_rolls {
            0 => "New shooter".to_owned(),
            rolls => format!("Shooter: {}", counted(rolls, "roll")),
        }
    }
}
