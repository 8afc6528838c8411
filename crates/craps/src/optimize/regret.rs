//! A quick estimate of what a simpler way to bet gives up. It only chooses between simple ways: the
//! chance that is reported for one is exact.

use super::{
    chain::PolicyChain,
    error::{Error, Pulse},
    problem::{GoalGame, Wager},
};

/// About how many amounts of cash are looked at.
const SAMPLES: usize = 1_000;

/// Judges wagers against the best chances.
pub(super) struct Regret<'a> {
    pub(super) problem: &'a GoalGame,
    best: &'a [f64],
    stride: usize,
}

impl<'a> Regret<'a> {
    pub(super) fn new(problem: &'a GoalGame, best: &'a [f64]) -> Self {
        // Rounding treats multiples of 2, 3 and 5 better, so a sample must not favour any.
        let mut strides = problem.playing().len().div_ceil(SAMPLES)..usize::MAX;
        let stride = strides.find(|stride| [2, 3, 5].iter().all(|unit| stride % unit != 0));
        Self {
            problem,
            best,
            stride: stride.unwrap_or(1),
        }
    }

    /// Returns the amounts of cash that stand for all, of which the bankroll is one.
    pub(super) fn samples(&self) -> impl Iterator<Item = usize> + use<> {
        let (problem, stride) = (self.problem, self.stride);
        let first = problem.minimum() + (problem.bankroll - problem.minimum()) % stride;
        (first..problem.goal).step_by(stride)
    }

    /// Returns the chance that is lost by betting `flat` with bold odds at the sample `cash`.
    pub(super) fn of(&self, line: usize, cash: usize, flat: usize) -> f64 {
        let GoalGame { bankroll, goal, .. } = *self.problem;
        let (mut chance_after, mut variance) = (0.0, 0.0);
        let wager = self.problem.bold(line, cash, flat);
        self.problem.outcomes(cash, &wager, |next, chance| {
            chance_after += chance * self.best[next];
            variance += chance * (next.abs_diff(cash) as f64).powi(2);
        });
        // A fair walk from the bankroll comes by this often. Small bets lose little each time, but
        // they are made many times.
        let room = cash.min(bankroll) as f64 * (goal - cash.max(bankroll)) as f64 / goal as f64;
        let visits = 2.0 * room / variance * self.stride as f64 + f64::from(cash == bankroll);
        visits * (self.best[cash] - chance_after)
    }

    /// Returns the exact chance that `policy` has from the bankroll.
    pub(super) fn p_goal(&self, policy: &[Wager], pulse: Pulse) -> Result<f64, Error> {
        Ok(
            PolicyChain::new(self.problem, policy).chances(Some(self.best), pulse)?
                [self.problem.bankroll],
        )
    }
}
