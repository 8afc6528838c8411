//! Telling whether a save may be written over.

use std::{
    fs::{self, File, Metadata},
    path::{Path, PathBuf},
    time::SystemTime,
};

/// What changes about a file when anyone writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
    /// A clock's ticks are coarse, but each save is a new file.
    #[cfg(unix)]
    inode: u64,
}

impl From<Metadata> for Stamp {
    fn from(file: Metadata) -> Self {
        Self {
            bytes: file.len(),
            modified: file.modified().ok(),
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(&file),
        }
    }
}

impl Stamp {
    pub(super) fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(Self::from)
    }
}

/// Waits until no other game is saving to `path`, and keeps them waiting while the result lives.
pub(super) fn lock(path: &Path) -> Option<File> {
    File::open(path).ok().filter(|file| file.lock().is_ok())
}

pub(super) fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().readonly())
}

/// Returns `friday-2.json` for `friday.json`, or the first such name that is free.
pub(super) fn spare_name(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        let spare = path.with_file_name(name);
        spare.with_added_extension(path.extension().unwrap_or_default())
    };
    let free = (2..u32::MAX)
        .map(numbered)
        .find(|spare| fs::symlink_metadata(spare).is_err());
    free.unwrap_or_else(|| path.to_owned())
}
