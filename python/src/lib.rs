//! `tumbledown._native`: the core's requests and games, for the Python package. Settings go in
//! as the names and values of flags, and answers come out as JSON.

mod commands;
mod failure;
mod games;
mod query;
mod report;
mod work;

use pyo3::prelude::*;

/// Runs the terminal program, and returns its exit status.
#[pyfunction]
fn run_program(py: Python<'_>, arguments: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| tumbledown::run(arguments))
}

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::{
        commands::{ask, check_strategy, draw, flags, fresh_seed, write},
        games::{Adventure, CasinoTable},
        query::Keywords,
        report::HeldReport,
        run_program,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
