//! Where a player stands on leaving the table.

use std::io::Write;

use serde::Serialize;
use tumbledown_craps::Point;
use tumbledown_dice::Seed;
use tumbledown_request::{Lines, Name, Report, Result, wording::counted, write_json};

use super::game::CasinoGame;
use crate::dollars::Dollars;

#[derive(Serialize)]
struct CasinoReport<'a> {
    seed: &'a Seed,
    name: Option<&'a Name>,
    rolls: u64,
    point: u8,
    cash: Dollars,
    on_table: Dollars,
    net: Dollars,
    bets: Vec<StandingBet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slips: Option<u64>,
}

#[derive(Serialize)]
struct StandingBet {
    bet: String,
    stake: Dollars,
}

impl Report for CasinoGame {
    fn json(&self, out: &mut dyn Write) -> Result {
        let table = self.table();
        let bets = table.bets().map(|(bet, stake)| StandingBet {
            bet: bet.to_string(),
            stake: Dollars(stake),
        });
        write_json(
            out,
            CasinoReport {
                seed: self.seed(),
                name: self.name(),
                rolls: self.rolls(),
                point: table.point().map_or(0, Point::get),
                cash: Dollars(table.cash()),
                on_table: Dollars(table.on_table()),
                net: Dollars(self.net()),
                bets: bets.collect(),
                slips: self.slips(),
            },
        )
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        let peak = self.history().iter().copied().max().unwrap_or_default();
        let rolls = counted(self.rolls(), "roll");
        out.say(format!(
            "You leave after {rolls}. The most that you had was {peak}."
        ))?;
        if let Some(slips) = self.slips() {
            let rolls = counted(slips, "roll");
            out.say(format!(
                "Your table differed from the system's before {rolls}."
            ))?;
        }
        out.say(crate::wording::money(self.table(), self.net()))
    }
}
