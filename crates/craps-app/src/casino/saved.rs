//! A game at the table, as a save knows it. No word here can change, whatever the views say.

use serde::{Deserialize, Serialize};
use tumbledown_craps::{
    Point,
    strategy::Strategy,
    table::{Money, Rules},
};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Name, Result,
    save::{Replayable, Saving, Whole},
};

use super::{game::CasinoGame, settings::BuyIn};
use crate::Explain;

/// What a saved game begins from.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredSeat {
    name: Option<Name>,
    bankroll_cents: Whole<i64>,
    /// The lines of a table file that states every rule.
    table: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    coach: Option<StoredCoach>,
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredCoach {
    name: String,
    lines: Vec<String>,
}

impl Replayable for CasinoGame {
    const GAME: &'static str = "casino";

    type Stored = StoredSeat;

    fn stored(&self) -> (StoredSeat, &Seed) {
        let settings = self.settings();
        let stored = StoredSeat {
            name: settings.name,
            bankroll_cents: Whole(settings.bankroll.cents()),
            table: settings.rules.to_toml().lines().map(Into::into).collect(),
            coach: settings.coach.map(|system| StoredCoach {
                name: system.name().to_owned(),
                lines: system.text().lines().map(Into::into).collect(),
            }),
        };
        (stored, self.seed())
    }

    fn restore(stored: StoredSeat, seed: &Seed) -> Result<Self> {
        let rules =
            Rules::from_toml("table", &stored.table.join("\n")).map_err(Explain::explain)?;
        let coach =
            (stored.coach).map(|it| Strategy::parse_for(&it.name, &it.lines.join("\n"), &rules));
        let settings = BuyIn {
            coach: coach.transpose().map_err(Explain::explain)?,
            name: stored.name,
            rules,
            bankroll: Money::from_cents(stored.bankroll_cents.0),
            seed: seed.clone(),
        };
        Self::begin(settings, Saving::Off)
    }

    fn migrated(&self, command: &str, version: u64) -> Vec<String> {
        // `roll`, `undo` and `dice` are no statements, and have never changed.
        let restated = (version < 3).then(|| self.now.casino.restate(command).ok());
        vec![restated.flatten().unwrap_or_else(|| command.to_owned())]
    }

    fn replay(&mut self, command: &str) -> Result {
        self.act(command).map(drop)
    }

    fn state(&self) -> String {
        let table = self.table();
        // A bet and a call are spelt as the strategy language spells them, which is itself a promise.
        let bets = (table.bets())
            .map(|(bet, stake)| format!(";{bet} {} {}", stake.cents(), table.call_on(bet).key()));
        let mut bets: Vec<String> = bets.collect();
        bets.sort();
        let (point, cash) = (table.point().map_or(0, Point::get), table.cash().cents());
        format!("{} {point} {cash}{}", self.rolls(), bets.concat())
    }
}
