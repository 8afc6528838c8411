//! Systems side by side over the same rolls.

use std::io::{self, Write};

use serde::Serialize;
use tumbledown_craps::{
    Roll,
    analysis::{Backtest, PlayedSession},
    table::Money,
};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Line, Lines, Report, Result,
    columns::columns,
    object, sheet, text,
    wording::{self, counted, grouped},
    write_json,
};

use crate::{
    charts::{self, ProfitChart, ProfitLine},
    dice_log::DiceLog,
    dollars::Dollars,
    figures::{self, Figure},
    loaded_dice::LoadedDice,
    opening,
    remarks::{self, RemarkKeys},
    system::System,
};

/// Where the rolls of a backtest came from.
#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum BacktestDice {
    Log(DiceLog),
    Seed(Seed),
}

/// The answer to a backtest. There is at least one system, and at least one roll.
#[derive(Debug)]
pub struct BacktestReport {
    pub(crate) dice: BacktestDice,
    pub(crate) rolls: Vec<Roll>,
    /// When a session ends, in words, or nothing if there is no limit.
    pub(super) limits: String,
    pub(super) results: Vec<(System, Backtest)>,
}

/// A backtest as a page shows it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BacktestView {
    terms: String,
    /// A sentence about the opening bets of each system.
    openings: Vec<String>,
    remarks: Vec<Line>,
    /// The headings, and then a row for each system.
    table: Vec<Vec<String>>,
    /// How the table is to be read.
    caption: &'static str,
    chart: ProfitChart,
    svg: String,
}

const CAPTION: &str = "Each session is a fresh buy-in. Net is the total of them all, and the \
                       average is for one.\nThese are the results of one run of luck.";

#[derive(Serialize)]
struct BacktestJson<'a, S> {
    #[serde(flatten)]
    dice: &'a BacktestDice,
    #[serde(skip_serializing_if = "Option::is_none")]
    loaded_dice: Option<LoadedDice>,
    rolls: usize,
    results: Vec<PlayedJson<'a, S>>,
}

#[derive(Serialize)]
struct PlayedJson<'a, S> {
    strategy: &'a str,
    #[serde(flatten)]
    remarks: RemarkKeys<'a>,
    net: Dollars,
    buy_ins: usize,
    #[serde(flatten, serialize_with = "figures::as_keys")]
    figures: Vec<Figure>,
    sessions: Vec<S>,
}

impl Report for BacktestReport {
    fn json(&self, out: &mut dyn Write) -> Result {
        let session = |played: &PlayedSession| {
            let (net, ending) = (Dollars(played.net), played.ending.key());
            object! { first_roll: played.first_roll, rolls: played.rolls, net, ending }
        };
        let results = self.results.iter().map(|(system, test)| PlayedJson {
            strategy: &system.label,
            remarks: RemarkKeys::new(system, &test.summary),
            net: Dollars(test.net),
            buy_ins: test.sessions.len(),
            figures: figures::headline(&test.summary),
            sessions: test.sessions.iter().map(session).collect(),
        });
        let json = BacktestJson {
            dice: &self.dice,
            loaded_dice: self.loaded_dice(),
            rolls: self.rolls.len(),
            results: results.collect(),
        };
        write_json(out, json)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        let terms = [vec![self.terms(), self.source()], self.openings()]
            .concat()
            .join("\n");
        remarks::tell_with_terms(&self.remarks(), &terms, out)?;
        figures::tell_table(&columns(&self.table(), &[0]), out)?;
        out.say(format!(
            "\n{CAPTION} `craps analyze` gives each system's true chances."
        ))
    }

    /// Writes a row for each roll, with each system's profit after it.
    fn write_csv(&self, out: &mut dyn Write) -> Result {
        let names = self.results.iter().map(|(system, _)| system.label.as_str());
        let mut sheet = sheet::begin(out, names.clone())?;
        let headings = ["roll", "die_1", "die_2", "total"].into_iter().chain(names);
        (sheet.write_record(headings.map(sheet::as_text))).map_err(io::Error::from)?;
        for (place, roll) in self.rolls.iter().enumerate() {
            let dice = roll.dice().map_or([None; 2], |dice| dice.map(Some));
            let profits = self.tests().map(|test| Dollars(test.profits[place]));
            let row = (place + 1, dice, roll.total().get(), Vec::from_iter(profits));
            sheet.serialize(row).map_err(io::Error::from)?;
        }
        Ok(sheet.flush()?)
    }
}

impl BacktestReport {
    /// Returns the report as a page shows it.
    pub fn view(&self) -> BacktestView {
        let chart = self.chart();
        BacktestView {
            terms: self.terms(),
            openings: self.openings(),
            remarks: self.remarks(),
            table: self.table(),
            caption: CAPTION,
            svg: chart.draw().into_svg(),
            chart,
        }
    }

    fn tests(&self) -> impl Iterator<Item = &Backtest> {
        self.results.iter().map(|(_, test)| test)
    }

    fn openings(&self) -> Vec<String> {
        opening::lines(self.results.iter().map(|(system, _)| system)).collect()
    }

    fn loaded_dice(&self) -> Option<LoadedDice> {
        LoadedDice::of(self.results[0].0.plan.dice())
    }

    fn remarks(&self) -> Vec<Line> {
        let results = self.results.iter();
        remarks::lines(results.map(|(system, test)| (system, &test.summary)))
    }

    /// Returns what every session begins with, and when it ends.
    fn terms(&self) -> String {
        let plan = &self.results[0].0.plan;
        let until = match self.limits.as_str() {
            "" => "the money runs out",
            limits => limits,
        };
        let (bankroll, rules) = (plan.bankroll(), plan.rules());
        format!("Each session starts with {bankroll}, until {until}. Table: {rules}.")
    }

    /// Returns where the rolls came from.
    pub(crate) fn source(&self) -> String {
        match &self.dice {
            BacktestDice::Log(log) => log.describe(),
            BacktestDice::Seed(seed) => {
                let loaded = self.loaded_dice().map(|dice| format!(". {dice}."));
                let (seed, rolls) = (wording::seed(seed), counted(self.rolls.len(), "roll"));
                format!("{seed} ({rolls}){}", loaded.unwrap_or_default())
            }
        }
    }

    /// Returns a row of headings, and then a row for each system.
    fn table(&self) -> Vec<Vec<String>> {
        let headlines = self.tests().map(|test| figures::headline(&test.summary));
        let mut rows = figures::one_below_another(&Vec::from_iter(headlines));
        let headings = ["Strategy", "Net", "Highest", "Lowest", "Buy-ins"];
        rows[0].splice(..0, headings.map(String::from));
        for (row, (system, test)) in rows[1..].iter_mut().zip(&self.results) {
            let highest = test.profits.iter().copied().fold(Money::ZERO, Money::max);
            let lowest = test.profits.iter().copied().fold(Money::ZERO, Money::min);
            let [net, highest, lowest] = [test.net, highest, lowest].map(|it| format!("{it:+}"));
            let (name, buy_ins) = (text::fit(&system.label, 30), grouped(test.sessions.len()));
            row.splice(..0, [name, net, highest, lowest, buy_ins]);
        }
        rows
    }

    /// Returns each system's profit against the rolls, ready to draw.
    pub(super) fn chart(&self) -> ProfitChart {
        let (rolls, source) = (counted(self.rolls.len(), "roll"), self.source());
        let line = |(system, test): &(System, Backtest)| {
            let mut figures = figures::in_brief(&figures::headline(&test.summary));
            figures.insert(0, ("Buy-ins".into(), grouped(test.sessions.len())));
            ProfitLine::new(&system.label, &test.profits, figures)
        };
        let source = source.lines().next().unwrap_or_default();
        let terms = format!("{} {source}", self.terms());
        ProfitChart {
            title: match &self.results[..] {
                [(only, _)] => format!("{} over {rolls}", only.label),
                several => format!("{} strategies over the same {rolls}", several.len()),
            },
            subtitle: charts::with_remarks(terms, &self.remarks()),
            lines: self.results.iter().map(line).collect(),
        }
    }
}
