//! The open scenes, the frame round the top one, and the keys that work everywhere.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::*, Layout, Margin, Position, Rect, Size},
    style::Color,
};
use tumbledown_request::text;
use unicode_width::UnicodeWidthStr;

use super::{
    canvas::{CellCanvas, Target},
    help::{self, Notice},
    scene::{Input, Pointer, Screen, Step},
    theme,
};

const LEAST: Size = Size::new(80, 24);

/// Everything on the screen. It knows no terminal: events go in and cells come out.
#[derive(Default)]
pub(in crate::screen) struct App {
    scenes: Vec<Box<dyn Screen>>,
    notice: Option<Notice>,
    targets: Vec<(Rect, Target)>,
    hovered: Option<Target>,
    farewells: Vec<String>,
    /// The player's name in the last game that had one.
    player: Option<String>,
    colour: bool,
    cramped: bool,
}

impl App {
    pub(in crate::screen) fn new(first: Box<dyn Screen>, colour: bool) -> Self {
        Self {
            scenes: vec![first],
            colour,
            ..Self::default()
        }
    }

    pub(in crate::screen) fn is_open(&self) -> bool {
        !self.scenes.is_empty()
    }

    /// Closes every scene, and returns what they leave in the scrollback.
    pub(in crate::screen) fn close(mut self) -> Vec<String> {
        while self.is_open() {
            self.go_back();
        }
        self.farewells
    }

    fn go_back(&mut self) {
        if let Some(scene) = self.scenes.pop() {
            self.farewells.extend(scene.farewell());
            self.player = scene.player().map(str::to_owned).or(self.player.take());
        }
    }

    fn open(&mut self, mut scene: Box<dyn Screen>) {
        if let Some(name) = &self.player {
            scene.suggest_name(name);
        }
        self.scenes.push(scene);
    }

    /// Returns the time until the next tick. Nothing moves while it cannot be seen.
    pub(in crate::screen) fn pace(&self) -> Option<Duration> {
        let seen = self.notice.is_none() && !self.cramped;
        self.scenes.last().filter(|_| seen)?.pace()
    }

    pub(in crate::screen) fn tick(&mut self) {
        if let Some(Err(failure)) = self.scenes.last_mut().map(|scene| scene.tick()) {
            self.notice = Some(Notice::Failure(failure));
        }
    }

    /// Acts on `event`, and returns whether the screen may have changed.
    pub(in crate::screen) fn handle(&mut self, event: Event) -> bool {
        let input = match event {
            Event::Resize(..) => return true,
            Event::Key(key) if key.kind != KeyEventKind::Release => Some(Input::Key(key)),
            Event::Paste(pasted) => Some(Input::Paste(pasted)),
            Event::Mouse(mouse) => self.point(mouse),
            _ => None,
        };
        input.inspect(|input| self.act(input)).is_some()
    }

    fn point(&mut self, mouse: MouseEvent) -> Option<Input> {
        let at = Position::new(mouse.column, mouse.row);
        let under = self.targets.iter().rfind(|(area, _)| area.contains(at));
        let target = under.map(|&(_, target)| target);
        let entered = std::mem::replace(&mut self.hovered, target) != target;
        let pointer = match mouse.kind {
            MouseEventKind::ScrollUp => return Some(Input::Key(KeyCode::PageUp.into())),
            MouseEventKind::ScrollDown => return Some(Input::Key(KeyCode::PageDown.into())),
            MouseEventKind::Down(MouseButton::Left) => Pointer::Click,
            MouseEventKind::Down(MouseButton::Right) => Pointer::RightClick,
            MouseEventKind::Moved if entered => Pointer::Hover,
            _ => return None,
        };
        match target? {
            Target::Item(item) => Some(Input::Mouse(pointer, item)),
            Target::Key(key) => (pointer == Pointer::Click).then(|| Input::Key(key.into())),
        }
    }

    fn act(&mut self, input: &Input) {
        // Unseen, the only safe thing to do is to leave.
        if self.cramped && !input.backs_out() {
            return;
        }
        if self.notice.is_some() {
            self.notice.take_if(|_| !input.is_hover());
            return;
        }
        let Some(scene) = self.scenes.last_mut() else {
            return;
        };
        match scene.handle(input) {
            Ok(Step::Pass) if input.asks_for_help() => {
                self.notice = Some(Notice::Help(scene.help()));
            }
            Ok(Step::Pass) if input.backs_out() => self.go_back(),
            Ok(Step::Stay | Step::Pass) => {}
            Ok(Step::Back) => self.go_back(),
            Ok(Step::Open(next)) => self.open(next),
            Ok(Step::Become(next)) => *scene = next,
            Err(failure) => self.notice = Some(Notice::Failure(failure)),
        }
    }

    /// Paints the whole of `buffer`, and returns where the cursor belongs if text is being typed.
    pub(in crate::screen) fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let area = buffer.area;
        let rows = [Length(1), Fill(1), Length(1)];
        let [top, body, bottom] = area.layout(&Layout::vertical(rows));
        let mut canvas = CellCanvas::new(buffer, body);
        self.cramped = area.width < LEAST.width || area.height < LEAST.height;
        if self.cramped {
            help::ask_for_room(&mut canvas, area, LEAST);
        } else {
            self.scenes.last_mut()?.draw(&mut canvas);
            if let Some(notice) = &self.notice {
                notice.draw(&mut canvas);
            }
            draw_title(&mut canvas, top);
            draw_hints(&mut canvas, bottom, self.notice.is_none());
        }
        let cursor = canvas.cursor;
        self.targets = canvas.targets;
        if !self.colour {
            for cell in &mut buffer.content {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
        cursor
    }
}

fn draw_title(canvas: &mut CellCanvas, row: Rect) {
    let [left, right] = std::mem::take(&mut canvas.title);
    canvas.fill(row, theme::TITLE);
    let rest = canvas.write(row.inner(Margin::new(1, 0)), &left, theme::TITLE.bold());
    let right = text::fit(&right, rest.width.saturating_sub(2).into());
    canvas.write_right(rest, &right, theme::TITLE);
}

fn draw_hints(canvas: &mut CellCanvas, mut row: Rect, offer_help: bool) {
    let width = |(keys, meaning): &(&str, &str)| keys.width() + meaning.width() + 3;
    let mut hints = canvas.hints.to_vec();
    if offer_help {
        hints.insert(hints.len().saturating_sub(1), ("?", "help"));
    }
    while hints.len() > 2 && hints.iter().map(width).sum::<usize>() > row.width.into() {
        hints.remove(hints.len() - 3);
    }
    for (keys, meaning) in hints {
        let rest = canvas.write(row, &format!(" {keys}"), theme::ACCENT);
        let rest = canvas.write(rest, &format!(" {meaning} "), theme::PLAIN);
        if let Some(key) = key_named(keys) {
            let width = rest.x - row.x;
            canvas.target(Rect { width, ..row }, Target::Key(key));
        }
        row = rest;
    }
}

fn key_named(name: &str) -> Option<KeyCode> {
    match name {
        "Space" => Some(KeyCode::Char(' ')),
        "Enter" => Some(KeyCode::Enter),
        "Esc" => Some(KeyCode::Esc),
        // Unlike `?`, this is never taken for typing.
        "?" => Some(KeyCode::F(1)),
        _ => name.parse().ok().map(KeyCode::Char),
    }
}
