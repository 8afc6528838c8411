//! What is known about one trip.

use crate::{
    analysis::{Distribution, Overrun, Summary, statistics::chance_interval},
    table::Money,
};

/// The outcome of a [`Trip`](super::Trip). Averages are in dollars.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TripSummary {
    /// The first session alone, which has the remarks on the strategy.
    pub first_session: Summary,
    /// How many trips were played, or `None` if the answer is exact.
    pub trips: Option<u64>,
    /// Why an exact answer was given up, if one was tried first.
    pub overrun: Option<Overrun>,
    /// The average net. A simulation estimates it from what each stake is expected to lose.
    pub mean_net: f64,
    /// Half the width of its 95% interval, if more than one trip was played.
    pub margin: Option<f64>,
    /// The average rolls in all the sessions together, without their play-outs.
    pub mean_rolls: f64,
    /// The net at the end of each day. There is at least one.
    pub days: Vec<Distribution>,
}

impl TripSummary {
    /// Returns the chance of each final net.
    pub fn distribution(&self) -> &Distribution {
        &self.days[self.days.len() - 1]
    }

    /// Returns the chance of a final net for which `holds` does.
    pub fn chance(&self, holds: impl Fn(Money) -> bool) -> f64 {
        self.average(|net| f64::from(u8::from(holds(net)))).min(1.0)
    }

    /// Returns the 95% interval on one of its chances, if it was simulated.
    pub fn chance_ci95(&self, chance: f64) -> Option<[f64; 2]> {
        self.trips.map(|trips| chance_interval(chance, trips))
    }

    /// Returns the average of what `value` makes of the final net.
    pub fn average(&self, value: impl Fn(Money) -> f64) -> f64 {
        let points = self.distribution().points().iter();
        points.fold(0.0, |sum, &(net, chance)| sum + value(net) * chance)
    }
}
