//! Failures as Python's exceptions.

use pyo3::{exceptions::PyRuntimeError, prelude::*};
use tumbledown_request::{Failure, FailureKind, Result, text};

pyo3::import_exception!(tumbledown._errors, InputError);

/// A result whose failure can be raised.
pub(crate) trait Raise<T> {
    /// A wrong request is an `InputError`, and any other failure a `RuntimeError`.
    fn raise(self) -> PyResult<T>;
}

impl<T> Raise<T> for Result<T> {
    fn raise(self) -> PyResult<T> {
        self.map_err(exception)
    }
}

fn exception(failure: Failure) -> PyErr {
    let whole = failure.to_string();
    let words = Vec::from_iter(whole.lines().map(text::safe)).join("\n");
    let hint = failure.hint().map(str::to_owned);
    let line = failure.position().map(|position| position.line);
    match failure.kind() {
        FailureKind::WrongRequest => InputError::new_err((words, hint, line)),
        FailureKind::Unmet | FailureKind::ReaderGone => PyRuntimeError::new_err(words),
    }
}
