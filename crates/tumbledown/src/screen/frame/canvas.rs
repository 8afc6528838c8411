//! One frame in the making: its cells, and what a click on each would mean.

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Position, Rect},
    style::{Color, Style},
    text::Line,
    widgets::{Block, BorderType, Clear, Padding, Widget},
};
use tumbledown_request::text;
use unicode_width::UnicodeWidthStr;

use super::theme;

/// Keys and what they do, the most useful first.
pub(in crate::screen) type Hints = &'static [(&'static str, &'static str)];

/// What a part of the screen stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::screen) enum Target {
    /// A click there presses this key.
    Key(KeyCode),
    /// The scene hears of the mouse there by this number.
    Item(usize),
}

#[derive(Debug)]
pub(crate) struct CellCanvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    /// Everything between the title and the hints.
    pub(in crate::screen) body: Rect,
    /// The left and right ends of the title.
    pub(in crate::screen) title: [String; 2],
    /// The last hint is the way back, which is shown however little room there is.
    pub(in crate::screen) hints: Hints,
    pub(in crate::screen) cursor: Option<Position>,
    pub(super) targets: Vec<(Rect, Target)>,
}

impl<'a> CellCanvas<'a> {
    /// The columns that a dialog spends on its border and padding.
    pub(in crate::screen) const DIALOG_EDGES: u16 = 6;

    pub(super) fn new(buffer: &'a mut Buffer, body: Rect) -> Self {
        Self {
            buffer,
            body,
            title: Default::default(),
            hints: &[],
            cursor: None,
            targets: Vec::new(),
        }
    }

    pub(in crate::screen) fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Wipes `area` and gives it `style`.
    pub(in crate::screen) fn fill(&mut self, area: Rect, style: Style) {
        self.render(Clear, area);
        self.buffer.set_style(area, style);
    }

    /// Writes `words` at the left of `area`, cut to fit, and returns the rest of that row.
    pub(in crate::screen) fn write(&mut self, area: Rect, words: &str, style: Style) -> Rect {
        let words = text::fit(words, area.width.into());
        let width = words.width() as u16;
        let height = area.height.min(1);
        let used = Rect::new(area.x, area.y, width, height);
        // What was beneath shows only through its background.
        let style = style.remove_modifier(!style.add_modifier);
        self.render(Line::styled(words, style), used);
        Rect::new(used.right(), area.y, area.width - width, height)
    }

    /// Writes `words` in the middle of the first row of `area`.
    pub(in crate::screen) fn write_centred(&mut self, mut area: Rect, words: &str, style: Style) {
        let margin = area.width.saturating_sub(columns(words)) / 2;
        area.x += margin;
        area.width -= margin;
        self.write(area, words, style);
    }

    /// Writes `words` at the right of the first row of `area`, and returns the rest of that row.
    pub(in crate::screen) fn write_right(&mut self, area: Rect, words: &str, style: Style) -> Rect {
        let width = area.width.saturating_sub(columns(words));
        let right = Rect::new(area.x + width, area.y, area.width - width, area.height);
        self.write(right, words, style);
        Rect { width, ..area }
    }

    /// Writes as many `lines` as fit, from the top of `area` down.
    pub(in crate::screen) fn write_lines(&mut self, area: Rect, lines: &[(String, Style)]) {
        for (row, (line, style)) in area.rows().zip(lines) {
            self.write(row, line, *style);
        }
    }

    /// Draws a titled box, and returns the room inside it.
    pub(in crate::screen) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let styles = [theme::QUIET, theme::ACCENT];
        self.boxed(area, title, styles, Padding::horizontal(1))
    }

    /// Draws an empty dialog in the middle of `within`, and returns the room inside it, which is
    /// `width` by `height` if that fits. The text behind it fades, and cannot be clicked.
    pub(in crate::screen) fn dialog(
        &mut self,
        within: Rect,
        (title, style): (&str, Style),
        (width, height): (u16, usize),
    ) -> Rect {
        let height = height.min(self.body.height.into()) as u16;
        let padding = u16::from(height + 4 <= within.height);
        let mut area = centred(within, width + Self::DIALOG_EDGES, within.height);
        area.height = (height + 2 + 2 * padding).min(self.body.height);
        area.y += within.height.saturating_sub(area.height) / 2;
        let area = area.clamp(self.body);
        self.targets.clear();
        self.cursor = None;
        for position in self.body.positions() {
            let cell = &mut self.buffer[position];
            if cell.bg == Color::Reset {
                cell.set_style(theme::QUIET.not_bold());
            }
        }
        // A wide character just to the left would spill over the border.
        for row in area.rows() {
            let left = self.buffer.cell_mut((row.x.saturating_sub(1), row.y));
            if let Some(cell) = left.filter(|cell| cell.symbol().width() > 1) {
                cell.set_char(' ');
            }
        }
        self.fill(area, theme::PLAIN);
        self.boxed(area, title, [style, style], Padding::symmetric(2, padding))
    }

    fn boxed(&mut self, area: Rect, title: &str, styles: [Style; 2], padding: Padding) -> Rect {
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(styles[0].not_bold())
            .padding(padding);
        let inner = block.inner(area);
        self.render(block, area);
        let top = Rect::new(area.x + 1, area.y, area.width.saturating_sub(2), 1);
        self.write(top, &format!(" {title} "), styles[1]);
        inner
    }

    /// Makes `area` answer to the mouse, in front of whatever did before.
    pub(in crate::screen) fn target(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }
}

fn columns(words: &str) -> u16 {
    u16::try_from(text::safe(words).width()).unwrap_or(u16::MAX)
}

/// Returns the middle of `area`, at most `width` by `height`.
pub(in crate::screen) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// Breaks `words` into lines of at most `width` columns, each in `style`.
pub(in crate::screen) fn wrap(words: &str, width: u16, style: Style) -> Vec<(String, Style)> {
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut lines = Vec::new();
    for line in words.split('\n').map(text::safe) {
        let parts = textwrap::wrap(&line, &options);
        lines.extend(parts.into_iter().map(|part| (part.into_owned(), style)));
    }
    lines
}
