//! The rack of chips, on the rail.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use tumbledown_craps_app::casino::Rack;

use crate::screen::frame::{CellCanvas, Target, theme};

pub(super) fn draw(rack: &Rack, canvas: &mut CellCanvas, mut rail: Rect) {
    let labels = rack.chips().map(|chip| format!(" {chip} "));
    let crowded = labels.concat().len() + 6 > rail.width.into();
    rail = canvas.write(rail, " Chip ", theme::FELT_LINE);
    for ((index, label), key) in labels.iter().enumerate().zip('1'..) {
        let style = match index == rack.held() {
            true => theme::CHIP,
            false if crowded => continue,
            false => theme::FELT,
        };
        let rest = canvas.write(rail, label, style);
        canvas.target(
            Rect {
                width: rest.x - rail.x,
                ..rail
            },
            Target::Key(KeyCode::Char(key)),
        );
        rail = rest;
    }
}
