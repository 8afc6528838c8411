//! When a session ends.

use strum::IntoStaticStr;

use super::error::{Error, check_amount};
use crate::table::Money;

/// The most rolls in a session, before the play-out.
pub const MAX_ROLLS: u32 = 1_000_000;

/// The limit when the player gives none that would end a winning session.
const DEFAULT_SHOOTERS: u64 = 10;

/// When a player walks away. With no limit on shooters, rolls or winnings, it is after 10 shooters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    shooters: Option<u64>,
    rolls: Option<u64>,
    stop_win: Option<Money>,
    stop_loss: Option<Money>,
}

impl Limits {
    /// Ends a session after this many seven-outs.
    #[must_use]
    pub fn shooters(mut self, shooters: impl Into<Option<u64>>) -> Self {
        self.shooters = shooters.into();
        self
    }

    /// Ends a session after this many rolls.
    #[must_use]
    pub fn rolls(mut self, rolls: impl Into<Option<u64>>) -> Self {
        self.rolls = rolls.into();
        self
    }

    /// Ends a session once the player is at least this far ahead.
    #[must_use]
    pub fn stop_win(mut self, win: impl Into<Option<Money>>) -> Self {
        self.stop_win = win.into();
        self
    }

    /// Ends a session once the player is at least this far behind.
    #[must_use]
    pub fn stop_loss(mut self, loss: impl Into<Option<Money>>) -> Self {
        self.stop_loss = loss.into();
        self
    }

    /// Returns the limit on shooters that holds for seeded dice, which may be the default.
    pub fn shooters_in_force(&self) -> Option<u64> {
        let open_ended = self.rolls.is_none() && self.stop_win.is_none();
        self.shooters.or(open_ended.then_some(DEFAULT_SHOOTERS))
    }

    /// Checks the limits. A log ends by itself, and so gets no default.
    pub(super) fn bounds(&self, for_a_log: bool) -> Result<CheckedLimits, Error> {
        let shooters = if for_a_log {
            self.shooters
        } else {
            self.shooters_in_force()
        };
        if shooters == Some(0) || self.rolls == Some(0) {
            return Err(Error::NothingToPlay);
        }
        let rolls = match self.rolls {
            Some(rolls) if rolls > MAX_ROLLS.into() => return Err(Error::TooManyRolls(rolls)),
            Some(rolls) => (rolls as u32, Ending::Rolls),
            None => (MAX_ROLLS, Ending::RollLimit),
        };
        let win = match self.stop_win {
            Some(win) => (check_amount("the win limit", win)?, Ending::StopWin),
            None => (Money::LIMIT, Ending::MoneyLimit),
        };
        let loss = self
            .stop_loss
            .map(|loss| check_amount("the loss limit", loss));
        Ok(CheckedLimits {
            shooters: shooters
                .and_then(|count| u32::try_from(count).ok())
                .unwrap_or(u32::MAX),
            rolls: rolls.0,
            win: win.0,
            floor: -loss.transpose()?.unwrap_or(Money::LIMIT + Money::LIMIT),
            at_rolls: rolls.1,
            at_win: win.1,
        })
    }
}

/// Checked limits, with one that cannot be reached for each that was not given.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CheckedLimits {
    pub(crate) shooters: u32,
    pub(crate) rolls: u32,
    /// A session goes on while its net is strictly between `floor` and `win`.
    pub(crate) floor: Money,
    pub(crate) win: Money,
    at_rolls: Ending,
    at_win: Ending,
}

impl CheckedLimits {
    /// Returns whether the dice alone will end a session before the limit on rolls cuts it short.
    pub(crate) fn must_end(&self) -> bool {
        // A hand averages under nine rolls.
        self.at_rolls == Ending::Rolls || self.shooters <= MAX_ROLLS / 10
    }

    #[inline]
    pub(crate) fn reached(&self, shooters: u32, rolls: u32, net: Money) -> Option<Ending> {
        if shooters >= self.shooters {
            Some(Ending::Shooters)
        } else if rolls >= self.rolls {
            Some(self.at_rolls)
        } else if net >= self.win {
            Some(self.at_win)
        } else {
            (net <= self.floor).then_some(Ending::StopLoss)
        }
    }
}

/// Why a session ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The last shooter sevened out.
    Shooters,
    /// The last roll was thrown.
    Rolls,
    /// The player won enough.
    StopWin,
    /// The player lost enough.
    StopLoss,
    /// The strategy said `stop`.
    Stopped,
    /// Nothing was on the table, and cash was under the table minimum.
    OutOfMoney,
    /// Nothing was on the table, and the next bet was more than cash or under the minimum.
    Stalled,
    /// The session was cut short at [`MAX_ROLLS`].
    RollLimit,
    /// The session was cut short with the player ahead by [`Money::LIMIT`].
    MoneyLimit,
    /// The log had no more rolls.
    EndOfLog,
}

impl Ending {
    /// Returns the name that scripts know this by, such as `stop_win`. It never changes.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Returns why the session ended, as a phrase such as `the money ran out`.
    pub const fn words(self) -> &'static str {
        match self {
            Self::Shooters => "the last shooter sevened out",
            Self::Rolls => "the last roll was thrown",
            Self::StopWin => "the win limit was reached",
            Self::StopLoss => "the loss limit was reached",
            Self::Stopped => "the strategy said stop",
            Self::OutOfMoney => "the money ran out",
            Self::Stalled => "the next bet could not be made",
            Self::RollLimit => "cut short at 1,000,000 rolls",
            Self::MoneyLimit => "cut short at $10^12 ahead",
            Self::EndOfLog => "the log ran out",
        }
    }

    /// Every ending, in the order of its discriminant.
    pub const ALL: [Self; 10] = [
        Self::Shooters,
        Self::Rolls,
        Self::StopWin,
        Self::StopLoss,
        Self::Stopped,
        Self::OutOfMoney,
        Self::Stalled,
        Self::RollLimit,
        Self::MoneyLimit,
        Self::EndOfLog,
    ];
}
