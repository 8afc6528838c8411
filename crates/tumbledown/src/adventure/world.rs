//! Which dungeon is meant: a recipe and a seed, or a level file.

use std::path::{Path, PathBuf};

use clap::Args;
use tumbledown_dice::Seed;
use tumbledown_dungeon::{Dungeon, Error, Grid};

use super::{explain::explain_with_seed, recipe::Recipe, saved::Expedition};
use crate::{
    failure::{Failure, Result},
    files, options,
    progress::Progress,
    save::{self, SaveFile},
};

/// Room for the largest level with something in every location.
const MOST_LEVEL_BYTES: u64 = 2_048 * files::MIB;

/// Which dungeon is meant. The default is a plain 6 x 8 one from a new seed.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct World {
    #[command(flatten)]
    pub(crate) recipe: Recipe,
    /// Any text; the same seed makes the same dungeon [default: drawn at random, and shown]
    #[arg(long, value_name = "S")]
    pub(crate) seed: Option<Seed>,
    /// Use a level file, or the dungeon of a save; --seed then changes only luck in play
    #[arg(long, value_name = "FILE.json", conflicts_with = "Recipe")]
    pub(crate) level: Option<PathBuf>,
}

impl World {
    /// Returns whether anything at all was chosen, be it only the seed.
    pub(crate) fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// Loads or generates the dungeon. `admit` can refuse its size, before any generating.
    pub(crate) fn dungeon(
        &self,
        admit: impl Fn(Grid) -> Result,
        progress: Progress<'_>,
    ) -> Result<Dungeon> {
        if let Some(path) = &self.level {
            let mut dungeon = load(path)?;
            admit(dungeon.grid())?;
            if let Some(seed) = &self.seed {
                dungeon.set_seed(seed);
            }
            return Ok(dungeon);
        }
        admit(self.recipe.grid()?)?;
        let seed = self.seed.clone().map_or_else(options::random_seed, Ok)?;
        let generated = self
            .recipe
            .builder()?
            .generate_with_progress(&seed, progress);
        generated.map_err(|error| explain_with_seed(error, self.seed.is_none().then_some(&seed)))
    }
}

fn load(path: &Path) -> Result<Dungeon> {
    let loaded = Dungeon::from_json(&files::read_text(path, "level", MOST_LEVEL_BYTES)?);
    // A pipe cannot be read a second time.
    if matches!(loaded, Err(Error::NotALevel(_))) && path.is_file() && save::kind_of(path).is_ok() {
        return SaveFile::resume(path).map(|(saved, _): (Expedition, _)| saved.dungeon);
    }
    loaded.map_err(|error| {
        let message = format!("cannot load the level {}: {error}", path.display());
        match error {
            Error::OutOfMemory => Failure::other(message).help("use a smaller level"),
            Error::TooLarge { .. } => {
                Failure::wrong(message).help("use a smaller level, or generate it from its seed")
            }
            Error::NewerLevel(_) => Failure::wrong(message).help("open it with a newer tumbledown"),
            Error::InTunnel {
                nearest_cave: Some(cave),
                ..
            } => Failure::wrong(message).help(format!("the nearest cave is at {cave}")),
            _ => Failure::wrong(message)
                .help("mend the file; `tumbledown dungeon debug-map --json` prints a sound one"),
        }
    })
}
