#![doc = include_str!("../README.md")]

mod columns;
mod dates;
mod delimited;
mod error;
mod fields;
mod header;
mod labels;
mod list;
mod log;
mod role;
mod sample;
mod shape;
mod sheet;
mod spelling;
mod summary;
mod tally;
mod words;
mod workbook;
mod worksheet;

pub use error::{LogError, Remedy};
pub use log::{LogOptions, Reading, Recorded, RollLog};
pub use shape::read;
pub use workbook::{is_workbook, read_workbook};
