//! The bankroll needed, estimated by playing the first sessions again with other bankrolls.

use tumbledown_dice::Seed;

use super::{runner::Runner, tally::SessionTally};
use crate::{
    analysis::bankroll,
    session::{LANES, Plan},
    table::Money,
};

/// A trial may end early, once it has played this many sessions and this many rolls.
const ENOUGH_SESSIONS: u64 = 1_000;
const ENOUGH_ROLLS: u64 = 1 << 23;

pub(super) struct Trials<'a> {
    pub(super) seed: &'a Seed,
    pub(super) memory: usize,
    /// The share of sessions that must survive.
    pub(super) share: f64,
    /// How many each trial plays.
    pub(super) sessions: u64,
    /// The search is given up if a trial takes twice this many rolls, and is still not long enough.
    pub(super) most_rolls: u64,
}

impl Trials<'_> {
    pub(super) fn least_bankroll(&self, plan: &Plan) -> Option<Money> {
        bankroll::least(plan, |trial| self.survives(trial)).unwrap_or_else(|answer| answer)
    }

    /// Returns whether the plan bets and survives, or ends the search with its answer.
    fn survives(&self, plan: &Plan) -> Result<bool, Option<Money>> {
        let mut runner = Runner::new(plan, self.seed, self.memory);
        let (mut tally, mut short) = (SessionTally::new(plan), 0.0);
        let is_long = |tally: &SessionTally| tally.rolls() > ENOUGH_ROLLS;
        while tally.sessions() < self.sessions
            && !(is_long(&tally) && tally.sessions() >= ENOUGH_SESSIONS)
        {
            if is_long(&tally) && tally.rolls() > 2 * self.most_rolls {
                // Sessions that never bet never end, and a larger bankroll may mend that.
                return (runner.into_counts().wagered == 0)
                    .then_some(false)
                    .ok_or(None);
            }
            let first = tally.sessions() + 1;
            let last = self.sessions.min(first + (first / 4).max(2 * LANES as u64));
            for (session, played) in (first..).zip(runner.play_in_order(first..=last)) {
                let Some((ending, course)) = played else {
                    return Ok(false);
                };
                tally.add(plan, session, ending, &course);
                short += f64::from(u8::from(course.needed > plan.bankroll()));
            }
            if short > (1.0 - self.share) * self.sessions as f64 + 1.0 {
                return Ok(false);
            }
        }
        tally.counts = runner.into_counts();
        match tally.bankroll_needed(plan, self.share) {
            // With less, such a strategy would have played the same until it ran short.
            Some(needed) if !plan.program.reads_its_money() => Err(Some(needed)),
            needed => Ok(needed.is_some()),
        }
    }
}
