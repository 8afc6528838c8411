//! What has happened, newest last.

use std::collections::VecDeque;

use crossterm::event::KeyCode;
use ratatui::{layout::Rect, style::Style};

use crate::screen::frame::{CellCanvas, Input, theme, wrap};

const MOST_ENTRIES: usize = 1_000;
const PAGE: usize = 3;

#[derive(Debug, Default)]
pub(in crate::screen) struct Scrollback {
    entries: VecDeque<(String, Style)>,
    /// How many of the last entries are news. The rest fade.
    fresh: usize,
    /// How many lines the player has scrolled back.
    back: usize,
    /// Whether the last entry gives way to the next.
    passing: bool,
    /// Whether the first line of the news stays in view when the rest is too long.
    keeps_headline: bool,
}

impl Scrollback {
    /// Fades everything so far, so that what comes next stands out.
    pub(in crate::screen) fn age(&mut self) {
        self.fresh = 0;
        self.keeps_headline = false;
    }

    /// Starts news whose first line stays in view, however much follows.
    pub(in crate::screen) fn headline(&mut self, words: String, style: Style) {
        self.age();
        self.push(words, style);
        self.keeps_headline = true;
    }

    pub(in crate::screen) fn push(&mut self, words: impl Into<String>, style: Style) {
        if std::mem::take(&mut self.passing) {
            self.entries.pop_back();
            self.fresh = self.fresh.saturating_sub(1);
        }
        if self.entries.len() == MOST_ENTRIES {
            self.entries.pop_front();
        }
        self.entries.push_back((words.into(), style));
        self.fresh += 1;
        self.back = 0;
    }

    /// Shows something that is not worth keeping, until the next entry.
    pub(in crate::screen) fn mention(&mut self, words: impl Into<String>, style: Style) {
        self.push(words, style);
        self.passing = true;
    }

    /// Scrolls, and returns true, if that is what `input` asks.
    pub(in crate::screen) fn scroll(&mut self, input: &Input) -> bool {
        match input.key() {
            Some(KeyCode::PageUp) => self.back += PAGE,
            Some(KeyCode::PageDown) => self.back = self.back.saturating_sub(PAGE),
            _ => return false,
        }
        true
    }

    pub(in crate::screen) fn draw(&mut self, canvas: &mut CellCanvas, area: Rect) {
        let height = usize::from(area.height);
        let entries = self.entries.iter().rev().enumerate();
        let upwards = entries.flat_map(|(age, (words, style))| {
            let is_news = age < self.fresh;
            let style = if is_news { *style } else { theme::QUIET };
            wrap(words, area.width, style).into_iter().rev()
        });
        let news = (self.entries).range(self.entries.len().saturating_sub(self.fresh)..);
        let mut news = news.flat_map(|(words, style)| wrap(words, area.width, *style));
        let headline = (news.next()).filter(|_| self.keeps_headline && news.count() >= height);
        let mut lines: Vec<_> = upwards.take(height + self.back).collect();
        self.back = self.back.min(lines.len().saturating_sub(height));
        lines.reverse();
        if let (Some(headline), Some(top), 0) = (headline, lines.first_mut(), self.back) {
            *top = headline;
        }
        canvas.write_lines(area, &lines);
    }
}
