//! `craps analyze`.

use tumbledown_craps::{
    analysis::{self, Analysis, MAX_PLANS, MAX_SESSIONS, Method},
    session::Plan,
    strategy::Number,
};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Failure, Flag, Host, Outputs, Progress, Question, Report, Request, Result, Subcommand, input,
    numbers,
};

use super::{
    ranking::Merit,
    report::{Comparison, Gap},
};
use crate::{
    Explain, attachments::Attachments, inputs, loading::Loading, sweep, sweep::Sweep, terms::Terms,
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<Analyze>(
    "craps analyze",
    "Find out what strategies do to a bankroll, exactly where possible",
)
.with_examples(&["tumbledown craps analyze pass-odds martingale --bankroll 300"])
.parallel();

/// Asks what strategies do to a bankroll.
#[derive(Clone, Debug)]
pub struct Analyze {
    strategies: Vec<String>,
    pub(super) method: Method,
    pub(super) sessions: u64,
    sweeps: Vec<Sweep>,
    rank_by: Option<Merit>,
    survive: Option<f64>,
    seed: Option<Seed>,
    terms: Terms,
    attachments: Attachments,
}

impl Default for Analyze {
    fn default() -> Self {
        Self {
            strategies: Vec::new(),
            method: Method::Auto,
            sessions: 1_000_000,
            sweeps: Vec::new(),
            rank_by: None,
            survive: None,
            seed: None,
            terms: Terms::default(),
            attachments: Attachments::default(),
        }
    }
}

impl Request for Analyze {
    fn flags() -> Vec<Flag<Self>> {
        let mut flags = vec![
            inputs::strategies_flag(|ask: &mut Self| &mut ask.strategies),
            Flag::choice(
                "method",
                "METHOD",
                "How to find the answer [default: auto]",
                [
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
                ],
                |ask: &mut Self, method| ask.method = method,
            ),
            Flag::value(
                "sessions",
                "N",
                "How many sessions a simulation plays [default: 1,000,000]",
                numbers::count(1..=MAX_SESSIONS),
                |ask: &mut Self, sessions| ask.sessions = sessions,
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
                    (Merit::Ahead, "ahead", "The chance of walking away ahead"),
                    (Merit::Goal, "goal", "The chance of leaving with --stop-win"),
                    (Merit::Average, "average", "The average result"),
                    (Merit::Broke, "broke", "The chance of not going broke"),
                ],
                |ask: &mut Self, merit| ask.rank_by = Some(merit),
            ),
            Flag::optional(
                "survive",
                "P",
                "Find the bankroll that covers every bet in this share of sessions, such as 95%",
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
                Attachments::csv_flag("Write the chance of each final net in a CSV file"),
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
        let study = self
            .prepare(host)?
            .with_curves(self.attachments.has_chart());
        self.attachments
            .around(outputs, || study.run(progress), |it| it.chart().draw())
    }
}

/// Reads `95%`, `95` or `0.95`. A bare 1 could be all or a hundredth, so it is refused.
fn share(typed: &str) -> Result<f64> {
    let (above, below) = numbers::fraction(typed)?;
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
        let contenders =
            sweep::contenders(&self.strategies, &self.sweeps, &self.terms, &rules, host)?;
        if self.rank_by == Some(Merit::Goal)
            && !contenders.iter().all(|contender| contender.has_goal)
        {
            return Err(Failure::wrong("--rank-by goal needs a goal").with_hint("add --stop-win D"));
        }
        Ok(Study {
            contenders,
            seed: host.seed(self.seed.as_ref())?,
            request: self.clone(),
            has_curves: false,
        })
    }
}

/// A strategy on the terms that it is to be analysed on: one column of the report.
#[derive(Clone, Debug)]
pub(crate) struct Contender {
    /// The strategy's name, and its value in any sweep.
    pub label: String,
    /// Its value in each sweep that touches it.
    pub swept: Vec<(String, Number)>,
    /// The names and values of the flags that make `craps replay` play the same plan.
    pub replay_settings: Vec<(&'static str, String)>,
    /// When a session ends, in words.
    pub limits: String,
    /// Whether there is a limit on winnings.
    pub has_goal: bool,
    /// The strategy, the table, the bankroll and the limits.
    pub plan: Plan,
}

/// An analysis that is ready to run.
#[derive(Clone, Debug)]
pub struct Study {
    pub(super) request: Analyze,
    pub(super) contenders: Vec<Contender>,
    seed: Seed,
    has_curves: bool,
}

impl Study {
    /// Says whether exact answers also find how long sessions last, which only a chart shows.
    #[must_use]
    pub fn with_curves(self, has_curves: bool) -> Self {
        Self { has_curves, ..self }
    }

    /// Finds the answer, on this thread or on rayon's.
    pub fn run(self, progress: Progress<'_>) -> Result<Comparison> {
        const STEPS: u64 = 10_000;
        let analyses = self.analyses();
        let all = analyses.len() as u64 * STEPS;
        let reports = analyses.iter().zip(0..).map(|(analysis, before)| {
            let report = analysis.run(self.seed(), |done, total| {
                let share = done as f64 / total.max(1) as f64;
                progress(before * STEPS + (share * STEPS as f64) as u64, all)
            });
            report.map_err(|error| self.failure(error))
        });
        let reports = reports.collect::<Result<_>>()?;
        Ok(self.conclude(reports))
    }

    /// Returns the work, in batches of as many contenders as one analysis takes.
    pub fn analyses(&self) -> Vec<Analysis> {
        let request = &self.request;
        let batch = |contenders: &[Contender]| {
            let analysis = Analysis::new(contenders.iter().map(|contender| contender.plan.clone()));
            let analysis = analysis.sessions(request.sessions).method(request.method);
            let analysis = request
                .survive
                .into_iter()
                .fold(analysis, Analysis::survive);
            if self.has_curves {
                analysis
            } else {
                analysis.without_curve()
            }
        };
        self.contenders.chunks(MAX_PLANS).map(batch).collect()
    }

    /// Returns the seed of every simulation.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Words the error of one of the analyses.
    pub fn failure(&self, error: analysis::Error) -> Failure {
        let seed_is_unseen = self.request.seed.is_none() && self.request.method != Method::Exact;
        match error {
            analysis::Error::Strategy(mistake) if seed_is_unseen => mistake
                .explain()
                .with_note(format!("the seed was {}", self.seed)),
            _ => error.explain(),
        }
    }

    /// Puts together the report of each of the analyses, in their order.
    pub fn conclude(self, reports: Vec<analysis::Report>) -> Comparison {
        let summaries = reports
            .iter()
            .flat_map(analysis::Report::summaries)
            .cloned();
        let gaps = reports.iter().enumerate().flat_map(|(batch, report)| {
            (report.differences().iter())
                .map(move |difference| Gap::new(difference, batch * MAX_PLANS))
        });
        let request = self.request;
        let mut comparison = Comparison {
            is_tabled: request.rank_by.is_some() || request.sweeps.len() > 1 || reports.len() > 1,
            results: self.contenders.into_iter().zip(summaries).collect(),
            gaps: gaps.collect(),
            seed: self.seed,
            ranked_by: None,
            survive: request.survive,
            pace: request.terms.pace(),
        };
        if let Some(merit) = request.rank_by {
            comparison.rank(merit);
        }
        comparison
    }
}
