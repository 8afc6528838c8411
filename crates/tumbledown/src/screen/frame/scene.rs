//! What a screen hears, and what it can ask for in return.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tumbledown_request::Result;

use super::canvas::CellCanvas;

/// One screen: the menu or a game.
pub(crate) trait Screen {
    /// Paints the body of the screen, and sets its title and hints.
    fn draw(&mut self, canvas: &mut CellCanvas);

    /// Acts on `input`. A failure is shown in a dialog, and the scene goes on.
    fn handle(&mut self, input: &Input) -> Result<Step>;

    /// Returns what `?` shows.
    fn help(&self) -> &'static Help;

    /// Returns the time between calls of [`Screen::tick`], or `None` while nothing moves.
    fn pace(&self) -> Option<Duration> {
        None
    }

    /// Moves an animation on, or looks in on long work.
    fn tick(&mut self) -> Result {
        Ok(())
    }

    /// Returns the name that the player goes by here, once there is one.
    fn player(&self) -> Option<&str> {
        None
    }

    /// Hears, as the scene opens, the name that the player went by in the last game.
    fn suggest_name(&mut self, _name: &str) {}

    /// Returns what to leave in the scrollback, such as the seed.
    fn farewell(&self) -> Option<String> {
        None
    }
}

/// What comes of an input.
pub(crate) enum Step {
    Stay,
    /// The scene has no use for it, so the keys that work everywhere apply.
    Pass,
    Open(Box<dyn Screen>),
    /// Open this in place of the scene.
    Become(Box<dyn Screen>),
    Back,
}

/// A page of help: how to play, then the keys.
#[derive(Debug)]
pub(crate) struct Help {
    pub(in crate::screen) about: &'static str,
    pub(in crate::screen) keys: &'static [(&'static str, &'static str)],
}

/// Something that the player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(KeyEvent),
    Paste(String),
    /// The mouse, on the item that the scene drew with this number.
    Mouse(Pointer, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    Hover,
    Click,
    RightClick,
}

impl Input {
    /// Returns the key as a command: in lower case, and not if Ctrl or Alt was held.
    pub(in crate::screen) fn key(&self) -> Option<KeyCode> {
        let Self::Key(key) = self else { return None };
        let plain = (key.modifiers - KeyModifiers::SHIFT).is_empty();
        plain.then_some(match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            code => code,
        })
    }

    /// Returns whether this is a request for help.
    pub(in crate::screen) fn asks_for_help(&self) -> bool {
        matches!(self.key(), Some(KeyCode::Char('?') | KeyCode::F(1)))
    }

    /// Returns whether this is a request to go back.
    pub(in crate::screen) fn backs_out(&self) -> bool {
        matches!(self.key(), Some(KeyCode::Esc | KeyCode::Char('q')))
    }

    /// Returns whether the mouse merely moved.
    pub(in crate::screen) fn is_hover(&self) -> bool {
        matches!(self, Self::Mouse(Pointer::Hover, _))
    }
}
