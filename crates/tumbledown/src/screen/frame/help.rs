//! The frame's own dialogs: help, a failure, and the plea for a larger window.

use ratatui::layout::{Rect, Size};
use tumbledown_request::Failure;

use super::{
    canvas::{CellCanvas, Target, centred, wrap},
    scene::Help,
    theme,
};

const WIDTH: u16 = 74;

/// Something laid over the scene, until any key is pressed.
#[derive(Debug)]
pub(super) enum Notice {
    Help(&'static Help),
    Failure(Failure),
}

impl Notice {
    pub(super) fn draw(&self, canvas: &mut CellCanvas) {
        match self {
            Self::Help(help) => draw_help(canvas, help),
            Self::Failure(failure) => {
                let lines = wrap(&failure.to_string(), WIDTH, theme::PLAIN);
                let title = ("That did not work", theme::BAD);
                let inner = canvas.dialog(canvas.body, title, (WIDTH, lines.len()));
                canvas.write_lines(inner, &lines);
            }
        }
        canvas.target(canvas.body, Target::Item(0));
        canvas.hints = &[("Esc", "close")];
    }
}

fn draw_help(canvas: &mut CellCanvas, help: &Help) {
    let about = wrap(help.about, WIDTH, theme::PLAIN);
    let size = (WIDTH, about.len() + 1 + help.keys.len());
    let inner = canvas.dialog(canvas.body, ("Help", theme::ACCENT), size);
    canvas.write_lines(inner, &about);
    let widest = help.keys.iter().map(|(keys, _)| keys.chars().count()).max();
    let width = widest.unwrap_or(0) + 2;
    for (row, (keys, meaning)) in inner.rows().skip(about.len() + 1).zip(help.keys) {
        let rest = canvas.write(row, &format!("{keys:width$}"), theme::ACCENT);
        canvas.write(rest, meaning, theme::PLAIN);
    }
}

pub(super) fn ask_for_room(canvas: &mut CellCanvas, area: Rect, least: Size) {
    let plea = format!(
        "The window is too small.\nPlease make it at least {} x {}; it is {} x {}.\n\n\
         Ctrl-C quits. With --plain, the games fit any window.",
        least.width, least.height, area.width, area.height
    );
    let lines = wrap(&plea, area.width, theme::PLAIN);
    let middle = centred(area, area.width, lines.len() as u16);
    for (row, (line, style)) in middle.rows().zip(lines) {
        canvas.write_centred(row, &line, style);
    }
}
