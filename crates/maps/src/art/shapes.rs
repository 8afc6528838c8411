//! Simple shapes, and the corners of each symbol, within ten of the origin.

use tumbledown_dungeon::Direction;
use tumbledown_pictures::{Paint, Path, Coord};

/// The shapes of a symbol, from the back to the front.
pub(super) type GlyphParts = Vec<(Path, Paint)>;

type Corners = &'static [(f64, f64)];

pub(crate) fn shape(points: Corners) -> Path {
    Path::polygon(points.iter().copied())
}

pub(crate) fn block(x: f64, y: f64, width: f64, height: f64) -> Path {
    Path::polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
}

pub(crate) fn disc(x: f64, y: f64, radius: f64) -> Path {
    Path::ellipse((x, y), radius, radius)
}

/// Turns `point` clockwise about the origin, as far as from north to `direction`.
pub(crate) fn turned(point: Coord, direction: Direction) -> Coord {
    let Coord { x, y } = point;
    match direction {
        Direction::North => point,
        Direction::East => Coord::new(-y, x),
        Direction::South => Coord::new(-x, -y),
        Direction::West => Coord::new(y, -x),
    }
}

/// Returns the point `distance` from the origin, at `angle` clockwise from north.
pub(crate) fn polar(distance: f64, angle: f64) -> Coord {
    Coord::new(angle.sin(), -angle.cos()) * distance
}

pub(super) fn scaled(path: &Path, scale: f64) -> Path {
    let mut scaled = Path::new();
    scaled.add(path, Coord::default(), scale);
    scaled
}

/// Makes a curve from its first point, through a control point and an end for each piece.
pub(super) fn curve(points: Corners) -> Path {
    let mut path = Path::line([points[0]]);
    for piece in points[1..].chunks(2) {
        path.curve_to(piece[0], piece[1]);
    }
    path
}

fn reflection(points: Corners) -> impl Iterator<Item = (f64, f64)> {
    points.iter().rev().map(|&(x, y)| (-x, y))
}

/// Makes one symmetrical shape from its right half.
pub(super) fn mirrored(half: Corners) -> Path {
    Path::polygon(half.iter().copied().chain(reflection(half)))
}

/// Makes each shape and its reflection.
pub(super) fn paired(shapes: &[Corners]) -> Path {
    let mut path = Path::new();
    for &points in shapes {
        path.add(&shape(points), Coord::default(), 1.0);
        path.add(&Path::polygon(reflection(points)), Coord::default(), 1.0);
    }
    path
}

pub(crate) fn strokes(lines: &[Corners]) -> Path {
    let mut path = Path::new();
    for line in lines {
        path.add(&Path::line(line.iter().copied()), Coord::default(), 1.0);
    }
    path
}

pub(super) const STAIRS: Corners = &[
    (-5.4, -5.2), (-2.4, -5.2), (-2.4, -2.7), (0.4, -2.7), (0.4, -0.2), (3.2, -0.2), (3.2, 2.3),
    (6.0, 2.3), (6.0, 4.8), (3.6, 4.8), (-5.4, -2.6),
];
pub(super) const FLAG: Corners = &[
    (-4.2, -6.0), (-2.6, -6.0), (6.2, -2.2), (-2.6, 1.6), (-2.6, 6.4), (-4.2, 6.4),
];
pub(super) const DIAMOND: Corners = &[(4.6, -6.0), (8.4, -1.6), (0.0, 8.0)];
pub(super) const DIAMOND_FACETS: &[Corners] = &[
    &[(-8.4, -1.6), (8.4, -1.6)],
    &[(-4.6, -6.0), (-3.2, -1.6), (0.0, 8.0), (3.2, -1.6), (4.6, -6.0)],
    &[(-3.2, -1.6), (0.0, -6.0), (3.2, -1.6)],
];
pub(super) const RUBY: Corners = &[(3.2, -7.4), (6.2, -4.2), (6.2, 4.2), (3.2, 7.4)];
pub(super) const SAPPHIRE: Corners = &[(0.0, -8.6), (6.2, 0.0), (0.0, 8.6)];
pub(super) const SAPPHIRE_FACET: Corners = &[(0.0, -5.6), (0.0, 0.0), (4.0, 0.0), (0.0, 5.6), (0.0, 0.0), (-4.0, 0.0)];
pub(super) const ARROW_SHAFT: Corners = &[(4.0, -4.6), (4.6, -4.0), (-6.4, 7.0), (-7.0, 6.4)];
pub(super) const ARROW_HEAD: Corners = &[(7.4, -7.4), (5.9, -2.4), (4.2, -4.2), (2.4, -5.9)];
pub(super) const ARROW_FEATHERS: Corners = &[
    (-2.4, 2.4), (-2.4, 5.4), (-5.4, 8.4), (-5.8, 5.8), (-8.4, 5.4), (-5.4, 2.4),
];
pub(super) const MONSTER: Corners = &[
    (0.0, -5.4), (3.2, -4.9), (5.4, -6.2), (6.4, -9.6), (8.2, -6.2), (8.0, -3.6), (6.8, -1.6),
    (7.2, 1.8), (6.2, 5.2), (3.8, 7.9), (0.0, 9.0),
];
pub(super) const MONSTER_EYE: Corners = &[(1.0, -0.2), (5.2, -2.4), (4.8, 0.2), (3.0, 0.9)];
pub(super) const MONSTER_TEETH: Corners = &[
    (0.0, 3.2), (4.4, 2.6), (3.0, 6.6), (1.9, 4.2), (0.9, 5.4), (0.0, 4.3),
];
pub(super) const PIT_RIM: Corners = &[(7.6, -7.6), (7.6, 7.6)];
pub(super) const PIT_SHADED_SIDES: Corners = &[(-7.6, -7.6), (7.6, -7.6), (-7.6, 7.6)];
pub(super) const PIT_EDGES: &[Corners] = &[&[(-7.6, -7.6), (7.6, 7.6)], &[(7.6, -7.6), (-7.6, 7.6)]];
pub(super) const HOOD: Corners = &[
    (0.0, -9.6), (3.6, -7.2), (6.2, -3.2), (6.9, 0.8), (5.2, 4.2), (7.8, 7.0), (4.0, 8.4), (0.0, 8.8),
];
pub(super) const HOOD_SLIT: Corners = &[(0.0, -2.2), (4.4, -3.2), (4.9, -0.6), (3.8, 1.2), (0.0, 0.6)];
pub(super) const HOOD_EYE: Corners = &[(1.2, -1.5), (3.4, -2.0), (3.3, -0.3), (2.3, 0.1), (1.4, -0.4)];
pub(super) const WARNING: Corners = &[(0.0, -8.0), (8.4, 6.6)];
pub(super) const CAVE: Corners = &[
    (10.0, 2.4), (6.4, 2.4), (4.2, 6.2), (-0.4, 7.4), (-5.2, 5.6), (-7.4, 0.6), (-5.8, -4.6), (-1.2, -7.4),
    (4.0, -6.2), (6.4, -2.4), (10.0, -2.4),
];
pub(super) const TUNNEL: [Corners; 2] = [
    &[(10.0, -2.4), (1.0, -2.4), (-2.4, 1.0), (-2.4, 10.0)],
    &[(2.4, 10.0), (2.4, 3.6), (3.6, 2.4), (10.0, 2.4)],
];
pub(super) const STALAGMITE: Corners = &[
    (-7.5, -2.0), (-4.0, -6.8), (1.5, -7.6), (6.6, -4.0), (7.6, 2.0), (3.4, 7.2), (-1.6, 6.4), (-6.2, 4.6),
];
pub(super) const STRATA: &[Corners] = &[
    &[(-4.4, 0.4), (-0.6, -4.4)], &[(-2.8, 3.0), (2.4, -3.6)], &[(0.4, 3.6), (4.2, -1.2)],
];
pub(super) const KEY: Corners = &[
    (-2.0, -1.4), (9.0, -1.4), (9.0, 5.0), (6.6, 5.0), (6.6, 3.0), (5.2, 3.0), (5.2, 5.0), (2.8, 5.0),
    (2.8, 1.4), (-2.0, 1.4),
];
pub(super) const CHEST: Corners = &[
    (-8.0, 6.4), (-8.0, 3.0), (-8.0, -1.0), (-8.0, -6.4), (-3.5, -6.4), (0.0, -6.4), (3.5, -6.4),
    (8.0, -6.4), (8.0, -1.0), (8.0, 3.0), (8.0, 6.4), (0.0, 6.4), (-8.0, 6.4),
];
pub(super) const CHEST_BANDS: &[Corners] = &[
    &[(-8.0, -0.8), (8.0, -0.8)], &[(-4.6, -6.2), (-4.6, 6.4)], &[(4.6, -6.2), (4.6, 6.4)],
];
pub(super) const LETTER_S: Corners = &[
    (3.6, -4.2), (2.4, -6.2), (0.0, -6.2), (-3.6, -6.2), (-3.6, -3.2), (-3.6, -1.0), (0.0, 0.0),
    (3.6, 1.0), (3.6, 3.2), (3.6, 6.2), (0.0, 6.2), (-2.4, 6.2), (-3.6, 4.2),
];
pub(super) const WAY_IN: Corners = &[(2.6, -8.0), (2.6, -1.0), (7.0, -1.0), (0.0, 8.0)];
pub(super) const PORCH: Corners = &[(16.0, -22.0), (10.0, -6.0), (10.0, 12.4)];
pub(super) const PORCH_WALLS: &[Corners] = &[
    &[(16.0, -22.0), (10.0, -6.0), (10.0, 10.0)], &[(-16.0, -22.0), (-10.0, -6.0), (-10.0, 10.0)],
];
pub(super) const PORCH_STEPS: &[Corners] = &[
    &[(-10.0, 4.0), (10.0, 4.0)], &[(-10.0, -1.0), (10.0, -1.0)], &[(-10.0, -6.0), (10.0, -6.0)],
    &[(-12.0, -11.0), (12.0, -11.0)], &[(-14.0, -16.5), (14.0, -16.5)], &[(-16.0, -22.0), (16.0, -22.0)],
];
