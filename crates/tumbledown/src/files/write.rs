//! Files that appear whole or not at all.

use std::{
    fs,
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tumbledown_request::{Contents, Failure, Result, cause};

use super::{
    read,
    temporary::{Existing, Temporary},
};

/// A file that is still to appear. Dropping it leaves the folder as it was.
///
/// Make the draft before long work, so that a bad path is refused at once. When files belong
/// together, fill them all before publishing any.
#[derive(Debug)]
pub struct Draft {
    /// The path as the user gave it, for messages.
    path: PathBuf,
    /// The path with links followed, so that replacing a link's file keeps the link.
    pub(super) target: PathBuf,
    existing: Existing,
    /// Made only when filled, so that interrupting the work before leaves nothing behind.
    contents: Option<Temporary>,
}

impl Draft {
    /// Checks that `path` can be written.
    pub fn new(path: &Path, existing: Existing) -> Result<Self> {
        let draft = Self {
            path: path.to_owned(),
            target: resolved(path),
            existing,
            contents: None,
        };
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Err(Failure::wrong(format!("{} is not a file", path.display()))
                .with_hint("give the name of a file to write"));
        }
        draft.spare_inputs()?;
        if existing == Existing::Keep && fs::symlink_metadata(path).is_ok() {
            return Err(draft.failure(&ErrorKind::AlreadyExists.into()));
        }
        Temporary::beside(&draft.target).map_err(|error| draft.failure(&error))?;
        Ok(draft)
    }

    /// Has `write` produce the whole contents, and sees them safely to the disk.
    pub fn fill(&mut self, write: Contents<'_>) -> Result {
        self.spare_inputs()?;
        let contents = Temporary::beside(&self.target).map_err(|error| self.failure(&error))?;
        let mut out = BufWriter::new(contents.file());
        let written = write(&mut out).and_then(|()| {
            out.flush()?;
            Ok(contents.file().sync_all()?)
        });
        written.map_err(|failure| match failure.io_error() {
            Some(error) => self.failure(&error),
            None => failure,
        })?;
        drop(out);
        self.contents = Some(contents);
        Ok(())
    }

    /// Returns what the system says of the contents, which publishing does not change.
    pub(crate) fn metadata(&self) -> Option<fs::Metadata> {
        self.contents.as_ref()?.file().metadata().ok()
    }

    /// Makes the file appear, in one step. A draft that was never filled changes nothing.
    pub fn publish(mut self) -> Result {
        let Some(contents) = self.contents.take() else {
            return Ok(());
        };
        (contents.rename(&self.target, self.existing)).map_err(|error| self.failure(&error))
    }

    fn spare_inputs(&self) -> Result {
        if read::inputs().contains(&self.target) {
            return Err(own_input(&self.path));
        }
        Ok(())
    }

    fn failure(&self, error: &io::Error) -> Failure {
        let path = self.path.display();
        let unwritable = format!("cannot write {path}: {}", cause(error));
        match error.kind() {
            ErrorKind::AlreadyExists => Failure::wrong(format!("{path} already exists"))
                .with_hint("choose another name, or replace it with --force"),
            ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
                Failure::wrong(unwritable).with_hint("name a file in a folder that exists")
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                Failure::unmet(unwritable)
                    .with_hint("write to a folder that you are allowed to change")
            }
            ErrorKind::FileTooLarge => Failure::unmet(unwritable)
                .with_hint("raise the limit on the size of a file, or write a smaller one"),
            _ => Failure::unmet(unwritable).with_hint("free some space, or write somewhere else"),
        }
    }
}

/// Returns the one spelling of `path`, with links followed, whether or not the file exists yet.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let in_its_folder = || {
        let path = std::path::absolute(path).ok()?;
        let folder = fs::canonicalize(path.parent()?).ok()?;
        Some(folder.join(path.file_name()?))
    };
    (fs::canonicalize(path).ok().or_else(in_its_folder)).unwrap_or_else(|| path.to_owned())
}

pub(super) fn own_input(path: &Path) -> Failure {
    Failure::wrong(format!("{} is this command's own input", path.display()))
        .with_hint("write to another name; not even --force replaces an input")
}
