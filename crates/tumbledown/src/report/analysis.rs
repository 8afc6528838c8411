//! What strategies do to a bankroll, side by side.

mod exports;
mod figures;
mod histogram;
mod json;
mod phrases;
mod text;

use tumbledown_craps::{
    analysis::{Report, Summary},
    session::Plan,
};
use tumbledown_dice::Seed;

use crate::{console::Console, failure::Result};

/// The pace of a busy table, for turning rolls into hours.
const ROLLS_AN_HOUR: f64 = 100.0;

/// The percentiles that a report gives.
const PERCENTILES: [u8; 7] = [1, 5, 25, 50, 75, 95, 99];

/// Returns half the width of the 95% interval on the average net, if there is one.
fn margin(summary: &Summary) -> Option<f64> {
    let [low, high] = summary.sample()?.mean_net_ci95()?;
    Some((high - low) / 2.0)
}

/// One column of the report.
#[derive(Debug)]
pub(crate) struct Contender {
    /// The strategy's name, and its value in any sweep.
    pub(crate) label: String,
    /// What `craps replay` needs to play the same plan.
    pub(crate) replay_arguments: String,
    pub(crate) plan: Plan,
}

/// An analysis and what was asked of it. There is at least one contender.
#[derive(Debug)]
pub(crate) struct Comparison {
    pub(crate) contenders: Vec<Contender>,
    pub(crate) report: Report,
    pub(crate) seed: Seed,
    /// When a session ends, in words.
    pub(crate) limits: String,
}

impl Comparison {
    pub(crate) fn show(&self, console: &mut Console) -> Result {
        match console.is_json() {
            true => console.json(&json::Analysis::new(self)),
            false => text::show(self, console),
        }
    }

    fn results(&self) -> impl Iterator<Item = (&Contender, &Summary)> + Clone {
        self.contenders.iter().zip(self.report.summaries())
    }

    /// Returns the seed, if chance played a part.
    fn seed_used(&self) -> Option<&Seed> {
        self.results()
            .find_map(|(_, summary)| summary.sample())
            .map(|_| &self.seed)
    }

    /// Returns the terms that all the contenders share.
    fn terms(&self) -> String {
        let first = &self.contenders[0].plan;
        let bankroll = match self
            .results()
            .all(|(other, _)| other.plan.bankroll() == first.bankroll())
        {
            true => format!("With {}, until", first.bankroll()),
            false => "Until".to_owned(),
        };
        format!("{bankroll} {}. Table: {}.", self.limits, first.rules())
    }
}
