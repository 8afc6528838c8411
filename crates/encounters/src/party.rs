//! A party, and what suits its level.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use tumbledown_dice::Stream;

use crate::magic;

/// The XP for each character of each level, from low to high.
const BUDGETS: [[u32; 20]; 3] = [
    [
        50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800,
        4500, 5000, 5500, 6400,
    ],
    [
        75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100,
        7200, 8700, 10700, 13200,
    ],
    [
        100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800,
        11700, 14200, 17200, 22000,
    ],
];

/// How difficult an encounter is. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Threat {
    /// A scare or two.
    Low,
    /// It could go badly without healing.
    Moderate,
    /// It could kill.
    High,
}

/// From 1 to 8 characters of one level, from 1 to 20. It is written as `4x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Party {
    characters: u32,
    level: u32,
}

/// Text that is no party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a party is 1 to 8 characters of a level from 1 to 20, such as 4x3")]
pub struct ParsePartyError(());

impl Party {
    /// Returns the party, if both numbers are in range.
    pub fn new(characters: u32, level: u32) -> Option<Self> {
        ((1..=8).contains(&characters) && (1..=20).contains(&level))
            .then_some(Self { characters, level })
    }

    /// Counts its characters.
    pub fn characters(self) -> u32 {
        self.characters
    }

    /// Returns their level.
    pub fn level(self) -> u32 {
        self.level
    }

    /// Returns the most XP that an encounter may spend.
    pub fn budget(self, threat: Threat) -> u32 {
        BUDGETS[threat as usize][self.level as usize - 1] * self.characters
    }

    /// Draws a DC that a skilled character meets a little more often than not.
    pub fn dc(self, stream: &mut Stream) -> u32 {
        11 + self.level / 3 + stream.up_to(2) as u32
    }

    /// Returns the dice of a trap, which take about half of a character's hit points.
    pub fn trap_damage(self) -> String {
        format!("{}d10", (self.level * 2 / 3).max(1))
    }

    /// Returns the gold pieces in a middling hoard.
    pub fn gold(self) -> u32 {
        self.characters * (10 * self.level + self.level.pow(3))
    }

    /// Returns the names of magic items for its level: lasting prizes, or else things to use up.
    pub fn magic_items(self, lasting: bool) -> &'static [&'static str] {
        let tier = [5, 11, 17]
            .iter()
            .filter(|&&level| self.level >= level)
            .count();
        if lasting {
            magic::LASTING[tier]
        } else {
            magic::CONSUMABLE[tier.min(2)]
        }
    }
}

impl FromStr for Party {
    type Err = ParsePartyError;

    fn from_str(text: &str) -> Result<Self, ParsePartyError> {
        let parts = text.split_once(['x', 'X', '×']);
        let party = parts.and_then(|(count, level)| {
            Self::new(count.trim().parse().ok()?, level.trim().parse().ok()?)
        });
        party.ok_or(ParsePartyError(()))
    }
}

impl fmt::Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.characters, self.level)
    }
}

impl TryFrom<String> for Party {
    type Error = ParsePartyError;

    fn try_from(text: String) -> Result<Self, ParsePartyError> {
        text.parse()
    }
}

impl From<Party> for String {
    fn from(party: Party) -> Self {
        party.to_string()
    }
}
