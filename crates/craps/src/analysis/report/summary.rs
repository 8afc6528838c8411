//! What is known about one plan.

use super::{distribution::Distribution, remark::StrategyRemark};
use crate::{
    analysis::{error::Overrun, statistics},
    session::Ending,
    table::Money,
};

/// The most points on the curve of sessions still playing.
const CURVE_POINTS: usize = 1_000;

/// The outcome of a plan. Averages are in dollars, and chances are from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub(crate) basis: Basis,
    pub(crate) mean_net: f64,
    pub(crate) sd_net: f64,
    /// In the order of [`Plan::judge`](crate::session::Plan::judge).
    pub(crate) chances: [f64; 4],
    pub(crate) has_goal: bool,
    pub(crate) bets: bool,
    pub(crate) bankroll_needed: Option<Money>,
    pub(crate) mean_rolls: f64,
    pub(crate) mean_wagered: f64,
    pub(crate) endings: [f64; Ending::ALL.len()],
    pub(crate) distribution: Distribution,
    pub(crate) still_playing: Vec<(u32, f64)>,
    pub(crate) remarks: Vec<StrategyRemark>,
}

/// How a [`Summary`] was arrived at.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Basis {
    /// Every way that the dice can fall was counted.
    Exact {
        /// The chance that was left uncounted, which is under 1e-12.
        unresolved: f64,
    },
    /// Sessions were played.
    Simulated(Sample),
    /// The sessions of a backtest were counted, luck and all.
    Recorded,
}

/// What only a simulation can tell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// How many sessions were played.
    pub sessions: u64,
    /// Why an exact answer was given up, if one was tried first.
    pub overrun: Option<Overrun>,
    /// Half the width of the 95% interval on the average net, or `None` for a single session.
    pub margin: Option<f64>,
    /// The number and the net of the best session; the first, if several tie.
    pub best: (u64, Money),
    /// The same of the worst session.
    pub worst: (u64, Money),
    /// The deepest fall from a peak in any session.
    pub worst_drawdown: Money,
}

impl Summary {
    /// Returns whether the figures are exact or simulated.
    pub fn basis(&self) -> &Basis {
        &self.basis
    }

    /// Returns the sample, if the figures are simulated.
    pub fn sample(&self) -> Option<&Sample> {
        match &self.basis {
            Basis::Simulated(sample) => Some(sample),
            _ => None,
        }
    }

    /// Returns the average final net. A simulation estimates it from what each stake is expected to
    /// lose, and so it is not the average of the [distribution](Self::distribution).
    pub fn mean_net(&self) -> f64 {
        self.mean_net
    }

    /// Returns the standard deviation of the final net.
    pub fn sd_net(&self) -> f64 {
        self.sd_net
    }

    /// Returns the chance of a final net above zero.
    pub fn p_ahead(&self) -> f64 {
        self.chances[0]
    }

    /// Returns the chance of leaving with less than the table minimum, however the session ended.
    pub fn p_broke(&self) -> f64 {
        self.chances[1]
    }

    /// Returns the chance of leaving, after the play-out, with at least the profit of the win
    /// limit, or `None` without one. Reaching the limit is likelier, as live bets can still lose.
    pub fn p_goal(&self) -> Option<f64> {
        self.has_goal.then_some(self.chances[3])
    }

    /// Returns the least bankroll with which the strategy bets, and then covers every bet and leaves
    /// the minimum in the share of sessions given to
    /// [`Analysis::survive`](crate::analysis::Analysis::survive).
    ///
    /// With no share given, a simulation takes 95% and an exact answer has `None`. It is `None` too
    /// if no bankroll was found to be enough.
    pub fn bankroll_needed(&self) -> Option<Money> {
        self.bankroll_needed
    }

    /// Returns the chance of ending with the minimum in hand but unable to make the next bet.
    pub fn p_stalled(&self) -> f64 {
        self.endings[Ending::Stalled as usize]
    }

    /// Returns the chance of running out of money: of going broke, or of stalling.
    pub fn p_ran_out(&self) -> f64 {
        (self.p_broke() + self.p_stalled()).min(1.0)
    }

    /// Returns the chance of a final net at or below minus half the bankroll.
    pub fn p_lose_half(&self) -> f64 {
        self.chances[2]
    }

    /// Returns the average number of rolls, without the play-out.
    pub fn mean_rolls(&self) -> f64 {
        self.mean_rolls
    }

    /// Returns the average money bet: each stake counts once each time it wins, loses or pushes.
    pub fn mean_wagered(&self) -> f64 {
        self.mean_wagered
    }

    /// Returns whether the table ever takes a bet from the strategy.
    pub fn bets(&self) -> bool {
        self.bets
    }

    /// Returns the share of the money bet that the house keeps, or `None` if nothing is bet.
    pub fn edge(&self) -> Option<f64> {
        (self.mean_wagered > 0.0).then(|| -self.mean_net / self.mean_wagered)
    }

    /// Returns each way that sessions end, with its chance.
    pub fn endings(&self) -> impl Iterator<Item = (Ending, f64)> + use<> {
        Ending::ALL
            .into_iter()
            .zip(self.endings)
            .filter(|(_, chance)| *chance > 0.0)
    }

    /// Returns the chance of each final net.
    pub fn distribution(&self) -> &Distribution {
        &self.distribution
    }

    /// Returns counts of rolls from 0 up, each with the chance that a session has more than that.
    /// Long curves are thinned. An exact answer has none after
    /// [`Analysis::without_curve`](crate::analysis::Analysis::without_curve).
    ///
    /// Where all else is exact but counting the rolls is over the budget, this alone is estimated,
    /// from 100,000 sessions of seed 0.
    pub fn still_playing(&self) -> &[(u32, f64)] {
        &self.still_playing
    }

    /// Returns the lines whose bets were refused, cut, paid short or never made.
    pub fn remarks(&self) -> &[StrategyRemark] {
        &self.remarks
    }
}

impl Sample {
    /// Returns the 95% interval on `chance`, which is one of the summary's chances.
    pub fn chance_ci95(&self, chance: f64) -> [f64; 2] {
        statistics::chance_interval(chance, self.sessions)
    }
}

/// Thins the chance of playing on after 0, 1, 2 and more rolls. The last point is always kept.
pub(crate) fn curve(chances: &[f64]) -> Vec<(u32, f64)> {
    // The long tail of an exact answer would crowd out the part that matters.
    let telling = chances.iter().take_while(|chance| **chance > 1e-6).count();
    let stride = telling.div_ceil(CURVE_POINTS).max(1);
    let rolls = (0..telling).step_by(stride).chain([telling]);
    rolls
        .map(|rolls| (rolls as u32, chances.get(rolls).copied().unwrap_or(0.0)))
        .collect()
}
