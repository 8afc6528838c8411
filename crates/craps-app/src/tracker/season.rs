//! Many nights: what they won or lost, beside what was to be expected.

use std::ops::ControlFlow;

use serde::Serialize;
use tumbledown_craps::{
    analysis::{Analysis, Method},
    session::Limits,
    strategy::Strategy,
    table::Money,
};
use tumbledown_dice::Seed;
use tumbledown_request::{Line, Result, wording::counted};

use super::night::Night;
use crate::{Explain, money};

/// What a player who names no system is taken to bet.
const PLAIN_PLAY: &str = "bet table_min on pass";

/// The rolls that are simulated for each night's expectation, which gives it to about 2%.
const SIMULATED_ROLLS: u32 = 200_000;

/// The list of nights.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SeasonView {
    nights: Vec<NightLine>,
    /// The sums over the nights that have been cashed out, and how many those are.
    net: Line,
    expected: String,
    counted: String,
}

/// One night of the list.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct NightLine {
    title: String,
    rolls: String,
    /// Once the player has cashed out.
    net: Option<Line>,
    /// Unless there are no rolls to reckon it from.
    expected: Option<String>,
}

impl SeasonView {
    /// Sums up `nights`, which stay in their order.
    pub fn of(nights: &[Night]) -> Self {
        let (mut lines, mut nets, mut expected_in_all) = (Vec::new(), Vec::new(), 0.0);
        for night in nights {
            // A system that makes a mistake has no average, and its night is listed all the same.
            let expected = expectation(night).ok();
            if let Some(net) = night.net() {
                nets.push(net);
                expected_in_all += expected.unwrap_or(0.0);
            }
            let title = [night.date.map(|it| it.to_string()), night.place.clone()];
            lines.push(NightLine {
                title: Vec::from_iter(title.into_iter().flatten()).join(", "),
                rolls: counted(night.rolls.len(), "roll"),
                net: night.net().map(signed),
                expected: expected.map(rounded),
            });
        }
        Self {
            nights: lines,
            counted: counted(nets.len(), "night"),
            net: signed(nets.into_iter().sum()),
            expected: rounded(expected_in_all),
        }
    }
}

/// Returns the dollars that the night's system wins on average, in as many rolls of fair dice.
fn expectation(night: &Night) -> Result<f64> {
    let system = match &night.system {
        Some(system) => system.clone(),
        None => Strategy::parse("pass", PLAIN_PLAY).map_err(Explain::explain)?,
    };
    let rolls = night.rolls.len() as u32;
    let plan = night.plan(&system, Limits::default().rolls(u64::from(rolls)))?;
    let report = Analysis::new([plan])
        .method(Method::Simulate)
        .sessions((SIMULATED_ROLLS / rolls.max(50)).into())
        .without_curve()
        .without_bankroll_search()
        .run(&Seed::from(1), |_, _| ControlFlow::Continue(()));
    Ok(report.map_err(Explain::explain)?.summaries()[0].mean_net())
}

fn signed(net: Money) -> Line {
    (money::tone(net), format!("{net:+}")).into()
}

fn rounded(dollars: f64) -> String {
    format!("about {:+}", Money::dollars(dollars.round() as i64))
}
