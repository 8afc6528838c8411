//! The flags that say which dungeon a command is about.

use clap::Args;
use tumbledown_dungeon::{Dungeon, Error, Grid, MAX_LEVEL_LOCATIONS};

use crate::{
    adventure::{World, explain},
    failure::Result,
    options::ThreadsFlag,
    progress,
};

/// The flags that say which dungeon a command is about. Flatten them last, under their heading.
#[derive(Args, Debug)]
pub(crate) struct WorldArgs {
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten, next_help_heading = "The dungeon")]
    world: World,
}

impl WorldArgs {
    /// Starts the threads, and returns what was asked for.
    pub(super) fn start(self) -> Result<World> {
        self.threads.start()?;
        Ok(self.world)
    }

    /// Returns whether the dungeon's seed will be one that the user has not seen.
    pub(crate) fn draws_seed(&self) -> bool {
        self.world.seed.is_none() && self.world.level.is_none()
    }

    /// Loads or generates the dungeon. `admit` can refuse its size, before any generating.
    pub(crate) fn dungeon(self, admit: impl Fn(Grid) -> Result) -> Result<Dungeon> {
        let world = self.start()?;
        progress::with_bar("Digging", |progress| world.dungeon(admit, progress))
    }
}

/// Admits a dungeon that is small enough to be written out location by location.
pub(crate) fn level_sized(grid: Grid) -> Result {
    if grid.locations() <= MAX_LEVEL_LOCATIONS {
        return Ok(());
    }
    let failure = explain(Error::TooLarge {
        rows: grid.rows(),
        cols: grid.cols(),
        most: MAX_LEVEL_LOCATIONS,
    });
    Err(failure.help("use fewer --rows or --cols; only `generate` and `play` take larger dungeons"))
}
