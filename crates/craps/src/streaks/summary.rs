//! What is kept of a series of games, in a form that joins exactly.

use serde::{Deserialize, Serialize};

/// The outcome of a series of games. The default is that of no games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Streaks {
    pub(super) wins: SideStreaks,
    pub(super) losses: SideStreaks,
    pub(super) rolls: u64,
}

/// The wins of a series, or its losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(super) struct SideStreaks {
    pub(super) count: u64,
    /// The streak that the series opens with, which is 0 if it opens the other way.
    pub(super) first: u64,
    /// The streak that the series closes with.
    pub(super) last: u64,
    pub(super) longest: u64,
}

impl FromIterator<Self> for Streaks {
    /// Joins series that follow one another.
    fn from_iter<Series: IntoIterator<Item = Self>>(series: Series) -> Self {
        series.into_iter().fold(Self::default(), Self::then)
    }
}

impl Streaks {
    /// Returns the summary of a single game.
    pub(super) fn of_game(won: bool, rolls: u64) -> Self {
        let side = |count| SideStreaks {
            count,
            first: count,
            last: count,
            longest: count,
        };
        Self {
            wins: side(won.into()),
            losses: side((!won).into()),
            rolls,
        }
    }

    /// Returns the summary of this series followed by `later`. Joining is associative.
    pub(super) fn then(self, later: Self) -> Self {
        let join = |before: SideStreaks, after: SideStreaks| {
            // Where the two series meet there is one streak, which may fill either of them.
            let joined = before.last + after.first;
            let (opens, closes) = (before.count == self.games(), after.count == later.games());
            SideStreaks {
                count: before.count + after.count,
                first: if opens { joined } else { before.first },
                last: if closes { joined } else { after.last },
                longest: before.longest.max(after.longest).max(joined),
            }
        };
        Self {
            wins: join(self.wins, later.wins),
            losses: join(self.losses, later.losses),
            rolls: self.rolls + later.rolls,
        }
    }

    /// Returns how many games were played.
    pub fn games(&self) -> u64 {
        self.wins.count + self.losses.count
    }

    /// Returns how many games the shooter won.
    pub fn wins(&self) -> u64 {
        self.wins.count
    }

    /// Returns how many games the shooter lost.
    pub fn losses(&self) -> u64 {
        self.losses.count
    }

    /// Returns the most games won in a row.
    pub fn longest_win_streak(&self) -> u64 {
        self.wins.longest
    }

    /// Returns the most games lost in a row.
    pub fn longest_loss_streak(&self) -> u64 {
        self.losses.longest
    }

    /// Returns how many times the pair of dice was rolled.
    pub fn rolls(&self) -> u64 {
        self.rolls
    }
}
