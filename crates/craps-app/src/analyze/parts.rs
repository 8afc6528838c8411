//! An analysis for workers that share no memory: a quick estimate, and the answer in parts.

use serde::{Deserialize, Serialize};
use tumbledown_craps::analysis::{self, Analysis, Draft, Method, Part};
use tumbledown_request::{Progress, Result};

use super::{command::Study, report::Comparison};
use crate::Explain;

/// The sessions that an estimate shares out among the contenders.
const ESTIMATE_SESSIONS: u64 = 9_000;

/// The fewest and the most that it gives to each.
const ESTIMATE_SHARE: [u64; 2] = [200, 4_000];

/// A worker learns each strategy's steps afresh, which fewer sessions than this do not repay.
const FEWEST_IN_A_RANGE: u64 = 50;

/// Sessions for one worker to play.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SessionRange {
    /// Which of [`Study::analyses`] they belong to.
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
    drafts: Vec<Draft>,
    ranges: Vec<SessionRange>,
}

impl Study {
    /// Returns how many results there will be.
    pub fn size(&self) -> usize {
        self.contenders.len()
    }

    /// Plays a few thousand sessions within about `memory` bytes, for a first answer.
    pub fn estimate(mut self, memory: usize, progress: Progress<'_>) -> Result<Comparison> {
        let [fewest, most] = ESTIMATE_SHARE;
        self.request.method = Method::Simulate;
        self.request.sessions = (ESTIMATE_SESSIONS / self.size() as u64).clamp(fewest, most);
        let reports = self.each(memory, |analysis| {
            analysis
                .without_bankroll_search()
                .run(self.seed(), progress)
        })?;
        Ok(self.conclude(reports))
    }

    /// Finds the exact answers within about `memory` bytes, and cuts the rest up for `workers`.
    pub fn begin(self, memory: usize, workers: u16, progress: Progress<'_>) -> Result<Unfinished> {
        let drafts = self.each(memory, |analysis| analysis.begin(self.seed(), progress))?;
        let sessions = self.request.sessions;
        let parts = u64::from(workers).min(sessions / FEWEST_IN_A_RANGE).max(1);
        let mut ranges = Vec::new();
        for (batch, plans) in drafts.iter().map(Draft::unsolved).enumerate() {
            ranges.extend(
                (0..parts)
                    .filter(|_| !plans.is_empty())
                    .map(|part| SessionRange {
                        batch,
                        plans: plans.clone(),
                        first: sessions * part / parts + 1,
                        last: sessions * (part + 1) / parts,
                    }),
            );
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
        let analysis = self.analyses().into_iter().nth(range.batch);
        let analysis = analysis
            .ok_or(analysis::Error::Parts)
            .map_err(Explain::explain)?
            .memory(memory);
        let part = analysis.simulate_part(
            self.seed(),
            &range.plans,
            range.first..=range.last,
            progress,
        );
        Ok(part.map_err(|error| self.failure(error))?.to_bytes())
    }

    fn each<T>(
        &self,
        memory: usize,
        work: impl Fn(Analysis) -> Result<T, analysis::Error>,
    ) -> Result<Vec<T>> {
        let done = self
            .analyses()
            .into_iter()
            .map(|analysis| work(analysis.memory(memory)));
        done.map(|done| done.map_err(|error| self.failure(error)))
            .collect()
    }
}

impl Unfinished {
    /// Returns the sessions that are still to be played. There are none if every answer is exact.
    pub fn ranges(&self) -> &[SessionRange] {
        &self.ranges
    }

    /// Takes the totals of each range, in order, and returns what [`Study::run`] would have.
    pub fn finish<'a>(self, totals: impl IntoIterator<Item = &'a [u8]>) -> Result<Comparison> {
        let mut parts = vec![Vec::new(); self.drafts.len()];
        for (range, bytes) in self.ranges.iter().zip(totals) {
            parts[range.batch].push(Part::from_bytes(bytes).map_err(Explain::explain)?);
        }
        let reports = self.drafts.into_iter().zip(parts);
        let reports = reports.map(|(draft, parts)| draft.finish(parts).map_err(Explain::explain));
        Ok(self.study.conclude(reports.collect::<Result<_>>()?))
    }
}

#[cfg(test)]
mod tests {
    use tumbledown_request::{InMemory, Report, Request, UNWATCHED};

    use crate::analyze::Analyze;

    #[test]
    fn any_number_of_workers_gives_the_answer_of_one_run_even_past_one_batch() {
        let settings = [
            ("strategy", "pass-line"),
            ("sweep", "unit=5..38:1"),
            ("method", "simulate"),
            ("sessions", "151"),
            ("shooters", "1"),
        ];
        let study = Analyze::read(settings)
            .unwrap()
            .prepare(&InMemory::new(7.into()))
            .unwrap();
        let whole = study.clone().run(UNWATCHED).unwrap().to_json().unwrap();
        for (workers, ranges) in [(1, 2), (3, 6)] {
            let unfinished = study.clone().begin(1 << 24, workers, UNWATCHED).unwrap();
            let play = |range| study.play(range, 1 << 24, UNWATCHED).unwrap();
            let totals = Vec::from_iter(unfinished.ranges().iter().map(play));
            assert_eq!(totals.len(), ranges);
            let merged = unfinished.finish(totals.iter().map(Vec::as_slice)).unwrap();
            assert_eq!(merged.to_json().unwrap(), whole);
        }
    }
}
