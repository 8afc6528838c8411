//! A session played the plain way, by the table and the strategy themselves.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::{
    Decision, Roll,
    analysis::report::remark,
    diagnostic::Mistake,
    session::{Ending, Plan},
    strategy::StrategyRun,
    table::{Expectation, Money},
};

/// The running account of one session.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Course {
    pub(super) shooters: u32,
    /// The play-out is not counted.
    pub(crate) rolls: u32,
    pub(crate) net: Money,
    /// What the stakes so far were expected to gain, in cents.
    pub(super) expected: f64,
    pub(super) peak: Money,
    /// The deepest fall from a peak.
    pub(super) drawdown: Money,
    /// The least bankroll that would have covered every bet so far.
    pub(super) needed: Money,
}

impl Course {
    #[inline]
    pub(super) fn settle(&mut self, gain: Money, expected: f64) {
        self.expected += expected;
        self.net += gain;
        self.peak = self.peak.max(self.net);
        self.drawdown = self.drawdown.max(self.peak - self.net);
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

/// What is counted over all sessions together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Counts {
    /// In cents.
    pub(super) wagered: i128,
    /// By counter.
    pub(super) remarks: Vec<u64>,
}

impl Counts {
    pub(super) fn new(plan: &Plan) -> Self {
        Self {
            wagered: 0,
            remarks: vec![0; remark::counters(&plan.program)],
        }
    }

    #[inline]
    pub(super) fn wager(&mut self, stakes: Money, times: u32) {
        self.wagered += i128::from(stakes.cents()) * i128::from(times);
    }
}

/// Plays the steps of one plan's sessions, and keeps their accounts.
pub(crate) struct Interpreter<'a> {
    plan: &'a Plan,
    pub(crate) counts: Counts,
    pub(super) expectation: Expectation<'a>,
}

impl<'a> Interpreter<'a> {
    pub(crate) fn new(plan: &'a Plan) -> Self {
        Self {
            plan,
            counts: Counts::new(plan),
            expectation: Expectation::new(plan.rules(), plan.dice()),
        }
    }

    /// Takes the strategy's turn, unless a limit has been reached. Returns the steps that the turn
    /// took, or else how the session ends, with all but the play-out's bets handed back.
    #[inline]
    pub(crate) fn turn(
        &mut self,
        player: &mut StrategyRun,
        course: &mut Course,
    ) -> Result<ControlFlow<Ending, i32>, Mistake> {
        let bounds = &self.plan.bounds;
        let ending = match bounds.reached(course.shooters, course.rolls, course.net) {
            Some(ending) => ending,
            None => {
                let turn = self.plan.turn(player, |site, event| {
                    if let Some(counter) = remark::counter(site, event) {
                        self.counts.remarks[counter] += 1;
                    }
                })?;
                course.require(turn.need);
                match turn.ending {
                    Some(ending) => ending,
                    None => return Ok(ControlFlow::Continue(turn.steps)),
                }
            }
        };
        player.table.hand_back(&mut |_| {});
        Ok(ControlFlow::Break(ending))
    }

    /// Settles a roll that counts towards the limits.
    #[inline]
    pub(crate) fn roll(&mut self, player: &mut StrategyRun, roll: Roll, course: &mut Course) {
        let seven_out = self.settle(player, roll, course);
        course.count_roll(seven_out);
    }

    /// Settles a roll, and returns whether the shooter sevened out.
    pub(crate) fn settle(
        &mut self,
        player: &mut StrategyRun,
        roll: Roll,
        course: &mut Course,
    ) -> bool {
        let before = self.expectation.before_roll(&player.table);
        let settlement = player.roll(roll, &mut |_| {});
        let expected = before - self.expectation.after_roll(&player.table);
        course.settle(settlement.gain, expected);
        self.counts.wager(settlement.wagered, 1);
        settlement.decision == Decision::SevenOut
    }

    /// Throws the dice until nothing is left on the table.
    pub(super) fn play_out(
        &mut self,
        player: &mut StrategyRun,
        mut dice: impl FnMut() -> Roll,
        course: &mut Course,
    ) {
        while player.table.on_table() > Money::ZERO {
            self.settle(player, dice(), course);
        }
    }
}
