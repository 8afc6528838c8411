//! The colours of each style.

use tumbledown_pictures::Color;

use crate::options::Style;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    /// Whether colour may be spent on anything but lines and small symbols.
    pub(crate) tinted: bool,
    pub(crate) paper: Color,
    pub(crate) rock: Color,
    pub(crate) hatching: Color,
    pub(crate) floor: Color,
    /// Walls and headings.
    pub(crate) ink: Color,
    /// Captions and rulers.
    pub(crate) faded: Color,
}

impl Palette {
    pub(crate) fn of(style: Style) -> Self {
        match style {
            Style::Parchment => Self {
                tinted: true,
                paper: Color::hex(0xf8f2e2),
                rock: Color::hex(0xd6c196),
                hatching: Color::hex(0x634c2f),
                floor: Color::hex(0xfffcf2),
                ink: Color::hex(0x2d2218),
                faded: Color::hex(0x75644b),
            },
            Style::Ink => Self {
                tinted: false,
                paper: Color::WHITE,
                rock: Color::WHITE,
                hatching: Color::hex(0x666666),
                floor: Color::WHITE,
                ink: Color::BLACK,
                faded: Color::hex(0x555555),
            },
        }
    }

    /// Returns `color` if colour may be spent, and otherwise `plain`.
    pub(crate) fn tint(self, color: Color, plain: Color) -> Color {
        if self.tinted { color } else { plain }
    }

    /// Returns the colours of water, and of its shore.
    pub(crate) fn water(self) -> (Color, Color) {
        match self.tinted {
            true => (Color::hex(0xcfe3e2), Color::hex(0x5b8791)),
            false => (Color::hex(0xeeeeee), Color::hex(0x444444)),
        }
    }

    /// Leaves the page around the map unprinted.
    pub(crate) fn on_white(self) -> Self {
        Self {
            paper: Color::WHITE,
            ..self
        }
    }
}
