//! The choices that an export offers.

use std::{ops::RangeInclusive, sync::Arc};

use crate::own_tiles::OwnTiles;

/// The pixels that a location, or a plan's square, can measure along each side.
pub const CELL_SIZES: RangeInclusive<u32> = 8..=1_024;

/// The grid squares that a location can measure along each side, on a virtual tabletop.
pub const SQUARES: RangeInclusive<u32> = 1..=50;

/// Something that changes some formats and not others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ExportSetting {
    /// The colours.
    Style,
    /// The side of a cell.
    CellSize,
    /// The tabletop's squares along a location.
    Squares,
    /// The size of the pages.
    Paper,
    /// Being the tabletop's image alone.
    Bare,
    /// The dungeon's or the plan's title.
    Title,
    /// Fonts beyond the embedded one.
    Font,
    /// A tileset of the user's own.
    OwnTiles,
}

/// The settings that writers read. [`Export`](crate::Export) says what each means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ExportOptions {
    pub(crate) style: Style,
    pub(crate) cell_size: Option<u32>,
    pub(crate) squares: u32,
    pub(crate) paper: Paper,
    pub(crate) tileset_name: String,
    /// With the path by which a map refers to them.
    pub(crate) own_tiles: Option<(Arc<OwnTiles>, String)>,
    pub(crate) name: String,
    pub(crate) floor: u32,
    pub(crate) bare: bool,
}

/// Whom the file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// Everything.
    Master,
    /// The walls and the start. Secret doors, locks, the end, treasure, arrows, hazards and the seed
    /// leave no trace. A plan's tabletop scene, which hides what no token sees, has every room and stair.
    Player,
}

/// How pictures are coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Pale floors in brown rock, with coloured symbols.
    #[default]
    Parchment,
    /// Black lines on white, to save ink.
    Ink,
}

/// The size of a PDF's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// Returns the width and height of an upright page, in pixels at 96 to the inch.
    pub(crate) fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (793.7, 1122.52),
            Self::Letter => (816.0, 1056.0),
        }
    }
}
