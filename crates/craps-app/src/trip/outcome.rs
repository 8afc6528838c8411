//! One system's trip, and its figures.

use serde::Serialize;
use tumbledown_craps::{
    analysis::{Distribution, TripSummary},
    table::Money,
};
use tumbledown_request::{text::fit, wording::counted};

use crate::{
    chance::brief,
    dollars::Dollars,
    figures::{Figure, FigureGroups},
    money::average,
    system::System,
};

/// What one system does to the wallet.
#[derive(Debug)]
pub(super) struct TripOutcome {
    /// With the plan of the first session.
    pub(super) system: System,
    pub(super) wallet: Money,
    pub(super) summary: TripSummary,
    pub(super) figures: FigureGroups,
    /// What one comes home with, and what an hour costs.
    pub(super) verdict: String,
}

/// The wallet at the end of a day, in dollars. Day 0 is the start.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct WalletOnDay {
    pub(super) day: usize,
    /// Nine trips in ten are between these.
    pub(super) low: f64,
    pub(super) high: f64,
    /// Half of them are between these.
    lower_quartile: f64,
    upper_quartile: f64,
    pub(super) median: f64,
}

impl TripOutcome {
    pub(super) fn new(
        system: System,
        wallet: Money,
        summary: TripSummary,
        extras: Vec<Figure>,
        pace: f64,
    ) -> Self {
        let chance = |key, name, holds: &dyn Fn(Money) -> bool| {
            let seen = summary.chance(holds);
            Figure::chance_within(key, name, seen, summary.chance_ci95(seen))
        };
        let percentile = |(percent, name): (u8, &str)| {
            let net = summary
                .distribution()
                .percentile(f64::from(percent) / 100.0);
            Figure::new(
                &format!("percentiles/{percent}"),
                name,
                Dollars(net),
                format!("{net:+}"),
            )
        };
        let dollars = |key, name, amount| Figure::new(key, name, amount, average(amount));
        let (mean, hours) = (summary.mean_net, summary.mean_rolls / pace);
        let all_in = mean
            + extras
                .iter()
                .filter_map(|it| it.value.as_f64())
                .sum::<f64>();
        let (home, hourly) = (
            wallet.to_f64() + mean,
            if hours > 0.0 { -all_in / hours } else { 0.0 },
        );
        let (minimum, margin) = (
            system.plan.rules().minimum(),
            summary.trips.map(|_| summary.margin),
        );
        let percentiles = [
            (1, "the worst 1% end at or below"),
            (5, "the worst 5% end at or below"),
            (25, "the worst 25% end at or below"),
            (50, "typical (median)"),
            (75, "the best 25% end at or above"),
            (95, "the best 5% end at or above"),
            (99, "the best 1% end at or above"),
        ];
        let leading = vec![
            dollars("mean_wallet", "Come home with, on average", home),
            dollars("cost_per_hour", "An hour costs, extras included", hourly),
            chance("p_ahead", "Come home ahead", &|net| net > Money::ZERO),
            chance("p_ran_out", "Run out of money", &|net| {
                wallet + net < minimum
            }),
            chance("p_lose_half", "Lose half or more", &|net| {
                net + net <= -wallet
            }),
            Figure::gain_within("mean_net", "Average result of the play", mean, margin),
            Figure::gain_within(
                "mean_net_all_in",
                "Average result, extras included",
                all_in,
                None,
            ),
            Figure::new("mean_hours", "Hours played", hours, format!("{hours:.1}")),
        ];
        let figures = vec![
            ("", leading),
            ("Extras, on average", extras),
            ("Results of the play", percentiles.map(percentile).into()),
        ];

        let about = summary.trips.map_or("", |_| "about ");
        let counting = if all_in == mean {
            "An"
        } else {
            "With the extras, an"
        };
        let verb = if hourly < 0.0 { "gains" } else { "costs" };
        let verdict = format!(
            "{} comes home with {about}{} of {wallet} on average, and ahead in {about}{} of trips. {counting} hour {verb} {about}{}.",
            fit(&system.label, 50),
            average(home),
            brief(summary.chance(|net| net > Money::ZERO)),
            average(hourly.abs())
        );
        Self {
            system,
            wallet,
            summary,
            figures,
            verdict,
        }
    }

    /// Says how its figures were found.
    pub(super) fn basis(&self) -> String {
        let why = (self.summary.overrun).map(|why| format!("; not solved exactly because {why}"));
        self.summary.trips.map_or("exact".into(), |trips| {
            format!(
                "simulated, {}{}",
                counted(trips, "trip"),
                why.unwrap_or_default()
            )
        })
    }

    pub(super) fn wallet_by_day(&self) -> Vec<WalletOnDay> {
        let days = [None].into_iter().chain(self.summary.days.iter().map(Some));
        let on_day = |(day, nets): (usize, Option<&Distribution>)| {
            let wallet = |share| {
                (self.wallet + nets.map_or(Money::ZERO, |it| it.percentile(share))).to_f64()
            };
            let [low, lower_quartile, median, upper_quartile, high] =
                [0.05, 0.25, 0.5, 0.75, 0.95].map(wallet);
            WalletOnDay {
                day,
                low,
                high,
                lower_quartile,
                upper_quartile,
                median,
            }
        };
        days.enumerate().map(on_day).collect()
    }
}
