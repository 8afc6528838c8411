//! Pen work for a map that is seen from close: hatching in the rock, and pebbles on the floor.

use std::f64::consts::PI;

use tumbledown_dungeon::Kind;
use tumbledown_pictures::{Coord, Path};

use super::outline::{CaveOutline, RockFace, side};
use crate::art::{
    noise::Noise,
    pattern::{PATTERN, PITCH, dot},
    shapes::polar,
};

/// Adds the strokes that lie along the walls. The floor is drawn over any that stray onto it.
pub(super) fn hatch(outline: &CaveOutline, path: &mut Path) {
    let walls: Vec<_> = outline.walls().iter().map(RockFace::corners).collect();
    let depth_of = |point: Coord| {
        let pieces = walls.iter().flat_map(|corners| corners.windows(2));
        let depths = pieces.map(|piece| depth(outline.center + point, piece[0], piece[1]));
        depths
            .min_by(|a, b| a.abs().total_cmp(&b.abs()))
            .unwrap_or(f64::INFINITY)
    };
    let mut noise = Noise::at(outline.position);
    for patch in PATTERN
        .iter()
        .filter(|patch| (-PITCH..1.6 * PITCH).contains(&depth_of(patch.site)))
    {
        let reach = 13.0 + noise.within(2.0);
        for &[from, to] in &patch.strokes {
            if (-3.0..reach).contains(&depth_of((from + to) * 0.5)) {
                path.move_to(outline.center + from)
                    .line_to(outline.center + to);
            }
        }
    }
}

/// Returns how deep `point` is in the rock behind one straight piece of wall.
fn depth(point: Coord, from: Coord, to: Coord) -> f64 {
    let along = to - from;
    let share = (dot(point - from, along) / dot(along, along)).clamp(0.0, 1.0);
    point
        .distance(from + along * share)
        .copysign(-side(point, from, to))
}

/// Adds a few stones near a cave's wall.
pub(super) fn pebbles(outline: &CaveOutline, path: &mut Path) {
    if Kind::of(outline.exits) == Kind::Tunnel || outline.walls().is_empty() {
        return;
    }
    let mut noise = Noise::at(outline.position);
    let mut angle = noise.within(PI);
    for (size, turn) in [(1.7, 0.17), (1.0, 2.6), (1.2, 0.0)] {
        let stone = outline.center + polar(27.0 + noise.within(2.0), angle);
        let shape = Path::ellipse(stone, size + noise.within(0.3), size + noise.within(0.3));
        path.add(&shape, Coord::default(), 1.0);
        angle += turn * (1.0 + noise.within(0.3));
    }
}
