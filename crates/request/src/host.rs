//! What only a front end can supply: the contents of a named file, and a seed nobody chose.

use std::{
    collections::BTreeMap,
    ffi::{OsStr, OsString},
    ops::ControlFlow,
};

use tumbledown_dice::Seed;

use crate::{
    day::Day,
    decode,
    failure::{Failure, Result},
};

/// A mebibyte, the unit of limits on files.
pub const MIB: u64 = 1 << 20;

/// What a long call tells how far it has come: the work done, and the work in all.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) -> ControlFlow<()> + Sync);

/// For work that nobody watches or cancels.
pub const UNWATCHED: Progress<'static> = &|_, _| ControlFlow::Continue(());

/// A file that a request names.
#[derive(Clone, Copy, Debug)]
pub struct Wanted<'a> {
    /// The name as the user gave it.
    pub name: &'a OsStr,
    /// What messages call it, such as "dice log".
    pub what: &'a str,
    /// A larger file is refused.
    pub most_bytes: u64,
}

impl Wanted<'_> {
    /// Returns `the dice log friday.txt`.
    pub fn title(self) -> String {
        format!("the {} {}", self.what, self.name.display())
    }

    /// Returns the refusal of a file that is over the limit.
    pub fn too_large(self) -> Failure {
        let (title, limit) = (self.title(), self.most_bytes / MIB);
        Failure::wrong(format!("{title} is larger than the limit of {limit} MiB"))
            .with_hint("check that it is the right file, or shorten it")
    }

    /// Decodes the file's `bytes` as [`decode::decode`] does, and refuses what is not text.
    pub fn text(self, bytes: Vec<u8>) -> Result<String> {
        let text = decode::decode(bytes);
        if text.contains('\0') || text.starts_with(r"{\rtf") {
            return Err(
                Failure::wrong(format!("{} is not plain text", self.title()))
                    .with_hint("save it as plain text, or from a spreadsheet as CSV"),
            );
        }
        Ok(text)
    }
}

/// The surroundings that a request runs in.
pub trait Host {
    /// Returns whether there is a file called `name`.
    fn has(&self, name: &OsStr) -> bool;

    /// Returns the whole of a file.
    fn bytes(&self, file: Wanted<'_>) -> Result<Vec<u8>>;

    /// Returns a seed for a request that gives none.
    fn fresh_seed(&self) -> Result<Seed>;

    /// Returns today's date, if it has a clock.
    fn today(&self) -> Option<Day> {
        None
    }

    /// Returns one of the system's font files that can draw `character`, if it has any.
    fn font_with(&self, _character: char) -> Option<Vec<u8>> {
        None
    }

    /// Hears what a long request has found so far, for anyone who is watching.
    fn meanwhile(&self, _news: &str) {}

    /// Returns the whole of a text file, in any usual encoding.
    fn text(&self, file: Wanted<'_>) -> Result<String> {
        file.text(self.bytes(file)?)
    }

    /// Returns the seed that was `given`, or else a fresh one.
    fn seed(&self, given: Option<&Seed>) -> Result<Seed> {
        given.cloned().map_or_else(|| self.fresh_seed(), Ok)
    }
}

/// A host whose files and seed were handed over with the request, as in a browser.
#[derive(Clone, Debug)]
pub struct InMemory {
    files: BTreeMap<OsString, Vec<u8>>,
    seed: Seed,
}

impl InMemory {
    /// Makes a host with no files, which gives `seed` to a request that has none.
    pub fn new(seed: Seed) -> Self {
        let files = BTreeMap::new();
        Self { files, seed }
    }

    /// Adds a file.
    #[must_use]
    pub fn with_file(mut self, name: impl Into<OsString>, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(name.into(), bytes.into());
        self
    }
}

impl Host for InMemory {
    fn has(&self, name: &OsStr) -> bool {
        self.files.contains_key(name)
    }

    fn bytes(&self, file: Wanted<'_>) -> Result<Vec<u8>> {
        match self.files.get(file.name) {
            Some(bytes) if bytes.len() as u64 > file.most_bytes => Err(file.too_large()),
            Some(bytes) => Ok(bytes.clone()),
            None => {
                Err(Failure::wrong(format!("{} is missing", file.title()))
                    .with_hint("open it again"))
            }
        }
    }

    fn fresh_seed(&self) -> Result<Seed> {
        Ok(self.seed.clone())
    }
}
