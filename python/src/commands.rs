//! Any command of either game, by its name, and the files that it writes.

use std::{ffi::OsString, path::Path};

use pyo3::prelude::*;
use tumbledown::{
    REGISTRIES,
    files::{Disk, Drafts, Existing},
};
use tumbledown_craps::strategy::Strategy;
use tumbledown_craps_app::Explain;
use tumbledown_request::{Host, NamedFiles, Outputs, Subcommand};

use crate::{
    failure::Raise,
    query::Keywords,
    report::{HeldReport, json},
};

/// Returns the flags of `command` as JSON.
#[pyfunction]
pub(crate) fn flags(command: &str) -> PyResult<String> {
    json(&(Subcommand::named(command, REGISTRIES).raise()?.flags)())
}

/// Answers `command`, and writes the files that its flags name.
#[pyfunction]
pub(crate) fn ask(
    py: Python<'_>,
    command: &str,
    query: &Keywords,
    force: bool,
) -> PyResult<HeldReport> {
    query.run(py, |flags, progress| {
        let mut drafts = Drafts::new(Existing::by_force(force));
        let report =
            Subcommand::named(command, REGISTRIES)?.ask(flags, query, &mut drafts, progress)?;
        drafts.spare(query.files().keys().map(Path::new))?;
        drafts.publish()?;
        report.aside().inspect(|aside| query.warn(aside));
        Ok(HeldReport::new(report))
    })
}

/// Returns the files that `command` would write.
#[pyfunction]
pub(crate) fn draw(py: Python<'_>, command: &str, query: &Keywords) -> PyResult<NamedFiles> {
    query.run(py, |flags, progress| {
        let mut files = NamedFiles::new();
        Subcommand::named(command, REGISTRIES)?.ask(flags, query, &mut files, progress)?;
        Ok(files)
    })
}

/// Writes a file whole or not at all.
#[pyfunction]
pub(crate) fn write(name: OsString, contents: &[u8], force: bool) -> PyResult<()> {
    let mut drafts = Drafts::new(Existing::by_force(force));
    let written = drafts.write(&name, &|out| Ok(out.write_all(contents)?));
    written.and_then(|()| drafts.publish()).raise()
}

#[pyfunction]
pub(crate) fn check_strategy(name: &str, text: &str) -> PyResult<()> {
    Strategy::check(name, text)
        .map_err(Explain::explain)
        .raise()
}

#[pyfunction]
pub(crate) fn fresh_seed() -> PyResult<String> {
    Ok(Disk.fresh_seed().raise()?.as_str().to_owned())
}
