//! Many sessions of several plans, on the same dice.

mod endless;
mod interpreter;
mod job;
mod lanes;
mod link;
mod runner;
mod strands;
mod survival;
mod tally;

use std::ops::RangeInclusive;

use crc::{CRC_32_ISO_HDLC, Crc};
pub use endless::check_ends;
pub(super) use interpreter::{Course, Interpreter};
pub(super) use tally::{SessionTally, Totals};
use tumbledown_dice::Seed;

use self::survival::Trials;
use super::{error::Error, progress::OnProgress, report::Summary, statistics::Moments};
use crate::{session::Plan, table::Money};

pub(super) const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The share of sessions that the bankroll needed must survive, unless another is asked for.
const SURVIVING: f64 = 0.95;

/// With this many sessions, a curve is right to within about half a percentage point.
const CURVE_SESSIONS: u64 = 100_000;

#[derive(Clone, Debug)]
pub(super) struct SessionSimulation {
    pub(super) plans: Vec<Plan>,
    pub(super) seed: Seed,
    /// The most bytes to remember steps in.
    pub(super) memory: usize,
    pub(super) survive: Option<f64>,
    pub(super) seeks_bankroll: bool,
}

impl SessionSimulation {
    /// Plays `sessions` of every plan, on every thread.
    pub(super) fn play(
        &self,
        sessions: RangeInclusive<u64>,
        progress: OnProgress,
    ) -> Result<Totals, Error> {
        job::run(&self.plans, &self.seed, self.memory, sessions, progress)
    }

    /// Returns a number that tells this simulation from one of another seed or other plans.
    pub(super) fn fingerprint(&self) -> u32 {
        let plans: Vec<String> = self.plans.iter().map(Plan::description).collect();
        let all = format!("{} {:?} {plans:?}", env!("CARGO_PKG_VERSION"), self.seed);
        CRC.checksum(all.as_bytes())
    }

    /// Returns a summary of each plan, and the moments of its difference from each earlier one.
    pub(super) fn summaries<'a>(
        &'a self,
        totals: &'a Totals,
    ) -> impl Iterator<Item = (Summary, &'a [Moments])> {
        let played = self.plans.iter().zip(&totals.tallies);
        let summaries = played.map(|(plan, tally)| Summary {
            bankroll_needed: self.bankroll_needed(plan, tally),
            ..tally.summary(plan)
        });
        summaries.zip(totals.differences.iter().map(Vec::as_slice))
    }

    /// Unasked, the sessions played will do, if they had enough and more would change no bet.
    fn bankroll_needed(&self, plan: &Plan, played: &SessionTally) -> Option<Money> {
        let (share, reads_its_money) = (
            self.survive.unwrap_or(SURVIVING),
            plan.program.reads_its_money(),
        );
        let shown = (self.survive.is_none() && !reads_its_money)
            .then(|| played.bankroll_needed(plan, share));
        // A strategy that reads its money takes many more trials, so unasked they are short.
        let sessions = match self.survive {
            None if reads_its_money => 2_000,
            _ => ((100.0 / (1.0 - share)) as u64).max(20_000),
        };
        let trials = Trials {
            seed: &self.seed,
            memory: job::bytes_for_each(self.memory, 1),
            share,
            sessions: sessions.min(played.sessions()),
            most_rolls: played.rolls(),
        };
        let sought = || self.seeks_bankroll.then(|| trials.least_bankroll(plan))?;
        shown.flatten().or_else(sought)
    }
}

/// Estimates the curve of sessions still playing, on dice that no seed of the caller's changes.
pub(super) fn curve(
    plan: &Plan,
    memory: usize,
    progress: OnProgress,
) -> Result<Vec<(u32, f64)>, Error> {
    let (plans, seed) = (std::slice::from_ref(plan), Seed::from(0));
    let totals = job::run(plans, &seed, memory, 1..=CURVE_SESSIONS, progress)?;
    Ok(totals.tallies[0].summary(plan).still_playing)
}
