//! What follows from a floor's squares: each room's measurements, and the passages between them.
//!
//! The key and the file take their exits from here, so they are right however the squares came about.

use std::collections::VecDeque;

use tumbledown_dungeon::Direction;

use crate::{
    floor::Floor,
    room::{LinkKind, Passage, RoomShape},
    square::{Bounds, Spot},
};

/// An unbroken run of the squares that lie just outside one room.
struct Opening {
    room: u32,
    way: Direction,
    spots: Vec<Spot>,
}

impl Floor {
    /// Brings the rooms' areas, bounds and depths, and the passages, up to date with the squares.
    pub(crate) fn survey(&mut self) {
        self.measure();
        self.passages = self.find_passages();
        let links = self.links(|_| true);
        let depths = distances(&links, self.room_index(self.start).unwrap_or(0));
        for (room, depth) in self.rooms.iter_mut().zip(depths) {
            room.depth = depth.unwrap_or(0);
        }
    }

    pub(crate) fn measure(&mut self) {
        let mut measures = vec![(0, Bounds::default()); self.rooms.len()];
        for spot in self.bounds().spots() {
            if let Some(index) = self.room_index(spot) {
                let (area, bounds) = &mut measures[index];
                *area += u32::from(!self.square(spot).is_solid());
                *bounds = bounds.including(spot);
            }
        }
        for (room, measure) in self.rooms.iter_mut().zip(measures) {
            let is_smooth = matches!(room.shape, RoomShape::Round | RoomShape::Octagon);
            // A curve or a slant would no longer follow squares that have been dug or filled.
            if is_smooth && room.area > 0 && measure != (room.area, room.bounds) {
                room.shape = RoomShape::Rectangle;
            }
            (room.area, room.bounds) = measure;
        }
    }

    /// Returns for each room the indices of those that it is linked to, by the passages that count.
    pub(crate) fn links(&self, counts: impl Fn(&Passage) -> bool) -> Vec<Vec<usize>> {
        let mut links = vec![Vec::new(); self.rooms.len()];
        for passage in self.passages.iter().filter(|passage| counts(passage)) {
            let [one, other] = passage.rooms.map(|number| number as usize - 1);
            links[one].push(other);
            links[other].push(one);
        }
        links
    }

    fn openings(&self) -> Vec<Opening> {
        let mut outside = vec![Vec::new(); self.rooms.len()];
        for spot in self
            .bounds()
            .spots()
            .filter(|&spot| !self.square(spot).is_solid())
        {
            let own = self.ground.at(spot).room;
            for (way, near) in Direction::ALL.into_iter().zip(spot.beside()) {
                let plot = self.ground.at(near);
                if own != 0 && plot.room != own && !plot.square.is_solid() {
                    outside[own as usize - 1].push((near, way));
                }
            }
        }
        let mut openings = Vec::new();
        for (room, mut rest) in self.rooms.iter().zip(outside) {
            rest.reverse();
            while let Some(first) = rest.pop() {
                let (mut run, mut done) = (vec![first], 0);
                while let Some(&(spot, _)) = run.get(done) {
                    run.extend(
                        rest.extract_if(.., |&mut (other, _)| self.are_one_opening(spot, other)),
                    );
                    done += 1;
                }
                let is_flat = run.iter().all(|&(_, way)| way == first.1);
                let way = if is_flat {
                    first.1
                } else {
                    side_of(room.bounds, first.0)
                };
                openings.push(Opening {
                    room: room.number,
                    way,
                    spots: run.into_iter().map(|(spot, _)| spot).collect(),
                });
            }
        }
        openings
    }

    fn are_one_opening(&self, one: Spot, other: Spot) -> bool {
        let corners = [Spot::new(one.x, other.y), Spot::new(other.x, one.y)];
        one.steps_to(other) <= 1
            || one.around().contains(&other)
                && corners.iter().any(|&at| self.ground.at(at).is_corridor())
    }

    /// Walks from each opening to the others of its corridor, by the easiest doors.
    fn find_passages(&self) -> Vec<Passage> {
        let openings = self.openings();
        let mut owners = Vec::from_iter(
            openings
                .iter()
                .enumerate()
                .flat_map(|(index, opening)| opening.spots.iter().map(move |&spot| (spot, index))),
        );
        owners.sort_unstable();
        let owners_of = |spot: Spot| {
            let rest = &owners[owners.partition_point(|&(other, _)| other < spot)..];
            rest.iter()
                .take_while(move |&&(other, _)| other == spot)
                .map(|&(_, index)| index)
        };
        let mut walked_by =
            vec![0_u32; self.bounds().width as usize * self.bounds().height as usize];
        let mut passages = Vec::new();
        for ((index, from), walker) in openings.iter().enumerate().zip(1..) {
            let mut found: Vec<(usize, LinkKind, Vec<Spot>)> = Vec::new();
            let mut waiting = [const { Vec::new() }; 4];
            waiting[LinkKind::of(self.square(from.spots[0])) as usize].push((
                from.spots[0],
                LinkKind::Open,
                Vec::new(),
            ));
            while let Some((spot, before, mut barriers)) = waiting.iter_mut().find_map(Vec::pop) {
                let plot = self.ground.at(spot);
                if plot.room != 0 {
                    // Two rooms that touch have no square between them.
                    let facing = spot.beside().into_iter().flat_map(owners_of);
                    let facing = facing.filter(|&other| {
                        openings[other].room == plot.room
                            && self.ground.at(openings[other].spots[0]).room == from.room
                    });
                    found.extend(facing.take(1).map(|other| (other, before, Vec::new())));
                    continue;
                }
                if std::mem::replace(&mut walked_by[self.ground.index(spot)], walker) == walker {
                    continue;
                }
                let kind = before.max(LinkKind::of(plot.square));
                barriers.extend((LinkKind::of(plot.square) > LinkKind::Door).then_some(spot));
                for near in self.neighbours(spot) {
                    let next = self.ground.at(near);
                    if next.is_corridor() {
                        waiting[kind.max(LinkKind::of(next.square)) as usize].push((
                            near,
                            kind,
                            barriers.clone(),
                        ));
                    } else if next.room != 0 {
                        for other in owners_of(spot) {
                            if found.iter().all(|known| known.0 != other) {
                                found.push((other, kind, barriers.clone()));
                            }
                        }
                    }
                }
            }
            // A ragged cavern has nooks that nobody would call exits.
            let is_dead_end = found.len() == 1 && !self.is_natural(from.spots[0]);
            found.retain(|&(other, ..)| other > index || other == index && is_dead_end);
            found.sort();
            passages.extend(found.into_iter().map(|(other, kind, barriers)| {
                let ends = [from, &openings[other]];
                Passage {
                    rooms: ends.map(|end| end.room),
                    ways: ends.map(|end| end.way),
                    doorways: ends.map(|end| end.spots[0]),
                    kind,
                    barriers,
                }
            }));
        }
        passages
    }
}

/// Returns the side of `bounds` that `spot` lies towards.
fn side_of(bounds: Bounds, spot: Spot) -> Direction {
    let lean = |at: u32, from: u32, length: u32, other: u32| {
        (2 * (i64::from(at) - i64::from(from)) + 1 - i64::from(length)) * i64::from(other)
    };
    let (east, south) = (
        lean(spot.x, bounds.x, bounds.width, bounds.height),
        lean(spot.y, bounds.y, bounds.height, bounds.width),
    );
    match (east.abs() > south.abs(), east > 0, south > 0) {
        (true, true, _) => Direction::East,
        (true, false, _) => Direction::West,
        (false, _, true) => Direction::South,
        (false, _, false) => Direction::North,
    }
}

/// Counts the links from one room to each, if they lead there.
pub(crate) fn distances(links: &[Vec<usize>], from: usize) -> Vec<Option<u32>> {
    let (mut distances, mut waiting) = (vec![None; links.len()], VecDeque::from([(from, 0)]));
    while let Some((room, distance)) = waiting.pop_front() {
        if distances[room].is_none() {
            distances[room] = Some(distance);
            waiting.extend(links[room].iter().map(|&next| (next, distance + 1)));
        }
    }
    distances
}
