//! Edits to what a room says and holds. Each returns what was done, or else why it was not.

use super::command::RoomPart;
use crate::{
    chance::PlanDraws,
    floor::Floor,
    room::Room,
    stocking::{Stocker, VAULT},
    theme::ThemeEntry,
    things::{Item, Thing},
};

/// A copy of the floor that is being edited.
pub(super) struct Editor<'a> {
    pub(super) floor: Floor,
    pub(super) stocker: Stocker<'a>,
}

impl RoomPart {
    /// Returns whether `item` marks the place of this part.
    pub(super) fn is_at(self, item: &Item) -> bool {
        match self {
            Self::Encounter => item.kind == Thing::Monster,
            Self::Trap => item.kind.is_trap(),
            Self::Treasure => item.kind == Thing::Treasure,
            _ => false,
        }
    }

    pub(super) fn is_in(self, room: &Room) -> bool {
        room.items.iter().any(|item| self.is_at(item))
            || match self {
                Self::Text => true,
                Self::Furniture => !room.furniture.is_empty(),
                Self::Encounter => room.encounter.is_some(),
                Self::Trap => room.trap.is_some(),
                Self::Treasure => room.treasure.is_some(),
                Self::Clue => room.clue.is_some(),
                Self::Ending => room.ending.is_some(),
            }
    }
}

impl Editor<'_> {
    fn index(&self, number: u32) -> Result<usize, String> {
        let count = self.floor.rooms.len();
        (number as usize)
            .checked_sub(1)
            .filter(|&index| index < count)
            .ok_or_else(|| {
                format!("there is no room {number}: the rooms of this floor are 1 to {count}")
            })
    }

    pub(super) fn reroll(&mut self, number: u32, part: Option<RoomPart>) -> Result<String, String> {
        let index = self.index(number)?;
        if self.floor.rooms[index].pinned {
            return Err(format!("room {number} is pinned, so unpin it first"));
        }
        match part {
            Some(part) => self.renew(index, part)?,
            None => self.renew_all(index)?,
        }
        let part = part
            .map(|part| format!("the {part} of "))
            .unwrap_or_default();
        Ok(format!(
            "Rerolled {part}room {number}: {}.",
            self.floor.rooms[index].name
        ))
    }

    pub(super) fn reroll_all(&mut self) -> Result<String, String> {
        let loose = Vec::from_iter(
            (0..self.floor.rooms.len()).filter(|&index| !self.floor.rooms[index].pinned),
        );
        loose.iter().try_for_each(|&index| self.renew_all(index))?;
        Ok(format!(
            "Rerolled {} of {} rooms.",
            loose.len(),
            self.floor.rooms.len()
        ))
    }

    /// Keeps what the adventure rests on: whether there is a fight, keys, clues, the lair and the note.
    fn renew_all(&mut self, index: usize) -> Result<(), String> {
        let room = &self.floor.rooms[index];
        let (is_lair, is_rich) = (
            room.ending.is_some(),
            room.ending.is_some() || room.role() == Some(VAULT),
        );
        let has_fight = RoomPart::Encounter.is_in(room);
        let can_be_trapped = !is_lair && room.number != 1 && !room.has(&Thing::Key);
        let has_trap = room.has(&Thing::Pit) || can_be_trapped && self.stocker.stream.percent(18);
        let has_treasure = is_rich
            || room.items.iter().any(|item| item.gems().is_some())
            || self.stocker.stream.percent(28);
        self.renew(
            index,
            if is_lair {
                RoomPart::Furniture
            } else {
                RoomPart::Text
            },
        )?;
        for (part, is_wanted) in [
            (RoomPart::Encounter, has_fight),
            (RoomPart::Trap, has_trap),
            (RoomPart::Treasure, has_treasure),
        ] {
            match is_wanted {
                true => self.renew(index, part)?,
                false => clear(&mut self.floor.rooms[index], part),
            }
        }
        Ok(())
    }

    fn renew(&mut self, index: usize, part: RoomPart) -> Result<(), String> {
        let (floor, stocker) = (&mut self.floor, &mut self.stocker);
        let room = &floor.rooms[index];
        let boss = room
            .items
            .iter()
            .find(|item| item.kind == Thing::Monster && room.ending.is_some());
        match (part, boss) {
            (RoomPart::Text, _) => stocker.describe(floor, index, None),
            (RoomPart::Furniture, _) => {
                let mut kinds = Vec::from_iter(room.furniture.iter().map(|piece| piece.furniture));
                kinds.dedup();
                floor.furnish(index, &kinds, None, &mut stocker.stream);
            }
            // The ending is about this boss, so only its figures and its company change.
            (RoomPart::Encounter, Some(boss)) => {
                let (name, text) = (
                    boss.name.clone().unwrap_or_default(),
                    boss.text.clone().unwrap_or_default(),
                );
                let boss = ThemeEntry {
                    wants: boss.wants.clone(),
                    text,
                    ..stocker.boss_called(name)
                };
                stocker.add_boss(floor, index, &boss);
            }
            (RoomPart::Encounter, None) => stocker.add_fight(floor, index),
            (RoomPart::Trap, _) => stocker.add_trap(floor, index),
            (RoomPart::Treasure, _) => stocker.add_treasure(floor, index),
            (RoomPart::Clue | RoomPart::Ending, _) => {
                return Err(format!(
                    "the {part} belongs to the hook, so describe it instead"
                ));
            }
        }
        if matches!(part, RoomPart::Text | RoomPart::Furniture) {
            floor.place_number(index);
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, number: u32, part: RoomPart) -> Result<String, String> {
        let index = self.index(number)?;
        let room = having(&mut self.floor.rooms[index], part)?;
        clear(room, part);
        Ok(format!("Removed the {part} of room {number}."))
    }

    pub(super) fn pin(&mut self, number: u32, is_pinned: bool) -> Result<String, String> {
        let index = self.index(number)?;
        self.floor.rooms[index].pinned = is_pinned;
        Ok(format!(
            "{} room {number}.",
            if is_pinned { "Pinned" } else { "Unpinned" }
        ))
    }

    pub(super) fn note(&mut self, number: u32, text: &str) -> Result<String, String> {
        let index = self.index(number)?;
        self.floor.rooms[index].note = (!text.is_empty()).then(|| text.to_owned());
        Ok(format!("Changed the note on room {number}."))
    }

    /// Gives a part of a room a new `name`, or a new `text`.
    pub(super) fn reword(
        &mut self,
        number: u32,
        part: RoomPart,
        name: Option<&String>,
        text: Option<&String>,
    ) -> Result<String, String> {
        let index = self.index(number)?;
        let room = &mut self.floor.rooms[index];
        let words = match (part, name) {
            (RoomPart::Clue, None) => room.clue.get_or_insert_default(),
            (RoomPart::Ending, None) => room.ending.get_or_insert_default(),
            _ => {
                let Room {
                    name: own_name,
                    description,
                    trap,
                    items,
                    ..
                } = having(room, part)?;
                match (part, trap, items.iter_mut().find(|item| part.is_at(item))) {
                    (RoomPart::Text, ..) => {
                        if name.is_some() {
                            own_name
                        } else {
                            description
                        }
                    }
                    (RoomPart::Trap, Some(trap), _) => {
                        if name.is_some() {
                            &mut trap.name
                        } else {
                            &mut trap.text
                        }
                    }
                    (.., Some(item)) => if name.is_some() {
                        &mut item.name
                    } else {
                        &mut item.text
                    }
                    .get_or_insert_default(),
                    _ => {
                        return Err(format!(
                            "the {part} of room {number} has no such words to change"
                        ));
                    }
                }
            }
        };
        *words = name.or(text).cloned().unwrap_or_default();
        let part = if part == RoomPart::Text {
            String::new()
        } else {
            format!("the {part} of ")
        };
        Ok(format!(
            "{} {part}room {number}.",
            if name.is_some() {
                "Renamed"
            } else {
                "Described"
            }
        ))
    }
}

fn having(room: &mut Room, part: RoomPart) -> Result<&mut Room, String> {
    match part.is_in(room) {
        true => Ok(room),
        false => Err(format!("room {} has no {part}", room.number)),
    }
}

fn clear(room: &mut Room, part: RoomPart) {
    room.items.retain(|item| !part.is_at(item));
    match part {
        RoomPart::Text => room.description.clear(),
        RoomPart::Furniture => room.furniture.clear(),
        RoomPart::Encounter => room.encounter = None,
        RoomPart::Trap => room.trap = None,
        RoomPart::Treasure => room.treasure = None,
        RoomPart::Clue => room.clue = None,
        RoomPart::Ending => room.ending = None,
    }
}
