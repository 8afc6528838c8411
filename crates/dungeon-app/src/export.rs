//! `dungeon export`: a dungeon as maps and levels.

mod command;
mod names;
mod outputs;
mod planning;
mod preview;
mod report;

pub(crate) use command::COMMAND;
pub use command::ExportRequest;
pub use preview::{EditedPlan, MapPreview};
