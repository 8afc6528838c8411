//! An analysis that is ready to run: at once, as a quick estimate, or in parts for workers that
//! share no memory.

use serde::{Deserialize, Serialize};
use tumbledown_craps::analysis::{
    self, Analysis, MAX_PLANS, Method, Part, PendingAnalysis, Summaries,
};
use tumbledown_dice::Seed;
use tumbledown_request::{Failure, Progress, Result};

use super::{
    ranking::RankBy,
    results::{Analysed, AnalysisReport},
};
use crate::{explain::Explain, figures, system::System};

/// The sessions that an estimate shares out among the systems.
const ESTIMATE_SESSIONS: u64 = 9_000;

/// The fewest and the most that it gives to each.
const ESTIMATE_SHARE: [u64; 2] = [200, 4_000];

/// A worker learns each strategy's steps afresh, which fewer sessions than this do not repay.
const FEWEST_IN_A_RANGE: u64 = 50;

/// Each system of a batch keeps its own steps and is compared with each other, so a long sweep is
/// quicker and smaller in batches of this many.
const SMALL_BATCH: usize = 8;

/// Systems to analyse, and how.
#[derive(Clone, Debug)]
pub struct Study {
    pub(super) systems: Vec<System>,
    pub(super) method: Method,
    pub(super) sessions: u64,
    pub(super) seed: Seed,
    /// Whether the user knows the seed, or has no need to.
    pub(super) is_repeatable: bool,
    pub(super) rank_by: Option<RankBy>,
    pub(super) is_tabled: bool,
    pub(super) survive: Option<f64>,
    pub(super) pace: f64,
    pub(super) has_curves: bool,
    /// The share of the usual work that each exact attempt may take.
    pub(super) work: f64,
}

/// Sessions for one worker to play.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SessionRange {
    /// Which batch of systems they belong to.
    batch: usize,
    /// Its plans that have no exact answer.
    plans: Vec<usize>,
    first: u64,
    last: u64,
}

/// A study whose exact answers have been found, and which waits for the sessions of the rest.
#[derive(Debug)]
pub struct Unfinished {
    study: Study,
    drafts: Vec<PendingAnalysis>,
    /// The sessions that are still to be played. There are none if every answer is exact.
    pub ranges: Vec<SessionRange>,
}

impl Study {
    /// Makes a ranking that spends `work` on each exact attempt, or else plays `sessions`.
    pub(crate) fn ranking(
        systems: Vec<System>,
        rank_by: RankBy,
        pace: f64,
        (work, sessions): (f64, u64),
        seed: Seed,
    ) -> Self {
        Self {
            systems,
            method: Method::Auto,
            sessions,
            seed,
            is_repeatable: true,
            rank_by: Some(rank_by),
            is_tabled: true,
            survive: None,
            pace,
            has_curves: false,
            work,
        }
    }

    /// Finds the answer within about `memory` bytes, and leaves out the bankroll needed.
    pub(crate) fn run_briefly(
        self,
        memory: usize,
        progress: Progress<'_>,
    ) -> Result<AnalysisReport> {
        let batches = self.each(memory, |_, analysis| {
            analysis.without_bankroll_search().run(&self.seed, progress)
        })?;
        Ok(self.conclude(&batches))
    }

    /// Says whether exact answers also find how long sessions last, which only a chart shows.
    #[must_use]
    pub fn with_curves(self, has_curves: bool) -> Self {
        Self { has_curves, ..self }
    }

    /// Returns how many results there will be.
    pub fn size(&self) -> usize {
        self.systems.len()
    }

    /// Finds the answer, on this thread or on rayon's.
    pub(super) fn run(self, progress: Progress<'_>) -> Result<AnalysisReport> {
        const STEPS: u64 = 10_000;
        let all = self.size().div_ceil(self.batch_size()) as u64 * STEPS;
        let batches = self.each(usize::MAX, |batch, analysis| {
            analysis.run(&self.seed, |done, total| {
                let share = done as f64 / total.max(1) as f64;
                progress(batch as u64 * STEPS + (share * STEPS as f64) as u64, all)
            })
        })?;
        Ok(self.conclude(&batches))
    }

    /// Plays a few thousand sessions within about `memory` bytes, for a first answer.
    pub fn estimate(mut self, memory: usize, progress: Progress<'_>) -> Result<AnalysisReport> {
        let [fewest, most] = ESTIMATE_SHARE;
        (self.method, self.survive) = (Method::Simulate, None);
        self.sessions = (ESTIMATE_SESSIONS / self.size() as u64).clamp(fewest, most);
        self.run_briefly(memory, progress)
    }

    /// Finds the exact answers within about `memory` bytes, and cuts the rest up for `workers`.
    pub fn begin(self, memory: usize, workers: u16, progress: Progress<'_>) -> Result<Unfinished> {
        let drafts = self.each(memory, |_, analysis| analysis.begin(&self.seed, progress))?;
        let parts = u64::from(workers)
            .min(self.sessions / FEWEST_IN_A_RANGE)
            .max(1);
        let mut ranges = Vec::new();
        for (batch, plans) in drafts.iter().map(PendingAnalysis::unsolved).enumerate() {
            let range = |part| SessionRange {
                batch,
                plans: plans.clone(),
                first: self.sessions * part / parts + 1,
                last: self.sessions * (part + 1) / parts,
            };
            ranges.extend((0..parts).filter(|_| !plans.is_empty()).map(range));
        }
        Ok(Unfinished {
            study: self,
            drafts,
            ranges,
        })
    }

    /// Plays one of [`Unfinished::ranges`] within about `memory` bytes, and returns its totals.
    pub fn play(
        &self,
        range: &SessionRange,
        memory: usize,
        progress: Progress<'_>,
    ) -> Result<Vec<u8>> {
        let analysis = self
            .analyses(memory)
            .nth(range.batch)
            .ok_or(analysis::Error::Parts);
        let sessions = range.first..=range.last;
        let part =
            analysis.and_then(|it| it.simulate_part(&self.seed, &range.plans, sessions, progress));
        Ok(part.map_err(|error| self.failure(error))?.to_bytes())
    }

    /// Systems are analysed all together, so that every pair is compared, unless they are too many.
    fn batch_size(&self) -> usize {
        match self.size() {
            ..=MAX_PLANS => MAX_PLANS,
            _ => SMALL_BATCH,
        }
    }

    /// Returns the work, in batches.
    fn analyses(&self, memory: usize) -> impl Iterator<Item = Analysis> {
        self.systems.chunks(self.batch_size()).map(move |systems| {
            let analysis = Analysis::new(systems.iter().map(|system| system.plan.clone()));
            let analysis = analysis
                .sessions(self.sessions)
                .method(self.method)
                .work(self.work)
                .memory(memory);
            let analysis = self.survive.into_iter().fold(analysis, Analysis::survive);
            match self.has_curves {
                true => analysis,
                false => analysis.without_curve(),
            }
        })
    }

    fn each<T>(
        &self,
        memory: usize,
        work: impl Fn(usize, Analysis) -> Result<T, analysis::Error>,
    ) -> Result<Vec<T>> {
        let done =
            (self.analyses(memory).enumerate()).map(|(batch, analysis)| work(batch, analysis));
        done.collect::<Result<_, _>>()
            .map_err(|error| self.failure(error))
    }

    fn failure(&self, error: analysis::Error) -> Failure {
        match error {
            analysis::Error::Strategy(mistake) if !self.is_repeatable => mistake
                .explain()
                .with_note(format!("the seed was {}", self.seed)),
            _ => error.explain(),
        }
    }

    /// Puts together the answers of the batches, in their order.
    fn conclude(self, batches: &[Summaries]) -> AnalysisReport {
        let batch_size = self.batch_size();
        let summaries = batches.iter().flat_map(Summaries::summaries).cloned();
        let results = self.systems.into_iter().zip(summaries);
        let results = results.map(|(system, summary)| Analysed {
            figures: figures::all(&summary, self.pace, self.survive),
            notes: Vec::new(),
            system,
            summary,
        });
        let mut differences = Vec::new();
        for (batch, comparison) in batches.iter().enumerate() {
            for mut difference in comparison.differences().iter().copied() {
                difference.plans = difference.plans.map(|place| batch * batch_size + place);
                differences.push(difference);
            }
        }
        let mut report = AnalysisReport {
            results: results.collect(),
            differences,
            seed: self.seed,
            ranked_by: None,
            is_tabled: self.is_tabled || batches.len() > 1,
        };
        if let Some(ranking) = self.rank_by {
            report.rank(ranking);
        }
        report
    }
}

impl Unfinished {
    /// Takes the totals of each range, in order, and returns what one run would have.
    pub fn finish<'a>(self, totals: impl IntoIterator<Item = &'a [u8]>) -> Result<AnalysisReport> {
        let mut parts = vec![Vec::new(); self.drafts.len()];
        for (range, bytes) in self.ranges.iter().zip(totals) {
            parts[range.batch].push(Part::from_bytes(bytes).map_err(Explain::explain)?);
        }
        let batches = self.drafts.into_iter().zip(parts);
        let batches = batches.map(|(draft, parts)| draft.finish(parts).map_err(Explain::explain));
        Ok(self.study.conclude(&batches.collect::<Result<Vec<_>>>()?))
    }
}
