//! A strategy over a whole log, one session after another.

use std::ops::ControlFlow;

use super::{
    report::{Basis, Summary},
    simulation::{Course, Interpreter, SessionTally},
};
use crate::{
    Decision, Roll,
    session::{Ending, Error, Plan},
    table::Money,
};

/// What a strategy made of a log, from [`Plan::backtest`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Backtest {
    /// The sessions, in order. Each is a fresh buy-in.
    pub sessions: Vec<PlayedSession>,
    /// The profit of all sessions so far, after each roll of the log.
    pub profits: Vec<Money>,
    /// What all the sessions won together.
    pub net: Money,
    /// The figures of an analysis, counted over these sessions.
    pub summary: Summary,
}

/// One session of a [`Backtest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedSession {
    /// The roll of the log that it began with, counted from 1.
    pub first_roll: u64,
    /// How many rolls it lasted, without the play-out.
    pub rolls: u64,
    /// What it won. Only bets that outlast the log count at face value.
    pub net: Money,
    /// Why it ended.
    pub ending: Ending,
}

impl Plan {
    /// Plays the whole of `log`, with no default limit. A session that ends is played out on the
    /// next rolls, and another begins with a fresh bankroll at the next shooter's first roll.
    ///
    /// `progress` hears from time to time how many rolls are done, and how many there are. If it
    /// breaks, there is no backtest.
    ///
    /// # Errors
    ///
    /// Fails as [`Plan::replay_log`] does, if the log is empty, or if the strategy makes a mistake.
    pub fn backtest(
        &self,
        log: &[Roll],
        progress: impl Fn(u64, u64) -> ControlFlow<()>,
    ) -> Result<Option<Backtest>, Error> {
        if log.is_empty() {
            return Err(Error::NothingToPlay);
        }
        let plan = &self.for_log(log)?;
        let (mut interpreter, mut tally) = (Interpreter::new(plan), SessionTally::new(plan));
        let (mut sessions, mut profits, mut net) = (Vec::new(), Vec::new(), Money::ZERO);
        let mut has_live_bets = false;
        for first in shooters_first_rolls(plan, log) {
            if first < profits.len() {
                continue;
            }
            profits.resize(first, net);
            let (mut player, mut course) = (plan.program.start.clone(), Course::default());
            let mut ending = None;
            for &roll in &log[first..] {
                if ending.is_none() {
                    let turn = interpreter.turn(&mut player, &mut course);
                    let explain = |mistake| plan.program.explain(mistake, course.rolls + 1, "");
                    ending = turn.map_err(explain)?.break_value();
                }
                match ending {
                    None => interpreter.roll(&mut player, roll, &mut course),
                    Some(_) if player.table.on_table() == Money::ZERO => break,
                    Some(_) => _ = interpreter.settle(&mut player, roll, &mut course),
                }
                profits.push(net + course.net);
                let done = profits.len() as u64;
                if done.is_multiple_of(1 << 14) && progress(done, log.len() as u64).is_break() {
                    return Ok(None);
                }
            }
            has_live_bets = player.table.on_table() > Money::ZERO;
            let ending = ending.unwrap_or(Ending::EndOfLog);
            sessions.push(PlayedSession {
                first_roll: first as u64 + 1,
                rolls: course.rolls.into(),
                net: course.net,
                ending,
            });
            tally.add(plan, sessions.len() as u64, ending, &course);
            net += course.net;
            if !(-Money::LIMIT..=Money::LIMIT).contains(&net) {
                return Err(Error::BacktestTooRich);
            }
        }
        profits.resize(log.len(), net);
        tally.counts = interpreter.counts;
        let counted = tally.summary(plan);
        let summary = Summary {
            basis: Basis::Recorded,
            bets: counted.bets || has_live_bets,
            mean_net: net.to_f64() / sessions.len() as f64,
            ..counted
        };
        Ok(Some(Backtest {
            sessions,
            profits,
            net,
            summary,
        }))
    }
}

/// Yields the place in `log` of its first roll, and of each that follows a seven-out.
fn shooters_first_rolls(plan: &Plan, log: &[Roll]) -> impl Iterator<Item = usize> {
    let variant = plan.rules().variant();
    let (mut point, mut is_first) = (None, true);
    log.iter().enumerate().filter_map(move |(place, roll)| {
        let decision = variant.decide(point, roll.total());
        point = decision.point();
        std::mem::replace(&mut is_first, decision == Decision::SevenOut).then_some(place)
    })
}
