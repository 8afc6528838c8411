//! The marker of the point.

use ratatui::layout::Rect;

use crate::screen::frame::{CellCanvas, theme};

/// Draws the puck, on or off, in the middle of the row above `place`.
pub(in crate::screen) fn draw_puck(canvas: &mut CellCanvas, place: Rect, on: bool) {
    let (side, style) = match on {
        true => ("( ON )", theme::PUCK_ON),
        false => ("( OFF )", theme::PUCK_OFF),
    };
    canvas.write_centred(Rect::new(place.x, place.y - 1, place.width, 1), side, style);
}
