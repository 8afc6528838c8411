//! Asking about a trip.

use std::ops::ControlFlow;

use tumbledown_dice::Seed;

use super::{exact, itinerary::Itinerary, simulation, summary::TripSummary};
use crate::{
    analysis::{Analysis, Error, Method},
    session::Plan,
    table::Money,
};

/// The most trips in a simulation.
pub const MAX_TRIPS: u64 = 100_000_000;

/// Unless it is told how many, a simulation plays as many trips as come to about this many rolls.
const USUAL_ROLLS: f64 = 20_000_000.0;
const USUAL_TRIPS: [f64; 2] = [100.0, 200_000.0];

/// The sessions that show how long one is, and what its strategy does.
const PILOT_SESSIONS: u64 = 2_000;

/// A strategy played over several sessions, from one wallet.
///
/// ```
/// use std::ops::ControlFlow;
/// use tumbledown_craps::{
///     analysis::{Itinerary, Trip},
///     session::{Limits, Plan},
///     strategy::Strategy,
///     table::{Money, Rules},
/// };
///
/// let strategy = Strategy::parse("flat", "bet 10 on pass")?;
/// let one_game = Limits::default().rolls(1);
/// let plan = Plan::new(&strategy, &Rules::standard(), Money::dollars(100), one_game)?;
/// let weekend = Itinerary { days: 2, per_day: 1, buy_in: None, day_limit: None };
/// let trip = Trip::new(plan, weekend).run(&7.into(), |_, _| ControlFlow::Continue(()))?;
/// let ahead = trip.chance(|net| net > Money::ZERO);
/// assert!((ahead - (244.0_f64 / 495.0).powi(2)).abs() < 1e-10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trip {
    /// Its bankroll is the wallet, and its limits end each session.
    pub plan: Plan,
    /// The sessions, and what each may risk.
    pub itinerary: Itinerary,
    /// How to find the answer.
    pub method: Method,
    /// How many trips a simulation plays. By default, that depends on how long they are.
    pub trips: Option<u64>,
    /// About the most bytes to solve one session in.
    pub memory: usize,
}

impl Trip {
    /// Starts a question by [`Method::Auto`].
    pub fn new(plan: Plan, itinerary: Itinerary) -> Self {
        Self {
            plan,
            itinerary,
            method: Method::Auto,
            trips: None,
            memory: usize::MAX,
        }
    }

    /// Returns the plan of the first session.
    ///
    /// # Errors
    ///
    /// Fails if the itinerary is out of range, or the strategy has a mistake with that bankroll.
    pub fn first_session(&self) -> Result<Plan, Error> {
        if !self.itinerary.is_in_range() {
            return Err(Error::Itinerary);
        }
        let bankroll = self.itinerary.bankroll(self.plan.bankroll(), Money::ZERO);
        simulation::plan_with(&self.plan, bankroll)
    }

    /// Finds the answer. `progress` hears how much is done, out of how much, and can cancel.
    ///
    /// # Errors
    ///
    /// Fails as [`Analysis::run`] and [`Trip::first_session`] do.
    pub fn run(
        &self,
        seed: &Seed,
        progress: impl Fn(u64, u64) -> ControlFlow<()> + Sync,
    ) -> Result<TripSummary, Error> {
        let first = self.first_session()?;
        if let Some(trips) = self.trips.filter(|trips| !(1..=MAX_TRIPS).contains(trips)) {
            return Err(Error::Sessions(trips));
        }
        let analysis = |plan: &Plan, method| {
            let analysis = Analysis::new([plan.clone()])
                .method(method)
                .memory(self.memory);
            analysis
                .sessions(PILOT_SESSIONS)
                .without_curve()
                .without_bankroll_search()
        };
        let first_session = analysis(&first, self.method)
            .run(seed, &progress)?
            .summaries()[0]
            .clone();
        let mut overrun = first_session.sample().and_then(|sample| sample.overrun);
        if first_session.sample().is_none() {
            let solve = |bankroll, share| {
                let plan = simulation::plan_with(&self.plan, bankroll)?;
                let analysis = analysis(&plan, self.method).work(share);
                let pending = analysis.begin(seed, &progress)?;
                Ok(pending.finish([]).ok().map(|it| it.summaries()[0].clone()))
            };
            match exact::solve(&self.plan, self.itinerary, &first_session, &solve) {
                Err(Error::OverBudget { overrun: why, .. }) if self.method != Method::Exact => {
                    overrun = Some(why);
                }
                solved => return solved,
            }
        }
        let rolls = first_session.mean_rolls().max(1.0) * self.itinerary.sessions() as f64;
        let usual = (USUAL_ROLLS / rolls).clamp(USUAL_TRIPS[0], USUAL_TRIPS[1]) as u64;
        let round = 10_u64.pow(usual.ilog10());
        let trips = self.trips.unwrap_or(usual / round * round);
        let played = simulation::play(&self.plan, self.itinerary, seed, trips, &progress)?;
        Ok(played.summary(first_session, overrun))
    }
}
