//! Seeds and the names of files, as people type them.

use tumbledown_dice::Seed;

use crate::{
    failure::{Failure, Result},
    flag::Flag,
};

/// Reads a seed, which can be any text.
pub fn seed(typed: &str) -> Result<Seed> {
    typed.parse().map_err(Failure::wrong)
}

/// Returns `--seed`, for a request that keeps it in `field`.
pub fn seed_flag<R: 'static>(field: fn(&mut R) -> &mut Option<Seed>) -> Flag<R> {
    let help = "Any text; the same seed repeats the run [default: drawn at random, and shown]";
    Flag::optional("seed", "S", help, seed, field)
}

/// Returns the extension of the file called `name`, if it has one.
pub fn extension(name: &std::ffi::OsStr) -> Option<String> {
    let name = name.to_string_lossy();
    let (stem, extension) = name.rsplit(['/', '\\']).next()?.rsplit_once('.')?;
    (!stem.is_empty()).then(|| extension.to_lowercase())
}
