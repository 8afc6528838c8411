//! `craps optimize`.

use std::ffi::OsString;

use tumbledown_craps::{
    optimize::{LineSide, Search},
    table::Money,
};
use tumbledown_request::{
    Flag, Host, Outputs, Progress, Question, Report, Request, Result, Subcommand,
};

use super::best_play::BestPlay;
use crate::{attachments::WithFiles, house::House, money, terms::Bankroll};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<Optimize>(
    "craps optimize",
    "Find the way to bet that gives the best chance of reaching a goal",
)
.with_examples(&["tumbledown craps optimize --bankroll 500 --goal 1000"])
.parallel();

/// Asks for the way to bet that gives the best chance of a goal.
#[derive(Clone, Debug, Default)]
pub struct Optimize {
    bankroll: Bankroll,
    goal: Option<Money>,
    side: LineSide,
    max_risk: Option<Money>,
    step: Option<Money>,
    house: House,
    output: Option<OsString>,
}

impl Request for Optimize {
    fn flags() -> Vec<Flag<Self>> {
        let own = [
            Flag::optional(
                "goal",
                "D",
                "The dollars to leave with, bankroll included [default: twice the bankroll]",
                money::parse,
                |ask: &mut Self| &mut ask.goal,
            ),
            Flag::choice(
                "side",
                "SIDE",
                "Which line bets may be used [default: both]",
                [
                    (LineSide::Pass, "pass", ""),
                    (LineSide::Dont, "dont", ""),
                    (LineSide::Both, "both", ""),
                ],
                |ask: &mut Self, side| ask.side = side,
            ),
            Flag::optional(
                "max-risk",
                "D",
                "The most on the table at once, odds included",
                money::parse,
                |ask: &mut Self| &mut ask.max_risk,
            ),
            Flag::optional(
                "step",
                "D",
                "Try bets in steps of this [default: one chip, and more past a goal of 1,000 chips]",
                money::parse,
                |ask: &mut Self| &mut ask.step,
            ),
        ];
        Bankroll::flags_within(|ask: &mut Self| &mut ask.bankroll)
            .chain(own)
            .chain(House::flags_within(|ask: &mut Self| &mut ask.house))
            .chain([Flag::output(
                "output",
                "Write the best play as a strategy, in a .craps file",
                |ask: &mut Self, name| ask.output = Some(name),
            )])
            .collect()
    }
}

impl Question for Optimize {
    fn answer(
        self,
        host: &dyn Host,
        outputs: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let search = self.prepare(host)?;
        (self.output.iter()).try_for_each(|name| outputs.reserve(name))?;
        let mut answer = WithFiles::new(BestPlay::find(search, progress)?);
        if let Some(name) = self.output {
            answer.attach(name, outputs, |best, out| {
                Ok(out.write_all(best.strategy()?.as_bytes())?)
            })?;
        }
        Ok(answer)
    }
}

impl Optimize {
    /// Reads any table file, and fills in the defaults.
    pub fn prepare(&self, host: &dyn Host) -> Result<Search> {
        let bankroll = self.bankroll.money();
        Ok(Search {
            rules: self.house.rules(host)?,
            bankroll,
            goal: self.goal.unwrap_or(bankroll + bankroll),
            side: self.side,
            max_risk: self.max_risk,
            step: self.step,
        })
    }
}
