//! Edits to doors, rock and floor.

use std::collections::BTreeSet;

use super::contents::Editor;
use crate::{
    ground::Plot,
    room::{LinkKind, RoomShape},
    square::{Bounds, Spot, Square},
    survey::distances,
    things::Thing,
};

impl Editor<'_> {
    pub(super) fn check_on_map(&self, spot: Spot) -> Result<(), String> {
        let Bounds { width, height, .. } = self.floor.bounds();
        match self.floor.bounds().contains(spot) {
            true => Ok(()),
            false => Err(format!(
                "{spot} is off the map, which runs from 0,0 to {},{}",
                width - 1,
                height - 1
            )),
        }
    }

    fn check_inland(&self, bounds: Bounds) -> Result<(), String> {
        for corner in [
            Spot::new(bounds.x, bounds.y),
            Spot::new(
                bounds.x + (bounds.width - 1),
                bounds.y + (bounds.height - 1),
            ),
        ] {
            self.check_on_map(corner)?;
            if !self.floor.ground.is_inside(corner, 1) {
                return Err(format!(
                    "{corner} is on the border of the map, which must stay as it is"
                ));
            }
        }
        Ok(())
    }

    /// Names what stands on a square and cannot simply be lost.
    pub(super) fn occupant(&self, spot: Spot) -> Option<String> {
        let item = self
            .floor
            .items()
            .find(|item| item.spot() == spot)
            .map(|item| format!("the {}", item.kind.name().escape_debug()));
        item.or_else(|| (spot == self.floor.start).then(|| "the way in".to_owned()))
            .or_else(|| (Some(spot) == self.floor.end).then(|| "the stairs".to_owned()))
    }

    pub(super) fn check_empty(&self, spot: Spot) -> Result<(), String> {
        self.occupant(spot).map_or(Ok(()), |occupant| {
            Err(format!("{spot} holds {occupant}, so move that first"))
        })
    }

    pub(super) fn check_doorway(&self, spot: Spot) -> Result<(), String> {
        self.check_inland(Bounds::between(spot, spot))?;
        self.check_empty(spot)?;
        let [north, east, south, west] =
            spot.beside().map(|near| self.floor.square(near).is_solid());
        match self.floor.square(spot).is_door()
            || north == south && east == west && north != east && self.floor.room_at(spot).is_none()
        {
            true => Ok(()),
            false => Err(format!(
                "{spot} is no doorway: a door stands outside any room, with rock on two sides and floor before and behind"
            )),
        }
    }

    /// Takes away the lock and its key, or the catch, of any door at `spot`. Says so if a key went.
    fn unfasten(&mut self, spot: Spot) -> String {
        let floor = &mut self.floor;
        floor.catches.retain(|catch| catch.spot() != spot);
        let Some(lock) = floor.locks.extract_if(.., |lock| lock.door == spot).last() else {
            return String::new();
        };
        let keys = floor.rooms.iter_mut().flat_map(|room| {
            let number = room.number;
            room.items
                .extract_if(.., |item| {
                    item.kind == Thing::Key && item.spot() == lock.key
                })
                .map(move |_| format!(" Its key is gone from room {number}."))
        });
        keys.take(1).collect()
    }

    pub(super) fn door(&mut self, spot: Spot, kind: LinkKind) -> Result<String, String> {
        self.check_doorway(spot)?;
        let (square, name) = match kind {
            LinkKind::Open => (Square::Floor, "an open doorway"),
            LinkKind::Door => (Square::Door, "a door"),
            LinkKind::Locked => (Square::LockedDoor, "a locked door"),
            LinkKind::Secret => (Square::SecretDoor, "a secret door"),
        };
        let was = self.floor.square(spot);
        if was == square {
            return Ok(format!("{spot} is {name} already."));
        }
        let mut more = self.unfasten(spot);
        self.floor.ground.at_mut(spot).square = square;
        match kind {
            LinkKind::Secret => self.stocker.add_catch(&mut self.floor, spot),
            LinkKind::Locked => {
                let holder = self.key_holder(spot)?;
                self.stocker.add_lock(
                    &mut self.floor,
                    spot,
                    Vec::from_iter((was == Square::Floor).then_some(spot)),
                    holder,
                );
                let room = &self.floor.rooms[holder];
                let key = &room.items[room.items.len() - 1];
                more = format!(
                    " The {} is in room {}, at {}.",
                    key.name().unwrap_or("key"),
                    room.number,
                    key.spot()
                );
            }
            _ => {}
        }
        Ok(format!("{spot} is now {name}.{more}"))
    }

    /// Finds the best room for the key of a door that has just been locked: one that is plain to
    /// reach, free to change, and a detour from the way to the door.
    fn key_holder(&mut self, door: Spot) -> Result<usize, String> {
        self.floor.survey();
        let floor = &self.floor;
        let (reach, plain, links) = (
            floor.reach(|_| true),
            floor.plain_reach(),
            floor.links(|passage| !passage.barriers.contains(&door)),
        );
        let sides = floor
            .passages
            .iter()
            .filter(|passage| passage.barriers.contains(&door))
            .flat_map(|passage| passage.rooms);
        let near = sides
            .map(|number| number as usize - 1)
            .min_by_key(|&index| floor.rooms[index].depth)
            .unwrap_or(0);
        let (start, from_door) = (floor.room_index(floor.start), distances(&links, near));
        let rooms = floor.rooms.iter().enumerate().filter(|(_, room)| {
            let free = floor.free_in(room);
            !free.is_empty() && free.iter().all(|&spot| reach.has(spot))
        });
        let best = rooms.max_by_key(|&(index, room)| {
            let detour = room.depth + from_door[index].unwrap_or(0);
            (
                plain.has(room.spot()),
                Some(index) != start,
                !room.pinned,
                !room.has(&Thing::Key),
                room.ending.is_none(),
                detour,
            )
        });
        best.map(|(index, _)| index)
            .ok_or_else(|| format!("no room before {door} has a free square for its key"))
    }

    /// A hollow that opens only on one room becomes part of it. Any other is a corridor.
    pub(super) fn dig(&mut self, bounds: Bounds) -> Result<String, String> {
        self.check_inland(bounds)?;
        let floor = &mut self.floor;
        let dug = Vec::from_iter(bounds.spots().filter(|&spot| floor.square(spot).is_solid()));
        let beside = Vec::from_iter(
            dug.iter()
                .flat_map(|spot| spot.beside())
                .map(|near| floor.ground.at(near))
                .filter(|plot| !plot.square.is_solid()),
        );
        let room = match Vec::from_iter(BTreeSet::from_iter(beside.iter().map(|plot| plot.room)))[..]
        {
            _ if dug.is_empty() => return Err("there is no rock or pillar there to dig".to_owned()),
            [] => {
                return Err(
                    "nothing would lead to that hollow, so dig it from a room or a corridor"
                        .to_owned(),
                );
            }
            // A curved wall keeps its curve, and what is dug in it is an alcove.
            [only]
                if only != 0
                    && !matches!(
                        floor.rooms[only as usize - 1].shape,
                        RoomShape::Round | RoomShape::Octagon
                    ) =>
            {
                only
            }
            _ => 0,
        };
        for &spot in &dug {
            match floor.square(spot) {
                Square::Pillar => {
                    floor.ground.at_mut(spot).square = Square::Floor;
                    floor
                        .room_index(spot)
                        .into_iter()
                        .for_each(|index| floor.rooms[index].area += 1);
                }
                _ => floor
                    .ground
                    .dig(spot, room, beside.iter().all(|plot| plot.natural)),
            }
        }
        if floor
            .gate
            .is_some_and(|way| dug.contains(&floor.start.toward(way, 1)))
        {
            return Err("the gate stands there, so move the way in first".to_owned());
        }
        Ok(format!("Dug {}.", squares(dug.len())))
    }

    pub(super) fn fill(&mut self, bounds: Bounds) -> Result<String, String> {
        self.check_inland(bounds)?;
        let filled = Vec::from_iter(
            bounds
                .spots()
                .filter(|&spot| self.floor.square(spot) != Square::Rock),
        );
        if filled.is_empty() {
            return Err("there is nothing there but rock already".to_owned());
        }
        let gone = String::from_iter(filled.iter().map(|&spot| self.unfasten(spot)));
        for &spot in &filled {
            self.check_empty(spot)?;
            *self.floor.ground.at_mut(spot) = Plot::ROCK;
        }
        self.floor.measure();
        for index in 0..self.floor.rooms.len() {
            self.floor.rooms[index]
                .furniture
                .retain(|piece| !bounds.contains(piece.spot()));
            if bounds.contains(self.floor.rooms[index].spot()) {
                self.floor.place_number(index);
            }
        }
        Ok(format!("Filled {}.{gone}", squares(filled.len())))
    }
}

fn squares(count: usize) -> String {
    format!("{count} square{}", if count == 1 { "" } else { "s" })
}
