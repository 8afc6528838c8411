//! The game master's key: what to read aloud in each room, and what to keep back.

use tumbledown_dungeon::{Direction, Hazard};

use crate::{
    floor::Floor,
    room::{Room, RoomShape},
    square::{Spot, Square},
    things::{Item, Thing},
};

const FEET_PER_SQUARE: u32 = 5;

/// All that the key says of one room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyEntry<'a> {
    /// The room, with its number, its name and the description to read aloud.
    pub room: &'a Room,
    /// Its measurements, such as `25 × 30 ft`.
    pub size: String,
    /// What only the game master knows. The exits come last.
    pub notes: Vec<Note>,
}

/// A short paragraph for the game master.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What it is about, such as `Treasure` or a monster's name.
    pub heading: String,
    /// One or more sentences.
    pub text: String,
}

impl Note {
    fn new(heading: &str, text: impl Into<String>) -> Self {
        Self {
            heading: capitalized(heading),
            text: text.into(),
        }
    }
}

/// One way out of a room.
#[derive(Clone, Copy)]
struct RoomExit {
    way: Direction,
    to: u32,
    /// The near doorway, then the far one.
    doorways: [Spot; 2],
}

impl Floor {
    /// Returns an entry for each room, in the order of their numbers.
    pub fn key(&self) -> Vec<KeyEntry<'_>> {
        let mut exits = vec![Vec::new(); self.rooms.len()];
        let mut lock_rooms = vec![[0; 2]; self.locks.len()];
        let mut doors: Vec<_> = self
            .locks
            .iter()
            .map(|lock| lock.door)
            .zip(0_usize..)
            .collect();
        doors.sort_unstable();
        let lock_at =
            |spot: Spot| Some(doors[doors.binary_search_by_key(&spot, |door| door.0).ok()?].1);
        for passage in &self.passages {
            for (near, far) in [(0, 1), (1, 0)] {
                exits[passage.rooms[near] as usize - 1].push(RoomExit {
                    way: passage.ways[near],
                    to: passage.rooms[far],
                    doorways: [passage.doorways[near], passage.doorways[far]],
                });
                if let Some(lock) = lock_at(passage.doorways[near]) {
                    lock_rooms[lock] = passage.rooms;
                }
            }
        }

        let mut entries: Vec<_> = self.rooms.iter().map(|room| self.entry(room)).collect();
        let mut keys = vec![None; self.locks.len()];
        for item in &self.items {
            entries[item.room as usize - 1]
                .notes
                .push(item_note(item, &lock_rooms));
            if let Thing::Key(lock) = item.thing {
                keys[lock] = Some(item);
            }
        }
        for (entry, mut exits) in entries.iter_mut().zip(exits) {
            exits.sort_by_key(|exit| exit.way);
            for exit in &exits {
                let key = exit
                    .doorways
                    .into_iter()
                    .find_map(lock_at)
                    .and_then(|lock| keys[lock]);
                entry.notes.extend(self.door_note(exit, key));
            }
            let ways: Vec<_> = exits.iter().map(|exit| self.exit_phrase(exit)).collect();
            if !ways.is_empty() {
                entry
                    .notes
                    .push(Note::new("exits", capitalized(&ways.join("; ")) + "."));
            }
        }
        entries
    }

    fn entry<'a>(&self, room: &'a Room) -> KeyEntry<'a> {
        let [width, height] =
            [room.bounds.width, room.bounds.height].map(|side| side * FEET_PER_SQUARE);
        let size = match room.shape {
            RoomShape::Round => format!("{width} ft across"),
            RoomShape::Cavern => format!("about {width} × {height} ft"),
            _ => format!("{width} × {height} ft"),
        };
        let holds = |spot: Spot| self.ground.at(spot).room == room.number;
        let stairs = |end, (heading, text): (&str, &str)| {
            let name = self
                .dungeon
                .as_ref()
                .and_then(|level| level.name_of(end, room.position));
            Note::new(
                &name.map_or(heading.to_owned(), |name| format!("{heading}: {name}")),
                text,
            )
        };
        let mut notes = Vec::new();
        if holds(self.start) {
            let words = match self.has_floor_above {
                true => ("stairs up", "They climb to the floor above."),
                false => ("way in", "The party arrives here, by the stairs."),
            };
            notes.push(stairs(tumbledown_dungeon::Feature::Start, words));
        }
        if self.end.is_some_and(holds) {
            let words = match self.has_floor_below {
                true => ("stairs down", "They descend to the floor below."),
                false => ("way out", "The stairs here lead out of the dungeon."),
            };
            notes.push(stairs(tumbledown_dungeon::Feature::End, words));
        }
        KeyEntry { room, size, notes }
    }

    fn door_note(&self, exit: &RoomExit, key: Option<&Item>) -> Option<Note> {
        if let Some(key) = key {
            let name = key.name().unwrap_or("key");
            let text = format!(
                "The way {} needs the {name} from room {}.",
                exit.way.name(),
                key.room
            );
            return Some(Note::new("locked door", text));
        }
        let [near, far] = exit
            .doorways
            .map(|spot| self.square(spot) == Square::SecretDoor);
        if far && !near {
            let (way, room) = (exit.way.name(), exit.to);
            let text = format!(
                "The way {way} is not on the players’ map. It ends at the back of the secret door in room {room}."
            );
            return Some(Note::new("secret door", text));
        }
        let found = self
            .secret_doors
            .binary_search_by_key(&exit.doorways[0], |door| door.0);
        let text = format!(
            "To the {}. {}",
            exit.way.name(),
            self.secret_doors[found.ok()?].1
        );
        Some(Note::new("secret door", text))
    }

    fn exit_phrase(&self, exit: &RoomExit) -> String {
        let has = |door| exit.doorways.iter().any(|&spot| self.square(spot) == door);
        let through = match () {
            () if has(Square::SecretDoor) => "secret door",
            () if has(Square::LockedDoor) => "locked door",
            () if has(Square::Door) => "door",
            () => "passage",
        };
        format!("{} {through} to {}", exit.way.name(), exit.to)
    }
}

fn item_note(item: &Item, lock_rooms: &[[u32; 2]]) -> Note {
    let text = item.text.as_deref().unwrap_or_default();
    let place = match item.corridor {
        Some(way) => format!(", in the passage to the {}", way.name()),
        None if text.is_empty() => String::new(),
        None => format!(", {text}"),
    };
    let name = item.name();
    match item.thing {
        Thing::Hazard(hazard) => {
            let kind = if hazard == Hazard::Pit {
                "trap"
            } else {
                hazard.name()
            };
            Note::new(
                &name.map_or(kind.to_owned(), |name| format!("{kind}: {name}")),
                text,
            )
        }
        Thing::Treasure(gems) => Note::new(name.unwrap_or("treasure"), format!("{gems}{place}.")),
        Thing::Arrows(count) => {
            let arrows = tumbledown_dungeon::Gems::default().with_arrows(count);
            Note::new(name.unwrap_or("arrows"), format!("{arrows}{place}."))
        }
        Thing::Key(lock) => {
            let (name, [one, other]) = (name.unwrap_or("key"), lock_rooms[lock]);
            let text = format!("The {name}{place}. It opens the door between {one} and {other}.");
            Note::new(&format!("key {}", lock + 1), text)
        }
    }
}

fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}
