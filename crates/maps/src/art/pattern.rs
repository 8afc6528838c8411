//! The pattern of hatching in the rock.

use std::{f64::consts::FRAC_PI_2, sync::LazyLock};

use tumbledown_dungeon::{Direction, Position};
use tumbledown_pictures::Coord;

use super::{
    noise::Noise,
    shapes::{polar, turned},
};

/// The side of the square that the pattern repeats in, which is that of a location.
const CELL: f64 = 100.0;

/// The patches along each side of it.
const PATCHES: u32 = 8;
pub(crate) const PITCH: f64 = CELL / PATCHES as f64;
const STROKE_SPACING: f64 = 3.2;

/// How far from a location's centre its strokes may lie, which keeps them inside a map's frame.
const FURTHEST: f64 = 59.0;

/// A few parallel strokes, which end where the next patch begins.
pub(crate) struct Patch {
    pub(crate) site: Coord,
    pub(crate) strokes: Vec<[Coord; 2]>,
}

/// Patches that cover a location and a little beyond, around its centre. The pattern repeats, so
/// neighbours that both draw a stroke draw it in the same place.
pub(crate) static PATTERN: LazyLock<Vec<Patch>> = LazyLock::new(|| {
    let range = -1..=PATCHES as i32;
    let places = range
        .clone()
        .flat_map(|row| range.clone().map(move |col| (row, col)));
    places.map(|(row, col)| patch(row, col)).collect()
});

/// Returns the middle and the strokes of a patch, in a pattern that goes on for ever from the origin.
pub(crate) fn patch_at(row: i32, col: i32) -> (Coord, impl Iterator<Item = [Coord; 2]>) {
    let period = PATCHES as i32;
    let patch = &PATTERN
        [((row.rem_euclid(period) + 1) * (period + 2) + col.rem_euclid(period) + 1) as usize];
    let [x, y] = [col, row].map(|index| (f64::from(index.div_euclid(period)) + 0.5) * CELL);
    let shift = Coord::new(x, y);
    (
        patch.site + shift,
        patch
            .strokes
            .iter()
            .map(move |ends| ends.map(|end| end + shift)),
    )
}

/// Returns the middle of a patch, and the noise that is left for it.
fn site(row: i32, col: i32) -> (Coord, Noise) {
    let [tile_row, tile_col] = [row, col].map(|index| index.rem_euclid(PATCHES as i32) as u32);
    let mut noise = Noise::at(Position::new(tile_row, tile_col));
    let corner = Coord::new(f64::from(col) + 0.5, f64::from(row) + 0.5) * PITCH;
    (
        corner - Coord::new(CELL, CELL) * 0.5 + noise.offset(PITCH * 0.28),
        noise,
    )
}

fn patch(row: i32, col: i32) -> Patch {
    let (middle, mut noise) = site(row, col);
    // Neighbours lie roughly across each other, so that they never merge into one.
    let along = polar(
        1.0,
        f64::from(row + col) * FRAC_PI_2 + 0.45 + noise.within(0.7),
    );
    let across = turned(along, Direction::East);
    let mut strokes = Vec::new();
    for lane in [-2.0, -1.0, 0.0, 1.0, 2.0] {
        let base = across * (lane * STROKE_SPACING);
        let (mut from, mut to) = (-PITCH * 0.7, PITCH * 0.7);
        for near in (0..9).filter(|&near| near != 4) {
            // Keep to this side of the line halfway to the neighbour.
            let away = site(row + near / 3 - 1, col + near % 3 - 1).0 - middle;
            let limit = (dot(away, away) / 2.0 - dot(base, away)) / dot(along, away);
            if dot(along, away) > 0.0 {
                to = to.min(limit)
            } else {
                from = from.max(limit)
            }
        }
        let ends = [from, to].map(|length| middle + base + along * length);
        if to - from > 2.5
            && ends
                .iter()
                .all(|end| end.x.abs().max(end.y.abs()) < FURTHEST)
        {
            strokes.push(ends);
        }
    }
    Patch {
        site: middle,
        strokes,
    }
}

pub(crate) fn dot(a: Coord, b: Coord) -> f64 {
    a.x * b.x + a.y * b.y
}
