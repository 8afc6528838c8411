//! Sessions with no limit on shooters, which only money or the strategy can end.
//!
//! Seven-outs are then steps like any other, and the whole session is one linear system.

use super::{
    accounts::Arrivals,
    block::{self, Block},
    network::ArrivalNetwork,
};
use crate::analysis::{
    error::Overrun,
    exact::{chain::Halt, findings::RestingChances},
};

/// If sessions come to no place later than this on average, in rolls, then under 10^-13 of them
/// reach the limit of a million.
const LATEST_AVERAGE: f64 = 19_000.0;

/// Places with fewer arrivals than this are too faint for their average to be known.
const FAINT: f64 = 1e-7;

/// The sweeps in each step of acceleration: at first, once it is going badly, and at most.
const FIRST_STRIDE: u32 = 6;
const LONG_STRIDE: u32 = 64;
const LONGEST_STRIDE: u32 = 2_048;

pub(super) fn solve(
    mut network: ArrivalNetwork,
    mut findings: RestingChances,
) -> Result<RestingChances, Halt> {
    let allowance = network.chain.negligible;
    network.expect_to_strand(allowance);
    let mut stride = FIRST_STRIDE;
    findings.unresolved += loop {
        let moving = converge(&mut network, allowance, &mut stride)?;
        if let Some(stranded) = network.stranded_within(allowance) {
            break moving + stranded;
        }
    };
    let arrivals = Arrivals {
        earlier: network.blocks(),
        last_shooter: Vec::new(),
    };
    arrivals.account(&mut network, &mut findings)?;
    let rolls_an_arrival = findings.rolls / arrivals.earlier.iter().map(block::total).sum::<f64>();
    let latest = latest_average(&mut network, &arrivals.earlier, stride)? * rolls_an_arrival;
    (latest <= LATEST_AVERAGE)
        .then_some(findings)
        .ok_or(Halt::NeedsClock)
}

/// Returns how many arrivals into a session it comes, on average, to the place that it comes to latest.
///
/// If every arrival starts a session of its own, a place is reached once for each arrival before it.
fn latest_average(
    network: &mut ArrivalNetwork,
    arrivals: &[Block],
    mut stride: u32,
) -> Result<f64, Halt> {
    network.worth_following = f64::INFINITY;
    for (node, block) in arrivals.iter().enumerate().skip(1) {
        network.source_of(node as u32).block = *block;
    }
    converge(network, FAINT, &mut stride)?;
    let places = arrivals.iter().map(block::total).enumerate();
    let averages = places.filter(|(_, arrivals)| *arrivals > FAINT);
    let averages =
        averages.map(|(node, arrivals)| block::total(network.block(node as u32)) / arrivals);
    Ok(averages.fold(0.0, f64::max))
}

/// Solves the system until a sweep changes it by `allowance`, or only by rounding. Returns how much
/// is still on its way.
fn converge(network: &mut ArrivalNetwork, allowance: f64, stride: &mut u32) -> Result<f64, Halt> {
    let mut rounds = || {
        let mut last_change = f64::INFINITY;
        loop {
            let nodes = 1..network.nodes.len() as u32;
            let arrivals: f64 = nodes.map(|node| block::total(network.block(node))).sum();
            let enough = allowance.max(2.0 * f64::EPSILON * arrivals);
            let (mut change, mut sweeps, before) = (0.0, 0, network.nodes.len());
            // While the network is growing fast, there is no settled system to accelerate.
            let mut grew_fast = true;
            while grew_fast || sweeps < *stride {
                let size = network.nodes.len();
                network.make_all_due();
                let sweep = network.sweep(f64::INFINITY)?;
                if sweep.change <= enough && !sweep.grew {
                    return Ok(sweep.change.min(allowance));
                }
                grew_fast = network.nodes.len() > size + size / 100;
                (change, sweeps) = (sweep.change, sweeps + 1);
                network.chain.approach(change.ln() / allowance.ln());
            }
            if change > last_change / 30.0 && network.nodes.len() <= before + before / 10 {
                *stride *= 2;
            }
            if *stride > LONGEST_STRIDE
                || !arrivals.is_finite()
                || arrivals > LATEST_AVERAGE.powi(2)
            {
                return Err(Halt::NeedsClock);
            }
            last_change = change;
            network.accelerate(*stride, enough / change / 4.0)?;
        }
    };
    match rounds() {
        Err(Halt::Over(Overrun::Work)) if *stride >= LONG_STRIDE => Err(Halt::NeedsClock),
        outcome => outcome,
    }
}
