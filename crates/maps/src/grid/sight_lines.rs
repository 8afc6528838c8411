//! Walls as a virtual tabletop can import them: few, long, and with no short segment.

use std::{collections::HashMap, iter};

use tumbledown_pictures::Coord;

use super::outline::{CELL, CaveOutline, RockFace};
use crate::scene::Wall;

/// More points than a whole cave has.
const MOST_SKIPPED: usize = 200;

/// Returns the walls of `outlines`, measured in locations, with no segment under `shortest`.
pub(super) fn walls(outlines: impl Iterator<Item = CaveOutline>, shortest: f64) -> Vec<Wall> {
    let faces =
        outlines.flat_map(|outline| Vec::from_iter(outline.walls().iter().map(RockFace::corners)));
    let wall = |line: Vec<Coord>| Wall {
        points: Vec::from_iter(
            thinned(&line, shortest)
                .into_iter()
                .map(|at| at * (1.0 / CELL)),
        ),
        door: None,
    };
    joined(faces.collect()).into_iter().map(wall).collect()
}

/// Joins each wall to the one that starts where it ends. A loop ends on its first point.
fn joined(mut walls: Vec<Vec<Coord>>) -> Vec<Vec<Coord>> {
    let key = |at: &Coord| [at.x, at.y].map(|length| (length * 100.0).round() as i64);
    let starts: HashMap<_, _> = (walls.iter().enumerate())
        .map(|(index, wall)| (key(&wall[0]), index))
        .collect();
    let next = Vec::from_iter(
        walls
            .iter()
            .map(|wall| starts.get(&key(wall.last()?)).copied()),
    );
    let mut is_continuation = vec![false; walls.len()];
    next.iter()
        .flatten()
        .for_each(|&index| is_continuation[index] = true);
    // The open lines go first, so that whatever is left is a loop.
    let heads = (0..walls.len()).filter(|&index| !is_continuation[index]);
    let mut lines = Vec::new();
    for head in heads.chain(0..walls.len()) {
        let (mut line, mut at) = (Vec::new(), Some(head));
        while let Some(index) = at.filter(|&index| !walls[index].is_empty()) {
            line.pop();
            line.append(&mut walls[index]);
            at = next[index];
        }
        lines.extend((!line.is_empty()).then_some(line));
    }
    lines
}

/// Returns the points of `line` that follow it most closely with no segment under `shortest`. The
/// ends stay.
fn thinned(line: &[Coord], shortest: f64) -> Vec<Coord> {
    // For each point, the least error of a way to it and the point before it on that way.
    let mut best = vec![None; line.len()];
    best[0] = Some((0.0, 0));
    for to in 1..line.len() {
        for from in (0..to).rev() {
            let length = line[from].distance(line[to]);
            if let Some((before, _)) = best[from].filter(|_| length >= shortest) {
                let error = before + straying(&line[from..=to]) + crowding(line[from], line[to]);
                if best[to].is_none_or(|(least, _)| error < least) {
                    best[to] = Some((error, from));
                }
            }
            if length > 2.5 * shortest && best[to].is_some() || to - from > MOST_SKIPPED {
                break;
            }
        }
    }
    let before = |&to: &usize| (to > 0).then(|| best[to].map_or(0, |(_, from)| from));
    let mut kept =
        Vec::from_iter(iter::successors(Some(line.len() - 1), before).map(|index| line[index]));
    kept.reverse();
    kept
}

/// Sums the squared distances of the points from the straight line between the first and the last.
fn straying(points: &[Coord]) -> f64 {
    let (first, last) = (points[0], points[points.len() - 1]);
    points
        .iter()
        .map(|&point| distance(point, first, last).powi(2))
        .sum()
}

/// Returns a great error if a wall cuts a bend so far that a token could not stand in its middle.
/// The floor is on the wall's right.
fn crowding(first: Coord, last: Coord) -> f64 {
    let lacking = |near: Coord| {
        let [x, y] = [near.x, near.y].map(|length| ((length / CELL).floor() + 0.5) * CELL);
        let (middle, wall) = (Coord::new(x, y), last - first);
        let offset = middle - first;
        let room = (wall.x * offset.y - wall.y * offset.x) / first.distance(last);
        let is_beside = distance(middle, first, last) <= room.abs() + 1e-6;
        if is_beside && room.abs() < 0.4 * CELL {
            (0.03 * CELL - room).max(0.0)
        } else {
            0.0
        }
    };
    CELL * CELL
        * lacking(first)
            .max(lacking(last))
            .max(lacking((first + last) * 0.5))
}

fn distance(point: Coord, first: Coord, last: Coord) -> f64 {
    let (offset, wall) = (point - first, last - first);
    let along = (offset.x * wall.x + offset.y * wall.y) / first.distance(last).powi(2);
    point.distance(first + wall * along.clamp(0.0, 1.0))
}
