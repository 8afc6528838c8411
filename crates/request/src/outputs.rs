//! Where a command's files go.

use std::{
    ffi::{OsStr, OsString},
    io::Write,
};

use crate::failure::Result;

/// Writes the whole contents of a file.
pub type Contents<'a> = &'a dyn Fn(&mut dyn Write) -> Result;

/// Takes the files of one command. None appears unless the whole command succeeds.
pub trait Outputs {
    /// Announces a file, so that a bad name is refused before any long work.
    fn reserve(&mut self, name: &OsStr) -> Result;

    /// Fills in a file that was announced.
    fn write(&mut self, name: &OsStr, contents: Contents<'_>) -> Result;

    /// Replaces a file that the command has read, unless it no longer holds what it did `before`.
    fn rewrite(&mut self, name: &OsStr, _before: &[u8], contents: Contents<'_>) -> Result {
        self.write(name, contents)
    }
}

/// The name and the contents of each of some files, in memory.
pub type NamedFiles = Vec<(OsString, Vec<u8>)>;

impl Outputs for NamedFiles {
    fn reserve(&mut self, _: &OsStr) -> Result {
        Ok(())
    }

    fn write(&mut self, name: &OsStr, contents: Contents<'_>) -> Result {
        let mut bytes = Vec::new();
        contents(&mut bytes)?;
        self.push((name.to_owned(), bytes));
        Ok(())
    }
}
