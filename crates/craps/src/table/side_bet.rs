//! A side bet: a rule in the strategy language, and the machine that it comes to.

use std::{fmt, sync::OnceLock};

use super::{
    bet::Bet,
    bet_kind::Taken,
    machine::{Machine, SolvedMachine},
    ratio::Ratio,
    ruling::Ruling,
};
use crate::{DiceModel, Variant};

/// One side bet of one table.
pub(crate) struct SideBet {
    pub(crate) bet: Bet,
    pub(crate) taken: Taken,
    pub(crate) rule: String,
    pub(crate) variant: Variant,
    /// What it pays for what, where a list of its payouts would say too little.
    pub(crate) pay_table: Option<String>,
    pub(crate) needs_both_dice: bool,
    pub(crate) solved: OnceLock<SolvedMachine>,
    /// Fills `solved` for a bet that every table has, since most players never make it.
    pub(crate) solve: fn(&Self) -> SolvedMachine,
}

impl SideBet {
    pub(super) fn solved(&self) -> &SolvedMachine {
        self.solved.get_or_init(|| (self.solve)(self))
    }

    pub(super) fn machine(&self) -> &Machine {
        &self.solved().machine
    }

    /// Returns the average gain of a stake of 1 from each state of the machine.
    pub(super) fn gains(&self, dice: &DiceModel) -> Vec<f64> {
        self.solved().gains(dice)
    }

    /// Returns what one of the machine's payouts does to the bet.
    pub(super) fn ruling(&self, payout: u32) -> Ruling {
        match self.machine().payouts[payout as usize] {
            Ratio::LOSS => Ruling::Loses,
            Ratio { win: 0, .. } => Ruling::Pushes,
            ratio => Ruling::Pays(ratio),
        }
    }

    /// Returns all that the rest follows from.
    fn definition(&self) -> (Bet, Taken, &str, Variant) {
        (self.bet, self.taken, &self.rule, self.variant)
    }
}

impl PartialEq for SideBet {
    fn eq(&self, other: &Self) -> bool {
        self.definition() == other.definition()
    }
}

impl Eq for SideBet {}

impl fmt::Debug for SideBet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.definition().fmt(f)
    }
}
