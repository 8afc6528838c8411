//! The game master's key: what to read aloud in each room, and what to keep back.

mod dangers;
mod note;

use std::collections::HashMap;

use tumbledown_dungeon::{Direction, Feature, Gems};

pub use self::note::Note;
pub(crate) use self::note::capitalized;
use self::{
    dangers::{fight, trap},
    note::titled,
};
use crate::{
    floor::Floor,
    room::{LinkKind, Passage, Room, RoomShape},
    square::Spot,
    things::{Catch, Item, Lock, Thing},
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
    /// What only the game master knows.
    pub notes: Vec<Note>,
    /// Every way out, clockwise from north.
    pub exits: Vec<KeyExit>,
}

/// One way out of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyExit {
    /// Where and what it is, such as `north locked door`.
    pub way: String,
    /// The room that it leads to, unless it is a dead end.
    pub to: Option<u32>,
}

/// A floor's keys and doors, by their squares.
struct KeyWriter<'a> {
    floor: &'a Floor,
    keys: HashMap<Spot, (&'a Item, u32)>,
    locks: HashMap<Spot, &'a Lock>,
    /// For each key, the passage that it opens.
    opened: HashMap<Spot, &'a Passage>,
    catches: HashMap<Spot, &'a Catch>,
}

impl Floor {
    /// Returns an entry for each room, in the order of their numbers.
    pub fn key(&self) -> Vec<KeyEntry<'_>> {
        let held = self
            .rooms
            .iter()
            .flat_map(|room| room.items.iter().map(|item| (item, room.number)));
        let mut writer = KeyWriter {
            floor: self,
            keys: held
                .filter(|(item, _)| item.kind == Thing::Key)
                .map(|held| (held.0.spot(), held))
                .collect(),
            locks: self.locks.iter().map(|lock| (lock.door, lock)).collect(),
            opened: HashMap::new(),
            catches: self
                .catches
                .iter()
                .map(|catch| (catch.spot(), catch))
                .collect(),
        };
        let mut exits = vec![Vec::new(); self.rooms.len()];
        for passage in &self.passages {
            for end in 0..if passage.is_dead_end() { 1 } else { 2 } {
                exits[passage.rooms[end] as usize - 1].push((passage, end));
            }
            for lock in passage
                .barriers
                .iter()
                .filter_map(|door| writer.locks.get(door))
            {
                writer.opened.insert(lock.key, passage);
            }
        }
        self.rooms
            .iter()
            .zip(exits)
            .map(|(room, exits)| writer.entry(room, exits))
            .collect()
    }
}

impl KeyWriter<'_> {
    fn entry<'a>(&self, room: &'a Room, mut exits: Vec<(&Passage, usize)>) -> KeyEntry<'a> {
        let [width, height] =
            [room.bounds.width, room.bounds.height].map(|side| side * FEET_PER_SQUARE);
        let size = match room.shape {
            RoomShape::Round => format!("{width} ft across"),
            RoomShape::Cavern => format!("about {width} × {height} ft"),
            _ => format!("{width} × {height} ft"),
        };
        let mut notes = self.stairs(room);
        notes.extend(fight(room));
        notes.extend(room.trap.as_ref().map(trap));
        notes.extend(room.clue.as_ref().map(|clue| Note::new("clue", clue)));
        notes.extend(self.things(room));
        exits.sort_by_key(|&(passage, end)| (passage.ways[end], passage.doorways[end]));
        for &(passage, end) in &exits {
            notes.extend(
                passage
                    .barriers
                    .iter()
                    .filter_map(|&door| self.barrier(passage, end, door)),
            );
        }
        notes.extend(
            room.ending
                .as_ref()
                .map(|ending| Note::new("the ending", ending)),
        );
        notes.extend(room.note.as_ref().map(|note| Note::new("note", note)));
        let exits = exits.iter().map(|&(passage, end)| {
            let (way, doorway) = (passage.ways[end], passage.doorways[end]);
            let through = ["passage", "door", "locked door", "secret door"][passage.kind as usize];
            let others = exits
                .iter()
                .filter(|(other, end)| other.ways[*end] == way)
                .map(|(other, end)| other.doorways[*end]);
            KeyExit {
                way: format!("{way} {through}{}", among(way, doorway, others)),
                to: (!passage.is_dead_end()).then_some(passage.rooms[1 - end]),
            }
        });
        KeyEntry {
            room,
            size,
            notes,
            exits: exits.collect(),
        }
    }

    fn stairs(&self, room: &Room) -> Vec<Note> {
        let floor = self.floor;
        let start = match floor.gate {
            Some(way) => (
                "way in",
                format!("The party arrives from outside, to the {way}."),
            ),
            None if floor.has_floor_above => ("stairs up", "They climb to the floor above.".into()),
            None => ("way in", "The party arrives here, by the stairs.".into()),
        };
        let end = match floor.has_floor_below {
            true => ("stairs down", "They descend to the floor below.".into()),
            false => (
                "way out",
                "Stairs lead to the open air, by a hatch that opens only from this side.".into(),
            ),
        };
        let ends = [
            (Some(floor.start), Feature::Start, start),
            (floor.end, Feature::End, end),
        ];
        let own = ends.into_iter().filter(|(spot, ..)| {
            spot.is_some_and(|spot| floor.ground.at(spot).room == room.number)
        });
        let note = |(_, feature, (heading, text)): (_, _, (_, String))| {
            let name = floor
                .dungeon
                .as_ref()
                .zip(room.position())
                .and_then(|(level, cave)| level.name_of(feature, cave));
            Note::new(&titled(heading, name), text)
        };
        own.map(note).collect()
    }

    /// Returns all but the room's fight and its trap.
    fn things(&self, room: &Room) -> Vec<Note> {
        let (mut notes, mut treasure) = (
            Vec::new(),
            room.treasure.as_ref().map(|treasure| {
                let magic = (!treasure.items.is_empty())
                    .then(|| format!(" Magic: {}.", treasure.items.join(", ")));
                format!(
                    "With the coins beside it, {} gp.{}",
                    treasure.gp,
                    magic.unwrap_or_default()
                )
            }),
        );
        let mut spawns: Vec<(&str, usize)> = Vec::new();
        for (index, item) in room.items.iter().enumerate() {
            let (name, text) = (item.name(), item.text.as_deref().unwrap_or_default());
            let place = match self.floor.room_at(item.spot()) {
                None => format!(", outside the room at {}", item.spot()),
                Some(_) if text.is_empty() => String::new(),
                Some(_) => format!(", {text}"),
            };
            let is_first = room.items[..index]
                .iter()
                .all(|other| other.kind != item.kind);
            notes.push(match &item.kind {
                Thing::Monster if is_first => continue,
                Thing::Pit | Thing::Trap if is_first && room.trap.is_some() => continue,
                Thing::Pit | Thing::Trap => Note::new(&titled("trap", name), text),
                Thing::Monster | Thing::Thief => Note::new(&titled(item.kind.name(), name), text),
                Thing::Treasure => {
                    let what = Vec::from_iter(
                        name.map(str::to_owned)
                            .into_iter()
                            .chain(item.gems().map(|gems| gems.to_string())),
                    );
                    let what = if what.is_empty() {
                        "a purse".to_owned()
                    } else {
                        what.join(" and ")
                    };
                    Note::new(
                        "treasure",
                        format!(
                            "{}{place}. {}",
                            capitalized(&what),
                            treasure.take().unwrap_or_default()
                        )
                        .trim(),
                    )
                }
                Thing::Arrows => Note::new(
                    name.unwrap_or("arrows"),
                    format!(
                        "{}{place}.",
                        Gems::default().with_arrows(item.count.unwrap_or(1))
                    ),
                ),
                Thing::Key => {
                    let opens = self.opened.get(&item.spot()).map(
                        |Passage {
                             rooms: [one, other],
                             ..
                         }| {
                            format!(" It opens the door between {one} and {other}.")
                        },
                    );
                    Note::new(
                        "key",
                        format!(
                            "The {}{place}.{}",
                            name.unwrap_or("key"),
                            opens.unwrap_or_default()
                        ),
                    )
                }
                Thing::Spawn(kind) if name.is_some() || !text.is_empty() => {
                    Note::new(&titled(kind, name), text)
                }
                Thing::Spawn(kind) => {
                    match spawns.iter_mut().find(|(known, _)| known == kind) {
                        Some((_, count)) => *count += 1,
                        None => spawns.push((kind, 1)),
                    }
                    continue;
                }
            });
        }
        notes.extend(treasure.map(|text| {
            Note::new(
                "treasure",
                text.replacen("With the coins beside it, ", "", 1),
            )
        }));
        let spawns = Vec::from_iter(
            spawns
                .iter()
                .map(|(kind, count)| format!("{count} × {kind}")),
        );
        notes.extend((!spawns.is_empty()).then(|| Note::new("also here", spawns.join(", ") + ".")));
        notes
    }

    /// Describes a locked or secret door of a passage, as it is met from one `end`.
    fn barrier(&self, passage: &Passage, end: usize, door: Spot) -> Option<Note> {
        let (way, other) = (passage.ways[end], passage.rooms[1 - end]);
        if let Some(lock) = self.locks.get(&door) {
            let (key, holder) = self.keys.get(&lock.key)?;
            let dc = lock
                .dc
                .map(|dc| format!(" DC {dc} to pick or force."))
                .unwrap_or_default();
            return Some(Note::new(
                "locked door",
                format!(
                    "The way {way} needs the {} from room {holder}.{dc}",
                    key.name().unwrap_or("key")
                ),
            ));
        }
        let catch = self.catches.get(&door)?;
        let dc = catch
            .dc
            .map(|dc| format!(" DC {dc} to find."))
            .unwrap_or_default();
        // It is described once, in the room that it is nearest to, or else in the earlier one.
        let distance = |end: usize| {
            (
                passage.doorways[end].steps_to(door),
                passage.rooms[end],
                end,
            )
        };
        let text = match (passage.is_dead_end() || distance(end) < distance(1 - end), passage.doorways[end] == door) {
            (true, _) => format!("To the {way}. {}{dc} In a .dd2vtt scene it is a separate piece of wall, at {door}.", catch.text).replace("  ", " "),
            (false, true) => format!("To the {way}, as described in room {other}."),
            (false, false) => format!("The way {way} is not on the players’ map. It ends at the back of the secret door in room {other}."),
        };
        (passage.kind == LinkKind::Secret).then(|| Note::new("secret door", text))
    }
}

/// Tells the exit at `doorway` from the `others` in its wall.
fn among(
    way: Direction,
    doorway: Spot,
    others: impl Iterator<Item = Spot> + Clone,
) -> &'static str {
    let is_level = matches!(way, Direction::North | Direction::South);
    let along = |spot: Spot| if is_level { spot.x } else { spot.y };
    let (before, after) = (
        others.clone().any(|other| along(other) < along(doorway)),
        others
            .into_iter()
            .any(|other| along(other) > along(doorway)),
    );
    match (before, after, is_level) {
        (false, false, _) => "",
        (true, true, _) => " (middle)",
        (false, true, true) => " (western)",
        (true, false, true) => " (eastern)",
        (false, true, false) => " (northern)",
        (true, false, false) => " (southern)",
    }
}
