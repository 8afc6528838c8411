//! `craps replay`.

use std::{ffi::OsString, slice};

use tumbledown_craps::{
    analysis::{self, MAX_SESSIONS},
    session::Plan,
};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Failure, Flag, Host, Outputs, Progress, Question, Report, Request, Result, Subcommand, input,
    numbers, wording, wording::grouped,
};

use super::ledger::Ledger;
use crate::{
    Explain, attachments::Attachments, casino::WatchedSession, dice_log::LogFlags, inputs,
    loading::Loading, terms::Terms,
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<ReplayRequest>(
    "craps replay",
    "Follow a strategy through one session, roll by roll",
)
.with_examples(&["tumbledown craps replay iron-cross --seed 7 --shooters 2"]);

/// Asks for one session of a strategy, roll by roll.
#[derive(Clone, Debug, Default)]
pub struct ReplayRequest {
    strategy: String,
    dice: Option<OsString>,
    log: LogFlags,
    seed: Option<Seed>,
    session: Option<u64>,
    terms: Terms,
    attachments: Attachments,
}

impl Request for ReplayRequest {
    fn flags() -> Vec<Flag<Self>> {
        let help = "A built-in name, or the path of a .craps file";
        let store = |ask: &mut Self, name| ask.strategy = name;
        let strategy = Flag::value("strategy", "STRATEGY", help, inputs::name, store);
        let help = "Take the rolls from a log, and stop when it does";
        let dice = Flag::file("dice", "FILE", help, |ask: &mut Self| &mut ask.dice);
        let seeded = ["seed", "session"].into_iter().chain(Loading::names());
        let mut flags = vec![strategy.operand().required(), dice.conflicting_with(seeded)];
        let log = LogFlags::flags_within(|ask: &mut Self| &mut ask.log);
        flags.extend(log.map(|flag| flag.requiring("dice")));
        flags.extend([
            input::seed_flag(|ask: &mut Self| &mut ask.seed),
            Flag::optional(
                "session",
                "I",
                "Which session of the seed to play, as `analyze` numbers them [default: 1]",
                numbers::count(1..=MAX_SESSIONS),
                |ask: &mut Self| &mut ask.session,
            )
            .requiring("seed"),
        ]);
        flags.extend(Terms::flags_within(|ask: &mut Self| &mut ask.terms));
        let loading = Loading::flags_within(|ask: &mut Self| &mut ask.terms.loading);
        let chart = Attachments::chart_flag("Draw profit against rolls in an .svg or .png file");
        let chart = chart.within(|ask: &mut Self| &mut ask.attachments);
        flags.into_iter().chain(loading).chain([chart]).collect()
    }
}

impl Question for ReplayRequest {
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

impl ReplayRequest {
    fn plan(&self, host: &dyn Host) -> Result<Plan> {
        let terms = &self.terms;
        let rules = terms.house.rules(host)?;
        let strategies = terms.strategies(slice::from_ref(&self.strategy), &rules, host)?;
        terms.plan(&strategies[0], &rules)
    }

    /// Starts the session, to be shown on the felt a step at a time.
    pub fn watch(&self, host: &dyn Host) -> Result<WatchedSession> {
        if self.dice.is_some() {
            return Err(Failure::wrong("a dice log cannot be watched at the table")
                .with_hint("leave out --dice, or backtest the log"));
        }
        let (plan, seed) = (self.plan(host)?, host.seed(self.seed.as_ref())?);
        Ok(WatchedSession::new(plan, seed, self.session.unwrap_or(1)))
    }

    /// Plays the session.
    pub fn run(&self, host: &dyn Host) -> Result<Ledger> {
        let (terms, plan) = (&self.terms, self.plan(host)?);

        if let Some(name) = &self.dice {
            let log = self.log.read(name, host)?;
            let start = (plan.replay_log(log.rolls().to_vec())).map_err(Explain::explain)?;
            return Ok(Ledger::new(plan, log.describe(), start, None, Some(log)));
        }

        let (seed, session) = (host.seed(self.seed.as_ref())?, self.session.unwrap_or(1));
        analysis::check_ends(&plan, &seed).map_err(Explain::explain)?;
        let (origin, number) = (wording::seed(&seed), grouped(session));
        let limits = terms.describe_limits();
        let source = format!("{origin} (session {number}, until {limits})");
        let start = plan.replay(&seed, session);
        let seeded = Some((seed, session));
        Ok(Ledger::new(plan, source, start, seeded, None))
    }
}
