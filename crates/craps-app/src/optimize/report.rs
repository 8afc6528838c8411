//! The best way to reach a goal, and how near simpler ways come.

use std::io::Write;

use tumbledown_craps::optimize::{Optimum, Search};
use tumbledown_request::{
    Lines, Progress, Report, Result,
    columns::columns,
    wording::{Tone, paragraph},
    write_json,
};

use super::json;
use super::systems::{self, SystemChance};
use crate::Explain;

/// The answer to `craps optimize`.
#[derive(Debug)]
pub struct BestPlay {
    pub(super) optimum: Optimum,
    pub(super) search: Search,
    pub(super) system: Option<SystemChance>,
}

impl BestPlay {
    /// Finds the best line play, and the best of the built-in systems.
    pub fn find(search: Search, progress: Progress<'_>) -> Result<Self> {
        // Each of the two stages has half of the bar.
        let optimum = search.run(|done, all| progress(done, 2 * all));
        Ok(Self {
            optimum: optimum.map_err(Explain::explain)?,
            system: systems::best(&search, &|done, all| progress(all + done, 2 * all))?,
            search,
        })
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
        out.say_in(Tone::Heading, paragraph(&self.headline()))?;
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
        out.say(format!("\n{}", paragraph(&self.scope())))?;
        out.say(format!("Table: {}", self.search.rules))
    }
}
