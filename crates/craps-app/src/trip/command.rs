//! `craps trip`.

use tumbledown_craps::{
    DiceModel,
    analysis::{self, Itinerary, MAX_DAYS, MAX_PER_DAY, MAX_TRIPS, Method, Trip},
    table::Money,
};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Failure, Flag, Host, Outputs, Progress, Question, Report, Request, Result, Subcommand, input,
    numbers, wording::counted,
};

use super::{extras::TripExtras, outcome::TripOutcome, report::TripReport};
use crate::{
    Explain, analyze::method_flag, inputs, loaded_dice::LoadedDice, loading::Loading, money, sweep,
    system::System, terms::Terms,
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<TripRequest>(
    "craps trip",
    "Find out what a whole trip costs, with daily limits, comps, coupons and tips",
)
.with_examples(&["tumbledown craps trip pass-odds --bankroll 1500 --days 3 --buy-in 500 --hours 2"])
.parallel();

/// Asks what a trip does to a wallet.
#[derive(Clone, Debug, Default)]
pub struct TripRequest {
    strategies: Vec<String>,
    days: Option<u32>,
    per_day: Option<u32>,
    buy_in: Option<Money>,
    day_limit: Option<Money>,
    extras: TripExtras,
    method: Method,
    trips: Option<u64>,
    seed: Option<Seed>,
    terms: Terms,
}

impl Request for TripRequest {
    fn flags() -> Vec<Flag<Self>> {
        let own: [Flag<Self>; _] = [
            inputs::strategies_flag(|ask| &mut ask.strategies),
            Flag::optional(
                "days",
                "N",
                "The days of the trip [default: 1]",
                numbers::count(1..=MAX_DAYS.into()),
                |ask| &mut ask.days,
            ),
            Flag::optional(
                "per-day",
                "N",
                "The sessions in each day [default: 1]",
                numbers::count(1..=MAX_PER_DAY.into()),
                |ask| &mut ask.per_day,
            ),
            Flag::optional(
                "buy-in",
                "D",
                "The most that a session starts with [default: the whole wallet, which is --bankroll]",
                money::parse,
                |ask| &mut ask.buy_in,
            ),
            Flag::optional(
                "day-limit",
                "D",
                "The most that a day may lose",
                money::parse,
                |ask| &mut ask.day_limit,
            ),
            method_flag().within(|ask| &mut ask.method),
            Flag::optional(
                "trips",
                "N",
                "How many trips a simulation plays [default: about 20 million rolls of them]",
                numbers::count(1..=MAX_TRIPS),
                |ask| &mut ask.trips,
            ),
            input::seed_flag(|ask| &mut ask.seed),
        ];
        (own.into_iter())
            .chain(TripExtras::flags_within(|ask: &mut Self| &mut ask.extras))
            .chain(Terms::flags_within(|ask: &mut Self| &mut ask.terms))
            .chain(Loading::flags_within(|ask: &mut Self| {
                &mut ask.terms.loading
            }))
            .collect()
    }
}

impl Question for TripRequest {
    fn answer(
        self,
        host: &dyn Host,
        _: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        self.run(host, usize::MAX, progress)
    }
}

impl TripRequest {
    /// Works out each system's trip, within about `memory` bytes.
    pub fn run(
        &self,
        host: &dyn Host,
        memory: usize,
        progress: Progress<'_>,
    ) -> Result<TripReport> {
        const STEPS: u64 = 1_000;
        let rules = self.terms.house.rules(host)?;
        let itinerary = Itinerary {
            days: self.days.unwrap_or(1),
            per_day: self.per_day.unwrap_or(1),
            buy_in: self.buy_in,
            day_limit: self.day_limit,
        };
        self.check_a_session_fits(rules.minimum())?;
        let systems = sweep::systems(&self.strategies, &[], &self.terms, &rules, host)?;
        let (seed, all) = (host.seed(self.seed.as_ref())?, systems.len() as u64 * STEPS);
        let (terms, dice) = (
            self.describe(itinerary, &systems[0]),
            systems[0].plan.dice().clone(),
        );
        let mut results = Vec::new();
        for (place, system) in (0..).zip(systems) {
            let trip = |dice: DiceModel| Trip {
                method: self.method,
                trips: self.trips,
                memory,
                ..Trip::new(system.plan.clone().with_dice(dice), itinerary)
            };
            let run = |dice| {
                let part = |done: u64, total: u64| {
                    (done as f64 / total.max(1) as f64 * STEPS as f64) as u64
                };
                let heard = |done, total| progress(place * STEPS + part(done, total), all);
                trip(dice).run(&seed, heard).map_err(explain)
            };
            let summary = run(dice.clone())?;
            // A casino rates a player as if the dice were fair.
            let rated = match self.extras.has_comps() && !dice.is_fair() {
                true => run(DiceModel::fair())?.mean_net,
                false => summary.mean_net,
            };
            let extras = self
                .extras
                .figures(&system.plan, &summary, rated, self.terms.pace());
            let plan = trip(dice.clone()).first_session().map_err(explain)?;
            let (wallet, system) = (system.plan.bankroll(), System { plan, ..system });
            results.push(TripOutcome::new(
                system,
                wallet,
                summary,
                extras,
                self.terms.pace(),
            ));
        }
        Ok(TripReport {
            terms,
            results,
            seed,
            loaded_dice: LoadedDice::of(&dice),
        })
    }

    fn check_a_session_fits(&self, minimum: Money) -> Result {
        let amounts = [
            ("bankroll", Some(self.terms.bankroll.money())),
            ("buy-in", self.buy_in),
            ("day-limit", self.day_limit),
        ];
        let short = amounts
            .into_iter()
            .find(|it| it.1.is_some_and(|amount| amount < minimum));
        short.map_or(Ok(()), |(flag, _)| {
            let message = format!(
                "--{flag} is under the table minimum of {minimum}, so no session could be played"
            );
            Err(Failure::wrong(message).with_hint(format!("raise --{flag}, or lower --minimum")))
        })
    }

    fn describe(&self, itinerary: Itinerary, System { plan, limits, .. }: &System) -> String {
        let (days, sessions) = (
            counted(itinerary.days, "day"),
            counted(itinerary.per_day, "session"),
        );
        let buy_in = self
            .buy_in
            .map(|most| format!(" starts with up to {most}, and"));
        let day_limit = self
            .day_limit
            .map(|most| format!(" No day loses more than {most}."));
        let dice = LoadedDice::of(plan.dice()).map(|dice| format!(" {dice}."));
        let [buy_in, day_limit, dice] = [buy_in, day_limit, dice].map(Option::unwrap_or_default);
        format!(
            "With {}, for {days} of {sessions}.{day_limit}\nA session{buy_in} lasts until {limits}.\nTable: {}.{dice}",
            plan.bankroll(),
            plan.rules()
        )
    }
}

fn explain(error: analysis::Error) -> Failure {
    match error {
        analysis::Error::OverBudget { .. } => Failure::wrong(error)
            .with_hint("use --method simulate, or a --buy-in that every session can have in full"),
        _ => error.explain(),
    }
}
