//! A floor's walls, pillars and doors as a virtual tabletop can import them.

use std::{
    cmp::Reverse,
    collections::{HashMap, VecDeque},
};

use tumbledown_dungeon::Direction;
use tumbledown_pictures::Coord;
use tumbledown_plans::{Floor, Spot, Square};

use super::{
    storey::{SQUARE, Storey, center},
    walls::{self, Corner},
};
use crate::{area::middle_of, art::glyph::DoorKind, scene::Wall};

/// Returns them all, measured in squares, with no segment under `shortest`.
pub(super) fn walls(storey: &Storey<'_>, shortest: f64) -> Vec<Wall> {
    let lines = rock_faces(storey, shortest)
        .into_iter()
        .chain(pillars(storey));
    let wall = |line: Vec<Coord>| Wall {
        points: line.into_iter().map(|at| at * (1.0 / SQUARE)).collect(),
        door: None,
    };
    lines.map(wall).chain(doors(storey)).collect()
}

/// Returns each wall as one line: a loop, unless a corridor that wraps leaves it open at the edge.
fn rock_faces(storey: &Storey<'_>, shortest: f64) -> Vec<Vec<Coord>> {
    let (mut lines, map) = (Vec::new(), storey.area().rect(SQUARE));
    let on_map = |at: Coord| Coord::new(at.x.clamp(0.0, map.width), at.y.clamp(0.0, map.height));
    let is_beyond = |corner: &Corner| on_map(corner.at) != corner.at;
    for mut corners in walls::walls(storey, storey.area().grown(1)) {
        // The corridor's mouth lies beyond the edge, and is the only wall that runs across it.
        let is_mouth = |one: &Corner, next: &Corner| {
            is_beyond(one)
                && is_beyond(next)
                && on_map(one.at) - one.at == on_map(next.at) - next.at
        };
        let count = corners.len();
        match (0..count).find(|&index| is_mouth(&corners[index], &corners[(index + 1) % count])) {
            Some(mouth) => corners.rotate_left((mouth + 1) % count),
            None => corners.push(corners[0]),
        }
        for run in corners.chunk_by(|one, next| !is_mouth(one, next)) {
            lines.push(thinned(run, shortest).into_iter().map(on_map).collect());
        }
    }
    lines
}

/// Drops the corners that are too near another. The ends and the fixed corners stay.
fn thinned(corners: &[Corner], shortest: f64) -> Vec<Coord> {
    let mut kept: Vec<Coord> = Vec::new();
    for (index, corner) in corners.iter().enumerate() {
        let is_near = |kept: &[Coord]| {
            kept.last()
                .is_some_and(|last| last.distance(corner.at) < shortest)
        };
        while (corner.is_fixed || index + 1 == corners.len()) && kept.len() > 1 && is_near(&kept) {
            kept.pop();
        }
        if !is_near(&kept) {
            kept.push(corner.at);
        }
    }
    kept
}

fn pillars(storey: &Storey<'_>) -> impl Iterator<Item = Vec<Coord>> {
    let outline =
        [(-6, -6), (-6, 6), (6, 6), (6, -6), (-6, -6)].map(|(x, y)| Coord::new(x.into(), y.into()));
    let pillars = storey
        .area()
        .spots()
        .filter(|&spot| storey.pillar(spot).is_some());
    pillars.map(move |spot| outline.map(|corner| center(spot) + corner).into())
}

fn doors(storey: &Storey<'_>) -> impl Iterator<Item = Wall> {
    let secrets_before = secrets_before(&storey.floor);
    storey.doors(storey.area()).map(move |marker| {
        let (spot, door) = (marker.spot, storey.door(marker.spot));
        let (east, south) = (i32::from(marker.turns), 1 - i32::from(marker.turns));
        // A secret door stands almost flush with the wall that the party comes to, or else with
        // that of its room, so that no recess gives it away.
        let claim = |way: i32| {
            let beside = spot.offset(way * east, way * south);
            (
                secrets_before.get(&beside).map(Reverse),
                storey.floor.room_at(beside).is_some(),
            )
        };
        let shift = match door {
            Some(DoorKind::Secret) if claim(1) > claim(-1) => 0.45,
            Some(DoorKind::Secret) => -0.45,
            _ => 0.0,
        };
        let middle = middle_of(spot) + Coord::new(east.into(), south.into()) * shift;
        let across = Coord::new(south.into(), east.into()) * 0.5;
        Wall {
            points: vec![middle - across, middle + across],
            door,
        }
    })
}

/// Returns for each open square the fewest secret doors on any way to it.
fn secrets_before(floor: &Floor) -> HashMap<Spot, u32> {
    let (mut counts, mut next) = (HashMap::new(), VecDeque::from([(floor.start(), 0)]));
    while let Some((spot, count)) = next.pop_front() {
        if floor.square(spot).is_solid() || counts.contains_key(&spot) {
            continue;
        }
        counts.insert(spot, count);
        for beside in Direction::ALL
            .into_iter()
            .filter_map(|way| floor.step(spot, way))
        {
            match floor.square(beside) {
                Square::SecretDoor => next.push_back((beside, count + 1)),
                _ => next.push_front((beside, count)),
            }
        }
    }
    counts
}
