//! A session played the plain way, by the table and the strategy themselves.

use super::remark;
use crate::{
    Decision,
    diagnostic::Mistake,
    session::{Dice, Ending, Plan},
    strategy::Player,
    table::Money,
};

/// The running account of one session.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Course {
    pub(super) shooters: u32,
    /// The play-out is not counted.
    pub(super) rolls: u32,
    pub(super) net: Money,
    pub(super) peak: Money,
    /// The deepest fall from a peak.
    pub(super) drawdown: Money,
    /// The least bankroll that would have covered every bet so far.
    pub(super) needed: Money,
    /// In cents.
    pub(super) wagered: i128,
}

impl Course {
    #[inline]
    pub(super) fn settle(&mut self, gain: Money, wagered: Money) {
        self.net += gain;
        self.peak = self.peak.max(self.net);
        self.drawdown = self.drawdown.max(self.peak - self.net);
        self.wagered += i128::from(wagered.cents());
    }

    #[inline]
    pub(super) fn count_roll(&mut self, seven_out: bool) {
        self.rolls += 1;
        self.shooters += u32::from(seven_out);
    }

    /// Notes that the player must be worth `need` at this moment.
    #[inline]
    pub(super) fn require(&mut self, need: Money) {
        self.needed = self.needed.max(need - self.net);
    }
}

/// Plays from the start of a turn to the end of the play-out, and counts remarks in `counters`.
pub(super) fn finish(
    plan: &Plan,
    player: &mut Player,
    dice: &mut Dice,
    course: &mut Course,
    counters: &mut [u64],
) -> Result<Ending, Mistake> {
    let ending = loop {
        if let Some(ending) = plan
            .bounds
            .reached(course.shooters, course.rolls, course.net)
        {
            break ending;
        }
        let turn = plan.turn(player, |site, event| {
            if let Some(counter) = remark::counter(site, event) {
                counters[counter] += 1;
            }
        })?;
        course.require(turn.need);
        if let Some(ending) = turn.ending {
            break ending;
        }
        let seven_out = roll(player, dice, course);
        course.count_roll(seven_out);
    };
    player.table.hand_back(&mut |_| {});
    play_out(player, dice, course);
    Ok(ending)
}

/// Throws the dice once, and returns whether the shooter sevened out.
#[inline]
fn roll(player: &mut Player, dice: &mut Dice, course: &mut Course) -> bool {
    let settlement = player.roll(dice.roll(), &mut |_| {});
    course.settle(settlement.gain, settlement.wagered);
    settlement.decision == Decision::SevenOut
}

pub(super) fn play_out(player: &mut Player, dice: &mut Dice, course: &mut Course) {
    while player.table.on_table() > Money::ZERO {
        roll(player, dice, course);
    }
}
