//! A message with buttons, or with a bar for work that takes a while.

use crossterm::event::KeyCode;
use ratatui::{layout::Rect, style::Style};
use unicode_width::UnicodeWidthStr;

use crate::screen::frame::{CellCanvas, Input, Pointer, Target, centred, theme, wrap};

const WIDEST: u16 = 74;

/// A dialog whose buttons each stand for an `A`. Space does nothing here, so a player who is
/// still rolling cannot close it unread.
#[derive(Debug)]
pub(in crate::screen) struct Dialog<A> {
    title: (String, Style),
    paragraphs: Vec<(String, Style)>,
    buttons: Vec<Button<A>>,
    focus: usize,
}

#[derive(Debug)]
struct Button<A> {
    label: &'static str,
    key: char,
    action: A,
}

impl<A: Copy> Dialog<A> {
    pub(in crate::screen) fn new(title: impl Into<String>, style: Style) -> Self {
        Self {
            title: (title.into(), style),
            paragraphs: Vec::new(),
            buttons: Vec::new(),
            focus: 0,
        }
    }

    pub(in crate::screen) fn say(mut self, words: impl Into<String>, style: Style) -> Self {
        self.paragraphs.push((words.into(), style));
        self
    }

    /// Adds a button that `key` also presses. The first has the focus, and Esc presses the last.
    pub(in crate::screen) fn button(mut self, label: &'static str, key: char, action: A) -> Self {
        self.buttons.push(Button { label, key, action });
        self
    }

    /// Returns what the button stands for, if `input` pressed one.
    pub(in crate::screen) fn handle(&mut self, input: &Input) -> Option<A> {
        let count = self.buttons.len();
        let pressed = match (input, input.key()) {
            (&Input::Mouse(pointer, button), _) if button < count => {
                self.focus = button;
                (pointer == Pointer::Click).then_some(button)
            }
            (_, Some(KeyCode::Right | KeyCode::Tab)) => {
                self.focus = (self.focus + 1) % count;
                None
            }
            (_, Some(KeyCode::Left | KeyCode::BackTab)) => {
                self.focus = (self.focus + count - 1) % count;
                None
            }
            (_, Some(KeyCode::Enter)) => Some(self.focus),
            (_, key) => {
                let mut keys = self.buttons.iter().map(|button| KeyCode::Char(button.key));
                let own = keys.position(|own| Some(own) == key);
                own.or(input.backs_out().then_some(count - 1))
            }
        };
        pressed.map(|button| self.buttons[button].action)
    }

    /// Draws the dialog in the middle of `within`, which it overflows if it must.
    pub(in crate::screen) fn draw(&self, canvas: &mut CellCanvas, within: Rect) {
        let room = WIDEST.min(within.width - CellCanvas::DIALOG_EDGES);
        let wrapped = |(words, style): &(String, Style)| wrap(words, room, *style);
        let lines = Vec::from_iter(self.paragraphs.iter().flat_map(wrapped));
        let label = |button: &Button<A>| format!("[ {} ({}) ]", button.label, button.key);
        let labels: Vec<String> = self.buttons.iter().map(label).collect();
        let row_width = labels.join("  ").width();
        let widths = lines.iter().map(|(line, _)| line.width());
        let width = widths.fold(row_width.max(36), usize::max) as u16;

        let title = (self.title.0.as_str(), self.title.1);
        let inner = canvas.dialog(within, title, (width, lines.len() + 2));
        let height = inner.height.saturating_sub(2);
        canvas.write_lines(Rect { height, ..inner }, &lines);
        let last = inner.rows().next_back().unwrap_or_default();
        let mut row = centred(last, row_width as u16, 1);
        for (index, label) in labels.iter().enumerate() {
            let style = match index == self.focus {
                true => theme::CHOSEN,
                false => theme::PLAIN,
            };
            let rest = canvas.write(row, label, style);
            let width = rest.x - row.x;
            canvas.target(Rect { width, ..row }, Target::Item(index));
            row = canvas.write(rest, "  ", theme::PLAIN);
        }
        canvas.hints = &[("Enter", "press"), ("←→", "choose"), ("Esc", "back")];
    }
}

/// Draws a bar that is `share` full, under `caption`.
pub(in crate::screen) fn draw_progress(
    canvas: &mut CellCanvas,
    within: Rect,
    caption: &str,
    share: f64,
) {
    const WIDTH: u16 = 56;
    const BAR: usize = WIDTH as usize - 5;
    let inner = canvas.dialog(within, ("Please wait", theme::ACCENT), (WIDTH, 3));
    canvas.write(inner, caption, theme::PLAIN);
    let full = (share * BAR as f64) as usize;
    let row = inner.rows().next_back().unwrap_or_default();
    let row = canvas.write(row, &"█".repeat(full), theme::ACCENT);
    let row = canvas.write(row, &"░".repeat(BAR - full), theme::QUIET);
    canvas.write_right(row, &format!("{}%", (share * 100.0) as u8), theme::STRONG);
    canvas.hints = &[("Esc", "cancel")];
}
