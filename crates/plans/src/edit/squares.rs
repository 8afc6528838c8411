//! Edits to doors, rock and floor, and to where things stand.

use std::{collections::BTreeSet, mem::take};

use super::{command::RoomPart, contents::Editor};
use crate::{
    ground::Plot,
    room::{LinkKind, RoomShape},
    square::{Bounds, Spot, Square},
    survey::distances,
    things::Thing,
};

impl Editor<'_> {
    fn check_on_map(&self, spot: Spot) -> Result<(), String> {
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
    fn occupant(&self, spot: Spot) -> Option<String> {
        let item = self
            .floor
            .items()
            .find(|item| item.spot() == spot)
            .map(|item| format!("the {}", item.kind.name().escape_debug()));
        item.or_else(|| (spot == self.floor.start).then(|| "the way in".to_owned()))
            .or_else(|| (Some(spot) == self.floor.end).then(|| "the stairs".to_owned()))
    }

    fn check_empty(&self, spot: Spot) -> Result<(), String> {
        self.occupant(spot).map_or(Ok(()), |occupant| {
            Err(format!("{spot} holds {occupant}, so move that first"))
        })
    }

    fn check_doorway(&self, spot: Spot) -> Result<(), String> {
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

    pub(super) fn shift(&mut self, from: Spot, to: Spot) -> Result<String, String> {
        self.check_on_map(from)?;
        self.check_on_map(to)?;
        if self.floor.square(from).is_door() {
            return self.shift_door(from, to);
        }
        if self.floor.square(to) != Square::Floor {
            return Err(format!("{to} is not a square of floor"));
        }
        self.check_empty(to)?;
        let what = self.occupant(from);
        let floor = &mut self.floor;
        let (source, target) = (floor.room_index(from), floor.room_index(to));
        let owner = floor.rooms.iter().enumerate().find_map(|(room, own)| {
            Some((room, own.items.iter().position(|item| item.spot() == from)?))
        });
        let piece = source.and_then(|room| {
            Some((
                room,
                floor.rooms[room]
                    .furniture
                    .iter()
                    .position(|piece| piece.spot() == from)?,
            ))
        });
        let what = match (owner, what, piece, target) {
            (Some(owner), Some(what), ..) => self.shift_item(owner, to).map(|()| what)?,
            (_, Some(what), ..) => self.shift_stairs(from, to).map(|()| what)?,
            (.., None) if piece.is_some() => {
                return Err(format!("furniture stands in a room, and {to} is in none"));
            }
            (_, _, Some((room, index)), Some(target)) => {
                if floor.rooms[target]
                    .furniture
                    .iter()
                    .any(|piece| piece.spot() == to)
                {
                    return Err(format!("{to} has furniture already"));
                }
                let mut piece = floor.rooms[room].furniture.remove(index);
                (piece.x, piece.y) = (to.x, to.y);
                format!(
                    "the {}",
                    floor.rooms[target]
                        .furniture
                        .push_mut(piece)
                        .furniture
                        .name()
                )
            }
            (.., Some(room)) if source == target && floor.rooms[room].spot() == from => {
                floor.rooms[room].set_spot(to);
                "the room's number".to_owned()
            }
            _ => return Err(format!("there is nothing at {from} that can go to {to}")),
        };
        Ok(format!("Moved {what} to {to}."))
    }

    /// A creature, a trap or a treasure takes its figures with it to another room.
    fn shift_item(&mut self, (source, index): (usize, usize), to: Spot) -> Result<(), String> {
        let floor = &mut self.floor;
        let (mut item, target) = (
            floor.rooms[source].items.remove(index),
            floor.room_index(to).unwrap_or(source),
        );
        let part = [RoomPart::Encounter, RoomPart::Trap, RoomPart::Treasure]
            .into_iter()
            .find(|part| part.is_at(&item));
        if let (Some(part), Ok([from, into])) =
            (part, floor.rooms.get_disjoint_mut([source, target]))
        {
            match part {
                _ if part.is_in(into) => {
                    return Err(format!("room {} has its own {part} already", into.number));
                }
                RoomPart::Encounter => into.encounter = take(&mut from.encounter),
                RoomPart::Trap => into.trap = take(&mut from.trap),
                _ => into.treasure = take(&mut from.treasure),
            }
        }
        if let Some(lock) = floor
            .locks
            .iter_mut()
            .find(|lock| item.kind == Thing::Key && lock.key == item.spot())
        {
            lock.key = to;
        }
        (item.x, item.y) = (to.x, to.y);
        let items = &mut floor.rooms[target].items;
        items.insert(if source == target { index } else { items.len() }, item);
        Ok(())
    }

    fn shift_stairs(&mut self, from: Spot, to: Spot) -> Result<(), String> {
        let floor = &mut self.floor;
        let is_start = from == floor.start;
        if if is_start {
            floor.has_floor_above
        } else {
            floor.has_floor_below
        } {
            return Err(
                "those stairs must stay on the square where they meet the next floor".to_owned(),
            );
        }
        match (is_start, floor.room_index(to)) {
            (_, None) => return Err(format!("stairs stand in a room, and {to} is in none")),
            (true, room) if room != floor.room_index(from) => {
                return Err(
                    "the way in must stay in its room, which the others are numbered from"
                        .to_owned(),
                );
            }
            (true, _) => {
                (floor.start, floor.gate) = (
                    to,
                    floor
                        .gate
                        .filter(|&way| floor.square(to.toward(way, 1)) == Square::Rock),
                )
            }
            (false, _) => floor.end = Some(to),
        }
        Ok(())
    }

    /// A door that moves into a wall leaves wall behind it. One that moves along its corridor leaves floor.
    fn shift_door(&mut self, from: Spot, to: Spot) -> Result<String, String> {
        if self.floor.square(to).is_door() {
            return Err(format!("{to} has a door already"));
        }
        let (door, was) = (self.floor.ground.at(from), self.floor.ground.at(to));
        *self.floor.ground.at_mut(from) = if was.is_rock() {
            Plot::ROCK
        } else {
            Plot {
                square: Square::Floor,
                ..door
            }
        };
        self.check_doorway(to)?;
        let floor = &mut self.floor;
        *floor.ground.at_mut(to) = door;
        for lock in floor.locks.iter_mut().filter(|lock| lock.door == from) {
            (lock.door, lock.was_floor) = (to, Vec::new());
        }
        for catch in floor
            .catches
            .iter_mut()
            .filter(|catch| catch.spot() == from)
        {
            (catch.x, catch.y) = (to.x, to.y);
        }
        Ok(format!("Moved the door to {to}."))
    }
}

fn squares(count: usize) -> String {
    format!("{count} square{}", if count == 1 { "" } else { "s" })
}
