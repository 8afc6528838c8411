//! Where the floor meets the rock. The pictures and the tabletop's walls share these lines.
//!
//! A wall follows the sides of the squares, and each of its corners then moves to suit what it
//! bounds. No corner moves as far as the middle of a square, so what can be walked stays the same.

use tumbledown_pictures::Coord;
use tumbledown_plans::{RoomShape, Spot};

use super::storey::{SQUARE, Storey};
use crate::{area::Area, art::noise::roughness};

/// A step to each side, clockwise from north.
const STEPS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// How the wall beside one square is made.
#[derive(Clone, Copy, PartialEq)]
enum WallFinish {
    Straight,
    /// Part of a circle, with its centre and its radius in squares.
    Round(Coord, f64),
    /// Steps become one slant.
    Slanted,
    /// Worn, and standing this many squares back from the floor.
    Rough(f64),
}

/// One side of an open square, with rock beyond it.
#[derive(Clone, Copy, PartialEq)]
struct SquareSide {
    x: i32,
    y: i32,
    side: usize,
}

impl SquareSide {
    /// Returns the edge that follows, with the floor on the right.
    fn next(self, is_open: impl Fn(i32, i32) -> bool) -> Self {
        let (out, along) = (STEPS[self.side], STEPS[(self.side + 1) % 4]);
        let (x, y) = (self.x + along.0, self.y + along.1);
        if !is_open(x, y) {
            Self {
                side: (self.side + 1) % 4,
                ..self
            }
        } else if is_open(x + out.0, y + out.1) {
            Self {
                x: x + out.0,
                y: y + out.1,
                side: (self.side + 3) % 4,
            }
        } else {
            Self { x, y, ..self }
        }
    }

    fn outward(self) -> Coord {
        Coord::new(STEPS[self.side].0.into(), STEPS[self.side].1.into())
    }

    /// Returns where it ends, in squares.
    fn end(self) -> Coord {
        let (east, south) = [(1, 0), (1, 1), (0, 1), (0, 0)][self.side];
        Coord::new((self.x + east).into(), (self.y + south).into())
    }
}

/// A turn in a wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub(super) at: Coord,
    /// Whether it is still on a corner of a square, where a door may have to meet it.
    pub(super) is_fixed: bool,
}

/// Returns the walls in `area`, as loops with the floor on their right. Within two squares of the
/// area's edge they are cut short, and elsewhere they are the same whatever the area.
pub(super) fn walls(storey: &Storey<'_>, area: Area) -> Vec<Vec<Corner>> {
    let (floor, inland) = (&storey.floor, storey.area().grown(-1));
    let face = |x: i32, y: i32| {
        let spot = Spot::new(x as u32, y as u32);
        match floor
            .room_at(spot)
            .map(|room| (room.shape(), Area::of(room.bounds())))
        {
            _ if floor.square(spot).is_door() || !inland.contains(x, y) => WallFinish::Straight,
            _ if floor.is_natural(spot) => WallFinish::Rough(0.13),
            Some((RoomShape::Round, bounds)) => {
                let half = f64::from(bounds.width) / 2.0;
                let middle = Coord::new(f64::from(bounds.x) + half, f64::from(bounds.y) + half);
                WallFinish::Round(middle, (half * half + 0.25).sqrt())
            }
            Some((RoomShape::Octagon, _)) => WallFinish::Slanted,
            _ => WallFinish::Straight,
        }
    };
    trace(area, |x, y| storey.is_open(x, y), face)
}

/// Returns the shores of the water that covers the squares for which `is_wet` holds.
pub(super) fn shores(area: Area, is_wet: impl Fn(i32, i32) -> bool) -> Vec<Vec<Corner>> {
    trace(area, is_wet, |_, _| WallFinish::Rough(-0.06))
}

fn trace(
    area: Area,
    is_open: impl Fn(i32, i32) -> bool,
    face: impl Fn(i32, i32) -> WallFinish,
) -> Vec<Vec<Corner>> {
    let is_open = |x, y| area.contains(x, y) && is_open(x, y);
    let index =
        |x: i32, y: i32| (y - area.y) as usize * area.width as usize + (x - area.x) as usize;
    // Every loop has a northern edge, so only those are ticked off.
    let mut traced = vec![false; area.count() as usize];
    let mut loops = Vec::new();
    for (x, y) in area.squares() {
        if traced[index(x, y)] || !is_open(x, y) || is_open(x, y - 1) {
            continue;
        }
        let (mut edge, mut edges) = (SquareSide { x, y, side: 0 }, Vec::new());
        while edge.side != 0 || !std::mem::replace(&mut traced[index(edge.x, edge.y)], true) {
            edges.push((edge, face(edge.x, edge.y)));
            edge = edge.next(is_open);
        }
        loops.push(shaped(&edges));
    }
    loops
}

/// Returns the corners of the wall along a loop of `edges`.
fn shaped(edges: &[(SquareSide, WallFinish)]) -> Vec<Corner> {
    let nth = |index: usize| edges[index % edges.len()];
    let end_of = |index: usize| {
        let ((edge, face), (next, next_face)) = (nth(index), nth(index + 1));
        let end = edge.end();
        match face {
            WallFinish::Round(middle, radius) if face == next_face => {
                on_circle(end, middle, radius)
            }
            WallFinish::Rough(back) if face == next_face => {
                let smooth = (nth(index + edges.len() - 1).0.end() + end * 2.0 + next.end()) * 0.25;
                let out = edge.outward() + next.outward();
                let bulge = back + 0.13 * roughness(end.x as i32, end.y as i32, 1).x;
                let slip = roughness(end.x as i32, end.y as i32, 2) * 0.07;
                smooth + out * (bulge / out.distance(Coord::default())) + slip
            }
            _ => end,
        }
    };
    let mut corners = Vec::new();
    let mut add = |at: Coord, is_fixed| {
        corners.push(Corner {
            at: at * SQUARE,
            is_fixed,
        })
    };
    let mut from = end_of(edges.len() - 1);
    for (index, &(edge, face)) in edges.iter().enumerate() {
        let (to, (next, next_face)) = (end_of(index), nth(index + 1));
        let halfway = (from + to) * 0.5;
        match face {
            WallFinish::Round(middle, radius) => add(on_circle(halfway, middle, radius), false),
            WallFinish::Rough(_) => add(
                halfway + roughness(edge.x, edge.y, 3 + edge.side as u64) * 0.09,
                false,
            ),
            WallFinish::Straight | WallFinish::Slanted => {}
        }
        let is_even = |face| matches!(face, WallFinish::Straight | WallFinish::Slanted);
        let is_straight_on = next.side == edge.side && is_even(face) && face == next_face;
        let is_step = next.side == (edge.side + 3) % 4
            && (face, next_face) == (WallFinish::Slanted, WallFinish::Slanted);
        if !is_straight_on && !is_step {
            add(to, to == edge.end());
        }
        from = to;
    }
    corners
}

fn on_circle(point: Coord, middle: Coord, radius: f64) -> Coord {
    middle + (point - middle) * (radius / point.distance(middle))
}
