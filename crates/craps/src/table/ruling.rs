//! What can become of a bet on one roll.

use super::{bet::Bet, ratio::Ratio};

/// What a roll does to a bet that is working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    Stands,
    /// The net payout, before commission. It can be negative when one part of a split bet wins.
    Pays(Ratio),
    Loses,
    Pushes,
    Moves(Bet),
    /// It is a side bet, so its machine must be asked.
    ByRule,
}
