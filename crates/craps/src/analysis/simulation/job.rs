//! Sharing a range of sessions among threads.

use std::{
    mem,
    ops::{ControlFlow, RangeInclusive},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use tumbledown_dice::Seed;

use super::{runner::Runner, tally::Totals};
use crate::{
    analysis::{error::Error, memory, progress::OnProgress},
    session::{LANES, Plan},
};

/// More threads than this gain nothing that their tallies would not cost in memory.
#[cfg(feature = "parallel")]
const MOST_WORKERS: usize = 256;

/// A thread takes this many sessions at a time, and reports after about this many rolls.
const BLOCK_SESSIONS: u64 = 2_048;
const ROLLS_A_REPORT: u64 = 1 << 20;

/// The memory for remembered steps: for one plan on one thread, and for all of them together.
const RUNNER_BYTES: usize = 128 << 20;
const ALL_RUNNERS_BYTES: usize = 512 << 20;

/// Returns how much of `memory` each of `runners` may remember steps in.
pub(super) fn bytes_for_each(memory: usize, runners: usize) -> usize {
    RUNNER_BYTES.min(ALL_RUNNERS_BYTES.min(memory / 2) / runners.max(1))
}

/// An error, and the session that it came in.
type FailedSession = (u64, Error);

/// What one thread has played since it last reported. Each plan's sessions count.
#[derive(Default)]
struct Unreported {
    sessions: u64,
    rolls: u64,
}

struct Job<'a> {
    plans: &'a [Plan],
    /// How many sessions there are to play.
    count: u64,
    workers: usize,
    progress: OnProgress<'a>,
    /// The first session that no thread has taken.
    unclaimed: AtomicU64,
    done: AtomicU64,
    /// No session after this one matters: it is the last, or it failed.
    last_wanted: AtomicU64,
}

/// Plays `sessions`. Of several failures, it returns the one in the earliest session.
pub(super) fn run(
    plans: &[Plan],
    seed: &Seed,
    memory: usize,
    sessions: RangeInclusive<u64>,
    progress: OnProgress,
) -> Result<Totals, Error> {
    #[cfg(feature = "parallel")]
    let workers = rayon::current_num_threads().min(MOST_WORKERS);
    #[cfg(not(feature = "parallel"))]
    let workers = 1;
    let job = Job {
        plans,
        count: sessions.end() + 1 - sessions.start(),
        workers,
        progress,
        unclaimed: AtomicU64::new(*sessions.start()),
        done: AtomicU64::new(0),
        last_wanted: AtomicU64::new(*sessions.end()),
    };
    let found = Mutex::new((Totals::new(plans), Vec::new()));
    let work = |_| {
        let own = job.work(seed, bytes_for_each(memory, workers * plans.len()));
        let (totals, failures) = &mut *found.lock().unwrap_or_else(PoisonError::into_inner);
        match own {
            Ok(own) => totals.merge(own),
            Err(failure) => {
                job.last_wanted.fetch_min(failure.0, Relaxed);
                failures.push(failure);
            }
        }
    };
    #[cfg(feature = "parallel")]
    rayon::iter::ParallelIterator::for_each(
        rayon::iter::IntoParallelIterator::into_par_iter(0..workers),
        work,
    );
    #[cfg(not(feature = "parallel"))]
    (0..workers).for_each(work);

    let (totals, failures) = found.into_inner().unwrap_or_else(PoisonError::into_inner);
    let earliest = failures.into_iter().min_by_key(|(session, _)| *session);
    earliest.map_or(Ok(totals), |(_, error)| Err(error))
}

impl Job<'_> {
    fn work(&self, seed: &Seed, bytes: usize) -> Result<Totals, FailedSession> {
        let new_runner = |plan| Runner::new(plan, seed, bytes);
        let mut runners: Vec<Runner> = self.plans.iter().map(new_runner).collect();
        let mut totals = Totals::new(self.plans);
        self.play(&mut runners, &mut totals)?;
        for (tally, runner) in totals.tallies.iter_mut().zip(runners) {
            tally.counts = runner.into_counts();
        }
        Ok(totals)
    }

    fn play(&self, runners: &mut [Runner], totals: &mut Totals) -> Result<(), FailedSession> {
        let block = BLOCK_SESSIONS
            .min(self.count.div_ceil(8 * self.workers as u64))
            .next_multiple_of(LANES as u64);
        let (plans, size) = (self.plans, block as usize);
        // By plan, and then by session of the block.
        let mut expected = vec![0.0; plans.len() * size];
        let mut unreported = Unreported::default();
        loop {
            let first = self.unclaimed.fetch_add(block, Relaxed);
            let mut last = self.last_wanted.load(Relaxed).min(first + block - 1);
            if first > last {
                self.done.fetch_add(unreported.sessions, Relaxed);
                return Ok(());
            }
            let (mut failure, mut interruption) = (None, None);
            for (index, runner) in runners.iter_mut().enumerate() {
                let (tally, differences) =
                    (&mut totals.tallies[index], &mut totals.differences[index]);
                let played = runner.play(first..=last, |session, ending, course| {
                    let place = (session - first) as usize;
                    tally.add(&plans[index], session, ending, course);
                    for (earlier, moments) in differences.iter_mut().enumerate() {
                        moments.add(course.expected - expected[earlier * size + place]);
                    }
                    expected[index * size + place] = course.expected;
                    unreported.sessions += 1;
                    unreported.rolls += 8 + u64::from(course.rolls);
                    if unreported.rolls >= ROLLS_A_REPORT {
                        interruption = self.report(&mut unreported).err();
                    }
                    match interruption {
                        Some(_) => ControlFlow::Break(()),
                        None => ControlFlow::Continue(()),
                    }
                });
                if let Some(error) = interruption {
                    return Err((0, error));
                }
                if let Err((session, mistake)) = played {
                    // A later plan may still fail in an earlier session.
                    (failure, last) = (Some((session, mistake.into())), session - 1);
                }
            }
            failure.map_or(Ok(()), Err)?;
        }
    }

    #[cold]
    fn report(&self, unreported: &mut Unreported) -> Result<(), Error> {
        let sessions = mem::take(unreported).sessions;
        let done = self.done.fetch_add(sessions, Relaxed) + sessions;
        if (self.progress)(done / self.plans.len() as u64, self.count).is_break() {
            return Err(Error::Cancelled);
        }
        memory::has_room(memory::MARGIN)
            .then_some(())
            .ok_or(Error::OutOfMemory)
    }
}
