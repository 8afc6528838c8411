//! The report that a script reads.

use std::collections::BTreeMap;

use serde::Serialize;
use tumbledown_craps::analysis::{Basis, Difference, Distribution};
use tumbledown_dice::Seed;

use super::results::{Analysed, AnalysisReport};
use crate::{
    dollars::Dollars,
    figures::{self, Figure},
    loaded_dice::LoadedDice,
    remarks::RemarkKeys,
};

#[derive(Serialize)]
pub(crate) struct AnalysisJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loaded_dice: Option<LoadedDice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ranked_by: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level_with_first: Option<Vec<usize>>,
    results: Vec<ResultJson<'a>>,
    differences: Vec<DifferenceJson>,
}

#[derive(Serialize)]
struct ResultJson<'a> {
    strategy: &'a str,
    /// Left out unless there is a ranking, and null for a system that never bets.
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<Option<usize>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    swept: BTreeMap<&'a str, f64>,
    bankroll: Dollars,
    method: &'static str,
    #[serde(flatten)]
    basis: Option<BasisKeys>,
    #[serde(flatten)]
    remarks: RemarkKeys<'a>,
    #[serde(flatten, serialize_with = "figures::as_keys")]
    figures: Vec<Figure>,
    binned: bool,
    distribution: Vec<NetJson>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum BasisKeys {
    Exact {
        unresolved: f64,
    },
    Simulated {
        sessions: u64,
        why_simulated: Option<String>,
    },
}

#[derive(Serialize)]
pub(crate) struct NetJson {
    net: Dollars,
    p: f64,
}

impl NetJson {
    pub(crate) fn all(distribution: &Distribution) -> Vec<Self> {
        let points = distribution.points().iter();
        Vec::from_iter(points.map(|&(net, p)| Self {
            net: Dollars(net),
            p,
        }))
    }
}

#[derive(Serialize)]
struct DifferenceJson {
    result: usize,
    against: usize,
    mean_net: f64,
    mean_net_ci95: Option<[f64; 2]>,
    within_noise: bool,
}

impl<'a> AnalysisJson<'a> {
    pub(crate) fn new(report: &'a AnalysisReport) -> Self {
        let difference = |it: &Difference| DifferenceJson {
            result: it.plans[1],
            against: it.plans[0],
            mean_net: it.mean,
            mean_net_ci95: it.margin.map(|margin| [it.mean - margin, it.mean + margin]),
            within_noise: it.within_noise,
        };
        let result = |(result, place)| ResultJson::new(result, report.ranked_by.map(|_| place));
        Self {
            seed: report.sample().map(|_| &report.seed),
            loaded_dice: report.loaded_dice(),
            ranked_by: report.ranked_by.map(|ranking| ranking.name),
            level_with_first: report.level_with_first(),
            results: report.results.iter().zip(1..).map(result).collect(),
            differences: report.differences.iter().map(difference).collect(),
        }
    }
}

impl<'a> ResultJson<'a> {
    fn new(result: &'a Analysed, place: Option<usize>) -> Self {
        let (system, summary) = (&result.system, &result.summary);
        let swept = system.swept.iter();
        Self {
            strategy: &system.label,
            rank: place.map(|place| summary.bets().then_some(place)),
            swept: swept
                .map(|(name, value)| (name.as_str(), value.to_f64()))
                .collect(),
            bankroll: Dollars(system.plan.bankroll()),
            method: result.method(),
            basis: match summary.basis() {
                &Basis::Exact { unresolved } => Some(BasisKeys::Exact { unresolved }),
                _ => summary.sample().map(|sample| BasisKeys::Simulated {
                    sessions: sample.sessions,
                    why_simulated: sample.overrun.map(|why| why.to_string()),
                }),
            },
            remarks: RemarkKeys::new(system, summary),
            figures: result.all_figures().chain(&result.notes).cloned().collect(),
            binned: summary.distribution().is_binned(),
            distribution: NetJson::all(summary.distribution()),
        }
    }
}
