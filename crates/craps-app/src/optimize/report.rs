//! The report of `craps optimize`.

use std::io::Write;

use tumbledown_request::{
    Lines, Report, Result,
    columns::columns,
    wording::{Tone, paragraph},
    write_json,
};

use super::{best_play::BestPlay, json};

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
