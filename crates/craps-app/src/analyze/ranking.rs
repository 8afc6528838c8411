//! What makes one system better than another.

use tumbledown_craps::analysis::Summary;

use crate::figures::{self, Figure};

/// A figure of the headline to rank by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RankBy {
    /// What `--rank-by` calls it.
    pub(crate) name: &'static str,
    key: &'static str,
    /// 1 if more is better, and otherwise -1.
    sign: f64,
    pub(crate) words: &'static str,
    /// What the leader does, if the figure is a chance.
    pub(crate) verb: Option<&'static str>,
}

impl RankBy {
    pub(crate) const AHEAD: Self = Self {
        name: "ahead",
        key: "p_ahead",
        sign: 1.0,
        words: "the chance of walking away ahead",
        verb: Some("walks away ahead"),
    };
    pub(crate) const GOAL: Self = Self {
        name: "goal",
        key: "p_goal",
        sign: 1.0,
        words: "the chance of leaving with the goal",
        verb: Some("reaches the goal"),
    };
    pub(crate) const AVERAGE: Self = Self {
        name: "average",
        key: "mean_net",
        sign: 1.0,
        words: "the average result",
        verb: None,
    };
    /// A system that stalls with a little left never goes broke, but it cannot hide what it lost.
    pub(crate) const SAFETY: Self = Self {
        name: "broke",
        key: "p_lose_half",
        sign: -1.0,
        words: "the chance of not losing half or more",
        verb: Some("loses half or more"),
    };

    pub(crate) fn figure(self, summary: &Summary) -> Figure {
        let mut headline = figures::headline(summary).into_iter();
        (headline.find(|figure| figure.key == self.key)).expect("a ranking is by the headline")
    }

    /// Returns a number that is higher for a better system, and half its 95% interval.
    pub(crate) fn score(self, summary: &Summary) -> (f64, f64) {
        let Figure { value, ci95, .. } = self.figure(summary);
        let margin = ci95.flatten().map_or(0.0, |[low, high]| (high - low) / 2.0);
        (self.sign * value.as_f64().unwrap_or(0.0), margin)
    }

    /// Returns the places of `summaries`, best first. Those that never bet come last, and of two
    /// that are level the first is the one that runs out of money less, or else was given first.
    pub(crate) fn order<'a>(self, summaries: impl Iterator<Item = &'a Summary>) -> Vec<usize> {
        // An exact answer is not known more closely than this.
        let rounded = |figure: f64| (figure * 1e11).round() as i128;
        let mut places = Vec::from_iter(summaries.enumerate());
        places.sort_by_cached_key(|(_, summary)| {
            let (score, ran_out) = (self.score(summary).0, summary.p_ran_out());
            summary
                .bets()
                .then(|| (-rounded(score), rounded(ran_out)))
                .ok_or(())
        });
        places.into_iter().map(|(place, _)| place).collect()
    }
}
