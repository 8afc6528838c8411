//! The dialog for work that takes a while.

use ratatui::layout::Rect;

use crate::screen::frame::{CellCanvas, theme};

const WIDTH: u16 = 56;
const BAR: usize = WIDTH as usize - 5;

/// Draws a bar that is `share` full, under `caption`.
pub(in crate::screen) fn draw_progress(
    canvas: &mut CellCanvas,
    within: Rect,
    caption: &str,
    share: f64,
) {
    let inner = canvas.dialog(within, ("Please wait", theme::ACCENT), (WIDTH, 3));
    canvas.write(inner, caption, theme::PLAIN);
    let full = (share * BAR as f64) as usize;
    let row = inner.rows().next_back().unwrap_or_default();
    let row = canvas.write(row, &"█".repeat(full), theme::ACCENT);
    let row = canvas.write(row, &"░".repeat(BAR - full), theme::QUIET);
    canvas.write_right(row, &format!("{}%", (share * 100.0) as u8), theme::STRONG);
    canvas.hints = &[("Esc", "cancel")];
}
