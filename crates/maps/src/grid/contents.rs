//! What is drawn on the floor of a location.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use tumbledown_dungeon::Kind;
use tumbledown_pictures::{Canvas, Font};

use super::outline::CaveOutline;
use crate::art::{
    glyph::{Glyph, Glyphs, RADIUS},
    lettering::centered_text,
    palette::Palette,
    shapes::polar,
};

/// The radius of the part of a cave's floor that symbols may cover.
const ROOM: f64 = 32.0;

/// Sets out a location's number and symbols in a ring, as large as they can be.
pub(super) fn furnish(
    canvas: &mut Canvas,
    glyphs: &mut Glyphs,
    place: &CaveOutline,
    number: Option<u32>,
    symbols: &[Glyph],
    palette: Palette,
) {
    let count = symbols.len() + usize::from(number.is_some());
    let (ring, radius) = match count {
        _ if Kind::of(place.exits) == Kind::Tunnel => (0.0, 10.5),
        0 | 1 => (0.0, 21.0),
        _ => {
            let sine = (PI / count as f64).sin();
            (ROOM / (1.0 + sine), ROOM * sine / (1.0 + sine))
        }
    };
    let is_pair = count == 2 && number.is_none();
    let first = if is_pair { -FRAC_PI_2 } else { 0.0 };
    let slot =
        |index: usize| place.middle() + polar(ring, first + TAU * index as f64 / count as f64);
    if let Some(number) = number {
        let digits = number.to_string();
        let size = (2.4 * radius / Font::new(1.0, palette.ink).width(&digits)).min(21.0);
        let font = match count {
            1 => Font::new(size, palette.faded),
            _ => Font::new(size, palette.ink).bold(),
        };
        centered_text(canvas, slot(0), &digits, font);
    }
    for (&symbol, index) in symbols.iter().zip(usize::from(number.is_some())..) {
        glyphs.add(symbol, slot(index), radius / RADIUS, 0);
    }
}
