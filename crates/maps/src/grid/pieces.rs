//! A map in pieces, for a game that lays them down as the player explores.

use std::iter;

use tumbledown_dungeon::{Direction, Exits, Gem, Hazard, Location};
use tumbledown_pictures::{Canvas, Coord, Picture, Rect};

use super::{
    outline::{CELL, CaveOutline},
    painter::CavePainter,
};
use crate::{
    art::{
        glyph::{Glyph, Glyphs, RADIUS},
        palette::Palette,
    },
    options::Style,
};

/// How far a location's picture reaches past its sides, to hold the hatching.
const MARGIN: f64 = 10.0;

/// How far a passage reaches over its neighbour's, so that no seam shows.
const SEAM: f64 = 0.75;

/// Draws the floor, walls and hatching of one location, with nothing in it and no rock behind it.
///
/// The picture is 120 pixels square. Pictures whose centres are 100 pixels apart join up into the
/// parchment map.
pub fn draw_location(location: &Location) -> Picture {
    let (side, exits) = (CELL + 2.0 * MARGIN, location.exits());
    let middle = Coord::new(side / 2.0, side / 2.0);
    let mut outline = CaveOutline::new(location.position(), exits, middle);
    for way in exits.iter() {
        outline.prolong(way, 2.0 * SEAM);
    }
    let painter = CavePainter::new(Palette::of(Style::Parchment), CELL, 1);
    let mut canvas = Canvas::new(side, side, &location.kind().to_string());
    canvas.clip(own_part(exits, side), |canvas| {
        painter.draw(canvas, iter::once(outline), &[]);
    });
    canvas.finish()
}

/// Returns the part of a location's picture that cannot cover a neighbour's floor.
fn own_part(exits: Exits, side: f64) -> Rect {
    let inset = |way| match exits.contains(way) {
        true => MARGIN - SEAM,
        false => 0.0,
    };
    let [north, east, south, west] = Direction::ALL.map(inset);
    Rect::new(west, north, side - west - east, side - north - south)
}

/// Draws each symbol of the legend on its own, with its name there in lower case.
pub fn draw_symbols() -> Vec<(&'static str, Picture)> {
    const SIDE: f64 = 42.0;
    let hazards = Hazard::ALL.iter().copied().map(Glyph::Hazard);
    let symbols = [Glyph::Start, Glyph::End, Glyph::Arrows].into_iter();
    let draw = |symbol: Glyph| {
        let mut glyphs = Glyphs::default();
        glyphs.add(
            symbol,
            Coord::new(SIDE / 2.0, SIDE / 2.0),
            SIDE / 2.1 / RADIUS,
            0,
        );
        let mut canvas = Canvas::new(SIDE, SIDE, symbol.name());
        glyphs.draw(&mut canvas, Palette::of(Style::Parchment), 1.3);
        (symbol.name(), canvas.finish())
    };
    let all = symbols.chain(Gem::ALL.map(Glyph::Gem)).chain(hazards);
    all.map(draw).collect()
}
