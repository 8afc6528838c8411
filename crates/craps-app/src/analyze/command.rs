//! `craps analyze`.

use tumbledown_craps::analysis::{MAX_SESSIONS, Method};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Failure, Flag, Host, Outputs, Progress, Question, Report, Request, Result, Subcommand, input,
    numbers,
};

use super::{ranking::RankBy, study::Study};
use crate::{
    attachments::Attachments,
    inputs,
    loading::Loading,
    sweep::{self, Sweep},
    terms::Terms,
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<Analyze>(
    "craps analyze",
    "Find out what strategies do to a bankroll, exactly where possible",
)
.with_examples(&["tumbledown craps analyze pass-odds martingale --bankroll 300"])
.parallel();

/// Asks what strategies do to a bankroll.
#[derive(Clone, Debug, Default)]
pub struct Analyze {
    strategies: Vec<String>,
    pub(super) method: Method,
    pub(super) sessions: Option<u64>,
    sweeps: Vec<Sweep>,
    rank_by: Option<RankBy>,
    survive: Option<f64>,
    seed: Option<Seed>,
    terms: Terms,
    attachments: Attachments,
}

impl Request for Analyze {
    fn flags() -> Vec<Flag<Self>> {
        let mut flags = vec![
            inputs::strategies_flag(|ask: &mut Self| &mut ask.strategies),
            method_flag().within(|ask: &mut Self| &mut ask.method),
            Flag::value(
                "sessions",
                "N",
                "How many sessions a simulation plays [default: 1,000,000]",
                numbers::count(1..=MAX_SESSIONS),
                |ask: &mut Self, sessions| ask.sessions = Some(sessions),
            ),
            Flag::value(
                "sweep",
                "NAME=A,B,C",
                "Compare values of a `param`, bankroll, stop-win, stop-loss or shooters; \
                 takes ranges (10..50:5), and can be given more than once",
                str::parse,
                |ask: &mut Self, sweep| ask.sweeps.push(sweep),
            )
            .repeatable(),
            Flag::choice(
                "rank-by",
                "FIGURE",
                "Put the results in one table, best first",
                [
                    (RankBy::AHEAD, "ahead", "The chance of walking away ahead"),
                    (RankBy::GOAL, "goal", "The chance of leaving with the goal"),
                    (RankBy::AVERAGE, "average", "The average result"),
                    (
                        RankBy::SAFETY,
                        "safety",
                        "The chance of not losing half or more",
                    ),
                    (RankBy::SAFETY, "broke", "The same as safety"),
                ],
                |ask: &mut Self, ranking| ask.rank_by = Some(ranking),
            ),
            Flag::optional(
                "survive",
                "P",
                "Find the least bankroll that covers every bet in this share of sessions, such as 95%",
                share,
                |ask| &mut ask.survive,
            ),
            input::seed_flag(|ask| &mut ask.seed),
        ];
        flags.extend(Terms::flags_within(|ask: &mut Self| &mut ask.terms));
        flags.extend(Loading::flags_within(|ask: &mut Self| {
            &mut ask.terms.loading
        }));
        flags.extend(
            [
                Attachments::chart_flag("Draw the results in an .svg or .png file"),
                Attachments::csv_flag(
                    "Write the chance of each final net, and the headline, in a CSV file",
                ),
            ]
            .map(|flag| flag.within(|ask: &mut Self| &mut ask.attachments)),
        );
        flags
    }
}

impl Question for Analyze {
    fn answer(
        self,
        host: &dyn Host,
        outputs: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let study = self.prepare(host)?;
        self.attachments.around(
            host,
            outputs,
            || study.run(progress),
            |it| it.chart().draw(),
        )
    }
}

/// Makes `--method`.
pub(crate) fn method_flag() -> Flag<Method> {
    let choices = [
        (
            Method::Auto,
            "auto",
            "Exact when that is quick, and otherwise simulated",
        ),
        (
            Method::Exact,
            "exact",
            "Count every way that the dice can fall, or refuse",
        ),
        (Method::Simulate, "simulate", "Play sessions"),
    ];
    let help = "How to find the answer [default: auto]";
    Flag::choice("method", "METHOD", help, choices, |method, chosen| {
        *method = chosen
    })
}

/// Reads `95%`, `95` or `0.95`. A bare 1 could be all or a hundredth, so it is refused.
fn share(typed: &str) -> Result<f64> {
    let (above, below) = numbers::small(typed)?;
    let is_bare_percentage = above > below && !typed.contains('%');
    let share = above as f64 / below as f64 / if is_bare_percentage { 100.0 } else { 1.0 };
    (0.0 < share && share < 1.0)
        .then_some(share)
        .ok_or_else(|| {
            Failure::wrong("it must be above 0% and below 100%").with_hint("for example: 95%")
        })
}

impl Analyze {
    /// Reads and checks everything that the request names. This is quick, and the rest may not be.
    pub fn prepare(&self, host: &dyn Host) -> Result<Study> {
        let rules = self.terms.house.rules(host)?;
        let systems = sweep::systems(&self.strategies, &self.sweeps, &self.terms, &rules, host)?;
        if self.rank_by == Some(RankBy::GOAL) && systems[0].plan.goal().is_none() {
            return Err(Failure::wrong("--rank-by goal needs a goal").with_hint("add --stop-win D"));
        }
        Ok(Study {
            systems,
            method: self.method,
            sessions: self.sessions.unwrap_or(1_000_000),
            seed: host.seed(self.seed.as_ref())?,
            is_repeatable: self.seed.is_some() || self.method == Method::Exact,
            rank_by: self.rank_by,
            is_tabled: self.rank_by.is_some() || self.sweeps.len() > 1,
            survive: self.survive,
            pace: self.terms.pace(),
            has_curves: self.attachments.has_chart(),
            work: 1.0,
        })
    }
}
