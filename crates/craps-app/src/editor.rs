//! Help in writing a strategy, by typing or with chips.

mod inspection;
mod sketch;

pub use inspection::Inspection;
pub use sketch::{Sketch, SketchView};
