//! The rooms of a floor with their key.

use tumbledown_plans::{KeyEntry, Note, Room, Thing};

use super::storey::Storey;
use crate::keyed::{KeyNote, KeyedExit, KeyedPart, KeyedRoom};

pub(super) fn rooms(storey: &Storey<'_>) -> Vec<KeyedRoom> {
    if !storey.is_keyed() {
        return Vec::new();
    }
    let entries = storey.floor.key();
    let keyed = |KeyEntry {
                     room,
                     size,
                     notes,
                     exits,
                     ..
                 }: KeyEntry<'_>| KeyedRoom {
        number: room.number(),
        name: room.name().to_owned(),
        size,
        description: room.description().to_owned(),
        notes: notes.into_iter().map(note).collect(),
        exits: exits
            .into_iter()
            .map(|exit| KeyedExit {
                way: exit.way,
                to: exit.to,
            })
            .collect(),
        at: [room.spot().x, room.spot().y],
        role: room.role().map(str::to_owned),
        pinned: room.is_pinned(),
        note: room.note().unwrap_or_default().to_owned(),
        parts: parts(room),
        bounds: room.bounds(),
    };
    entries.into_iter().map(keyed).collect()
}

pub(super) fn note(Note { heading, text, .. }: Note) -> KeyNote {
    KeyNote { heading, text }
}

fn parts(room: &Room) -> Vec<KeyedPart> {
    let words = |kinds: &[Thing]| {
        let item = room
            .items()
            .iter()
            .find(|item| kinds.contains(item.thing()))?;
        Some([item.name(), item.text()].map(Option::unwrap_or_default))
    };
    let trap = room
        .trap()
        .map(|trap| [&*trap.name, &*trap.text])
        .or(words(&[Thing::Trap, Thing::Pit]));
    let parts = [
        ("encounter", words(&[Thing::Monster])),
        ("trap", trap),
        ("treasure", words(&[Thing::Treasure])),
    ];
    let part = |(part, words): (_, Option<[&str; 2]>)| {
        words.map(|[name, text]| KeyedPart {
            part,
            name: name.to_owned(),
            text: text.to_owned(),
        })
    };
    parts.into_iter().filter_map(part).collect()
}
