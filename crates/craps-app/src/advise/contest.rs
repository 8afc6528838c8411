//! Narrowing every system at every unit down to five.
//!
//! Solving them all would take minutes. So all of them play a few sessions on the same dice, the
//! better ones play more, and so on. The five are then analysed on other dice, so that the luck which
//! helped one to win has no part in its figures.

use tumbledown_craps::{
    analysis::{self, Analysis, Method, RemarkKind, StrategyRemark, Summary},
    session::{Entry, Plan},
    strategy::Strategy,
    table::{Money, Rules},
};
use tumbledown_dice::Seed;
use tumbledown_request::{Failure, Progress, Result};

use crate::{
    Explain,
    analyze::RankBy,
    sweep::{self, Swept},
    system::System,
    terms::{Assignment, Terms},
};

/// The units that are tried, as multiples of the smallest.
const MULTIPLES: [i64; 10] = [1, 2, 3, 5, 10, 20, 40, 100, 300, 1_000];

/// For each round: the rolls that it shares out, how many go on, and how many units of one system may.
const ROUNDS: [(f64, usize, usize); 3] = [(8e6, 30, 3), (14e6, 12, 2), (22e6, 5, 1)];

/// The sessions that show how long a system plays, and the most rolls that they may take together.
const PILOT_SESSIONS: u64 = 3;
const PILOT_ROLLS: usize = 15_000;

/// A system at one unit.
struct SystemAtUnit {
    system: System,
    mean_rolls: f64,
}

/// The systems that are still in the running.
pub(super) struct Contest {
    aim: RankBy,
    seed: Seed,
    memory: usize,
    candidates: Vec<SystemAtUnit>,
}

impl Contest {
    pub(super) fn new(aim: RankBy, seed: &Seed, memory: usize) -> Self {
        let seed = Seed::from(format!("choosing for {}", seed.as_str()).as_str());
        Self {
            aim,
            seed,
            memory,
            candidates: Vec::new(),
        }
    }

    /// Enters `strategy` at its smallest unit, and at each other whose opening bets take at most half
    /// of the bankroll. One that `is_named` must suit the table, and plays as it is written too.
    pub(super) fn enter(
        &mut self,
        strategy: &Strategy,
        terms: &Terms,
        rules: &Rules,
        is_named: bool,
    ) -> Result {
        let is_free = strategy.params().any(|name| name == "unit")
            && terms.set.iter().all(|it| it.name != "unit");
        // Place bets pay in full only on multiples of $5.
        let least = (rules.minimum().cents() + 499) / 500 * 500;
        let units = MULTIPLES.map(|times| Money::from_cents(least.saturating_mul(times)));
        let under_five = (rules.minimum() < units[0]).then(|| rules.minimum());
        let units = under_five.into_iter().chain(units);
        let units = units.filter(|&unit| is_free && unit <= rules.maximum());
        let as_written = (is_named || !is_free).then_some(None);
        for unit in as_written.into_iter().chain(units.map(Some)) {
            let given = unit
                .map(|unit| format!("unit={unit:#}").parse::<Assignment>())
                .transpose()?;
            let swept = Vec::from_iter(given.iter().map(|given| (Swept::Param, given)));
            let system = match sweep::system(strategy, &swept, terms, rules) {
                Err(failure) if failure.position().is_none() || is_named && unit.is_none() => {
                    return Err(failure);
                }
                // This table lacks one of its bets.
                Err(_) => continue,
                Ok(system) => system,
            };
            if unit.is_some_and(|unit| unit.cents() > least) && !opens_within_half(&system.plan) {
                break;
            }
            let mean_rolls = pilot(&system.plan, &self.seed);
            self.candidates
                .extend(mean_rolls.map(|mean_rolls| SystemAtUnit { system, mean_rolls }));
        }
        Ok(())
    }

    /// Returns the best five different systems, and the rolls in a session of the longest.
    pub(super) fn run(
        mut self,
        progress: Progress<'_>,
        leaders: &dyn Fn(&[String]),
    ) -> Result<(Vec<System>, f64)> {
        for (round, (rolls, going_on, units_each)) in (0..).zip(ROUNDS) {
            let (count, mut played) = (self.candidates.len() as u64, Vec::new());
            for (done, mut candidate) in (0..).zip(std::mem::take(&mut self.candidates)) {
                let heard = |_, _| progress(round * count + done, ROUNDS.len() as u64 * count);
                let sessions = (rolls / count as f64 / candidate.mean_rolls).clamp(8.0, 50_000.0);
                if let Some(summary) =
                    self.simulate(&candidate.system.plan, sessions as u64, &heard)?
                {
                    candidate.mean_rolls = summary.mean_rolls().max(1.0);
                    played.push((candidate, summary));
                }
            }
            self.candidates = self.best(played, going_on, units_each);
            let mut names =
                Vec::from_iter(self.candidates.iter().map(|it| it.system.label.clone()));
            names.truncate(5);
            leaders(&names);
        }
        let longest = self
            .candidates
            .iter()
            .map(|it| it.mean_rolls)
            .reduce(f64::max);
        let longest = longest.ok_or_else(|| {
            Failure::wrong("no system can make its bets on these terms, and end within 5,000 rolls")
                .with_hint("use fewer --hours, a larger --bankroll or a lower --minimum")
        })?;
        Ok((
            self.candidates.into_iter().map(|it| it.system).collect(),
            longest,
        ))
    }

    /// Returns `None` for a system that cannot be played as it is written.
    fn simulate(
        &self,
        plan: &Plan,
        sessions: u64,
        progress: Progress<'_>,
    ) -> Result<Option<Summary>> {
        let analysis = Analysis::new([plan.clone()])
            .method(Method::Simulate)
            .sessions(sessions);
        let analysis = analysis
            .without_curve()
            .without_bankroll_search()
            .memory(self.memory);
        let summary = match analysis.run(&self.seed, progress) {
            Err(analysis::Error::Endless { .. } | analysis::Error::TooSlow { .. }) => {
                return Ok(None);
            }
            report => report.map_err(Explain::explain)?.summaries()[0].clone(),
        };
        let is_always_refused = |[one, other]: &[StrategyRemark; 2]| {
            one.kind() == RemarkKind::NeverMade && one.line() == other.line()
        };
        let is_sound = summary.bets() && !summary.remarks().array_windows().any(is_always_refused);
        Ok(is_sound.then_some(summary))
    }

    /// Returns the best `count`, with at most `units_each` of one system, and none that plays just as a
    /// better one does.
    fn best(
        &self,
        mut played: Vec<(SystemAtUnit, Summary)>,
        count: usize,
        units_each: usize,
    ) -> Vec<SystemAtUnit> {
        // Of two that are level, the cheaper goes first.
        played.sort_by(|one, other| other.1.mean_net().total_cmp(&one.1.mean_net()));
        let name = |place: usize| played[place].0.system.plan.strategy().name();
        let mut chosen: Vec<usize> = Vec::new();
        let mut order = self.aim.order(played.iter().map(|it| &it.1));
        if self.aim == RankBy::SAFETY {
            // A progression that stalls with most of its money left has not been safe, only short.
            let stalls = |summary: &Summary| summary.p_ran_out() > summary.p_lose_half() + 0.05;
            order.sort_by_key(|&place| stalls(&played[place].1));
        }
        for place in order {
            let is_twin =
                |&other: &usize| played[other].1.distribution() == played[place].1.distribution();
            let units = chosen
                .iter()
                .filter(|&&other| name(other) == name(place))
                .count();
            if chosen.len() < count && units < units_each && !chosen.iter().any(is_twin) {
                chosen.push(place);
            }
        }
        let mut played = Vec::from_iter(played.into_iter().map(|it| Some(it.0)));
        chosen
            .into_iter()
            .filter_map(|place| played[place].take())
            .collect()
    }
}

fn opens_within_half(plan: &Plan) -> bool {
    let stakes = plan.opening_bets().into_iter().flat_map(|stage| stage.bets);
    let total: Money = stakes.map(|(_, stake)| stake).sum();
    total > Money::ZERO && total + total <= plan.bankroll()
}

/// Returns the average rolls in a few sessions, unless they are too long to compare.
fn pilot(plan: &Plan, seed: &Seed) -> Option<f64> {
    let entries = (1..=PILOT_SESSIONS).flat_map(|session| plan.replay(seed, session));
    let turns = entries.filter(|entry| matches!(entry, Ok(Entry::Turn(_))));
    let rolls = turns.take(PILOT_ROLLS + 1).count();
    (rolls <= PILOT_ROLLS).then(|| (rolls as f64 / PILOT_SESSIONS as f64).max(1.0))
}
