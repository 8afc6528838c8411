//! Long work on a thread of its own, so that the screen still answers.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use tumbledown_request::{Failure, Progress, Result};

const PACE: Duration = Duration::from_millis(30);

/// Work under way. Dropping it cancels the work.
#[derive(Debug)]
pub(in crate::screen) struct BackgroundJob<T> {
    state: Arc<State>,
    result: Receiver<T>,
}

#[derive(Debug, Default)]
struct State {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

impl<T: Send + 'static> BackgroundJob<T> {
    /// Starts `work`, and gives it the progress callback that the libraries take.
    pub(in crate::screen) fn start(
        work: impl FnOnce(Progress) -> T + Send + 'static,
    ) -> Result<Self> {
        let state = Arc::<State>::default();
        let shared = Arc::clone(&state);
        let progress = move |done, total| {
            shared.done.store(done, Relaxed);
            shared.total.store(total, Relaxed);
            match shared.cancelled.load(Relaxed) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        let (sender, result) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || sender.send(work(&progress)).is_ok());
        thread
            .map_err(|error| Failure::unmet(format!("a thread could not be started: {error}")))?;
        Ok(Self { state, result })
    }

    /// Returns how often to look in on the work.
    pub(in crate::screen) fn pace(&self) -> Duration {
        PACE
    }

    /// Returns how much is done, from 0 to 1.
    pub(in crate::screen) fn share(&self) -> f64 {
        let State { done, total, .. } = &*self.state;
        (done.load(Relaxed) as f64 / total.load(Relaxed).max(1) as f64).min(1.0)
    }

    /// Takes the result out of `job` if the work is over. It waits a moment first, so that quick
    /// work never shows a bar.
    pub(in crate::screen) fn finish(job: &mut Option<Self>) -> Option<T> {
        let received = job.as_ref()?.result.recv_timeout(2 * PACE);
        job.take_if(|_| !matches!(received, Err(RecvTimeoutError::Timeout)));
        received.ok()
    }
}

impl<T> Drop for BackgroundJob<T> {
    fn drop(&mut self) {
        self.state.cancelled.store(true, Relaxed);
    }
}
