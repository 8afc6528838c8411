//! Lines that join where they meet.

use std::collections::BTreeMap;

use ratatui::{layout::Rect, style::Style};

use super::canvas::CellCanvas;

const UP: usize = 1;
const RIGHT: usize = 2;
const DOWN: usize = 4;
const LEFT: usize = 8;
const GLYPHS: [&str; 16] = [
    " ", "│", "─", "╰", "│", "│", "╭", "├", "─", "╯", "─", "┴", "╮", "┤", "┬", "┼",
];

/// For each cell that a line touches, the sides by which lines leave it.
#[derive(Debug, Default)]
pub(in crate::screen) struct Strokes(BTreeMap<(i32, i32), usize>);

impl Strokes {
    /// Adds a line through `corners`, each straight across or down from the last.
    pub(in crate::screen) fn path(&mut self, corners: &[(i32, i32)]) {
        for pair in corners.windows(2) {
            let (from, to) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            for x in from.0..to.0 {
                *self.0.entry((x, from.1)).or_default() |= RIGHT;
                *self.0.entry((x + 1, from.1)).or_default() |= LEFT;
            }
            for y in from.1..to.1 {
                *self.0.entry((from.0, y)).or_default() |= DOWN;
                *self.0.entry((from.0, y + 1)).or_default() |= UP;
            }
        }
    }

    /// Adds a line round the outside of `area`.
    pub(in crate::screen) fn surround(&mut self, area: Rect) {
        let [left, top] = [area.x, area.y].map(|edge| i32::from(edge) - 1);
        let [right, bottom] = [area.right(), area.bottom()].map(i32::from);
        let first = (left, top);
        self.path(&[first, (right, top), (right, bottom), (left, bottom), first]);
    }

    /// Returns every cell with its character.
    pub(in crate::screen) fn glyphs(&self) -> impl Iterator<Item = ((i32, i32), &'static str)> {
        self.0.iter().map(|(&cell, &sides)| (cell, GLYPHS[sides]))
    }

    pub(in crate::screen) fn draw(&self, canvas: &mut CellCanvas, style: Style) {
        for ((x, y), glyph) in self.glyphs() {
            canvas.write(Rect::new(x as u16, y as u16, 1, 1), glyph, style);
        }
    }
}
