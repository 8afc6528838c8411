//! What stands on a floor, and the numbers of its rooms.

use std::collections::BTreeMap;

use tumbledown_pictures::{Canvas, Coord, Font};
use tumbledown_plans::{Room, RoomShape, Spot};

use super::{
    painter::FloorPainter,
    storey::{SQUARE, Storey, center},
};
use crate::{
    area::Area,
    art::{
        glyph::{Glyph, Glyphs},
        lettering::centered_text,
    },
};

/// With squares smaller than this many pixels, only the floor and the walls can be made out.
const SMALLEST_DETAIL: f64 = 3.0;

/// With squares smaller than this many pixels, a number cannot be read.
const SMALLEST_NUMBER: f64 = 5.5;

/// Something that needs a square to itself, or else a share of one.
#[derive(Clone, Copy)]
enum Occupant<'a> {
    Number(&'a Room),
    Glyph(Glyph, u8),
}

pub(super) fn furnish(canvas: &mut Canvas, storey: &Storey<'_>, area: Area, painter: FloorPainter) {
    if SQUARE / painter.pixel < SMALLEST_DETAIL {
        return;
    }
    let mut glyphs = Glyphs::default();
    let furniture = storey.furniture().filter(|piece| area.holds(piece.spot));
    for fixture in furniture.chain(storey.doors(area)).chain(storey.porch()) {
        glyphs.add(fixture.glyph, center(fixture.spot), 1.0, fixture.turns);
    }
    for (spot, pillar) in area
        .spots()
        .filter_map(|spot| Some((spot, storey.pillar(spot)?)))
    {
        glyphs.add(pillar, center(spot), 1.0, ((spot.x + spot.y) % 4) as u8);
    }

    let is_legible = SQUARE / painter.pixel >= SMALLEST_NUMBER;
    let rooms = storey.numbered_rooms().iter().filter(|_| is_legible);
    let numbers = rooms.map(|room| (room.spot(), Occupant::Number(room)));
    let things = storey
        .things()
        .map(|thing| (thing.spot, Occupant::Glyph(thing.glyph, thing.turns)));
    let mut marks: BTreeMap<Spot, Vec<Occupant<'_>>> = BTreeMap::new();
    for (spot, mark) in numbers.chain(things).filter(|&(spot, _)| area.holds(spot)) {
        marks.entry(spot).or_default().push(mark);
    }
    let mut numbers = Vec::new();
    for (spot, marks) in marks {
        let across = (marks.len() - 1).isqrt() + 1;
        let (scale, down) = (1.0 / across as f64, marks.len().div_ceil(across));
        for (index, &mark) in marks.iter().enumerate() {
            let shift = |place: usize, count: usize| {
                (place as f64 - (count - 1) as f64 / 2.0) * scale * 0.9 * SQUARE
            };
            let at = center(spot)
                + Coord::new(shift(index % across, across), shift(index / across, down));
            match mark {
                Occupant::Number(room) => numbers.push((room, at, scale)),
                Occupant::Glyph(glyph, turns) => glyphs.add(glyph, at, scale * 0.94, turns),
            }
        }
    }
    glyphs.draw(canvas, painter.palette, (0.45 * painter.pixel).max(1.0));
    for (room, at, scale) in numbers {
        number(canvas, room, at, scale, painter);
    }
}

/// Writes a room's number, larger on a small map so that it can still be read.
fn number(canvas: &mut Canvas, room: &Room, at: Coord, scale: f64, painter: FloorPainter) {
    let (digits, ink) = (room.number().to_string(), painter.palette.ink);
    let (size, width) = match (room.shape(), room.bounds().width) {
        (RoomShape::Junction, 1 | 2) => (0.62 * SQUARE, 0.74 * SQUARE),
        (RoomShape::Junction, _) => (0.9 * SQUARE, 1.5 * SQUARE),
        _ => (
            (8.5 * painter.pixel).clamp(1.05 * SQUARE, 1.4 * SQUARE),
            2.3 * SQUARE,
        ),
    };
    let size = size.min(width / Font::new(1.0, ink).bold().width(&digits))
        * scale.sqrt().min(1.25 * scale);
    centered_text(canvas, at, &digits, Font::new(size, ink).bold());
}
