//! What a chart knows of one system.

use serde::{Deserialize, Serialize};
use tumbledown_craps::analysis::Summary;

use crate::{
    figures::{self, Figure},
    system::System,
};

/// What became of one system's sessions. Amounts are in cents.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ChartedSystem {
    pub(super) name: String,
    /// The name and the value of each figure that stands over its bars.
    pub(super) figures: Vec<(String, String)>,
    /// Each final net, lowest first, with its chance.
    pub(super) nets: Vec<(i64, f64)>,
    pub(super) bankroll: i64,
    pub(super) mean: f64,
    /// Numbers of rolls, lowest first, each with the chance of still playing after that many.
    pub(super) still_playing: Vec<(u64, f64)>,
}

impl ChartedSystem {
    pub(crate) fn new(system: &System, summary: &Summary, figures: &[Figure]) -> Self {
        let (points, curve) = (summary.distribution().points(), summary.still_playing());
        Self {
            name: system.label.clone(),
            figures: figures::in_brief(figures),
            nets: points.iter().map(|&(net, p)| (net.cents(), p)).collect(),
            bankroll: system.plan.bankroll().cents(),
            mean: 100.0 * summary.mean_net(),
            still_playing: curve.iter().map(|&(rolls, p)| (rolls.into(), p)).collect(),
        }
    }
}
