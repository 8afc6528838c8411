//! The rooms of a floor with their key.

use tumbledown_plans::{Spot, Square};

use super::storey::Storey;
use crate::scene::{KeyNote, KeyedRoom};

pub(super) fn rooms(storey: &Storey<'_>) -> Vec<KeyedRoom> {
    if !storey.is_keyed() {
        return Vec::new();
    }
    let mut rooms = Vec::from_iter(storey.floor.key().into_iter().map(|entry| {
        let notes = entry.notes.into_iter().map(|note| KeyNote {
            heading: note.heading,
            text: note.text,
        });
        KeyedRoom {
            number: entry.room.number(),
            name: entry.room.name().to_owned(),
            size: entry.size,
            description: entry.room.description(),
            notes: notes.collect(),
            at: [entry.room.spot().x, entry.room.spot().y],
            bounds: entry.room.bounds(),
        }
    }));
    for passage in storey.floor.passages() {
        for end in (0..2).filter(|&end| storey.square(passage.doorways[end]) == Square::SecretDoor)
        {
            let (Spot { x, y }, way) = (passage.doorways[end], passage.ways[end].name());
            let text = format!(
                "The secret door to the {way} is a separate piece of wall, {x} squares from the \
                 left of the map and {y} from the top. Delete it once it is found."
            );
            let notes = &mut rooms[passage.rooms[end] as usize - 1].notes;
            // The exits stay last.
            notes.insert(
                notes.len() - 1,
                KeyNote {
                    heading: "On a virtual tabletop".to_owned(),
                    text,
                },
            );
        }
    }
    rooms
}
