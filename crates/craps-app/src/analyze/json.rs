//! The report that a script reads.

use std::collections::BTreeMap;

use serde::Serialize;
use tumbledown_craps::{
    analysis::{Basis, Remark, Sample, Summary},
    table::Money,
};
use tumbledown_dice::Seed;

use super::{
    command::Contender,
    ranking::Merit,
    report::{Comparison, Gap, PERCENTILES, loss_per_hour},
};
use crate::{dollars::Dollars, loaded_dice::LoadedDice};

#[derive(Serialize)]
pub(super) struct Analysis<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loaded_dice: Option<LoadedDice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ranked_by: Option<Merit>,
    /// The places in `results` of those that a simulation cannot tell from the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    level_with_first: Option<Vec<usize>>,
    results: Vec<Outcome<'a>>,
    differences: &'a [Gap],
}

impl<'a> Analysis<'a> {
    pub(super) fn new(comparison: &'a Comparison) -> Self {
        Self {
            seed: comparison.seed_used(),
            loaded_dice: comparison.loaded_dice(),
            ranked_by: comparison.ranked_by,
            level_with_first: comparison.ranked_by.map(|_| comparison.level_with_first()),
            results: (comparison.results())
                .map(|result| Outcome::new(result, comparison))
                .collect(),
            differences: &comparison.gaps,
        }
    }
}

#[derive(Serialize)]
struct Outcome<'a> {
    strategy: &'a str,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    swept: BTreeMap<&'a str, f64>,
    bankroll: Dollars,
    method: &'static str,
    mean_net: f64,
    sd_net: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    p_goal: Option<f64>,
    p_ahead: f64,
    p_broke: f64,
    p_stalled: f64,
    mean_rolls: f64,
    mean_hours: f64,
    loss_per_hour: Option<f64>,
    mean_wagered: f64,
    edge: Option<f64>,
    /// Left out where it was not sought, and null where no bankroll was found to be enough.
    #[serde(skip_serializing_if = "Option::is_none")]
    bankroll_needed: Option<Option<Dollars>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unresolved: Option<f64>,
    #[serde(flatten)]
    sample: Option<SampleReport>,
    percentiles: BTreeMap<u8, Dollars>,
    endings: BTreeMap<&'static str, f64>,
    remarks: Vec<RemarkReport<'a>>,
    binned: bool,
    distribution: Vec<Chance>,
}

impl<'a> Outcome<'a> {
    fn new((contender, summary): (&'a Contender, &'a Summary), comparison: &Comparison) -> Self {
        let distribution = summary.distribution();
        let percentile = |share: u8| {
            (
                share,
                Dollars(distribution.percentile(f64::from(share) / 100.0)),
            )
        };
        Self {
            strategy: &contender.label,
            swept: (contender.swept.iter())
                .map(|(name, value)| (name.as_str(), value.to_f64()))
                .collect(),
            bankroll: Dollars(contender.plan.bankroll()),
            method: summary.sample().map_or("exact", |_| "simulated"),
            mean_net: summary.mean_net(),
            sd_net: summary.sd_net(),
            p_goal: summary.p_goal(),
            p_ahead: summary.p_ahead(),
            p_broke: summary.p_broke(),
            p_stalled: summary.p_stalled(),
            mean_rolls: summary.mean_rolls(),
            mean_hours: summary.mean_rolls() / comparison.pace,
            loss_per_hour: loss_per_hour(summary, comparison.pace),
            mean_wagered: summary.mean_wagered(),
            edge: summary.edge(),
            bankroll_needed: (comparison.survive.is_some() || summary.sample().is_some())
                .then(|| summary.bankroll_needed().map(Dollars)),
            unresolved: match summary.basis() {
                Basis::Exact { unresolved } => Some(*unresolved),
                _ => None,
            },
            sample: summary
                .sample()
                .map(|sample| SampleReport::new(summary, sample)),
            percentiles: PERCENTILES.map(percentile).into(),
            endings: summary
                .endings()
                .map(|(ending, chance)| (ending.key(), chance))
                .collect(),
            remarks: summary.remarks().iter().map(RemarkReport::new).collect(),
            binned: distribution.is_binned(),
            distribution: distribution
                .points()
                .iter()
                .map(|&(net, p)| Chance {
                    net: Dollars(net),
                    p,
                })
                .collect(),
        }
    }
}

#[derive(Serialize)]
struct Chance {
    net: Dollars,
    p: f64,
}

#[derive(Serialize)]
struct SampleReport {
    sessions: u64,
    why_simulated: Option<String>,
    mean_net_ci95: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    p_goal_ci95: Option<[f64; 2]>,
    p_ahead_ci95: [f64; 2],
    p_broke_ci95: [f64; 2],
    p_stalled_ci95: [f64; 2],
    worst_drawdown: Dollars,
    best: SessionReport,
    worst: SessionReport,
}

#[derive(Serialize)]
struct SessionReport {
    session: u64,
    net: Dollars,
}

impl SampleReport {
    fn new(summary: &Summary, sample: &Sample) -> Self {
        let session = |(session, net): (u64, Money)| SessionReport {
            session,
            net: Dollars(net),
        };
        Self {
            sessions: sample.sessions(),
            why_simulated: sample.overrun().map(|why| why.to_string()),
            mean_net_ci95: sample.mean_net_ci95(),
            p_goal_ci95: summary.p_goal().map(|goal| sample.chance_ci95(goal)),
            p_ahead_ci95: sample.chance_ci95(summary.p_ahead()),
            p_broke_ci95: sample.chance_ci95(summary.p_broke()),
            p_stalled_ci95: sample.chance_ci95(summary.p_stalled()),
            worst_drawdown: Dollars(sample.worst_drawdown()),
            best: session(sample.best()),
            worst: session(sample.worst()),
        }
    }
}

#[derive(Serialize)]
struct RemarkReport<'a> {
    line: usize,
    statement: &'a str,
    kind: &'static str,
    times_a_session: f64,
}

impl<'a> RemarkReport<'a> {
    fn new(remark: &'a Remark) -> Self {
        Self {
            line: remark.line(),
            statement: remark.statement(),
            kind: remark.kind().key(),
            times_a_session: remark.times_a_session(),
        }
    }
}
