//! `craps audit`.

use std::ffi::OsString;

use tumbledown_craps::audit::Audit;
use tumbledown_dice_log::Recorded;
use tumbledown_request::{
    Failure, Flag, Host, Outputs, Progress, Question, Report, Request, Result, Subcommand, text,
    wording::counted,
};

use super::fairness::Fairness;
use crate::{
    attachments::Attachments,
    backtest::{BacktestDice, BacktestReport},
    dice_log::LogFlags,
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<AuditRequest>(
    "craps audit",
    "Test whether a log of rolls looks like fair dice",
)
.with_examples(&["tumbledown craps audit friday.txt --chart friday.svg"]);

/// Asks whether recorded rolls look like fair dice.
#[derive(Clone, Debug, Default)]
pub struct AuditRequest {
    log: Option<OsString>,
    reading: LogFlags,
    attachments: Attachments,
}

impl Request for AuditRequest {
    fn flags() -> Vec<Flag<Self>> {
        let help = "A log of rolls, or a tally of totals and their counts";
        let log = Flag::file("log", "LOG", help, |ask: &mut Self| &mut ask.log);
        let reading = LogFlags::flags_within(|ask: &mut Self| &mut ask.reading);
        let help = "Draw the counts beside those of fair dice, in an .svg or .png file";
        let chart = Attachments::chart_flag(help).within(|ask: &mut Self| &mut ask.attachments);
        let log = log.operand().required();
        [log].into_iter().chain(reading).chain([chart]).collect()
    }
}

impl Question for AuditRequest {
    fn answer(
        self,
        host: &dyn Host,
        outputs: &mut dyn Outputs,
        _: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        self.attachments
            .around(host, outputs, || self.run(host), |it| it.chart().draw())
    }
}

impl AuditRequest {
    /// Reads the log, and tests it.
    pub fn run(&self, host: &dyn Host) -> Result<Fairness> {
        let name = self.log.as_deref().unwrap_or_default();
        let log = self.reading.read_any(name, host)?;
        let audit = match log.recorded() {
            Recorded::Rolls(rolls) => Audit::of_rolls(rolls),
            Recorded::Tally(counts) => Audit::of_tally(*counts),
        };
        Ok(Fairness {
            audit: audit.map_err(|error| Failure::wrong(format!("{}: {error}", name.display())))?,
            source: log.describe(),
            log: Some(log),
        })
    }
}

impl BacktestReport {
    /// Tests the rolls that the strategies were raced over.
    pub fn audit(self) -> Result<Fairness> {
        let audit = Audit::of_rolls(&self.rolls).map_err(Failure::wrong)?;
        let (source, log) = match self.dice {
            BacktestDice::Log(log) => (log.describe(), Some(log)),
            BacktestDice::Seed(seed) => {
                let (rolls, seed) = (counted(audit.rolls(), "roll"), text::safe(seed.as_str()));
                (format!("Dice: {rolls} of seed {seed}"), None)
            }
        };
        Ok(Fairness { audit, source, log })
    }
}
