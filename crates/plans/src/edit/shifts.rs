//! Edits to where things, stairs and doors stand.

use std::mem::take;

use super::{command::RoomPart, contents::Editor};
use crate::{
    ground::Plot,
    square::{Spot, Square},
    things::Thing,
};

impl Editor<'_> {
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
