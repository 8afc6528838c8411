//! The chance of each final net.

use crate::{
    analysis::statistics::{Histogram, Weight},
    table::Money,
};

/// Every net that a session can end with, and its chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    points: Vec<(Money, f64)>,
    binned: bool,
}

impl Distribution {
    /// `total` is the weight that stands for certainty.
    pub(crate) fn new<W: Weight>(cents: &Histogram<W>, total: f64) -> Self {
        let point = |(cents, weight): (i64, f64)| (Money::from_cents(cents), weight / total);
        Self {
            points: cents.sorted().into_iter().map(point).collect(),
            binned: cents.is_binned(),
        }
    }

    /// Returns each net with its chance, lowest first.
    pub fn points(&self) -> &[(Money, f64)] {
        &self.points
    }

    /// Returns whether there were over 100,000 nets, so that each point is the average of a bin.
    pub fn is_binned(&self) -> bool {
        self.binned
    }

    /// Returns the standard deviation, in dollars.
    pub(crate) fn deviation(&self) -> f64 {
        let points = self
            .points
            .iter()
            .map(|&(net, chance)| (net.to_f64(), chance));
        let mean: f64 = points.clone().map(|(net, chance)| net * chance).sum();
        let squares = points.map(|(net, chance)| (net - mean).powi(2) * chance);
        squares.sum::<f64>().sqrt()
    }

    /// Returns the lowest net that at least `share` of sessions do no better than.
    /// A share of 0.5 gives the median.
    pub fn percentile(&self, share: f64) -> Money {
        let mut below = 0.0;
        let reached = self.points.iter().find(|(_, chance)| {
            below += chance;
            below >= share - 1e-11
        });
        reached
            .or(self.points.last())
            .map_or(Money::ZERO, |(net, _)| *net)
    }
}
