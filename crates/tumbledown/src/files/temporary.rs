//! The hidden file that a draft is written to, which only `kill -9` or a power cut leaves behind.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    mem,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use tempfile::NamedTempFile;

/// What to do when the file to be written is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Refuse, and name `--force`.
    Keep,
    /// Put the new file in its place, once that is complete.
    Replace,
}

impl Existing {
    /// Returns what `--force` asks for, if it `is_given`.
    pub fn by_force(is_given: bool) -> Self {
        if is_given { Self::Replace } else { Self::Keep }
    }
}

/// On Windows a virus scanner holds a new file for a moment, and a rename fails until it lets go.
const RENAME_RETRIES: usize = if cfg!(windows) { 8 } else { 0 };

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes every temporary file, and lets no other be made. The process must end next.
pub(crate) fn discard_all() {
    let paths = unfinished();
    for path in paths.iter() {
        let _ = fs::remove_file(path);
    }
    mem::forget(paths);
}

/// A place on the list of files to delete if a signal comes.
#[derive(Debug)]
struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        unfinished().retain(|path| *path != self.0);
    }
}

#[derive(Debug)]
pub(super) struct Temporary {
    file: NamedTempFile,
    _listing: Listing,
}

impl Temporary {
    /// Makes an empty file beside `target`, with the permissions that it has or would get.
    pub(super) fn beside(target: &Path) -> io::Result<Self> {
        let folder = target.parent().ok_or(ErrorKind::InvalidFilename)?;
        let mut paths = unfinished();
        let file = tempfile::Builder::new()
            .prefix(".tumbledown-")
            .make_in(folder, |path| File::create_new(path))?;
        paths.push(file.path().to_owned());
        drop(paths);
        let _listing = Listing(file.path().to_owned());
        if let Ok(replaced) = fs::metadata(target) {
            file.as_file().set_permissions(replaced.permissions())?;
        }
        Ok(Self { file, _listing })
    }

    pub(super) fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Gives it the name `target`, in one step.
    pub(super) fn rename(self, target: &Path, existing: Existing) -> io::Result<()> {
        let mut file = self.file;
        let mut pauses = (0..)
            .map(|retry| Duration::from_millis(10 << retry))
            .take(RENAME_RETRIES);
        loop {
            let renamed = match existing {
                Existing::Keep => file.persist_noclobber(target),
                Existing::Replace => file.persist(target),
            };
            let Err(refused) = renamed else { return Ok(()) };
            match pauses.next() {
                Some(pause) if refused.error.kind() != ErrorKind::AlreadyExists => {
                    thread::sleep(pause)
                }
                _ => return Err(refused.error),
            }
            file = refused.file;
        }
    }
}
