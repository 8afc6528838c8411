//! The two games that are played a command at a time.

use pyo3::prelude::*;
use tumbledown_craps_app::{casino, casino::CasinoGame};
use tumbledown_dungeon_app::{play, play::AdventureGame};
use tumbledown_request::{
    Report, Request, save,
    save::{Resumable, Saving},
};

use crate::{failure::Raise, query::Keywords, report::json, work::interruptible};

#[pyclass(module = "tumbledown._native", name = "Casino")]
#[derive(Debug)]
pub(crate) struct CasinoTable(CasinoGame);

#[pymethods]
impl CasinoTable {
    #[new]
    fn new(py: Python<'_>, query: &Keywords) -> PyResult<Self> {
        query.run(py, |flags, _| {
            let play = casino::TakeSeat::read(flags.iter().cloned())?;
            CasinoGame::begin(play.settings(query)?, Saving::On).map(Self)
        })
    }

    #[staticmethod]
    fn resume(py: Python<'_>, save: Vec<u8>, name: &str) -> PyResult<Self> {
        resume(py, save, name).map(Self)
    }

    fn turn(&mut self, command: &str) -> PyResult<String> {
        json(&self.0.turn(command).raise()?)
    }

    fn look(&self) -> String {
        self.0.look().join("\n")
    }

    fn json(&self) -> PyResult<String> {
        self.0.to_json().raise()
    }

    fn save(&self) -> PyResult<String> {
        save::text_of(&self.0).raise()
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }
}

#[pyclass(module = "tumbledown._native")]
#[derive(Debug)]
pub(crate) struct Adventure(AdventureGame);

#[pymethods]
impl Adventure {
    #[new]
    fn new(py: Python<'_>, query: &Keywords) -> PyResult<Self> {
        query.run(py, |flags, progress| {
            let play = play::DungeonRequest::read(flags.iter().cloned())?;
            AdventureGame::begin(&play, Saving::On, query, progress).map(Self)
        })
    }

    #[staticmethod]
    fn resume(py: Python<'_>, save: Vec<u8>, name: &str) -> PyResult<Self> {
        resume(py, save, name).map(Self)
    }

    fn turn(&mut self, command: &str) -> PyResult<Vec<String>> {
        self.0.turn(command).raise()
    }

    fn here(&self) -> PyResult<String> {
        json(&self.0.here())
    }

    fn hint(&mut self) -> PyResult<String> {
        json(&self.0.advice().raise()?)
    }

    fn json(&self) -> PyResult<String> {
        self.0.to_json().raise()
    }

    fn save(&self) -> PyResult<String> {
        save::text_of(&self.0).raise()
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }
}

fn resume<G: Resumable + Send>(py: Python<'_>, save: Vec<u8>, name: &str) -> PyResult<G> {
    interruptible(py, Some(1), |_| {
        G::resume(&save::wanted(name.as_ref()).text(save)?, name)
    })
}
