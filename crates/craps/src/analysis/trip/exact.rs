//! An exact trip: the chance of each wallet, passed through one exact session after another.
//!
//! A session depends only on its bankroll, so each bankroll is solved once. A day that begins with
//! more than its limit goes the same way whatever the wallet, so that is worked out once too.

use std::collections::BTreeMap;

use num_integer::gcd;

use super::{itinerary::Itinerary, summary::TripSummary};
use crate::{
    analysis::{Distribution, Error, Overrun, Summary, statistics::Histogram},
    session::Plan,
    table::Money,
};

/// A wallet with less chance than this is dropped. All of them together come to under 10^-9.
const NEGLIGIBLE: f64 = 1e-18;

/// The budget: amounts in one distribution, bankrolls to solve, and chances to multiply.
const MOST_AMOUNTS: i64 = 2_000_000;
const MOST_BANKROLLS: usize = 2_000;
const MOST_PRODUCTS: usize = 4_000_000_000;

/// Solves a session with this bankroll and this share of the usual work, unless that is too little.
type SolveSession<'a> = &'a dyn Fn(Money, f64) -> Result<Option<Summary>, Error>;

/// The chance of each amount that has any, in steps of the grid, and the rolls that led there.
#[derive(Clone, Default)]
struct Amounts {
    chances: Vec<(i64, f64)>,
    mean_rolls: f64,
}

struct TripSolver<'a> {
    plan: &'a Plan,
    itinerary: Itinerary,
    /// The cents that every amount is a multiple of.
    grid: i64,
    solve_session: SolveSession<'a>,
    /// By bankroll: the nets of a session.
    sessions: BTreeMap<Money, Amounts>,
    products: usize,
}

pub(super) fn solve(
    plan: &Plan,
    itinerary: Itinerary,
    first_session: &Summary,
    solve_session: SolveSession,
) -> Result<TripSummary, Error> {
    let wallet = plan.bankroll();
    let amounts = [Some(wallet), itinerary.buy_in, itinerary.day_limit].into_iter();
    let grid = (amounts.flatten().map(Money::cents)).fold(plan.rules().chip().cents(), gcd);
    let sessions = BTreeMap::new();
    let mut solver = TripSolver {
        plan,
        itinerary,
        grid,
        solve_session,
        sessions,
        products: 0,
    };
    solver.learn(itinerary.bankroll(wallet, Money::ZERO), first_session)?;

    let limit = itinerary
        .day_limit
        .map_or(i64::MAX, |limit| limit.cents() / grid);
    let (mut wallets, mut full_day) = (Amounts::certain(wallet.cents() / grid), None);
    let mut days = Vec::new();
    for _ in 0..itinerary.days {
        // Below the limit, the wallet alone decides what a session may risk.
        let rich = wallets
            .chances
            .partition_point(|&(amount, _)| amount < limit);
        let rich = wallets.chances.split_off(rich);
        wallets = solver.day(wallets)?;
        if !rich.is_empty() {
            let day = match full_day.take() {
                Some(day) => day,
                None => solver.day(Amounts::certain(limit))?,
            };
            let rich = Vec::from_iter(
                rich.iter()
                    .map(|&(amount, chance)| (amount - limit, chance)),
            );
            let parts = [
                (&wallets.chances[..], &Amounts::certain(0)),
                (&rich[..], &day),
            ];
            wallets = solver.sum(wallets.mean_rolls, &parts)?;
            full_day = Some(day);
        }
        let mut nets = Histogram::default();
        for &(amount, chance) in &wallets.chances {
            nets.add(amount * grid - wallet.cents(), chance);
        }
        days.push(Distribution::new(&nets, 1.0));
    }
    let mut summary = TripSummary {
        first_session: first_session.clone(),
        trips: None,
        overrun: None,
        mean_net: 0.0,
        margin: None,
        mean_rolls: wallets.mean_rolls,
        days,
    };
    summary.mean_net = summary.average(Money::to_f64);
    Ok(summary)
}

impl Amounts {
    fn certain(amount: i64) -> Self {
        Self {
            chances: vec![(amount, 1.0)],
            mean_rolls: 0.0,
        }
    }
}

impl TripSolver<'_> {
    fn over(&self, overrun: Overrun) -> Error {
        let strategy = format!("a trip of {}", self.plan.strategy().name());
        Error::OverBudget { strategy, overrun }
    }

    fn learn(&mut self, bankroll: Money, session: &Summary) -> Result<(), Error> {
        if session.distribution().is_binned() {
            return Err(self.over(Overrun::Amounts));
        }
        let points = session.distribution().points().iter();
        let chances = points
            .map(|&(net, chance)| (net.cents() / self.grid, chance))
            .collect();
        self.sessions.insert(
            bankroll,
            Amounts {
                chances,
                mean_rolls: session.mean_rolls(),
            },
        );
        Ok(())
    }

    /// Plays the sessions of a day, from the amounts that it may risk.
    fn day(&mut self, mut funds: Amounts) -> Result<Amounts, Error> {
        let (grid, minimum) = (self.grid, self.plan.rules().minimum());
        let unlimited = Itinerary {
            day_limit: None,
            ..self.itinerary
        };
        let bankroll = |&(amount, _): &(i64, f64)| {
            let bankroll = unlimited.bankroll(Money::from_cents(amount * grid), Money::ZERO);
            Some(bankroll).filter(|&bankroll| bankroll >= minimum)
        };
        for _ in 0..self.itinerary.per_day {
            let alike = || {
                funds
                    .chances
                    .chunk_by(|one, other| bankroll(one) == bankroll(other))
            };
            let needed = alike().filter_map(|run| bankroll(&run[0]));
            let new = Vec::from_iter(needed.filter(|it| !self.sessions.contains_key(it)));
            let all = self.sessions.len() + new.len();
            // The largest is the likeliest to be too much.
            for &bankroll in new.iter().rev() {
                let solved = (all <= MOST_BANKROLLS)
                    .then(|| (self.solve_session)(bankroll, 1.0 / all as f64));
                let session = solved.transpose()?.flatten();
                self.learn(bankroll, &session.ok_or_else(|| self.over(Overrun::Work))?)?;
            }
            let (sessions, skipped) = (std::mem::take(&mut self.sessions), Amounts::certain(0));
            let session =
                |run: &[(i64, f64)]| bankroll(&run[0]).map_or(&skipped, |it| &sessions[&it]);
            funds = self.sum(
                funds.mean_rolls,
                &Vec::from_iter(alike().map(|run| (run, session(run)))),
            )?;
            self.sessions = sessions;
        }
        Ok(funds)
    }

    /// Adds to the amounts of each part its own gains, and puts the parts together.
    fn sum(
        &mut self,
        mut mean_rolls: f64,
        parts: &[(&[(i64, f64)], &Amounts)],
    ) -> Result<Amounts, Error> {
        let (mut lowest, mut highest) = (i64::MAX, i64::MIN);
        for (amounts, gains) in parts {
            let ends = |chances: &[(i64, f64)]| Some([chances.first()?.0, chances.last()?.0]);
            if let Some(([low, high], [least, most])) = ends(amounts).zip(ends(&gains.chances)) {
                (lowest, highest) = (lowest.min(low + least), highest.max(high + most));
            }
            self.products = self
                .products
                .saturating_add(amounts.len().saturating_mul(gains.chances.len()));
        }
        if lowest > highest {
            return Ok(Amounts {
                chances: Vec::new(),
                mean_rolls,
            });
        } else if highest - lowest > MOST_AMOUNTS {
            return Err(self.over(Overrun::Amounts));
        } else if self.products >= MOST_PRODUCTS {
            return Err(self.over(Overrun::Work));
        }
        let mut cells = vec![0.0; (highest - lowest + 1) as usize];
        for (amounts, gains) in parts {
            for &(amount, chance) in *amounts {
                mean_rolls += chance * gains.mean_rolls;
                for &(gain, its_chance) in &gains.chances {
                    cells[(amount + gain - lowest) as usize] += chance * its_chance;
                }
            }
        }
        let chances = (lowest..)
            .zip(cells)
            .filter(|it| it.1 > NEGLIGIBLE)
            .collect();
        Ok(Amounts {
            chances,
            mean_rolls,
        })
    }
}
