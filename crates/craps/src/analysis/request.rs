//! Asking for an analysis, and the report that answers.

use std::ops::ControlFlow;

use tumbledown_dice::Seed;

use super::{
    endless::check_ends,
    error::{Error, Overrun},
    exact::{self, Budget},
    moments::Moments,
    simulate::{self, Progress},
    summary::{Basis, Summary},
};
use crate::session::{Plan, SessionDice};

/// The most sessions in a simulation.
pub const MAX_SESSIONS: u64 = 10_000_000_000;

/// The most plans side by side.
pub const MAX_PLANS: usize = 32;

/// How to find the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Exactly where that is quick, and otherwise by simulation. The choice depends on the work
    /// counted, never on a clock, but a later release may choose differently.
    #[default]
    Auto,
    /// Exactly, or not at all.
    Exact,
    /// By playing sessions.
    Simulate,
}

/// Plans to analyse side by side.
#[derive(Clone, Debug)]
pub struct Analysis {
    plans: Vec<Plan>,
    method: Method,
    sessions: u64,
}

/// The answer to an [`Analysis`].
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    summaries: Vec<Summary>,
    differences: Vec<Difference>,
}

/// How much better one plan does than an earlier one, on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    plans: [usize; 2],
    mean: f64,
    ci95: Option<[f64; 2]>,
    exact: bool,
}

impl Analysis {
    /// Starts an analysis by [`Method::Auto`], with a million sessions if it simulates.
    pub fn new(plans: impl IntoIterator<Item = Plan>) -> Self {
        Self {
            plans: plans.into_iter().collect(),
            method: Method::Auto,
            sessions: 1_000_000,
        }
    }

    /// Sets how to find the answer.
    #[must_use]
    pub fn method(mut self, method: Method) -> Self {
        self.method = method;
        self
    }

    /// Sets how many sessions a simulation plays.
    #[must_use]
    pub fn sessions(mut self, sessions: u64) -> Self {
        self.sessions = sessions;
        self
    }

    /// Finds the answer. Simulated plans all see the dice of `seed`; exact ones need no dice.
    ///
    /// `progress` hears how much is done, out of how much, and can cancel. It starts again from
    /// nothing for each exact attempt, and for the simulation. With the `parallel` feature a
    /// simulation uses the current rayon pool, and gives the same result on any.
    ///
    /// # Errors
    ///
    /// Fails if a count is over its limit, a strategy has a mistake or never ends, an exact answer
    /// that was insisted on is over the budget, or `progress` cancels.
    pub fn run(
        &self,
        seed: &Seed,
        progress: impl Fn(u64, u64) -> ControlFlow<()> + Sync,
    ) -> Result<Report, Error> {
        if !(1..=MAX_SESSIONS).contains(&self.sessions) {
            return Err(Error::Sessions(self.sessions));
        }
        if self.plans.len() > MAX_PLANS {
            return Err(Error::TooManyPlans(self.plans.len()));
        }
        // Whether there is an exact answer must not depend on the seed.
        let trial = if self.method == Method::Simulate {
            seed
        } else {
            &Seed::from(0)
        };
        self.plans
            .iter()
            .try_for_each(|plan| check_ends(plan, trial))?;
        let attempts = self.plans.iter().map(|plan| self.attempt(plan, &progress));
        let attempts: Vec<Attempt> = attempts.collect::<Result<_, _>>()?;
        let left = self
            .plans
            .iter()
            .zip(&attempts)
            .filter(|(_, attempt)| attempt.is_err());
        let left: Vec<&Plan> = left.map(|(plan, _)| plan).collect();
        let mut simulated = Vec::new().into_iter();
        if !left.is_empty() {
            simulated =
                simulate::simulate(&left, SessionDice::new(seed), self.sessions, &progress)?
                    .into_iter();
        }

        let mut report = Report {
            summaries: Vec::new(),
            differences: Vec::new(),
        };
        for attempt in attempts {
            match attempt {
                Ok(summary) => report.push(summary, &[]),
                Err(overrun) => {
                    let Some((mut summary, paired)) = simulated.next() else {
                        break;
                    };
                    if let Basis::Simulated(sample) = &mut summary.basis {
                        sample.overrun = overrun;
                    }
                    report.push(summary, &paired);
                }
            }
        }
        Ok(report)
    }

    fn attempt(&self, plan: &Plan, progress: Progress) -> Result<Attempt, Error> {
        match self.method {
            Method::Simulate => Ok(Err(None)),
            Method::Exact => exact::solve(plan, Budget::FULL, progress).map(Ok),
            Method::Auto => match exact::solve(plan, Budget::QUICK, progress) {
                Err(Error::OverBudget { overrun, .. }) => Ok(Err(Some(overrun))),
                solved => solved.map(Ok),
            },
        }
    }
}

/// An exact summary, or else why there is none, if one was tried.
type Attempt = Result<Summary, Option<Overrun>>;

impl Report {
    /// Returns a summary for each plan, in the order given.
    pub fn summaries(&self) -> &[Summary] {
        &self.summaries
    }

    /// Returns the difference between each plan and each earlier one.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }

    /// `paired` compares a simulated summary with the earlier simulated ones, session by session.
    fn push(&mut self, later: Summary, paired: &[Moments]) {
        let mut paired = paired.iter();
        for (index, earlier) in self.summaries.iter().enumerate() {
            let mean = later.mean_net - earlier.mean_net;
            let ci95 = match (earlier.sample(), later.sample()) {
                (None, None) => None,
                (Some(_), Some(_)) => paired.next().and_then(Moments::interval),
                (Some(sample), None) | (None, Some(sample)) => {
                    let reach = sample.mean_net_ci95.map(|[low, high]| (high - low) / 2.0);
                    reach.map(|reach| [mean - reach, mean + reach])
                }
            };
            self.differences.push(Difference {
                plans: [index, self.summaries.len()],
                mean,
                ci95,
                exact: earlier.sample().or(later.sample()).is_none(),
            });
        }
        self.summaries.push(later);
    }
}

impl Difference {
    /// Returns the places of the earlier plan and the later one, counted from 0.
    pub fn plans(&self) -> [usize; 2] {
        self.plans
    }

    /// Returns the later plan's average net less the earlier one's, in dollars.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// Returns the 95% interval, or `None` if both are exact or only one session was played.
    pub fn ci95(&self) -> Option<[f64; 2]> {
        self.ci95
    }

    /// Returns whether chance alone could account for the difference.
    pub fn is_within_noise(&self) -> bool {
        !self.exact
            && self
                .ci95
                .is_none_or(|[low, high]| low <= 0.0 && 0.0 <= high)
    }
}
