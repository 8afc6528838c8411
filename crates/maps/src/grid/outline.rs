//! The shape of one location: where its floor meets the rock.
//!
//! Every passage crosses the middle of a location's side, square on and at one width, so any two
//! outlines join. Between those mouths the rock is rough.

use std::f64::consts::FRAC_PI_2;

use tumbledown_dungeon::{Direction, Exits, Kind, Position};
use tumbledown_pictures::{Coord, Path};

use crate::art::{
    noise::Noise,
    shapes::{polar, turned},
};

/// The side of a location.
pub(super) const CELL: f64 = 100.0;
const HALF: f64 = CELL / 2.0;

/// Half the width of a passage. It is a little over one grid square wide, at five to a location.
pub(super) const MOUTH: f64 = 11.0;

const CAVE_RADIUS: f64 = 37.5;

/// How far each floor reaches under its neighbour's, so that no seam shows between them.
const OVERLAP: f64 = 2.0;

/// An unbroken stretch of rock face, with the floor on its right: the control points of a smooth
/// curve that runs from the first to the last.
#[derive(Clone, Debug)]
pub(super) struct RockFace(Vec<Coord>);

impl RockFace {
    /// Returns the control point and the end of each quadratic piece.
    fn curves(&self) -> impl Iterator<Item = (Coord, Coord)> {
        let last = self.0.len() - 1;
        (1..last).map(move |index| {
            let (control, next) = (self.0[index], self.0[index + 1]);
            (
                control,
                if index + 1 == last {
                    next
                } else {
                    (control + next) * 0.5
                },
            )
        })
    }

    /// Adds the wall to `path` as a line of its own.
    pub(super) fn trace(&self, path: &mut Path) {
        path.move_to(self.0[0]);
        self.follow(path);
    }

    fn follow(&self, path: &mut Path) {
        for (control, end) in self.curves() {
            path.curve_to(control, end);
        }
    }

    /// Returns the corners of a few straight lines that stay within the drawn line's width.
    pub(super) fn corners(&self) -> Vec<Coord> {
        const TOLERANCE: f64 = 0.4;
        let mut fine = vec![self.0[0]];
        for (control, end) in self.curves() {
            fine.extend([(fine[fine.len() - 1] + end) * 0.25 + control * 0.5, end]);
        }
        let mut corners = vec![fine[0]];
        let mut from = 0;
        for to in 2..fine.len() {
            let strays = |&point: &Coord| side(point, fine[from], fine[to]).abs() > TOLERANCE;
            if fine[from + 1..to].iter().any(strays) {
                from = to - 1;
                corners.push(fine[from]);
            }
        }
        corners.push(fine[fine.len() - 1]);
        corners
    }

    /// Returns a wall that runs `distance` further out on the floor.
    pub(super) fn inset(&self, distance: f64) -> Self {
        let last = self.0.len() - 1;
        let moved = |index: usize| {
            let (before, after) = (self.0[index.saturating_sub(1)], self.0[last.min(index + 1)]);
            let inward = turned(after - before, Direction::East);
            self.0[index] + inward * (distance / before.distance(after))
        };
        Self((0..=last).map(moved).collect())
    }
}

/// Returns how far `point` is to the right of the line from `from` to `to`.
pub(super) fn side(point: Coord, from: Coord, to: Coord) -> f64 {
    let (along, out) = (to - from, point - from);
    (along.x * out.y - along.y * out.x) / from.distance(to)
}

/// The walls of one location, clockwise, each from one exit to the next.
#[derive(Clone, Debug)]
pub(super) struct CaveOutline {
    pub(super) position: Position,
    pub(super) exits: Exits,
    pub(super) center: Coord,
    walls: Vec<RockFace>,
}

impl CaveOutline {
    /// Shapes the location at `position`, and draws it around `center`.
    pub(super) fn new(position: Position, exits: Exits, center: Coord) -> Self {
        let mut noise = Noise::at(position);
        let radius = CAVE_RADIUS + noise.within(2.0);
        let sway = noise.offset(1.0);
        let ways = exits.iter().zip(exits.iter().cycle().skip(1));
        let walls = ways.map(|(from, to)| {
            let turns = (to as u8 + 3 - from as u8) % 4 + 1;
            let (face, sway) = match Kind::of(exits) {
                Kind::Cave => (cave_face(turns, radius, &mut noise), sway),
                Kind::Tunnel if turns == 2 => (tunnel_face(turns, &mut noise), sway * 5.0),
                Kind::Tunnel => (tunnel_face(turns, &mut noise), sway),
            };
            let leave = [(MOUTH, -HALF), (MOUTH, 6.0 - HALF)].map(|at| turned(at.into(), from));
            let enter = [(-MOUTH, 6.0 - HALF), (-MOUTH, -HALF)].map(|at| turned(at.into(), to));
            let face = face
                .into_iter()
                .map(|point| snapped(turned(point, from) + sway));
            RockFace(
                leave
                    .into_iter()
                    .chain(face)
                    .chain(enter)
                    .map(|point| point + center)
                    .collect(),
            )
        });
        Self {
            position,
            exits,
            center,
            walls: walls.collect(),
        }
    }

    /// Carries the passage that leaves towards `direction` straight on for `length`.
    pub(super) fn prolong(&mut self, direction: Direction, length: f64) {
        let step = turned(Coord::new(0.0, -length), direction);
        let count = self.walls.len();
        if let Some(index) = self.exits.iter().position(|way| way == direction) {
            let leaving = &mut self.walls[index].0;
            leaving[0] = leaving[0] + step;
            let entering = &mut self.walls[(index + count - 1) % count].0;
            let last = entering.len() - 1;
            entering[last] = entering[last] + step;
        }
    }

    pub(super) fn walls(&self) -> &[RockFace] {
        &self.walls
    }

    /// Adds the floor to `path`.
    pub(super) fn floor(&self, path: &mut Path) {
        let mut behind = self
            .walls
            .last()
            .map(|wall| wall.0[wall.0.len() - 1])
            .unwrap_or_default();
        for (wall, way) in self.walls.iter().zip(self.exits.iter()) {
            let (start, beyond) = (wall.0[0], turned(Coord::new(0.0, -OVERLAP), way));
            path.line_to(behind + beyond)
                .line_to(start + beyond)
                .line_to(start);
            wall.follow(path);
            behind = wall.0[wall.0.len() - 1];
            path.line_to(behind);
        }
        path.close();
    }

    /// Returns the middle of the floor, which in a bend is off the location's centre.
    pub(super) fn middle(&self) -> Coord {
        let pull = if Kind::of(self.exits) == Kind::Tunnel {
            -5.0
        } else {
            0.0
        };
        let pulls = self
            .exits
            .iter()
            .map(|way| turned(Coord::new(0.0, pull), way));
        pulls.fold(self.center, |middle, pull| middle + pull)
    }
}

/// Returns a cave's wall from a mouth in the north to one `turns` quarter turns on.
fn cave_face(turns: u8, radius: f64, noise: &mut Noise) -> Vec<Coord> {
    let first = ((MOUTH + 1.0) / radius).asin();
    let sweep = f64::from(turns) * FRAC_PI_2 - 2.0 * first;
    let steps = 4 * turns - 1;
    let point = |step: u8| {
        let angle = first + sweep * f64::from(step) / f64::from(steps);
        let at_mouth = step == 0 || step == steps;
        polar(
            radius + if at_mouth { -2.0 } else { noise.within(2.8) },
            angle,
        )
    };
    (0..=steps).map(point).collect()
}

/// Returns a tunnel's wall from a mouth in the north: the inside of a bend, a straight, or the
/// outside of a bend. A bend is tight enough to keep the location's centre on the floor.
fn tunnel_face(turns: u8, noise: &mut Noise) -> Vec<Coord> {
    let face: &[(f64, f64)] = match turns {
        1 => &[(10.0, -29.0), (12.5, -12.5), (29.0, -10.0)],
        2 => &[(11.0, -26.0), (11.0, -9.0), (11.0, 9.0), (11.0, 26.0)],
        _ => &[(12.0, -26.0), (12.0, -5.0), (-5.0, 12.0), (-26.0, 12.0)],
    };
    face.iter()
        .map(|&point| Coord::from(point) + noise.offset(1.9))
        .collect()
}

/// Rounds to fifths, so that the points between are exact in SVG's short form for smooth curves.
fn snapped(point: Coord) -> Coord {
    Coord::new((point.x * 5.0).round(), (point.y * 5.0).round()) * 0.2
}
