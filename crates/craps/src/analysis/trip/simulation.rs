//! Trips played out, session by session. Every strategy sees the same dice in the same session.

use std::ops::Range;

#[cfg(feature = "parallel")]
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tumbledown_dice::Seed;

use super::{itinerary::Itinerary, summary::TripSummary};
use crate::{
    Decision,
    analysis::{
        Distribution, Error, Overrun, Summary,
        progress::OnProgress,
        statistics::{Histogram, Moments},
    },
    session::{self, Plan, SessionDice},
    table::{Expectation, Money},
};

/// Progress is heard this often in a simulation, or at least once in so many trips.
const ROUNDS: u64 = 50;
const LONGEST_ROUND: u64 = 20_000;

/// The parts into which each round is cut for the threads.
const PARTS: u64 = 8;

/// The most bankrolls whose plans are kept.
const MOST_PLANS: usize = 2_000;

/// What is counted over many trips. It comes to the same in any order.
#[derive(Default)]
pub(super) struct TripTotals {
    expected: Moments,
    rolls: u64,
    /// By day: the nets so far.
    days: Vec<Histogram<u64>>,
}

impl TripTotals {
    fn merge(&mut self, other: Self) {
        self.expected.merge(other.expected);
        self.rolls += other.rolls;
        self.days.resize_with(other.days.len(), Histogram::default);
        for (day, more) in self.days.iter_mut().zip(other.days) {
            day.merge(more);
        }
    }

    pub(super) fn summary(self, first_session: Summary, overrun: Option<Overrun>) -> TripSummary {
        let trips = self.expected.count;
        TripSummary {
            first_session,
            trips: Some(trips),
            overrun,
            mean_net: self.expected.mean(),
            margin: self.expected.margin(),
            mean_rolls: self.rolls as f64 / trips as f64,
            days: Vec::from_iter(
                self.days
                    .iter()
                    .map(|day| Distribution::new(day, trips as f64)),
            ),
        }
    }
}

/// Returns `plan` with another bankroll.
pub(super) fn plan_with(plan: &Plan, bankroll: Money) -> Result<Plan, Error> {
    plan.with_bankroll(bankroll).map_err(|error| match error {
        session::Error::Strategy(mistake) => Error::Strategy(mistake),
        _ => Error::Itinerary,
    })
}

pub(super) fn play(
    plan: &Plan,
    itinerary: Itinerary,
    seed: &Seed,
    trips: u64,
    progress: OnProgress,
) -> Result<TripTotals, Error> {
    let dice = SessionDice::for_trips(seed, plan.dice());
    let mut travellers = Vec::from_iter((0..PARTS).map(|_| Traveller {
        plan,
        itinerary,
        dice: &dice,
        plans: FxHashMap::default(),
        expectation: Expectation::new(plan.rules(), plan.dice()),
    }));
    let (round, mut totals) = (
        trips.div_ceil(ROUNDS).min(LONGEST_ROUND),
        TripTotals::default(),
    );
    for first in (0..trips).step_by(round as usize) {
        if progress(first, trips).is_break() {
            return Err(Error::Cancelled);
        }
        let start = |part: usize| first + round.min(trips - first) * part as u64 / PARTS;
        #[cfg(feature = "parallel")]
        let parts = travellers.par_iter_mut();
        #[cfg(not(feature = "parallel"))]
        let parts = travellers.iter_mut();
        let parts = parts
            .enumerate()
            .map(|(part, it)| it.trips(start(part)..start(part + 1)));
        for part in parts.collect::<Vec<_>>() {
            totals.merge(part?);
        }
    }
    Ok(totals)
}

/// One thread's player of trips.
struct Traveller<'a> {
    plan: &'a Plan,
    itinerary: Itinerary,
    dice: &'a SessionDice,
    /// By bankroll.
    plans: FxHashMap<Money, Plan>,
    expectation: Expectation<'a>,
}

impl Traveller<'_> {
    fn trips(&mut self, trips: Range<u64>) -> Result<TripTotals, Error> {
        let (start, itinerary) = (self.plan.bankroll(), self.itinerary);
        let days = vec![Histogram::default(); itinerary.days as usize];
        let mut totals = TripTotals {
            days,
            ..TripTotals::default()
        };
        for trip in trips {
            let (mut wallet, mut expected, mut session) = (start, 0.0, trip * itinerary.sessions());
            for day in &mut totals.days {
                let morning = wallet;
                for _ in 0..itinerary.per_day {
                    let bankroll = itinerary.bankroll(wallet, wallet - morning);
                    session += 1;
                    // Like a session, a trip is cut short once it is ahead by the limit on money.
                    if bankroll >= self.plan.rules().minimum() && wallet - start < Money::LIMIT {
                        wallet +=
                            self.session(bankroll, session, &mut expected, &mut totals.rolls)?;
                    }
                }
                day.add((wallet - start).cents(), 1);
            }
            totals.expected.add(expected);
        }
        Ok(totals)
    }

    /// Plays one session and returns its net. Adds the cents that its stakes were expected to gain,
    /// and its rolls.
    fn session(
        &mut self,
        bankroll: Money,
        session: u64,
        expected: &mut f64,
        all_rolls: &mut u64,
    ) -> Result<Money, Error> {
        if !self.plans.contains_key(&bankroll) {
            if self.plans.len() == MOST_PLANS {
                self.plans.clear();
            }
            self.plans.insert(bankroll, plan_with(self.plan, bankroll)?);
        }
        let plan = &self.plans[&bankroll];
        let (mut player, mut dice) = (plan.program.start.clone(), self.dice.of(session));
        let (mut shooters, mut rolls, mut has_ended) = (0, 0, false);
        loop {
            if !has_ended {
                has_ended = plan.bounds.reached(shooters, rolls, player.net()).is_some() || {
                    let during = |it| {
                        plan.program.explain(
                            it,
                            rolls + 1,
                            &format!(" of a session with {bankroll}"),
                        )
                    };
                    plan.turn(&mut player, |_, _| {})
                        .map_err(during)?
                        .ending
                        .is_some()
                };
                if has_ended {
                    player.table.hand_back(&mut |_| {});
                }
            }
            if has_ended && player.table.on_table() == Money::ZERO {
                *all_rolls += u64::from(rolls);
                return Ok(player.net());
            }
            *expected += self.expectation.before_roll(&player.table);
            let decision = player.roll(dice.roll(), &mut |_| {}).decision;
            *expected -= self.expectation.after_roll(&player.table);
            shooters += u32::from(decision == Decision::SevenOut);
            rolls += u32::from(!has_ended);
        }
    }
}
