//! One command of a game, and what came of it, for a program that plays.

use serde::Serialize;
use tumbledown_craps::Roll;
use tumbledown_request::Result;

use super::game::CasinoGame;
use crate::{table_event::EventReport, wording as table};

#[derive(Serialize)]
struct TableTurn {
    dice: Option<[u8; 2]>,
    total: Option<u8>,
    decision: Option<String>,
    events: Vec<EventReport>,
    remarks: Vec<String>,
}

impl CasinoGame {
    /// Carries out `command`, and returns what came of it as JSON.
    pub fn turn(&mut self, command: &str) -> Result<impl Serialize + use<>> {
        let reply = self.act(command)?;
        let (roll, decision) = reply.roll.unzip();
        Ok(TableTurn {
            dice: roll.and_then(Roll::dice),
            total: roll.map(|roll| roll.total().get()),
            decision: decision.map(table::decision),
            events: (reply.events.iter())
                .map(|event| EventReport::new(None, event))
                .collect(),
            remarks: reply.remarks,
        })
    }

    /// Returns the point, the bets and the money in words, a line for each.
    pub fn look(&self) -> Vec<String> {
        let felt = self.table();
        let point = match felt.point() {
            Some(point) => format!("The point is {point}."),
            None => "The point is off: the next roll is a come-out.".into(),
        };
        let totals = Vec::from_iter(
            self.strip()
                .rolls()
                .map(|(roll, _)| roll.total().to_string()),
        );
        let strip = (!totals.is_empty()).then(|| {
            format!(
                "Last rolls: {}. {}.",
                totals.join(" "),
                self.strip().shooter()
            )
        });
        let bets = felt
            .bets()
            .map(|(bet, _)| format!("  {}", table::standing(felt, bet)));
        let money = table::money(felt, self.net());
        [point]
            .into_iter()
            .chain(strip)
            .chain(bets)
            .chain([money])
            .collect()
    }
}
