//! What strategies do to a bankroll, side by side.

use std::io::Write;

use serde::Serialize;
use tumbledown_craps::analysis::{Difference, Summary};
use tumbledown_dice::Seed;
use tumbledown_request::{Lines, Report, Result, write_json};

use super::{command::Contender, json, ranking::Merit, text};
use crate::{idle, loaded_dice::LoadedDice};

/// The percentiles that a report gives.
pub(super) const PERCENTILES: [u8; 7] = [1, 5, 25, 50, 75, 95, 99];

/// Returns half the width of the 95% interval on the average net, if there is one.
pub(super) fn margin(summary: &Summary) -> Option<f64> {
    let [low, high] = summary.sample()?.mean_net_ci95()?;
    Some((high - low) / 2.0)
}

/// Returns what is lost on average in an hour of `pace` rolls, if there are any rolls.
pub(super) fn loss_per_hour(summary: &Summary, pace: f64) -> Option<f64> {
    (summary.mean_rolls() > 0.0).then(|| 0.0 - summary.mean_net() * pace / summary.mean_rolls())
}

/// An analysis and what was asked of it. There is at least one contender.
#[derive(Debug)]
pub struct Comparison {
    pub(crate) results: Vec<(Contender, Summary)>,
    pub(crate) gaps: Vec<Gap>,
    pub(crate) seed: Seed,
    pub(crate) ranked_by: Option<Merit>,
    /// Whether it is told as one table with a row for each contender.
    pub(crate) is_tabled: bool,
    /// The share of sessions that the bankroll needed is to cover, if that was asked.
    pub(crate) survive: Option<f64>,
    /// The rolls in an hour.
    pub(crate) pace: f64,
}

/// How much better the average of one result is than that of an earlier one.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Gap {
    pub(super) result: usize,
    pub(super) against: usize,
    pub(super) mean_net: f64,
    pub(super) mean_net_ci95: Option<[f64; 2]>,
    pub(super) within_noise: bool,
}

impl Gap {
    /// Takes a difference from an analysis whose first plan is result number `first`.
    pub(crate) fn new(difference: &Difference, first: usize) -> Self {
        let [against, result] = difference.plans().map(|place| first + place);
        Self {
            result,
            against,
            mean_net: difference.mean(),
            mean_net_ci95: difference.ci95(),
            within_noise: difference.is_within_noise(),
        }
    }

    /// Returns the same gap once its two results have moved to new places.
    pub(super) fn between(self, against: usize, result: usize) -> Self {
        match against < result {
            true => Self {
                result,
                against,
                ..self
            },
            false => Self {
                result: against,
                against: result,
                mean_net: -self.mean_net,
                mean_net_ci95: self.mean_net_ci95.map(|[low, high]| [-high, -low]),
                ..self
            },
        }
    }
}

impl Report for Comparison {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(out, json::Analysis::new(self))
    }

    fn write_csv(&self, out: &mut dyn Write) -> Result {
        Ok(self.write_sheet(out)?)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        text::tell(self, out)
    }
}

impl Comparison {
    pub(super) fn results(&self) -> impl Iterator<Item = (&Contender, &Summary)> + Clone {
        self.results
            .iter()
            .map(|(contender, summary)| (contender, summary))
    }

    pub(super) fn has_goal(&self) -> bool {
        self.results().any(|(contender, _)| contender.has_goal)
    }

    /// Returns a line for each strategy that never makes a bet.
    pub(super) fn warnings(&self) -> impl Iterator<Item = String> {
        let idle = self
            .results()
            .filter(|(_, summary)| summary.mean_wagered() == 0.0);
        idle.map(|(contender, _)| idle::warning(&contender.label, &contender.plan))
    }

    /// Returns the seed, if chance played a part.
    pub(super) fn seed_used(&self) -> Option<&Seed> {
        self.results()
            .find_map(|(_, summary)| summary.sample())
            .map(|_| &self.seed)
    }

    /// Returns the terms that all the contenders share.
    pub(super) fn terms(&self) -> String {
        let (first, mut all) = (&self.results[0].0, self.results().map(|(other, _)| other));
        let bankroll = first.plan.bankroll();
        let same_bankroll = all.clone().all(|other| other.plan.bankroll() == bankroll);
        let limits = match all.all(|other| other.limits == first.limits) {
            true => first.limits.as_str(),
            false => "each one's limits",
        };
        let opening = match same_bankroll {
            true => format!("With {bankroll}, until"),
            false => "Until".to_owned(),
        };
        let terms = format!("{opening} {limits}. Table: {}.", first.plan.rules());
        match self.loaded_dice() {
            Some(dice) => format!("{terms} {dice}."),
            None => terms,
        }
    }

    pub(super) fn loaded_dice(&self) -> Option<LoadedDice> {
        LoadedDice::of(self.results[0].0.plan.dice())
    }
}
