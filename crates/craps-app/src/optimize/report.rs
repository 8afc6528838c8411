//! The best way to reach a goal, and how near simpler ways come.

use std::io::Write;

use tumbledown_craps::optimize::Optimum;
use tumbledown_request::{
    Lines, Progress, Report, Result,
    columns::columns,
    wording::{Tone, paragraph},
    write_json,
};

use super::{command::Challenge, json, rival::Rival};
use crate::Explain;

/// The answer to `craps optimize`.
#[derive(Debug)]
pub struct BestPlay {
    pub(super) optimum: Optimum,
    pub(super) challenge: Challenge,
    pub(super) rival: Option<Rival>,
}

impl BestPlay {
    pub(crate) fn new(optimum: Optimum, challenge: Challenge) -> Self {
        Self {
            optimum,
            challenge,
            rival: None,
        }
    }

    /// Adds what the best built-in system achieves, which can take longer than the search did.
    pub fn race_built_ins(&mut self, progress: Progress<'_>) -> Result {
        self.rival = self.challenge.rival(progress)?;
        Ok(())
    }

    /// Returns the best play as the text of a strategy file.
    pub fn strategy(&self) -> Result<String> {
        Ok(self.optimum.to_strategy().map_err(Explain::explain)?)
    }
}

impl Report for BestPlay {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(out, json::BestPlayReport::of(self))
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        out.say_in(Tone::Heading, self.headline())?;
        out.say(paragraph(&format!(
            "{} {}",
            self.first_bet(),
            self.length()
        )))?;

        let ways = self
            .ways()
            .into_iter()
            .map(|way| vec![way.name, way.percent]);
        out.say_in(Tone::Heading, "\nThe chance of the goal")?;
        out.say(columns(&Vec::from_iter(ways), &[0]).join("\n"))?;

        let rows = self
            .card()
            .into_iter()
            .map(|row| vec![row.cash, row.amount, row.bet]);
        out.say_in(Tone::Heading, "\nThe card")?;
        out.say(columns(&Vec::from_iter(rows), &[0, 2]).join("\n"))?;
        out.say(paragraph(&self.odds_advice()))?;

        out.say_in(Tone::Heading, "\nThe rule of thumb")?;
        out.say(paragraph(&self.rule()))?;
        out.say(format!("\n{}", paragraph(&self.scope().join(" "))))?;
        out.say(format!("Table: {}", self.challenge.rules))
    }
}
