//! The full-screen view.
//!
//! A scene is one screen. It turns keys and clicks into a model's commands and paints the model, in
//! the words of [`wording`](tumbledown_request::wording). The frame owns the terminal and runs the scenes.

pub(crate) mod casino;
pub(crate) mod classic;
pub(crate) mod dungeon;
mod frame;
pub(crate) mod menu;
mod resume;
pub(crate) mod simulation;
#[cfg(test)]
mod tests;
mod widgets;

use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyModifiers};
pub(crate) use frame::Screen;
pub use frame::Terminal;
use frame::{App, Events, Message};
use tumbledown_request::Result;

use crate::{
    console::{self, Console},
    signals::Stop,
};

/// Shows `first` until the player leaves, then says what is worth keeping in the scrollback.
pub(crate) fn show(first: impl Screen + 'static, console: &mut Console) -> Result {
    console.flush()?;
    let mut app = App::new(Box::new(first), console::colour_allowed());
    let events = Events::listen()?;
    let ending = run(&mut app, &events, Terminal::open()?);
    let said = app.close().iter().try_for_each(|words| console.say(words));
    let said = said.and_then(|()| console.flush());
    match ending? {
        Some(stop) => stop.exit(),
        None => said,
    }
}

fn run(app: &mut App, events: &Events, mut terminal: Terminal) -> Result<Option<Stop>> {
    let mut next_tick: Option<Instant> = None;
    let mut changed = true;
    while app.is_open() {
        if changed {
            terminal.draw(|frame| {
                if let Some(cursor) = app.draw(frame.buffer_mut()) {
                    frame.set_cursor_position(cursor);
                }
            })?;
        }
        changed = true;
        let due = app.pace().map(|pace| Instant::now() + pace);
        next_tick = due.map(|due| next_tick.map_or(due, |set| set.min(due)));
        match events.wait(next_tick) {
            Message::Stop(stop) => return Ok(Some(stop)),
            Message::Deadline => {
                next_tick = None;
                app.tick();
            }
            Message::Terminal(event) => match control_key(&event) {
                Some('c') => return Ok(Some(Stop::INTERRUPT)),
                Some('l') => terminal.forget()?,
                Some('z') => terminal.suspend()?,
                _ => changed = app.handle(event),
            },
        }
    }
    Ok(None)
}

fn control_key(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    match key.code {
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => Some(letter),
        _ => None,
    }
}
