//! One night: where and when it was, the money, and the rolls.

use serde::{Deserialize, Serialize};
use tumbledown_craps::{
    Roll,
    session::{Limits, Plan},
    strategy::Strategy,
    table::{Money, Rules},
};
use tumbledown_request::{
    Day, Failure, Flag, Host, Request, Result,
    numbers::{self, MOST_CENTS},
    wording::grouped,
};

use crate::{Explain, casino::roll_spelt, house::House, inputs, money, terms::Bankroll};

/// The most rolls of one night, which is four days at a busy table.
const MOST_ROLLS: usize = 10_000;

/// A night as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NightRecord {
    /// The settings of a [`NightRequest`], and any files that they name, as a link has them.
    pub flags: Vec<(String, String)>,
    /// Each is a total, or both dice as in `3-4`.
    pub rolls: Vec<String>,
}

/// The settings of a night.
#[derive(Clone, Debug, Default)]
pub struct NightRequest {
    date: Option<Day>,
    place: Option<String>,
    buy_in: Option<Money>,
    cash_out: Option<Money>,
    strategy: Option<String>,
    house: House,
}

impl Request for NightRequest {
    fn flags() -> Vec<Flag<Self>> {
        let or_nothing = |typed: &str| numbers::cents(0..=MOST_CENTS)(typed).map(Money::from_cents);
        let mut flags: Vec<Flag<Self>> = vec![
            Flag::optional("date", "DATE", "When", str::parse, |it| &mut it.date),
            Flag::optional("place", "NAME", "Where", inputs::name, |it| &mut it.place),
            Flag::optional("buy-in", "D", "The dollars brought", money::parse, |it| {
                &mut it.buy_in
            }),
            Flag::optional(
                "cash-out",
                "D",
                "The dollars taken home",
                or_nothing,
                |it: &mut Self| &mut it.cash_out,
            )
            .requiring("buy-in"),
            Flag::optional(
                "strategy",
                "SYSTEM",
                "The system to follow",
                inputs::name,
                |it| &mut it.strategy,
            ),
        ];
        flags.extend(House::flags_within(|it: &mut Self| &mut it.house));
        flags
    }
}

/// A night whose settings and rolls have been read.
#[derive(Clone, Debug)]
pub struct Night {
    pub(super) date: Option<Day>,
    pub(super) place: Option<String>,
    buy_in: Option<Money>,
    cash_out: Option<Money>,
    pub(super) system: Option<Strategy>,
    pub(super) rules: Rules,
    pub(super) rolls: Vec<Roll>,
}

impl NightRequest {
    /// Reads any files, and the `rolls` of a [`NightRecord`].
    pub fn night(self, rolls: &[String], host: &dyn Host) -> Result<Night> {
        if rolls.len() > MOST_ROLLS {
            let most = grouped(MOST_ROLLS);
            return Err(Failure::wrong(format!("a night holds up to {most} rolls"))
                .with_hint("start another night"));
        }
        let rules = self.house.rules(host)?;
        let system = self
            .strategy
            .map(|name| inputs::strategy(&name, &rules, host));
        let night = Night {
            date: self.date,
            place: self.place,
            buy_in: self.buy_in,
            cash_out: self.cash_out,
            system: system.transpose().map_err(|it| it.about("strategy"))?,
            rules,
            rolls: rolls
                .iter()
                .map(|it| roll_spelt(it))
                .collect::<Result<_>>()?,
        };
        if let Some(system) = &night.system {
            let plan = night.plan(system, Limits::default());
            plan.map_err(|wrong| wrong.about("strategy"))?;
        }
        Ok(night)
    }
}

impl Night {
    /// Returns what the player won, once they have cashed out.
    pub(super) fn net(&self) -> Option<Money> {
        Some(self.cash_out? - self.buy_in?)
    }

    /// Seats `system` at the night's table, with its buy-in.
    pub(super) fn plan(&self, system: &Strategy, limits: Limits) -> Result<Plan> {
        let bankroll = self.buy_in.unwrap_or(Bankroll::DEFAULT);
        Plan::new(system, &self.rules, bankroll, limits).map_err(Explain::explain)
    }
}
