//! What every screen stands in: the terminal, its input, the title and the hints.

mod app;
mod canvas;
mod events;
mod help;
mod job;
mod scene;
mod strokes;
mod terminal;
pub(super) mod theme;

pub(super) use app::App;
pub(super) use canvas::{CellCanvas, Hints, Target, centred, wrap};
pub(super) use events::{Events, Message};
pub(super) use job::BackgroundJob;
pub(crate) use scene::Screen;
pub(super) use scene::{Help, Input, Pointer, Step};
pub(super) use strokes::Strokes;
pub use terminal::Terminal;
