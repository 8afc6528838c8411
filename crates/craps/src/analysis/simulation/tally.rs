//! The totals of many sessions. Tallies merge to the same result in any order.

use serde::{Deserialize, Serialize};

use super::interpreter::{Counts, Course};
use crate::{
    analysis::{
        report::{self, Basis, Distribution, Sample, Summary, remark},
        statistics::{Histogram, Moments},
    },
    session::{Ending, Plan},
    table::Money,
};

/// What has been found about several plans that saw the same sessions.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Totals {
    pub(super) tallies: Vec<SessionTally>,
    /// For each plan and each earlier one: the later's expected net less the earlier's.
    pub(super) differences: Vec<Vec<Moments>>,
}

impl Totals {
    pub(crate) fn new(plans: &[Plan]) -> Self {
        let with_earlier = |earlier| vec![Moments::default(); earlier];
        Self {
            tallies: plans.iter().map(SessionTally::new).collect(),
            differences: (0..plans.len()).map(with_earlier).collect(),
        }
    }

    pub(crate) fn merge(&mut self, other: Self) {
        for (tally, more) in self.tallies.iter_mut().zip(other.tallies) {
            tally.merge(more);
        }
        let differences = self.differences.iter_mut().flatten();
        for (moments, more) in differences.zip(other.differences.concat()) {
            moments.merge(more);
        }
    }
}

/// What has been found about one plan. Amounts are in cents.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct SessionTally {
    pub(crate) counts: Counts,
    nets: Histogram<u64>,
    needs: Histogram<u64>,
    /// By number of rolls: the sessions that lasted that long.
    lengths: Vec<u64>,
    expected: Moments,
    /// In the order of [`Plan::judge`].
    judged: [u64; 4],
    endings: [u64; Ending::ALL.len()],
    /// A session and its net. Session 0 stands for none yet.
    best: (u64, i64),
    worst: (u64, i64),
    drawdown: i64,
}

impl SessionTally {
    pub(crate) fn new(plan: &Plan) -> Self {
        Self {
            counts: Counts::new(plan),
            ..Self::default()
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, plan: &Plan, session: u64, ending: Ending, course: &Course) {
        self.rank((session, course.net.cents()));
        self.nets.add(course.net.cents(), 1);
        self.needs.add(course.needed.cents(), 1);
        if self.lengths.len() <= course.rolls as usize {
            self.lengths.resize(course.rolls as usize + 1, 0);
        }
        self.lengths[course.rolls as usize] += 1;
        self.expected.add(course.expected);
        add_counts(&mut self.judged, &plan.judge(course.net).map(u64::from));
        self.endings[ending as usize] += 1;
        self.drawdown = self.drawdown.max(course.drawdown.cents());
    }

    /// Keeps a session if it is the best or the worst. Of two with one net, the earlier is kept.
    #[inline]
    fn rank(&mut self, (session, net): (u64, i64)) {
        let first = self.best.0 == 0;
        if first || (net, self.best.0) > (self.best.1, session) {
            self.best = (session, net);
        }
        if first || (net, session) < (self.worst.1, self.worst.0) {
            self.worst = (session, net);
        }
    }

    fn merge(&mut self, other: Self) {
        if other.sessions() > 0 {
            self.rank(other.best);
            self.rank(other.worst);
        }
        self.counts.wagered += other.counts.wagered;
        add_counts(&mut self.counts.remarks, &other.counts.remarks);
        self.nets.merge(other.nets);
        self.needs.merge(other.needs);
        self.lengths
            .resize(self.lengths.len().max(other.lengths.len()), 0);
        add_counts(&mut self.lengths, &other.lengths);
        self.expected.merge(other.expected);
        add_counts(&mut self.judged, &other.judged);
        add_counts(&mut self.endings, &other.endings);
        self.drawdown = self.drawdown.max(other.drawdown);
    }

    pub(super) fn sessions(&self) -> u64 {
        self.expected.count
    }

    pub(super) fn rolls(&self) -> u64 {
        (0..)
            .zip(&self.lengths)
            .map(|(rolls, ended)| rolls * ended)
            .sum()
    }

    /// Returns the bankroll needed, if the plan bet and its own was enough to find out.
    pub(super) fn bankroll_needed(&self, plan: &Plan, share: f64) -> Option<Money> {
        let needed = Distribution::new(&self.needs, self.sessions() as f64).percentile(share);
        (needed <= plan.bankroll() && self.counts.wagered > 0).then_some(needed)
    }

    pub(crate) fn summary(&self, plan: &Plan) -> Summary {
        let sessions = self.sessions() as f64;
        let share = |count: u64| count as f64 / sessions;
        let playing = self.lengths.iter().scan(self.sessions(), |playing, ended| {
            *playing -= ended;
            Some(share(*playing))
        });
        let distribution = Distribution::new(&self.nets, sessions);
        let [best, worst] =
            [self.best, self.worst].map(|(session, net)| (session, Money::from_cents(net)));
        Summary {
            basis: Basis::Simulated(Sample {
                sessions: self.sessions(),
                overrun: None,
                margin: self.expected.margin(),
                best,
                worst,
                worst_drawdown: Money::from_cents(self.drawdown),
            }),
            mean_net: self.expected.mean(),
            sd_net: distribution.deviation() * (sessions / (sessions - 1.0).max(1.0)).sqrt(),
            chances: self.judged.map(share),
            bets: self.counts.wagered > 0,
            has_goal: plan.goal().is_some(),
            bankroll_needed: None,
            mean_rolls: share(self.rolls()),
            mean_wagered: self.counts.wagered as f64 / sessions / 100.0,
            endings: self.endings.map(share),
            distribution,
            still_playing: report::curve(&Vec::from_iter(playing)),
            remarks: remark::remarks(
                &plan.program,
                self.counts.remarks.iter().copied().map(share),
            ),
        }
    }
}

#[inline]
fn add_counts(counts: &mut [u64], more: &[u64]) {
    for (count, more) in counts.iter_mut().zip(more) {
        *count += more;
    }
}
