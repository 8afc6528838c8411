//! Lining up a shot: a direction, then a distance.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use tumbledown_dungeon::{Direction, MAX_SHOT};

use crate::screen::frame::{CellCanvas, Target, theme, wrap};

pub(super) const HEIGHT: u16 = 6;

/// Returns the direction that `key` stands for.
pub(super) fn direction(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::Up | KeyCode::Char('w' | 'k') => Some(Direction::North),
        KeyCode::Right | KeyCode::Char('d' | 'l') => Some(Direction::East),
        KeyCode::Down | KeyCode::Char('s' | 'j') => Some(Direction::South),
        KeyCode::Left | KeyCode::Char('a' | 'h') => Some(Direction::West),
        _ => None,
    }
}

/// Asks for the part of the shot that is not yet known.
pub(super) fn draw(canvas: &mut CellCanvas, area: Rect, way: Option<Direction>) {
    let inner = canvas.dialog(
        area,
        ("Shoot", theme::BAD),
        (area.width - CellCanvas::DIALOG_EDGES, 4),
    );
    let (question, keys): (_, Vec<_>) = match way {
        None => {
            canvas.hints = &[("←↑↓→", "aim"), ("Esc", "lower the bow")];
            let arrows = [
                ('←', KeyCode::Left),
                ('↑', KeyCode::Up),
                ('↓', KeyCode::Down),
                ('→', KeyCode::Right),
            ];
            ("Which way?".to_owned(), arrows.into())
        }
        Some(way) => {
            canvas.hints = &[("1-5", "shoot"), ("←↑↓→", "aim"), ("Esc", "lower the bow")];
            let digits = ('1'..)
                .take(MAX_SHOT.into())
                .map(|digit| (digit, KeyCode::Char(digit)));
            (
                format!("How many caves {way}? Tunnels do not count."),
                digits.collect(),
            )
        }
    };
    canvas.write_lines(inner, &wrap(&question, inner.width, theme::STRONG));
    let mut row = inner.rows().next_back().unwrap_or_default();
    for (label, key) in keys {
        canvas.target(Rect { width: 3, ..row }, Target::Key(key));
        row = canvas.write(row, &format!("[{label}] "), theme::ACCENT);
    }
}
