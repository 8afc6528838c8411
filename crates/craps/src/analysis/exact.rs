//! The exact answer: probability pushed through the automaton.

mod budget;
mod chain;
mod clockless;
mod findings;
mod stepwise;

pub(super) use budget::WorkBudget;

use self::{
    chain::{Halt, MarkovChain},
    findings::RestingChances,
};
use super::{
    bankroll,
    error::{Error, Overrun},
    progress::OnProgress,
    report::{self, Summary},
};
use crate::session::Plan;

/// The chance that each of five things may leave unresolved: sessions still in play, play-outs
/// still in play, either tail of the results, and turns that a mistake in the strategy cuts off.
const NEGLIGIBLE: f64 = 2e-13;

/// A curve ends at a chance of one in a million, so it needs less care.
const NEGLIGIBLE_IN_A_CURVE: f64 = 1e-9;

/// The chance of surviving on a trial bankroll is only compared, and never reported.
const NEGLIGIBLE_IN_A_TRIAL: f64 = 1e-10;

/// The figures that cost more work, and so are found only on request.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extras {
    /// Whether to find the chance of still playing after each roll.
    pub(super) curve: bool,
    /// The share of sessions to find a bankroll for.
    pub(super) survive: Option<f64>,
}

pub(super) fn solve(
    plan: &Plan,
    budget: WorkBudget,
    extras: Extras,
    progress: OnProgress,
) -> Result<Summary, Error> {
    let mut chain = MarkovChain::new(plan, budget, progress);
    let findings = play(&mut chain, NEGLIGIBLE)?;
    let mut summary = findings.summary(plan, chain.grid());
    if extras.curve {
        summary.still_playing = curve(&mut chain, findings)?;
    }
    if let Some(share) = extras.survive {
        drop(chain);
        summary.bankroll_needed = bankroll::least(plan, |trial| {
            survives(MarkovChain::new(trial, budget, progress), share)
        })?;
    }
    Ok(summary)
}

/// Returns whether the plan bets, and in `share` of sessions covers every bet and leaves the minimum.
fn survives(mut chain: MarkovChain, share: f64) -> Result<bool, Error> {
    chain.cover = Some(chain.plan.bankroll());
    let findings = match play(&mut chain, NEGLIGIBLE_IN_A_TRIAL) {
        Err(Error::Strategy(_)) => return Ok(false),
        played => played?,
    };
    let results = findings.results(chain.grid());
    let solvent = results.filter(|(net, _)| *net >= chain.plan.broke_below());
    let chance: f64 = solvent.map(|(_, chance)| chance).sum();
    Ok(findings.wagered > 0.0 && chance + findings.unresolved >= share - 1e-11)
}

/// Follows every session to the end of its play-out, without a clock if it can.
fn play(chain: &mut MarkovChain, negligible: f64) -> Result<RestingChances, Error> {
    let budget = chain.budget;
    if clockless::suits(chain.plan) {
        match chain.attempt(negligible, budget.clockless_work, play_clockless) {
            Ok(Some(findings)) => return Ok(findings),
            Ok(None) => {}
            // With few shooters, plain rows hold more nets than a network does.
            Err(Error::OverBudget {
                overrun: Overrun::Amounts,
                ..
            }) if budget.tries_both => {}
            Err(error) => return Err(error),
        }
    }
    chain.attempt(negligible, budget.stepwise_work, play_stepwise)
}

fn play_stepwise(chain: &mut MarkovChain) -> Result<RestingChances, Halt> {
    let findings = stepwise::play(chain, true)?;
    stepwise::play_out(chain, findings)
}

fn play_clockless(chain: &mut MarkovChain) -> Result<Option<RestingChances>, Halt> {
    let Some(findings) = clockless::play(chain)? else {
        return Ok(None);
    };
    let mut findings = stepwise::play_out(chain, findings)?;
    if chain.cover.is_none() {
        // So far it is only a bound: some of what was on its way has been counted too.
        let resolved: f64 = findings
            .results(chain.grid())
            .map(|(_, chance)| chance)
            .sum();
        findings.unresolved = (1.0 - resolved).clamp(0.0, findings.unresolved);
    }
    Ok(Some(findings))
}

/// Returns the chance of still playing after each roll, or nothing if that is over the budget.
fn curve(chain: &mut MarkovChain, mut findings: RestingChances) -> Result<Vec<(u32, f64)>, Error> {
    if findings.playing.is_empty() {
        findings = match chain.attempt(NEGLIGIBLE_IN_A_CURVE, chain.budget.stepwise_work, |chain| {
            stepwise::play(chain, true)
        }) {
            Err(Error::OverBudget { .. }) => return Ok(Vec::new()),
            stepped => stepped?,
        };
    }
    Ok(report::curve(&findings.playing))
}

#[cfg(test)]
mod tests;
