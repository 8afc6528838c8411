//! The answer to an analysis: a summary of each plan, and the differences between them.

mod distribution;
pub(super) mod remark;
mod summary;

pub use distribution::Distribution;
pub use remark::{RemarkKind, StrategyRemark};
pub(super) use summary::curve;
pub use summary::{Basis, Sample, Summary};

use super::statistics::Moments;

/// The answer to an [`Analysis`](super::Analysis).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summaries {
    summaries: Vec<Summary>,
    differences: Vec<Difference>,
}

/// How much better one plan does than an earlier one, on average.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// The places of the earlier plan and the later one, counted from 0.
    pub plans: [usize; 2],
    /// The later plan's average net less the earlier one's, in dollars.
    pub mean: f64,
    /// Half the width of its 95% interval, unless both are exact or only one session was played.
    pub margin: Option<f64>,
    /// Whether chance alone could account for it.
    pub within_noise: bool,
}

impl Summaries {
    /// Returns a summary for each plan, in the order given.
    pub fn summaries(&self) -> &[Summary] {
        &self.summaries
    }

    /// Returns the difference between each plan and each earlier one.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }

    /// `paired` compares a simulated summary with the earlier simulated ones, session by session.
    pub(super) fn push(&mut self, later: Summary, paired: &[Moments]) {
        let mut paired = paired.iter();
        for (index, earlier) in self.summaries.iter().enumerate() {
            let mean = later.mean_net - earlier.mean_net;
            let sample = earlier.sample().or(later.sample());
            let margin = match earlier.sample().and(later.sample()) {
                Some(_) => paired.next().and_then(Moments::margin),
                None => sample.and_then(|sample| sample.margin),
            };
            self.differences.push(Difference {
                plans: [index, self.summaries.len()],
                mean,
                margin,
                within_noise: sample.is_some() && margin.is_none_or(|margin| mean.abs() <= margin),
            });
        }
        self.summaries.push(later);
    }
}
