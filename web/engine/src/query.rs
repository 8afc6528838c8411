//! The settings of a link, as a request and the files that it names.

use std::ffi::{OsStr, OsString};

use serde::Deserialize;
use ts_rs::TS;
use tumbledown_craps::table::Rules;
use tumbledown_craps_app::house::House;
use tumbledown_dice::Seed;
use tumbledown_request::{Host, InMemory, Request, Result, Wanted};

use crate::{browser, calls::HAS_PAGES, files::File};

/// A link carries the text of the file `NAME` as the flag `file.NAME`.
pub(crate) const FILE_PREFIX: &str = "file.";

/// The flags of a link, and any files that are too large to travel in one.
#[derive(Deserialize, TS)]
pub(crate) struct Query {
    flags: Vec<(String, String)>,
    #[ts(optional)]
    files: Option<Vec<File>>,
}

impl Query {
    /// Makes the query of a link.
    pub(crate) fn of(flags: Vec<(String, String)>) -> Self {
        Self { flags, files: None }
    }

    /// Returns the rules that the flags of a [`House`] pick.
    pub(crate) fn rules(self) -> Result<Rules> {
        let (house, host) = self.read::<House>()?;
        house.rules(&host)
    }

    /// Adds a flag.
    pub(crate) fn with(mut self, name: &str, value: &str) -> Self {
        self.flags.push((name.to_owned(), value.to_owned()));
        self
    }

    /// Returns the request that the flags make, and the host to run it with.
    pub(crate) fn read<R: Request>(self) -> Result<(R, LinkedFiles)> {
        let (flags, host) = self.split();
        Ok((R::read(flags)?, host))
    }

    /// Returns the flags themselves, and a host with the files.
    pub(crate) fn split(self) -> (Vec<(String, OsString)>, LinkedFiles) {
        let (mut host, mut settings) = (InMemory::new(browser::fresh_seed()), Vec::new());
        for (name, value) in self.flags {
            match name.strip_prefix(FILE_PREFIX) {
                Some(file) => host = host.with_file(file, value),
                None => settings.push((name, value.into())),
            }
        }
        for file in self.files.unwrap_or_default() {
            host = host.with_file(file.name, file.bytes.0);
        }
        (settings, LinkedFiles(host))
    }
}

/// The files of a query.
pub(crate) struct LinkedFiles(InMemory);

impl Host for LinkedFiles {
    fn has(&self, name: &OsStr) -> bool {
        self.0.has(name)
    }

    fn bytes(&self, file: Wanted<'_>) -> Result<Vec<u8>> {
        self.0.bytes(file)
    }

    fn fresh_seed(&self) -> Result<Seed> {
        self.0.fresh_seed()
    }

    /// The first load has no room for the tables of encodings, and a link's text needs none.
    fn text(&self, file: Wanted<'_>) -> Result<String> {
        match HAS_PAGES {
            true => self.0.text(file),
            false => Ok(String::from_utf8_lossy(&self.bytes(file)?).into_owned()),
        }
    }
}
