//! The files of one command, which appear together or not at all.

use std::{
    collections::HashMap,
    ffi::OsStr,
    fs::{self, File},
    path::{Path, PathBuf},
};

use tumbledown_request::{Contents, Failure, Outputs, Result};

use super::{
    read,
    temporary::Existing,
    write::{Draft, own_input, resolved},
};

/// Files that are still to appear. Dropping them leaves every folder as it was.
#[derive(Debug)]
pub struct Drafts {
    existing: Existing,
    /// Those that are not yet filled, by their one spelling.
    reserved: HashMap<PathBuf, Draft>,
    filled: Vec<Draft>,
}

impl Drafts {
    /// Starts with no file.
    pub fn new(existing: Existing) -> Self {
        Self {
            existing,
            reserved: HashMap::new(),
            filled: Vec::new(),
        }
    }

    /// Refuses to go on if any of the files would replace one of `inputs`.
    pub fn spare<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> Result {
        let is_written = |input: &&Path| {
            let target = resolved(input);
            input.exists() && self.filled.iter().any(|draft| draft.target == target)
        };
        let replaced = inputs.into_iter().find(is_written);
        replaced.map_or(Ok(()), |input| Err(own_input(input)))
    }

    /// Makes the files appear, the last first, so that a map never stands without its tileset.
    pub fn publish(self) -> Result {
        self.filled.into_iter().rev().try_for_each(Draft::publish)
    }
}

impl Outputs for Drafts {
    fn reserve(&mut self, name: &OsStr) -> Result {
        let draft = Draft::new(name.as_ref(), self.existing)?;
        match self.reserved.insert(draft.target.clone(), draft) {
            Some(_) => Err(
                Failure::wrong(format!("{} would be written twice", name.display()))
                    .with_hint("two outputs name the same file; give each its own"),
            ),
            None => Ok(()),
        }
    }

    fn write(&mut self, name: &OsStr, contents: Contents<'_>) -> Result {
        let reserved = self.reserved.remove(&resolved(name.as_ref()));
        let mut draft = reserved.map_or_else(|| Draft::new(name.as_ref(), self.existing), Ok)?;
        draft.fill(contents)?;
        self.filled.push(draft);
        Ok(())
    }

    fn rewrite(&mut self, name: &OsStr, before: &[u8], contents: Contents<'_>) -> Result {
        let (target, name) = (resolved(name.as_ref()), Path::new(name));
        read::inputs().retain(|input| *input != target);
        let mut draft = Draft::new(name, Existing::Replace)?;
        draft.fill(contents)?;
        // Of two edits at once, the second finds the file changed, and loses nothing of the first.
        let held = File::open(&target)?;
        let _ = cfg!(unix).then(|| held.lock());
        if held.metadata()?.permissions().readonly() {
            return Err(
                Failure::wrong(format!("{} is read-only", name.display())).with_hint("edit a copy")
            );
        }
        if fs::read(&target)? != before {
            return Err(Failure::unmet(format!(
                "{} was changed by something else meanwhile",
                name.display()
            ))
            .with_hint("run the command again"));
        }
        draft.publish()
    }
}
