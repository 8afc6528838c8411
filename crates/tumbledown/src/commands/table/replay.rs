//! `craps replay`.

use std::{path::PathBuf, slice};

use clap::{Args, ValueEnum};
use tumbledown_craps::{
    analysis::{self, MAX_SESSIONS},
    dice_log::Reading,
    session::Plan,
};

use super::{inputs, terms::Terms};
use crate::{
    console::Console,
    failure::Result,
    numbers::{self, counted, grouped},
    options::{JsonFlag, SeedFlag},
    report::Ledger,
    wording,
};

#[derive(Args, Debug)]
pub(crate) struct Replay {
    /// A built-in name, or the path of a .craps file
    strategy: String,
    /// Take the rolls from a log, and stop when it does
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "session"])]
    dice: Option<PathBuf>,
    /// Pick the reading of a log that could be read two ways
    #[arg(long, value_name = "READING", requires = "dice")]
    dice_as: Option<DiceAs>,
    #[command(flatten)]
    seed: SeedFlag,
    /// Which session of the seed to play, as `analyze` numbers them [default: 1]
    #[arg(long, value_name = "I", requires = "seed")]
    #[arg(value_parser = numbers::count::<u64>(1..=MAX_SESSIONS))]
    session: Option<u64>,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    terms: Terms,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum DiceAs {
    /// `3 4` and `34` are a 3 and then a 4
    Totals,
    /// `3 4` and `34` are one roll of 7
    Pairs,
}

impl Replay {
    pub(super) fn run(self, console: &mut Console) -> Result {
        self.json.apply(console);
        let terms = &self.terms;
        let strategy = terms.strategies(slice::from_ref(&self.strategy))?.remove(0);
        let plan = Plan::new(
            &strategy,
            &terms.table.rules()?,
            terms.bankroll.money(),
            terms.limits(),
        )?;
        let heading = format!(
            "{}, with {}\nTable: {}",
            strategy.name(),
            plan.bankroll(),
            plan.rules()
        );

        if let Some(path) = &self.dice {
            let reading = self.dice_as.map(|reading| match reading {
                DiceAs::Totals => Reading::Totals,
                DiceAs::Pairs => Reading::Pairs,
            });
            let rolls = inputs::dice_log(path, reading)?;
            let dice = format!(
                "Dice: {} from {}",
                counted(rolls.len(), "roll"),
                path.display()
            );
            let ledger = Ledger::new(plan.replay_log(rolls)?, None);
            return ledger.show(&format!("{heading}\n{dice}"), console);
        }

        let (seed, session) = (self.seed.resolve()?, self.session.unwrap_or(1));
        analysis::check_ends(&plan, &seed)?;
        let ledger = Ledger::new(plan.replay(&seed, session), Some((&seed, session)));
        let (seed, limits) = (wording::classic::seed(&seed), terms.describe_limits());
        let dice = format!("{seed} (session {}, until {limits})", grouped(session));
        ledger.show(&format!("{heading}\n{dice}"), console)
    }
}
