//! Strategies side by side over the same rolls.

use std::io::{self, Write};

use serde::Serialize;
use tumbledown_craps::{
    Roll,
    session::{Backtest, Ending, PlayedSession},
    table::Money,
};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Lines, Report, Result,
    columns::columns,
    sheet, text, wording,
    wording::{Tone, counted, grouped},
    write_json,
};

use crate::{
    analyze::Contender,
    charts::{ProfitChart, ProfitLine},
    dice_log::DiceLog,
    dollars::Dollars,
    idle,
    loaded_dice::LoadedDice,
};

/// Where the rolls of a race came from.
#[derive(Debug)]
pub(crate) enum RaceDice {
    Log(DiceLog),
    Seeded(Seed),
}

/// The answer to a backtest. There is at least one strategy, and at least one roll.
#[derive(Debug)]
pub struct Race {
    pub(crate) dice: RaceDice,
    pub(crate) rolls: Vec<Roll>,
    /// When a session ends, in words, or nothing if there is no limit.
    pub(crate) limits: String,
    pub(crate) results: Vec<(Contender, Backtest)>,
}

#[derive(Serialize)]
struct RaceReport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<&'a DiceLog>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loaded_dice: Option<LoadedDice>,
    rolls: usize,
    results: Vec<StrategyReport<'a>>,
}

#[derive(Serialize)]
struct StrategyReport<'a> {
    strategy: &'a str,
    net: Dollars,
    sessions: Vec<SessionReport>,
}

#[derive(Serialize)]
struct SessionReport {
    first_roll: u64,
    rolls: u64,
    net: Dollars,
    ending: &'static str,
}

impl Report for Race {
    fn json(&self, out: &mut dyn Write) -> Result {
        let session = |played: &PlayedSession| SessionReport {
            first_roll: played.first_roll,
            rolls: played.rolls,
            net: Dollars(played.net),
            ending: played.ending.key(),
        };
        let results = self.results.iter().map(|(contender, test)| StrategyReport {
            strategy: &contender.label,
            net: Dollars(test.net()),
            sessions: test.sessions().iter().map(session).collect(),
        });
        let (seed, log) = match &self.dice {
            RaceDice::Log(log) => (None, Some(log)),
            RaceDice::Seeded(seed) => (Some(seed), None),
        };
        write_json(
            out,
            RaceReport {
                seed,
                log,
                loaded_dice: self.loaded_dice(),
                rolls: self.rolls.len(),
                results: results.collect(),
            },
        )
    }

    fn write_csv(&self, out: &mut dyn Write) -> Result {
        Ok(self.write_sheet(out)?)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        for warning in self.warnings() {
            out.say_in(Tone::Bad, warning)?;
        }
        out.say(format!("{}\n{}\n", self.terms(), self.source()))?;
        let table = columns(&self.table(), &[0]);
        out.say_in(Tone::Heading, &table[0])?;
        out.say(table[1..].join("\n"))?;
        out.say("\nThese are the results of one run of luck. `craps analyze` gives each system's true chances.")
    }
}

impl Race {
    fn loaded_dice(&self) -> Option<LoadedDice> {
        LoadedDice::of(self.results[0].0.plan.dice())
    }

    /// Returns a line for each strategy that never made a bet.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let idle = self.results.iter().filter(|(_, test)| !test.made_a_bet());
        idle.map(|(contender, _)| idle::warning(&contender.label, &contender.plan))
    }

    /// Returns what every session begins with, and when it ends.
    pub fn terms(&self) -> String {
        let plan = &self.results[0].0.plan;
        let until = match self.limits.as_str() {
            "" => "the money runs out",
            limits => limits,
        };
        format!(
            "Each session starts with {}, until {until}. Table: {}.",
            plan.bankroll(),
            plan.rules()
        )
    }

    /// Returns where the rolls came from.
    pub fn source(&self) -> String {
        match &self.dice {
            RaceDice::Log(log) => log.describe(),
            RaceDice::Seeded(seed) => {
                let loaded = self.loaded_dice().map(|dice| format!(". {dice}."));
                let rolls = counted(self.rolls.len(), "roll");
                format!(
                    "{} ({rolls}){}",
                    wording::seed(seed),
                    loaded.unwrap_or_default()
                )
            }
        }
    }

    /// Returns a row of headings, and then a row for each strategy.
    pub fn table(&self) -> Vec<Vec<String>> {
        let headings = [
            "Strategy", "Net", "Highest", "Lowest", "Sessions", "Ahead", "Broke",
        ];
        let rows = self.results.iter().map(|(contender, test)| {
            let (profits, sessions) = (test.profits().iter().copied(), test.sessions());
            let count =
                |which: fn(&&PlayedSession) -> bool| grouped(sessions.iter().filter(which).count());
            vec![
                text::fit(&contender.label, 30),
                format!("{:+}", test.net()),
                format!("{:+}", profits.clone().fold(Money::ZERO, Money::max)),
                format!("{:+}", profits.fold(Money::ZERO, Money::min)),
                grouped(sessions.len()),
                count(|session| session.net > Money::ZERO),
                count(|session| matches!(session.ending, Ending::OutOfMoney | Ending::Stalled)),
            ]
        });
        [headings.map(String::from).into()]
            .into_iter()
            .chain(rows)
            .collect()
    }

    /// Returns each strategy's profit against the rolls, ready to draw.
    pub fn chart(&self) -> ProfitChart {
        let rolls = counted(self.rolls.len(), "roll");
        let line = |(contender, test): &(Contender, Backtest)| {
            ProfitLine::new(&contender.label, test.profits())
        };
        ProfitChart {
            title: match &self.results[..] {
                [(only, _)] => format!("{} over {rolls}", only.label),
                several => format!("{} strategies over the same {rolls}", several.len()),
            },
            subtitle: format!(
                "{} {}",
                self.terms(),
                self.source().lines().next().unwrap_or_default()
            ),
            lines: self.results.iter().map(line).collect(),
        }
    }

    /// Writes a row for each roll, with each strategy's profit after it.
    pub(super) fn write_sheet(&self, out: &mut dyn Write) -> io::Result<()> {
        let names = self
            .results
            .iter()
            .map(|(contender, _)| contender.label.as_str());
        let mut sheet = sheet::begin(out, names.clone())?;
        let headings = ["roll", "die_1", "die_2", "total"].into_iter().chain(names);
        sheet.write_record(headings.map(sheet::as_text))?;
        for (place, roll) in self.rolls.iter().enumerate() {
            let [first, second] = roll.dice().map_or([None; 2], |dice| dice.map(Some));
            let profits = self
                .results
                .iter()
                .map(|(_, test)| Dollars(test.profits()[place]));
            sheet.serialize((
                place + 1,
                first,
                second,
                roll.total().get(),
                Vec::from_iter(profits),
            ))?;
        }
        sheet.flush()
    }
}
