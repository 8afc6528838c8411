//! Two dice with pips, which tumble for a moment before they land, and the puck.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::screen::frame::{CellCanvas, centred, theme};

const PIPS: [[&str; 3]; 6] = [
    ["       ", "   ●   ", "       "],
    ["     ● ", "       ", " ●     "],
    ["     ● ", "   ●   ", " ●     "],
    [" ●   ● ", "       ", " ●   ● "],
    [" ●   ● ", "   ●   ", " ●   ● "],
    [" ●   ● ", " ●   ● ", " ●   ● "],
];

/// The faces that flash by, last first. They are for show, and never touch the game's dice.
const TUMBLE: [[u8; 2]; 6] = [[3, 6], [5, 2], [1, 4], [4, 5], [2, 1], [6, 3]];

#[derive(Debug)]
pub(in crate::screen) struct DiceFaces {
    faces: [u8; 2],
    frames_left: usize,
}

impl Default for DiceFaces {
    fn default() -> Self {
        Self {
            faces: [5, 2],
            frames_left: 0,
        }
    }
}

impl DiceFaces {
    pub(in crate::screen) const WIDTH: u16 = 19;
    pub(in crate::screen) const HEIGHT: u16 = 5;

    pub(in crate::screen) fn throw(&mut self) {
        self.frames_left = TUMBLE.len();
    }

    pub(in crate::screen) fn are_rolling(&self) -> bool {
        self.frames_left > 0
    }

    /// Returns the time until the next turn, while they roll.
    pub(in crate::screen) fn pace(&self) -> Option<Duration> {
        self.are_rolling().then_some(Duration::from_millis(50))
    }

    /// Turns the dice once more, and returns whether it is time for them to land.
    pub(in crate::screen) fn tumble(&mut self) -> bool {
        let last = self.frames_left == 1;
        self.frames_left = self.frames_left.saturating_sub(1);
        last
    }

    pub(in crate::screen) fn land(&mut self, faces: [u8; 2]) {
        self.faces = faces;
        self.stop();
    }

    pub(in crate::screen) fn stop(&mut self) {
        self.frames_left = 0;
    }

    /// Draws the dice in the middle of `area`. They roll in from its left if there is room.
    pub(in crate::screen) fn draw(&self, canvas: &mut CellCanvas, area: Rect) {
        let rest = centred(area, Self::WIDTH, Self::HEIGHT);
        let frames = self.frames_left as u16;
        let x = rest.x - (frames * frames / 2).min(rest.x - area.x);
        let flashing = self.frames_left.checked_sub(1).map(|frame| TUMBLE[frame]);
        for (die, face) in (0..).zip(flashing.unwrap_or(self.faces)) {
            let bounces = frames > 0 && (frames + die).is_multiple_of(2) && rest.y > area.y;
            draw_die(canvas, x + die * 10, rest.y - u16::from(bounces), face);
        }
    }
}

fn draw_die(canvas: &mut CellCanvas, x: u16, y: u16, face: u8) {
    let row = |down| Rect::new(x, y + down, 9, 1);
    canvas.write(row(0), "▗▄▄▄▄▄▄▄▖", theme::DIE_EDGE);
    for (down, pips) in (1..).zip(PIPS[usize::from(face) - 1]) {
        let rest = canvas.write(row(down), "▐", theme::DIE_EDGE);
        let rest = canvas.write(rest, pips, theme::DIE_FACE);
        canvas.write(rest, "▌", theme::DIE_EDGE);
    }
    canvas.write(row(4), "▝▀▀▀▀▀▀▀▘", theme::DIE_EDGE);
}

/// Draws the puck, on or off, in the middle of the row above `place`.
pub(in crate::screen) fn draw_puck(canvas: &mut CellCanvas, place: Rect, on: bool) {
    let (side, style) = match on {
        true => ("( ON )", theme::PUCK_ON),
        false => ("( OFF )", theme::PUCK_OFF),
    };
    canvas.write_centred(Rect::new(place.x, place.y - 1, place.width, 1), side, style);
}
