//! The large drawing of one location: its floor, in quarters of a character.
//!
//! Lengths are in character widths from the centre. A character is taken to be two of them tall.

use tumbledown_dungeon::{Kind, Location};

use super::walls::{Offset, unit};

/// Characters by their filled quarters: top left 1, top right 2, bottom left 4, bottom right 8.
const QUARTERS: [&str; 16] = [
    " ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█",
];
pub(super) const WHOLE: &str = QUARTERS[15];

/// Half the width of a passage.
const PASSAGE: f64 = 1.1;
/// The radius of a tunnel's bend.
const BEND: f64 = 3.0;

/// Returns the floor of `place` in a cell of `pitch`, and whether each character is cave or passage.
pub(super) fn floor(place: &Location, pitch: Offset) -> Vec<(Offset, &'static str, Kind)> {
    let span = |pitch: i32| -(pitch / 2)..=(pitch - 1) / 2;
    // The outermost characters are left to the passages, so that every exit stands clear of the rim.
    let radii = (
        f64::from(*span(pitch.0).end()) - 1.3,
        f64::from(2 * span(pitch.1).end()) - 1.0,
    );
    let cells = span(pitch.1).flat_map(|y| span(pitch.0).map(move |x| (x, y)));
    let drawn = cells.filter_map(|(x, y)| {
        let filled = |covers: &dyn Fn(f64, f64) -> bool| {
            let quarters = [(-0.25, -0.5), (0.25, -0.5), (-0.25, 0.5), (0.25, 0.5)];
            let covered =
                quarters.map(|(right, down)| covers(f64::from(x) + right, f64::from(2 * y) + down));
            (0..4)
                .map(|bit| usize::from(covered[bit]) << bit)
                .sum::<usize>()
        };
        let cave = filled(&|x, y| in_cave(place, x / radii.0, y / radii.1));
        let all = cave | filled(&|x, y| in_passage(place, x, y));
        let kind = if cave > 0 { Kind::Cave } else { Kind::Tunnel };
        (all > 0).then_some(((x, y), QUARTERS[all], kind))
    });
    drawn.collect()
}

/// A cave is a disc of radius 1 with a ragged rim, which its position makes unlike its neighbours'.
fn in_cave(place: &Location, x: f64, y: f64) -> bool {
    let (row, col) = (
        f64::from(place.position().row),
        f64::from(place.position().col),
    );
    let angle = y.atan2(x);
    let ripple =
        (3.0 * angle + 2.3 * row + 1.1 * col).sin() + (5.0 * angle + 0.7 * row + 2.9 * col).sin();
    place.kind() == Kind::Cave && x.hypot(y) < 1.02 + 0.06 * ripple
}

fn in_passage(place: &Location, x: f64, y: f64) -> bool {
    let ways = place.exits().iter().map(unit);
    let mut ways = ways.map(|(right, down)| (f64::from(right), f64::from(down)));
    let turn = ways
        .clone()
        .fold((0.0, 0.0), |sum, way| (sum.0 + way.0, sum.1 + way.1));
    let bends = place.kind() == Kind::Tunnel && turn != (0.0, 0.0);
    let (along_x, along_y) = (x * turn.0, y * turn.1);
    if bends && along_x < BEND && along_y < BEND {
        return ((BEND - along_x).hypot(BEND - along_y) - BEND).abs() < PASSAGE + 0.1;
    }
    ways.any(|(right, down)| x * right + y * down > 0.0 && (x * down + y * right).abs() < PASSAGE)
}
