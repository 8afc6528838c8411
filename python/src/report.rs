//! A report of any command, and the forms that it can take.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use tumbledown_request::{AnyReport, Failure, Report, Result, text};

use crate::failure::Raise;

/// A report, which is put in a form only when that form is wanted.
#[pyclass(frozen, module = "tumbledown._native")]
pub(crate) struct HeldReport(Mutex<AnyReport>);

impl HeldReport {
    pub(crate) fn new(report: AnyReport) -> Self {
        Self(Mutex::new(report))
    }

    fn form<T: Send>(&self, py: Python<'_>, make: fn(&dyn Report) -> Result<T>) -> PyResult<T> {
        py.detach(|| make(&**self.0.lock().unwrap_or_else(PoisonError::into_inner)))
            .raise()
    }
}

#[pymethods]
impl HeldReport {
    fn json(&self, py: Python<'_>) -> PyResult<String> {
        self.form(py, |report| report.to_json())
    }

    fn text(&self, py: Python<'_>) -> PyResult<String> {
        self.form(py, |report| {
            let lines = report.to_lines()?;
            Ok(Vec::from_iter(lines.iter().map(|line| text::safe(&line.text))).join("\n"))
        })
    }

    fn csv(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.form(py, |report| {
            let mut bytes = Vec::new();
            report.write_csv(&mut bytes).map(|()| bytes)
        })
    }
}

pub(crate) fn json(value: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(Failure::unmet).raise()
}
