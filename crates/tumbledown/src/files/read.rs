//! The files and the entropy of this computer.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
    time::UNIX_EPOCH,
};

use tumbledown_dice::Seed;
use tumbledown_pictures::font_has;
use tumbledown_request::{Day, Failure, Host, Result, Wanted, cause};

/// The host of a program that runs on the user's own computer.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Host for Disk {
    fn has(&self, name: &OsStr) -> bool {
        Path::new(name).exists()
    }

    fn bytes(&self, file: Wanted<'_>) -> Result<Vec<u8>> {
        inputs().extend(fs::canonicalize(file.name));
        read(file)
    }

    fn meanwhile(&self, news: &str) {
        crate::progress::announce(news);
    }

    fn font_with(&self, character: char) -> Option<Vec<u8>> {
        static FONTS: LazyLock<fontdb::Database> = LazyLock::new(|| {
            let mut fonts = fontdb::Database::new();
            fonts.load_system_fonts();
            fonts
        });
        let mut faces = Vec::from_iter(FONTS.faces());
        faces.sort_by_key(|face| {
            let is_upright = face.style == fontdb::Style::Normal;
            let from_regular = face.weight.0.abs_diff(fontdb::Weight::NORMAL.0);
            (!is_upright, from_regular, &face.post_script_name)
        });
        faces.into_iter().find_map(|face| {
            FONTS.with_face_data(face.id, |file, _| {
                font_has(file, character).then(|| file.to_vec())
            })?
        })
    }

    fn today(&self) -> Option<Day> {
        Day::at_unix_time(UNIX_EPOCH.elapsed().ok()?.as_secs())
    }

    fn fresh_seed(&self) -> Result<Seed> {
        Seed::random().map_err(|error| Failure::unmet(error).with_hint("give one with --seed"))
    }
}

/// Returns the files that have been read as input, with links followed. No draft replaces one.
pub(super) fn inputs() -> MutexGuard<'static, Vec<PathBuf>> {
    static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns the whole of a file, which unlike an input of [`Disk`] may be replaced later.
pub fn read(file: Wanted<'_>) -> Result<Vec<u8>> {
    read_bytes(file.name.as_ref(), file.most_bytes).map_err(|error| {
        let unreadable = format!("cannot read {}: {}", file.title(), cause(&error));
        match error.kind() {
            ErrorKind::FileTooLarge => file.too_large(),
            ErrorKind::NotFound
            | ErrorKind::IsADirectory
            | ErrorKind::NotADirectory
            | ErrorKind::InvalidFilename => Failure::wrong(unreadable).with_hint("check the path"),
            ErrorKind::PermissionDenied => Failure::wrong(unreadable),
            _ => Failure::unmet(unreadable),
        }
    })
}

fn read_bytes(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > most_bytes {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(usize::try_from(size).unwrap_or(usize::MAX))?;
    // A pipe or a device has no size, and may have no end.
    if file.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}
