//! What is drawn on a canvas. A page keeps its marks, so that a PDF need not read them back from SVG.

use crate::{
    font::Font,
    geometry::{Coord, Rect},
    paint::Paint,
    path::Path,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CanvasMark {
    Path(Path, Paint),
    Text(Coord, String, Font),
    Rect(Rect, Paint),
    /// The SVG of another picture, and its frame.
    Embedded(String, Rect),
    /// The marks up to the matching end have this origin and scale.
    Group(Coord, f64),
    /// The marks up to the matching end are hidden outside this frame.
    Clip(Rect),
    EndGroup,
    EndClip,
}
