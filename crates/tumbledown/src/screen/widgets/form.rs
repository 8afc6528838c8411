//! A dialog that asks for things.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::{Position, Rect};
use tui_input::{InputRequest, backend::crossterm::to_input_request};
use tumbledown_request::{Result, text};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::screen::frame::{CellCanvas, Input, Pointer, Step, Target, theme, wrap};

const WIDTH: u16 = 56;
const MOST_CHARACTERS: usize = 1_000;

/// One thing to fill in.
#[derive(Debug)]
pub(in crate::screen) struct Field {
    label: &'static str,
    note: &'static str,
    text: tui_input::Input,
    /// The values to cycle through, or none if the value is typed.
    choices: Vec<String>,
}

impl Field {
    /// Makes a field to type in. `note` explains it while it has the focus.
    pub(in crate::screen) fn text(
        label: &'static str,
        value: impl ToString,
        note: &'static str,
    ) -> Self {
        Self {
            label,
            note,
            text: value.to_string().into(),
            choices: Vec::new(),
        }
    }

    /// Limits the field to `choices`.
    pub(in crate::screen) fn among(mut self, choices: impl IntoIterator<Item: ToString>) -> Self {
        self.choices = choices.into_iter().map(|one| one.to_string()).collect();
        self
    }
}

/// What a key did to a form or a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::screen) enum Answer {
    Submitted,
    Cancelled,
    Used,
    Unused,
}

/// For a scene that is nothing without its form.
impl From<Answer> for Step {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Submitted | Answer::Used => Self::Stay,
            Answer::Cancelled => Self::Back,
            Answer::Unused => Self::Pass,
        }
    }
}

#[derive(Debug)]
pub(in crate::screen) struct Form {
    title: &'static str,
    fields: Vec<Field>,
    focus: usize,
    /// The focused text is untouched, so typing replaces it.
    selected: bool,
    complaint: Option<String>,
}

impl Form {
    pub(in crate::screen) fn new(title: &'static str, fields: impl Into<Vec<Field>>) -> Self {
        Self {
            title,
            fields: fields.into(),
            focus: 0,
            selected: true,
            complaint: None,
        }
    }

    pub(in crate::screen) fn value(&self, field: usize) -> &str {
        self.fields[field].text.value().trim()
    }

    pub(in crate::screen) fn set(&mut self, field: usize, value: impl ToString) {
        self.fields[field].text = value.to_string().into();
    }

    /// Parses a field. If that fails, the form goes to the field and says why.
    pub(in crate::screen) fn parse<T>(
        &mut self,
        field: usize,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Option<T> {
        let parsed = parse(self.value(field)).inspect_err(|failure| {
            self.go_to(field);
            self.complain(failure);
        });
        parsed.ok()
    }

    /// Shows why the form cannot be taken, until it is changed.
    pub(in crate::screen) fn complain(&mut self, reason: impl ToString) {
        self.complaint = Some(reason.to_string().replace("\n  help:", ";"));
    }

    /// Focuses a field, ready to be typed over.
    pub(in crate::screen) fn go_to(&mut self, field: usize) {
        self.focus = field % self.fields.len();
        self.selected = true;
    }

    pub(in crate::screen) fn handle(&mut self, input: &Input) -> Answer {
        let field = &self.fields[self.focus];
        let typing = field.choices.is_empty();
        match (input, input.key()) {
            (_, Some(KeyCode::Enter)) => return Answer::Submitted,
            (_, Some(KeyCode::Esc)) => return Answer::Cancelled,
            (_, Some(KeyCode::Char('?'))) if self.selected => return Answer::Unused,
            (_, Some(KeyCode::Down | KeyCode::Tab)) => self.go_to(self.focus + 1),
            (_, Some(KeyCode::Up | KeyCode::BackTab)) => {
                self.go_to(self.focus + self.fields.len() - 1);
            }
            (&Input::Mouse(Pointer::Click, field), _) => {
                self.go_to(field);
                self.cycle(true);
            }
            (Input::Paste(pasted), _) if typing => {
                let letters = pasted.trim().chars().take(MOST_CHARACTERS);
                letters.for_each(|letter| self.edit(InputRequest::InsertChar(letter)));
            }
            (&Input::Key(key), _) if typing => match to_input_request(&Event::Key(key)) {
                Some(request) => self.edit(request),
                None => return Answer::Unused,
            },
            (_, Some(KeyCode::Right | KeyCode::Char(' '))) => self.cycle(true),
            (_, Some(KeyCode::Left)) => self.cycle(false),
            _ => return Answer::Unused,
        }
        Answer::Used
    }

    fn cycle(&mut self, forwards: bool) {
        let field = &mut self.fields[self.focus];
        if let count @ 1.. = field.choices.len() {
            let now = field.choices.iter().position(|it| it == field.text.value());
            let next = now.map_or(0, |now| now + if forwards { 1 } else { count - 1 });
            field.text = field.choices[next % count].as_str().into();
            self.complaint = None;
        }
    }

    fn edit(&mut self, request: InputRequest) {
        use InputRequest::{DeleteNextChar, DeletePrevChar, InsertChar};
        let field = &mut self.fields[self.focus].text;
        if matches!(request, InsertChar(letter) if text::is_unsafe(letter)) {
            return;
        }
        if self.selected && matches!(request, InsertChar(_) | DeletePrevChar | DeleteNextChar) {
            field.reset();
        }
        if !matches!(request, InsertChar(_)) || field.value().chars().count() < MOST_CHARACTERS {
            field.handle(request);
        }
        self.selected = false;
        self.complaint = None;
    }

    pub(in crate::screen) fn draw(&self, canvas: &mut CellCanvas, within: Rect) {
        let mut notes = match &self.complaint {
            Some(reason) => wrap(&format!("That will not do: {reason}"), WIDTH, theme::BAD),
            None => wrap(self.fields[self.focus].note, WIDTH, theme::QUIET),
        };
        // The dialog keeps its size as the focus moves.
        let heights = self.fields.iter();
        let heights = heights.map(|field| wrap(field.note, WIDTH, theme::QUIET).len());
        notes.resize(heights.fold(notes.len(), usize::max), Default::default());
        let size = (WIDTH, self.fields.len() + 1 + notes.len());
        let inner = canvas.dialog(within, (self.title, theme::ACCENT), size);

        let labels = self.fields.iter().map(|field| field.label.width());
        let width = labels.max().unwrap_or(0) + 2;
        let mut rows = inner.rows();
        for ((index, field), row) in self.fields.iter().enumerate().zip(&mut rows) {
            let focused = index == self.focus;
            let style = if focused { theme::ACCENT } else { theme::PLAIN };
            let room = canvas.write(row, &format!("{:width$}", field.label), style);
            let value = field.text.value();
            match (focused, field.choices.is_empty()) {
                (true, true) => self.draw_typing(canvas, room),
                (true, false) => _ = canvas.write(room, &format!("◂ {value} ▸"), theme::CHOSEN),
                (false, true) if value.is_empty() => _ = canvas.write(room, "none", theme::QUIET),
                (false, true) => _ = canvas.write(room, value, theme::STRONG),
                (false, false) => _ = canvas.write(room, &format!("◂ {value} ▸"), theme::STRONG),
            }
            canvas.target(row, Target::Item(index));
        }
        for (row, (note, style)) in rows.skip(1).zip(notes) {
            canvas.write(row, &note, style);
        }
        canvas.hints = match self.fields.len() {
            1 => &[("Enter", "OK"), ("Esc", "back")],
            _ => &[
                ("Enter", "start"),
                ("↑↓", "choose"),
                ("←→", "or type to change"),
                ("Esc", "back"),
            ],
        };
    }

    fn draw_typing(&self, canvas: &mut CellCanvas, room: Rect) {
        let field = &self.fields[self.focus].text;
        let scroll = field.visual_scroll(usize::from(room.width.saturating_sub(1)));
        let mut passed = 0;
        let shown = field.value().chars().skip_while(|letter| {
            let hidden = passed < scroll;
            passed += letter.width().unwrap_or(0);
            hidden
        });
        let line = theme::STRONG.underlined();
        canvas.fill(room, line);
        let style = if self.selected { theme::CHOSEN } else { line };
        canvas.write(room, &shown.collect::<String>(), style);
        let column = field.visual_cursor().saturating_sub(scroll) as u16;
        canvas.cursor = Some(Position::new(room.x + column.min(room.width), room.y));
    }
}
