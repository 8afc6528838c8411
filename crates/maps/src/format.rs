//! The table of formats. A new one is a writer, a variant and a row here.

use std::fmt;

use tumbledown_dungeon::MAX_LEVEL_LOCATIONS;

use crate::{
    error::Error,
    job::{ExportJob, Rendered},
    layout::{pagination, tabletop},
    limits::Excess,
    options::{
        ExportOptions,
        ExportSetting::{self, Bare, CellSize, Font, OwnTiles, Paper, Squares, Style, Title},
    },
    size::MapSize,
    writers::{dot, foundry, image, json, markdown, pdf, squares, tiled, vtt},
};

/// A kind of file. It displays as its extension, with the dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The whole level, as `Dungeon::from_json` reads it, or the whole plan.
    Json,
    /// A map with a legend, as vectors.
    Svg,
    /// The same map as pixels.
    Png,
    /// Pages to print: the map with its numbers, and a key.
    Pdf,
    /// A Tiled map in XML, with a tileset image.
    Tmx,
    /// A Tiled map in JSON, with a tileset image.
    Tmj,
    /// Universal VTT 0.3: an image and its walls, for virtual tabletops.
    UniversalVtt,
    /// A Graphviz graph, with a node for each location or room and an edge for each passage.
    Dot,
    /// A plan's bare squares, a line for each row.
    Text,
    /// The same, with commas between them.
    Csv,
    /// A plan's key as Markdown, with its maps beside it.
    Markdown,
    /// A module for Foundry VTT, with a scene for each floor of a plan and its key as a journal.
    Foundry,
}

/// All that is particular to one format.
pub(crate) struct FormatRow {
    format: Format,
    extension: &'static str,
    name: &'static str,
    purpose: &'static str,
    /// The settings that change it.
    pub(crate) settings: &'static [ExportSetting],
    pub(crate) holds: Holds,
    /// Pixels and pages set further limits, which `fit` knows.
    pub(crate) most_locations: u64,
    /// Chooses the cell size, or finds that none is within the limits.
    pub(crate) fit: fn(&ExportOptions, MapSize) -> Result<u32, Excess>,
    pub(crate) write: for<'a> fn(ExportJob<'a, '_>) -> Result<Rendered<'a>, Error>,
}

/// What one file of a format holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holds {
    /// Every floor and every secret, whatever the view.
    Everything,
    EveryFloor,
    OneFloor,
    /// One floor, and the name of a tileset image.
    Tiles,
    /// One floor, whose image the players see.
    Tabletop,
    /// One floor of a plan.
    Squares,
    /// Every floor of a plan, with its key.
    Key,
    /// Every floor of a plan for the players to see, and its key for the master.
    Module,
}

/// For a format that has no picture.
const UNMEASURED: fn(&ExportOptions, MapSize) -> Result<u32, Excess> = |_, _| Ok(0);

static FORMATS: &[FormatRow] = &[
    FormatRow {
        format: Format::Svg,
        extension: "svg",
        name: "SVG",
        purpose: "A map with a legend, as a drawing",
        settings: &[Style, CellSize, Title],
        holds: Holds::OneFloor,
        most_locations: 250_000,
        fit: image::fit_svg,
        write: image::svg,
    },
    FormatRow {
        format: Format::Png,
        extension: "png",
        name: "PNG",
        purpose: "A map with a legend, as a picture",
        settings: &[Style, CellSize, Squares, Bare, Title, Font],
        holds: Holds::OneFloor,
        most_locations: 250_000,
        fit: image::fit_png,
        write: image::png,
    },
    FormatRow {
        format: Format::Pdf,
        extension: "pdf",
        name: "PDF",
        purpose: "Pages to print, with a key",
        settings: &[Style, CellSize, Paper, Title, Font],
        holds: Holds::EveryFloor,
        most_locations: 125_000,
        fit: pagination::fit,
        write: pdf::write,
    },
    FormatRow {
        format: Format::Tmx,
        extension: "tmx",
        name: "TMX",
        purpose: "A Tiled map, with its tileset",
        settings: &[Style, CellSize, Title, OwnTiles],
        holds: Holds::Tiles,
        most_locations: 4_000_000,
        fit: tiled::map::fit,
        write: tiled::tmx::write,
    },
    FormatRow {
        format: Format::Tmj,
        extension: "tmj",
        name: "TMJ",
        purpose: "The same Tiled map, as JSON",
        settings: &[Style, CellSize, Title, OwnTiles],
        holds: Holds::Tiles,
        most_locations: 4_000_000,
        fit: tiled::map::fit,
        write: tiled::tmj::write,
    },
    FormatRow {
        format: Format::UniversalVtt,
        extension: "dd2vtt",
        name: "Universal VTT",
        purpose: "A scene with walls, for virtual tabletops",
        settings: &[Style, CellSize, Squares],
        holds: Holds::Tabletop,
        most_locations: 250_000,
        fit: tabletop::fit,
        write: vtt::write,
    },
    FormatRow {
        format: Format::Markdown,
        extension: "md",
        name: "Markdown",
        purpose: "A plan's key with its maps, for Obsidian",
        settings: &[Style, CellSize, Title],
        holds: Holds::Key,
        most_locations: 125_000,
        fit: image::fit_svg,
        write: markdown::write,
    },
    FormatRow {
        format: Format::Foundry,
        extension: "foundry.zip",
        name: "Foundry module",
        purpose: "A plan's scenes and journal, for Foundry VTT",
        settings: &[Style, CellSize, Title],
        holds: Holds::Module,
        most_locations: 125_000,
        fit: tabletop::fit,
        write: foundry::write,
    },
    FormatRow {
        format: Format::Dot,
        extension: "dot",
        name: "DOT",
        purpose: "A Graphviz graph",
        settings: &[Title],
        holds: Holds::OneFloor,
        most_locations: 4_000_000,
        fit: UNMEASURED,
        write: dot::write,
    },
    FormatRow {
        format: Format::Json,
        extension: "json",
        name: "JSON",
        purpose: "The whole level or plan, for programs",
        settings: &[Title],
        holds: Holds::Everything,
        most_locations: MAX_LEVEL_LOCATIONS,
        fit: UNMEASURED,
        write: json::write,
    },
    FormatRow {
        format: Format::Text,
        extension: "txt",
        name: "Text",
        purpose: "A plan's squares, a letter each",
        settings: &[],
        holds: Holds::Squares,
        most_locations: 4_000_000,
        fit: UNMEASURED,
        write: squares::text,
    },
    FormatRow {
        format: Format::Csv,
        extension: "csv",
        name: "CSV",
        purpose: "A plan's squares, a cell each",
        settings: &[],
        holds: Holds::Squares,
        most_locations: 4_000_000,
        fit: UNMEASURED,
        write: squares::csv,
    },
];

impl Format {
    /// Returns every format.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        FORMATS.iter().map(|row| row.format)
    }

    /// Returns the format with this extension, given without the dot and in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::all().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// Returns the extension, without the dot.
    pub fn extension(self) -> &'static str {
        self.row().extension
    }

    /// Returns what people call it, such as `PNG`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Returns what it is for, in a few words.
    pub fn purpose(self) -> &'static str {
        self.row().purpose
    }

    /// Returns whether only a plan can take it.
    pub fn needs_plan(self) -> bool {
        matches!(
            self.row().holds,
            Holds::Squares | Holds::Key | Holds::Module
        )
    }

    /// Returns whether the file refers to a tileset image, to be saved beside it.
    pub fn has_tileset(self) -> bool {
        self.row().holds == Holds::Tiles
    }

    /// Returns whether one file holds every floor of a plan.
    pub fn holds_every_floor(self) -> bool {
        matches!(
            self.row().holds,
            Holds::Everything | Holds::EveryFloor | Holds::Key | Holds::Module
        )
    }

    pub(crate) fn row(self) -> &'static FormatRow {
        let row = FORMATS.iter().find(|row| row.format == self);
        row.expect("every format has a row")
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, ".{}", self.extension())
    }
}
