//! The keywords of a call, as flags and the host that they run with.

use std::{
    collections::BTreeMap,
    ffi::{CString, OsStr, OsString},
    sync::{Mutex, MutexGuard, PoisonError},
};

use pyo3::{exceptions::PyUserWarning, prelude::*};
use tumbledown::files::{self, Disk};
use tumbledown_dice::Seed;
use tumbledown_request::{Day, GivenFlags, Host, Progress, Result, Wanted, input};

use crate::work;

/// Flags, with the files that they name and the seed for want of one, so that asking again gives
/// the same answer.
#[pyclass(frozen, name = "Query", module = "tumbledown._native")]
#[derive(Debug)]
pub(crate) struct Keywords {
    flags: Vec<(String, OsString)>,
    /// Those that were handed over, and those that have been read from the disk since.
    files: Mutex<BTreeMap<OsString, Vec<u8>>>,
    seed: String,
    threads: Option<usize>,
    warnings: Mutex<Vec<String>>,
}

#[pymethods]
impl Keywords {
    #[new]
    fn new(
        flags: Vec<(String, OsString)>,
        files: BTreeMap<OsString, Vec<u8>>,
        seed: String,
        threads: Option<usize>,
    ) -> Self {
        Self {
            flags,
            files: Mutex::new(files),
            seed,
            threads,
            warnings: Mutex::default(),
        }
    }

    fn files_read(&self) -> BTreeMap<OsString, Vec<u8>> {
        self.files().clone()
    }
}

impl Keywords {
    /// Has `answer` work on the flags until it is done or interrupted.
    pub(crate) fn run<T: Send>(
        &self,
        py: Python<'_>,
        answer: impl FnOnce(&GivenFlags, Progress<'_>) -> Result<T> + Send,
    ) -> PyResult<T> {
        let answer =
            work::interruptible(py, self.threads, |progress| answer(&self.flags, progress));
        let warnings = std::mem::take(&mut *locked(&self.warnings));
        for warning in warnings {
            let category = py.get_type::<PyUserWarning>();
            PyErr::warn(py, &category, &CString::new(warning)?, 1)?;
        }
        answer
    }

    /// Keeps a remark for Python to raise as a warning once the work is done.
    pub(crate) fn warn(&self, warning: &str) {
        locked(&self.warnings).push(warning.to_owned());
    }

    pub(crate) fn files(&self) -> MutexGuard<'_, BTreeMap<OsString, Vec<u8>>> {
        locked(&self.files)
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Host for Keywords {
    fn has(&self, name: &OsStr) -> bool {
        self.files().contains_key(name) || Disk.has(name)
    }

    fn bytes(&self, file: Wanted<'_>) -> Result<Vec<u8>> {
        let mut known = self.files();
        match known.get(file.name) {
            Some(bytes) if bytes.len() as u64 > file.most_bytes => Err(file.too_large()),
            Some(bytes) => Ok(bytes.clone()),
            None => files::read(file).inspect(|bytes| {
                known.insert(file.name.to_owned(), bytes.clone());
            }),
        }
    }

    fn font_with(&self, character: char) -> Option<Vec<u8>> {
        Disk.font_with(character)
    }

    fn today(&self) -> Option<Day> {
        Disk.today()
    }

    fn fresh_seed(&self) -> Result<Seed> {
        input::seed(&self.seed)
    }
}
