//! A dialog with a list to choose from.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crossterm::event::KeyCode;
use tumbledown_request::text;
use unicode_width::UnicodeWidthStr;

use super::form::Answer;
use crate::screen::frame::{CellCanvas, Input, Pointer, Target, theme, wrap};

const WIDTH: u16 = 74;
const MOST_FILES: usize = 2_000;
const MOST_ROWS: usize = 14;

/// A list of values, each with a name and a description.
#[derive(Debug)]
pub(in crate::screen) struct Picker<T> {
    title: &'static str,
    items: Vec<(T, String, String)>,
    focus: usize,
    top: usize,
}

impl<T> Picker<T> {
    /// Makes the list, of at least one item.
    pub(in crate::screen) fn new(
        title: &'static str,
        items: impl Iterator<Item = (T, String, String)>,
    ) -> Self {
        Self {
            title,
            items: items.collect(),
            focus: 0,
            top: 0,
        }
    }

    pub(in crate::screen) fn chosen(&self) -> &T {
        &self.items[self.focus].0
    }

    pub(in crate::screen) fn handle(&mut self, input: &Input) -> Answer {
        let last = self.items.len() - 1;
        let focus = match (input, input.key()) {
            (&Input::Mouse(_, item), _) => item,
            (_, Some(KeyCode::Enter)) => return Answer::Submitted,
            (_, Some(KeyCode::Up | KeyCode::Char('k'))) => self.focus.saturating_sub(1),
            (_, Some(KeyCode::Down | KeyCode::Char('j'))) => self.focus + 1,
            (_, Some(KeyCode::PageUp)) => self.focus.saturating_sub(MOST_ROWS / 2),
            (_, Some(KeyCode::PageDown)) => self.focus + MOST_ROWS / 2,
            (_, Some(KeyCode::Home)) => 0,
            (_, Some(KeyCode::End)) => last,
            _ if input.backs_out() => return Answer::Cancelled,
            _ => return Answer::Unused,
        };
        self.focus = focus.min(last);
        self.top = self
            .top
            .clamp(self.focus.saturating_sub(MOST_ROWS - 1), self.focus);
        match input {
            Input::Mouse(Pointer::Click, _) => Answer::Submitted,
            _ => Answer::Used,
        }
    }

    pub(in crate::screen) fn draw(&self, canvas: &mut CellCanvas) {
        let count = self.items.len();
        let shown = count.min(MOST_ROWS);
        let title = format!("{} ({} of {count})", self.title, self.focus + 1);
        let inner = canvas.dialog(canvas.body, (&title, theme::ACCENT), (WIDTH, shown + 3));
        let names = self.items.iter().map(|(_, name, _)| name.width());
        let width = names.max().unwrap_or(0).min(30);
        let mut rows = inner.rows();
        let items = self.items.iter().enumerate().skip(self.top).take(shown);
        for ((index, (_, name, description)), row) in items.zip(&mut rows) {
            let styles = match index == self.focus {
                true => [theme::CHOSEN; 2],
                false => [theme::PLAIN, theme::QUIET],
            };
            canvas.fill(row, styles[0]);
            let name = text::fit(name, width);
            let gap = " ".repeat(width.saturating_sub(name.width()));
            let rest = canvas.write(row, &format!(" {name}{gap}  "), styles[0]);
            canvas.write(rest, description, styles[1]);
            canvas.target(row, Target::Item(index));
        }
        let description = wrap(&self.items[self.focus].2, WIDTH, theme::PLAIN);
        for (row, (line, style)) in rows.skip(1).zip(description) {
            canvas.write(row, &line, style);
        }
        canvas.hints = &[("Enter", "choose"), ("↑↓", "move"), ("Esc", "back")];
    }
}

/// Returns the files in `folder`, in order, to offer in a list. A crowded folder is cut short.
pub(in crate::screen) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let paths = entries.take(MOST_FILES).map(|entry| entry.path());
    let mut files: Vec<PathBuf> = paths.filter(|path| path.is_file()).collect();
    files.sort();
    files.into_iter()
}
