//! Asking for an analysis.

use std::ops::{ControlFlow, RangeInclusive};

use tumbledown_dice::Seed;

use super::{
    error::Error,
    exact::{self, Extras, WorkBudget},
    parts::{self, ExactAttempt, Part, PendingAnalysis},
    progress::OnProgress,
    report::Summaries,
    simulation::{self, SessionSimulation, check_ends},
};
use crate::session::Plan;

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
    extras: Extras,
    seeks_bankroll: bool,
    memory: usize,
    work: f64,
}

impl Analysis {
    /// Starts an analysis by [`Method::Auto`], with a million sessions if it simulates.
    pub fn new(plans: impl IntoIterator<Item = Plan>) -> Self {
        Self {
            plans: plans.into_iter().collect(),
            method: Method::Auto,
            sessions: 1_000_000,
            seeks_bankroll: true,
            extras: Extras {
                curve: true,
                survive: None,
            },
            memory: usize::MAX,
            work: 1.0,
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

    /// Leaves [`Summary::still_playing`](super::Summary::still_playing) out of exact answers.
    /// Only that curve needs the rolls counted, so they come many times as quickly without it.
    #[must_use]
    pub fn without_curve(mut self) -> Self {
        self.extras.curve = false;
        self
    }

    /// Keeps a simulation from trying other bankrolls, which can take far longer than a few
    /// sessions do. The [bankroll needed](super::Summary::bankroll_needed) may then be `None`.
    #[must_use]
    pub fn without_bankroll_search(mut self) -> Self {
        self.seeks_bankroll = false;
        self
    }

    /// Asks for the [bankroll needed](super::Summary::bankroll_needed) to survive `share` of
    /// sessions, which is between 0 and 1. An exact answer then takes about fifteen more solutions.
    #[must_use]
    pub fn survive(mut self, share: f64) -> Self {
        self.extras.survive = Some(share);
        self
    }

    /// Keeps states, chances and remembered steps within about this many bytes.
    ///
    /// With less memory, an exact attempt gives up sooner and a simulation may be slower. No
    /// figure changes.
    #[must_use]
    pub fn memory(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// Gives each exact attempt this share of the work that its method usually allows.
    #[must_use]
    pub fn work(mut self, share: f64) -> Self {
        self.work = share;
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
    /// Fails if a count or a share is out of range, a strategy has a mistake or never ends,
    /// an exact answer that was insisted on is over the budget, or `progress` cancels.
    pub fn run(
        &self,
        seed: &Seed,
        progress: impl Fn(u64, u64) -> ControlFlow<()> + Sync,
    ) -> Result<Summaries, Error> {
        let draft = self.begin(seed, &progress)?;
        let (plans, all) = (draft.unsolved(), 1..=self.sessions);
        let part = (!plans.is_empty()).then(|| self.simulate_part(seed, &plans, all, &progress));
        draft.finish(part.transpose()?)
    }

    /// Does all of [`Analysis::run`] but the simulation, so that other workers can share that.
    ///
    /// # Errors
    ///
    /// Fails as [`Analysis::run`] does.
    pub fn begin(
        &self,
        seed: &Seed,
        progress: impl Fn(u64, u64) -> ControlFlow<()> + Sync,
    ) -> Result<PendingAnalysis, Error> {
        self.check()?;
        // Whether there is an exact answer must not depend on the seed.
        let trial = match self.method {
            Method::Simulate => seed,
            Method::Auto | Method::Exact => &Seed::from(0),
        };
        self.plans
            .iter()
            .try_for_each(|plan| check_ends(plan, trial))?;
        let attempts = self.plans.iter().map(|plan| self.attempt(plan, &progress));
        let attempts: Vec<ExactAttempt> = attempts.collect::<Result<_, _>>()?;
        Ok(PendingAnalysis {
            simulation: self.simulation(seed, &parts::unsolved(&attempts))?,
            attempts,
            sessions: self.sessions,
        })
    }

    /// Plays `sessions`, counted from 1, of the `plans` that [`PendingAnalysis::unsolved`] named.
    ///
    /// Each call learns the plans' steps afresh, so a few long ranges are quicker than many short ones.
    ///
    /// # Errors
    ///
    /// Fails with [`Error::Parts`] if the range is empty, or if it or a plan is not in this
    /// analysis. Otherwise it fails as [`Analysis::run`] does.
    pub fn simulate_part(
        &self,
        seed: &Seed,
        plans: &[usize],
        sessions: RangeInclusive<u64>,
        progress: impl Fn(u64, u64) -> ControlFlow<()> + Sync,
    ) -> Result<Part, Error> {
        self.check()?;
        if sessions.is_empty() || *sessions.start() == 0 || *sessions.end() > self.sessions {
            return Err(Error::Parts);
        }
        let simulation = self.simulation(seed, plans)?;
        Ok(Part {
            fingerprint: simulation.fingerprint(),
            totals: simulation.play(sessions.clone(), &progress)?,
            sessions,
        })
    }

    fn check(&self) -> Result<(), Error> {
        if !(1..=MAX_SESSIONS).contains(&self.sessions) {
            return Err(Error::Sessions(self.sessions));
        }
        if self.plans.len() > MAX_PLANS {
            return Err(Error::TooManyPlans(self.plans.len()));
        }
        let in_range = |share| 0.0 < share && share < 1.0;
        self.extras
            .survive
            .is_none_or(in_range)
            .then_some(())
            .ok_or(Error::Share)
    }

    fn simulation(&self, seed: &Seed, plans: &[usize]) -> Result<SessionSimulation, Error> {
        let plans = plans.iter().map(|&place| self.plans.get(place).cloned());
        Ok(SessionSimulation {
            plans: plans.collect::<Option<_>>().ok_or(Error::Parts)?,
            seed: seed.clone(),
            memory: self.memory,
            survive: self.extras.survive,
            seeks_bankroll: self.seeks_bankroll,
        })
    }

    fn attempt(&self, plan: &Plan, progress: OnProgress) -> Result<ExactAttempt, Error> {
        let solve = |budget: WorkBudget| {
            let budget = budget.limited(self.memory, self.work);
            let mut summary = exact::solve(plan, budget, self.extras, progress)?;
            if self.extras.curve && summary.still_playing.is_empty() {
                summary.still_playing = simulation::curve(plan, self.memory, progress)?;
            }
            Ok(summary)
        };
        match self.method {
            Method::Simulate => Ok(Err(None)),
            Method::Exact => solve(WorkBudget::FULL).map(Ok),
            Method::Auto => match solve(WorkBudget::QUICK) {
                Err(Error::OverBudget { overrun, .. }) => Ok(Err(Some(overrun))),
                solved => solved.map(Ok),
            },
        }
    }
}
