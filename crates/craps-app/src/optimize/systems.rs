//! The built-in system with the best chance of a goal.
//!
//! Solving them all would take far longer than finding the best play. So each plays a few sessions,
//! and only those that might then be the best are solved.

use tumbledown_craps::{
    analysis::{self, Analysis, Method, Summary},
    optimize::{LineSide, Search},
    session::{Limits, Plan},
    strategy::{BuiltIn, Strategy},
    table::BetKind,
};
use tumbledown_dice::Seed;
use tumbledown_request::{Progress, Result};

use crate::Explain;

/// The sessions that show how long a system's sessions are.
const PILOT_SESSIONS: u64 = 4;

/// About how many rolls each system gets to show its chance, and one that cannot be solved.
const TRIAL_ROLLS: f64 = 400_000.0;
const FINAL_ROLLS: f64 = 8_000_000.0;

/// The share of the usual work that an exact answer may take.
const EXACT_WORK: f64 = 0.002;

const MEMORY: usize = 96 << 20;

/// A built-in system as it comes, and its chance of the goal.
#[derive(Clone, Debug)]
pub(crate) struct SystemChance {
    pub(crate) name: &'static str,
    pub(crate) p_goal: f64,
    /// The 95% interval on a chance that was simulated.
    pub(crate) ci95: Option<[f64; 2]>,
}

impl SystemChance {
    fn new(name: &'static str, summary: &Summary) -> Self {
        let p_goal = summary.p_goal().unwrap_or(0.0);
        let ci95 = summary.sample().map(|sample| sample.chance_ci95(p_goal));
        Self { name, p_goal, ci95 }
    }

    /// Returns the least and the most that its chance is likely to be.
    fn bounds(&self) -> [f64; 2] {
        self.ci95.unwrap_or([self.p_goal; 2])
    }
}

/// A system that has played a few sessions.
struct SystemRun {
    plan: Plan,
    mean_rolls: f64,
    estimate: SystemChance,
}

/// Returns the system with the best chance, or `None` if none was seen to reach the goal.
pub(super) fn best(search: &Search, progress: Progress<'_>) -> Result<Option<SystemChance>> {
    let (count, limits) = (BuiltIn::all().count() as u64, Limits::default());
    let mut trials = Vec::new();
    for (done, system) in (0..).zip(BuiltIn::all()) {
        let strategy = Strategy::parse(system.name(), system.text()).map_err(Explain::explain)?;
        let limits = limits.stop_win(search.goal - search.bankroll);
        let plan = Plan::new(&strategy, &search.rules, search.bankroll, limits)
            .map_err(Explain::explain)?;
        if keeps_to(search, &plan) {
            let progress = |_, _| progress(done, 2 * count);
            trials.extend(try_out(system.name(), plan, &progress)?);
        }
    }
    trials.sort_by(|one, other| other.estimate.p_goal.total_cmp(&one.estimate.p_goal));

    let mut best: Option<SystemChance> = None;
    for (done, trial) in (count..).zip(trials) {
        // A simulated chance counts for its lower bound, so that luck alone never wins.
        let to_beat = best.as_ref().map_or(0.0, |best| best.bounds()[0]);
        if trial.estimate.bounds()[1] > to_beat {
            let system = trial.settle(&|_, _| progress(done, 2 * count))?;
            best = (system.bounds()[0] > to_beat && system.p_goal > 0.0)
                .then_some(system)
                .or(best);
        }
    }
    Ok(best)
}

/// Returns whether `plan` keeps to the player's side and limit on risk, as far as some sessions show.
fn keeps_to(search: &Search, plan: &Plan) -> bool {
    let barred: &[BetKind] = match search.side {
        LineSide::Pass => &[BetKind::DontPass, BetKind::DontCome],
        LineSide::Dont => &[BetKind::Pass, BetKind::Come],
        LineSide::Both if search.max_risk.is_none() => return true,
        LineSide::Both => &[],
    };
    (1..=200).all(|session| {
        let mut replay = plan.replay(&Seed::from(0), session);
        (0..500).all(|_| {
            replay.next();
            let table = replay.table();
            search.max_risk.is_none_or(|most| table.on_table() <= most)
                && table.bets().all(|(bet, _)| !barred.contains(&bet.kind()))
        })
    })
}

fn try_out(name: &'static str, plan: Plan, progress: Progress<'_>) -> Result<Option<SystemRun>> {
    let Some(pilot) = simulate(&plan, PILOT_SESSIONS, progress)? else {
        return Ok(None);
    };
    let played = match sessions(TRIAL_ROLLS, pilot.mean_rolls()) {
        ..=PILOT_SESSIONS => Some(pilot),
        more => simulate(&plan, more.min(1_000), progress)?,
    };
    Ok(played.map(|summary| SystemRun {
        plan,
        mean_rolls: summary.mean_rolls(),
        estimate: SystemChance::new(name, &summary),
    }))
}

impl SystemRun {
    /// Returns its exact chance if that is quick, and otherwise a closer estimate.
    fn settle(self, progress: Progress<'_>) -> Result<SystemChance> {
        let exact = Analysis::new([self.plan.clone()]).method(Method::Exact);
        let summary = match answer(exact.work(EXACT_WORK), progress)? {
            None => simulate(&self.plan, sessions(FINAL_ROLLS, self.mean_rolls), progress)?,
            solved => solved,
        };
        let name = self.estimate.name;
        Ok(summary.map_or(self.estimate, |summary| SystemChance::new(name, &summary)))
    }
}

fn sessions(rolls: f64, rolls_each: f64) -> u64 {
    ((rolls / rolls_each) as u64).clamp(PILOT_SESSIONS, 40_000)
}

fn simulate(plan: &Plan, sessions: u64, progress: Progress<'_>) -> Result<Option<Summary>> {
    let analysis = Analysis::new([plan.clone()]).method(Method::Simulate);
    answer(analysis.sessions(sessions), progress)
}

/// Returns `None` if there is no answer, as for a system whose bets this table does not take.
fn answer(analysis: Analysis, progress: Progress<'_>) -> Result<Option<Summary>> {
    let analysis = analysis.without_curve().without_bankroll_search();
    match analysis.memory(MEMORY).run(&Seed::from(0), progress) {
        Ok(report) => Ok(report.summaries().first().cloned()),
        Err(error @ (analysis::Error::Cancelled | analysis::Error::OutOfMemory)) => {
            Err(error.explain())
        }
        Err(_) => Ok(None),
    }
}
