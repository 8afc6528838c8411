//! What can be known of a map before it is dug, which is enough to size any file.

use crate::area::Area;

/// What one cell of a map stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellKind {
    /// A cave or a tunnel, known by its row and column.
    Location,
    /// Five feet of a plan.
    Square,
}

/// The size of a map. A `Grid` has one before its dungeon is generated, and so has a `&Plan`.
#[derive(Clone, Copy, Debug)]
pub struct MapSize {
    pub(crate) cell: CellKind,
    /// The cells of one floor.
    pub(crate) area: Area,
    /// The cells that a picture shows.
    pub(crate) frame: Area,
    pub(crate) floors: u32,
    /// On all the floors together.
    pub(crate) locations: u64,
    /// The columns and the rows of the tileset.
    pub(crate) tileset: [u32; 2],
    pub(crate) suits: CellSizes,
}

/// The sides of a cell, in pixels, that suit a map when none is asked for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CellSizes {
    /// In a picture: it keeps a small map on a screen, and a large one legible.
    pub(crate) poster: u32,
    /// The least to which a PNG's cells shrink.
    pub(crate) coarsest: u32,
    pub(crate) tile: u32,
    /// The least at which a whole floor on one page is more than a grey smudge.
    pub(crate) overview: f64,
    /// The least at which it needs no sheets.
    pub(crate) legible: f64,
    /// The least at which its page need not be turned.
    pub(crate) upright: f64,
    /// The least on a sheet.
    pub(crate) comfortable: f64,
    /// The most on any page.
    pub(crate) ample: f64,
}

impl MapSize {
    /// Returns the tabletop's squares along a cell, when a location is to have so many.
    pub(crate) fn squares(self, to_a_location: u32) -> u32 {
        match self.cell {
            CellKind::Location => to_a_location,
            CellKind::Square => 1,
        }
    }
}
