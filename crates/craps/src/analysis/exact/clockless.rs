//! Solving a plan without counting rolls, which is possible wherever no limit on rolls binds.
//!
//! The unknowns are *arrivals*: how often an average session comes to each ready state at each net.
//! A state's arrivals are the sum of those of the states before it, times the chances of the steps
//! between. Sweeping that sum over all states, in place, converges on the answer. Every figure of
//! the summary then follows from the arrivals.

mod accelerate;
mod accounts;
mod block;
mod column;
mod network;
mod node;
mod open_ended;
mod steps;
mod sweep;
mod tidy;

use self::{accounts::Arrivals, network::ArrivalNetwork};
use super::{
    chain::{Fate, Halt, MarkovChain},
    findings::RestingChances,
};
use crate::{
    analysis::automaton::START,
    session::{Ending, MAX_ROLLS, Plan},
    table::Money,
};

/// What one hand costs says something of this many more.
const FORESIGHT: u32 = 20;

/// Returns whether the limits of `plan` let the count of rolls be left out.
pub(super) fn suits(plan: &Plan) -> bool {
    let bounds = &plan.bounds;
    let at_most_rolls = bounds.reached(0, MAX_ROLLS, Money::ZERO);
    at_most_rolls == Some(Ending::RollLimit) && (bounds.must_end() || bounds.shooters == u32::MAX)
}

/// Follows every session up to its play-out, or returns `None` if that takes a count of rolls.
pub(super) fn play(chain: &mut MarkovChain) -> Result<Option<RestingChances>, Halt> {
    match solve(chain) {
        Err(Halt::NeedsClock) => Ok(None),
        solved => solved.map(Some),
    }
}

fn solve(chain: &mut MarkovChain) -> Result<RestingChances, Halt> {
    let mut findings = RestingChances::new(chain.plan);
    let (Fate::Turn(id), _) = chain.fate(START, 0, 0, Money::ZERO) else {
        return Err(Halt::NeedsClock);
    };
    let turn = &chain.automaton.turns[id];
    let (first_state, None) = (turn.to, turn.ending) else {
        return Err(Halt::NeedsClock);
    };
    findings.count_remarks(&chain.automaton, id, 1.0);
    let network = ArrivalNetwork::new(chain, first_state);
    match network.chain.plan.bounds.shooters {
        u32::MAX => open_ended::solve(network, findings),
        shooters => by_shooter(network, shooters, findings),
    }
}

/// Solves one hand after another. Each starts with what the seven-outs of the last one left.
fn by_shooter(
    mut network: ArrivalNetwork,
    shooters: u32,
    mut findings: RestingChances,
) -> Result<RestingChances, Halt> {
    let negligible = network.chain.negligible;
    let allowance = negligible / f64::from(shooters);
    let (mut arrivals, mut playing) = (Arrivals::default(), 1.0_f64);
    for shooter in 1..=shooters {
        let work_before = network.chain.work;
        network.last_shooter = shooter == shooters;
        network.chain.approach(playing.ln() / negligible.ln());
        let nearness = |part: f64| (f64::from(shooter - 1) + part) / f64::from(shooters);
        findings.unresolved += network.settle(allowance, nearness)?;
        if network.last_shooter {
            arrivals.last_shooter = network.blocks();
            break;
        }
        arrivals.add(&network);
        playing = network.pass_the_dice();
        network.tidy(&mut arrivals.earlier);
        if playing < allowance {
            findings.unresolved += playing;
            break;
        }
        // Later hands are wider, but the first few also pay for most of the network.
        let share = f64::from(shooter.min(3)) / 3.0;
        let to_come = f64::from((shooters - shooter).min(FORESIGHT)) * playing * share;
        let latest = network.chain.work - work_before;
        network.chain.foresee((latest as f64 * to_come) as u64)?;
    }
    arrivals.account(&mut network, &mut findings)?;
    Ok(findings)
}
