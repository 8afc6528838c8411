//! Long work, during which Python's other threads run and Ctrl-C is heard.

use std::{
    ops::ControlFlow,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    time::Duration,
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};
use tumbledown_request::{Progress, Result};

use crate::failure::Raise;

/// How long a signal may wait.
const POLL: Duration = Duration::from_millis(40);

/// The stack of a program's main thread, which the parsers' limits on nesting count on.
const STACK: usize = 8 << 20;

/// Does `work` on `threads` other threads, or one for each core, while this one listens for
/// signals. Python runs its handlers only on its main thread, so the workers cannot.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    threads: Option<usize>,
    work: impl FnOnce(Progress<'_>) -> Result<T> + Send,
) -> PyResult<T> {
    // Each call has a pool of its own, since a shared one would have no threads after a fork.
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK);
    let pool = pool.num_threads(threads.unwrap_or(0)).build();
    let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    let is_cancelled = AtomicBool::new(false);
    let progress = |_, _| match is_cancelled.load(Ordering::Relaxed) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    py.detach(|| {
        let (sender, receiver) = mpsc::channel();
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(work(&progress))));
            loop {
                match receiver.recv_timeout(POLL) {
                    Ok(outcome) => return outcome.raise(),
                    Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                        .inspect_err(|_| is_cancelled.store(true, Ordering::Relaxed))?,
                    Err(gone) => return Err(PyRuntimeError::new_err(gone.to_string())),
                }
            }
        })
    })
}
