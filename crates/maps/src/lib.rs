#![doc = include_str!("../README.md")]

mod area;
mod art;
mod error;
mod export;
mod format;
mod grid;
mod job;
mod keyed;
mod layout;
mod limits;
mod options;
mod own_tiles;
mod plan;
mod preview;
mod scene;
mod size;
mod subject;
mod writers;

pub use error::Error;
pub use export::Export;
pub use format::Format;
pub use grid::pieces::{draw_location, draw_symbols};
pub use job::Rendered;
pub use keyed::{KeyNote, KeyedExit, KeyedPart, KeyedRoom};
pub use options::{CELL_SIZES, ExportSetting, Paper, SQUARES, Style, View};
pub use own_tiles::OwnTiles;
pub use preview::Preview;
pub use size::MapSize;
pub use subject::Subject;
