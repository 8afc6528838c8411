//! The settings of a generated dungeon.

use std::ffi::OsString;

use tumbledown_dungeon::{
    Algorithm, Builder, Defaults, Difficulty, Dungeon, Grid, Hazard, Position, Shape, Wrap,
};
use tumbledown_request::{Host, Result};

use super::outline;
use crate::explain;

/// The settings of a generated dungeon. The difficulty, or else a default, fills in each `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    /// Rows of locations.
    pub rows: Option<u32>,
    /// Columns of locations.
    pub cols: Option<u32>,
    /// Extra passages, each of which makes a loop.
    pub interconnectivity: Option<u64>,
    /// The edges of the grid that passages may cross.
    pub wrap: Option<Wrap>,
    /// How the spanning tree is dug.
    pub algorithm: Option<Algorithm>,
    /// Whether extra passages go to dead ends first.
    pub braid: bool,
    /// The name of a built-in shape, or of a file with an outline.
    pub shape: Option<OsString>,
    /// Whether the start and the end are as far apart as can be found.
    pub farthest: bool,
    /// The percentage of caves that hold gems.
    pub treasure: Option<u32>,
    /// The fewest steps from the start to the end.
    pub min_distance: Option<u64>,
    /// The cave to start in.
    pub start: Option<Position>,
    /// The cave to end in.
    pub end: Option<Position>,
    /// How many monsters there are.
    pub monsters: Option<u64>,
    /// How many pits there are.
    pub pits: Option<u64>,
    /// How many thieves there are.
    pub thieves: Option<u64>,
    /// The kind of adventure, if it is one.
    pub difficulty: Option<Difficulty>,
    /// Whether a player must be able to go everywhere but the pits without a guess.
    pub no_guess: bool,
}

impl Recipe {
    /// Returns what fills in the settings that are not given.
    pub fn defaults(&self) -> Defaults {
        Defaults::of(self.difficulty)
    }

    /// Returns whether it asks for any hazard.
    pub fn has_hazards(&self) -> bool {
        self.difficulty.is_some() || self.hazards().iter().any(|&(_, count)| count > Some(0))
    }

    /// Returns the grid that it asks for.
    pub fn grid(&self) -> Result<Grid> {
        let (rows, cols) = self.defaults().size;
        let wrap = self.wrap.unwrap_or(self.defaults().wrap);
        Grid::new(self.rows.unwrap_or(rows), self.cols.unwrap_or(cols), wrap)
            .map_err(explain::dungeon::failure)
    }

    /// Returns the grid and the library's settings, reading any outline, which sets the size.
    pub(crate) fn builder(&self, host: &dyn Host) -> Result<(Grid, Builder)> {
        fn set<T>(
            builder: Builder,
            value: Option<T>,
            setter: impl Fn(Builder, T) -> Builder,
        ) -> Builder {
            value.into_iter().fold(builder, setter)
        }
        let (mut grid, size) = (self.grid()?, (self.rows, self.cols));
        let shape = |name: &OsString| outline::shape(name, size, grid.wrap(), host);
        let shape = self.shape.as_ref().map(shape).transpose()?;
        if let Some(Shape::Drawn(outline)) = &shape {
            grid = Grid::new(outline.rows(), outline.cols(), grid.wrap())
                .map_err(explain::dungeon::failure)?;
        }
        let mut builder = Dungeon::builder(grid.rows(), grid.cols()).wrap(grid.wrap());
        builder = set(builder, self.interconnectivity, Builder::interconnectivity);
        builder = builder.braid(self.braid).farthest(self.farthest);
        builder = set(builder, self.algorithm, Builder::algorithm);
        builder = set(builder, shape, Builder::shape);
        builder = builder.no_guess(self.no_guess);
        builder = set(builder, self.treasure, Builder::treasure);
        builder = set(builder, self.min_distance, Builder::min_distance);
        builder = set(builder, self.start, Builder::start);
        builder = set(builder, self.end, Builder::end);
        for (hazard, count) in self.hazards() {
            builder = set(builder, count, |builder, count| {
                builder.hazards(hazard, count)
            });
        }
        Ok((grid, set(builder, self.difficulty, Builder::difficulty)))
    }

    /// Returns whether it asks for anything but a rectangle of Kruskal's with random ends.
    pub(crate) fn is_textured(&self) -> bool {
        let is_kruskal = self.algorithm.unwrap_or_default() == Algorithm::Kruskal;
        !is_kruskal || self.braid || self.shape.is_some() || self.farthest
    }

    pub(super) fn hazards(&self) -> [(Hazard, Option<u64>); 3] {
        [
            (Hazard::Monster, self.monsters),
            (Hazard::Pit, self.pits),
            (Hazard::Thief, self.thieves),
        ]
    }
}
