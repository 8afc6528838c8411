//! `craps backtest`.

use std::ffi::OsString;

use tumbledown_craps::Roll;
use tumbledown_dice::Seed;
use tumbledown_request::{
    Failure, Flag, Host, Outputs, Progress, Question, Report, Request, Result, Subcommand, input,
    numbers,
};

use super::report::{BacktestDice, BacktestReport};
use crate::{
    Explain, attachments::Attachments, dice_log::LogFlags, inputs, loading::Loading, sweep,
    terms::Terms,
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<BacktestRequest>(
    "craps backtest",
    "Play strategies over a log of real rolls",
)
.with_examples(&["tumbledown craps backtest pass-odds iron-cross --seed 7 --length 300"]);

/// The most rolls that a seed can stand in for.
const MOST_ROLLS: u64 = 10_000_000;

/// The most rolls of all strategies together, since the profit after each is kept.
const MOST_IN_ALL: u64 = 100_000_000;

/// Asks how strategies would have fared over the same rolls.
#[derive(Clone, Debug, Default)]
pub struct BacktestRequest {
    strategies: Vec<String>,
    dice: Option<OsString>,
    log: LogFlags,
    seed: Option<Seed>,
    length: Option<u64>,
    terms: Terms,
    attachments: Attachments,
}

impl Request for BacktestRequest {
    fn flags() -> Vec<Flag<Self>> {
        let seeded = ["seed", "length"].into_iter().chain(Loading::names());
        let help = "The log of rolls to play";
        let dice = Flag::file("dice", "FILE", help, |ask: &mut Self| &mut ask.dice);
        let strategies = inputs::strategies_flag(|ask: &mut Self| &mut ask.strategies);
        let mut flags = vec![strategies, dice.conflicting_with(seeded)];
        let log = LogFlags::flags_within(|ask: &mut Self| &mut ask.log);
        flags.extend(log.map(|flag| flag.requiring("dice")));
        flags.extend([
            Flag::optional(
                "length",
                "N",
                "Play this many rolls of a seed, in place of a log",
                numbers::count(1..=MOST_ROLLS),
                |ask: &mut Self| &mut ask.length,
            ),
            input::seed_flag(|ask| &mut ask.seed),
        ]);
        let terms = Terms::flags_within(|ask: &mut Self| &mut ask.terms);
        flags.extend(terms.map(|flag| match flag.spec().name {
            "shooters" => flag.described("End after this many seven-outs"),
            _ => flag,
        }));
        let loading = Loading::flags_within(|ask: &mut Self| &mut ask.terms.loading);
        let files = [
            Attachments::chart_flag("Draw profit against rolls in an .svg or .png file"),
            Attachments::csv_flag(
                "Write each roll, and each strategy's profit after it, in a CSV file",
            ),
        ];
        let files = files.map(|flag| flag.within(|ask: &mut Self| &mut ask.attachments));
        flags.into_iter().chain(loading).chain(files).collect()
    }
}

impl Question for BacktestRequest {
    fn answer(
        self,
        host: &dyn Host,
        outputs: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let run = || self.run(host, progress);
        (self.attachments).around(host, outputs, run, |it| it.chart().draw())
    }
}

impl BacktestRequest {
    /// Plays each strategy over the rolls.
    pub fn run(&self, host: &dyn Host, progress: Progress<'_>) -> Result<BacktestReport> {
        let rules = self.terms.house.rules(host)?;
        let systems = sweep::systems(&self.strategies, &[], &self.terms, &rules, host)?;
        let (dice, rolls) = match (&self.dice, self.length) {
            (Some(name), _) => {
                let log = self.log.read(name, host)?;
                let rolls = log.rolls().to_vec();
                (BacktestDice::Log(log), rolls)
            }
            (None, Some(length)) => {
                let seed = host.seed(self.seed.as_ref())?;
                let rolls = systems[0].plan.seeded_rolls(&seed).take(length as usize);
                (BacktestDice::Seed(seed), Vec::<Roll>::from_iter(rolls))
            }
            (None, None) => {
                return Err(Failure::wrong("a backtest needs rolls to play").with_hint(
                    "give a log with --dice FILE, or a number of rolls with --length N",
                ));
            }
        };
        let (each, all) = (rolls.len() as u64, (rolls.len() * systems.len()) as u64);
        if all > MOST_IN_ALL {
            return Err(Failure::wrong(
                "the strategies times the rolls are over the limit of 100 million",
            )
            .with_hint("play fewer strategies at once, or over fewer rolls"));
        }
        let mut results = Vec::new();
        for system in systems {
            let before = results.len() as u64 * each;
            let progress = |done, _| progress(before + done, all);
            let test = (system.plan.backtest(&rolls, progress)).map_err(Explain::explain)?;
            let test = test.ok_or_else(|| Failure::unmet("cancelled"))?;
            results.push((system, test));
        }
        let limits = self.terms.describe_given_limits();
        Ok(BacktestReport {
            dice,
            rolls,
            limits,
            results,
        })
    }
}
