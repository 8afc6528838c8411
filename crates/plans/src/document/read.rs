//! Opening a plan's file, and proving that what it holds is a plan.

use std::collections::HashSet;

use serde::Deserialize;
use strum::VariantArray;
use tumbledown_dungeon::Dungeon;

use super::{
    first_version,
    record::{FORMAT, FloorRecord, OneLine, PlanRecord, VERSION, damaged},
};
use crate::{
    error::Error,
    floor::Floor,
    ground::Ground,
    layout::Layout,
    limits::MAX_FLOORS,
    plan::{Plan, stack},
    square::{Spot, Square},
    theme::{Theme, ThemeOrigin},
    things::{Catch, Item, Thing},
};

#[derive(Deserialize)]
struct PlanHeading {
    format: String,
    #[serde(default)]
    version: serde_json::Value,
}

impl Plan {
    /// Returns whether `text` is meant as a plan's file, however damaged it is.
    pub fn is_json(text: &str) -> bool {
        match serde_json::from_str::<PlanHeading>(text) {
            Ok(heading) => heading.format == FORMAT,
            Err(_) => text.contains(&format!("\"{FORMAT}\"")),
        }
    }

    /// Opens a file of version 1 or 2. Its text is taken as it stands, keys that mean nothing here are
    /// kept, and whatever follows from its squares is worked out again.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Damaged`], with the place at fault.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        if let Ok(PlanHeading { format, version }) = serde_json::from_str(text) {
            if format != FORMAT {
                return Err(damaged(
                    "format",
                    format!("this is a {format:?} file, and not a {FORMAT:?} one"),
                ));
            }
            if !version
                .as_u64()
                .is_some_and(|version| (1..=VERSION.into()).contains(&version))
            {
                return Err(damaged(
                    "version",
                    format!("this release opens versions 1 and {VERSION}, not {version}"),
                ));
            }
        }
        let mut reader = serde_json::Deserializer::from_str(text);
        let record: PlanRecord =
            serde_path_to_error::deserialize(&mut reader).map_err(|error| {
                let place = error.path().to_string();
                damaged(
                    if place.len() > 1 { &place } else { "the file" },
                    error.inner(),
                )
            })?;
        reader.end().map_err(|error| damaged("the file", error))?;
        if !(1..=MAX_FLOORS as usize).contains(&record.floors.len()) {
            return Err(damaged("floors", Error::Floors(record.floors.len())));
        }
        let theme = match (record.theme_toml, record.theme) {
            (Some(text), _) => ThemeOrigin::Toml(text),
            (None, Some(name)) if Theme::source(&name).is_none() => {
                return Err(damaged(
                    "theme",
                    format!("there is no built-in theme {name:?}"),
                ));
            }
            (None, name) => {
                ThemeOrigin::BuiltIn(name.unwrap_or_else(|| Theme::names().take(1).collect()))
            }
        };
        let mut floors: Vec<Floor> = Vec::new();
        for (index, floor) in record.floors.into_iter().enumerate() {
            let reader = FloorReader {
                index,
                layout: record.style,
                is_first_version: record.version == 1,
                above: floors.last(),
            };
            floors.push(reader.read(floor)?);
        }
        stack(&mut floors);
        let seed = record.seed.or_else(|| floors[0].dungeon()?.seed().cloned());
        let mut plan = Self {
            layout: record.style,
            title: record.title,
            hook: record.hook,
            seed,
            party: record.party,
            theme,
            cast: record.words.0,
            floors,
            unknown: record.unknown,
        };
        if record.version == 1 {
            first_version::restore_scenery(&mut plan);
        }
        Ok(plan)
    }
}

struct FloorReader<'a> {
    index: usize,
    layout: Layout,
    is_first_version: bool,
    above: Option<&'a Floor>,
}

impl FloorReader<'_> {
    fn fault(&self, key: impl std::fmt::Display, problem: impl ToString) -> Error {
        damaged(format!("floors[{}].{key}", self.index), problem)
    }

    fn read(&self, record: FloorRecord) -> Result<Floor, Error> {
        let level = record
            .level
            .as_ref()
            .map(|level| Dungeon::from_json(level.get()));
        let level = level
            .transpose()
            .map_err(|error| self.fault("level", error))?;
        let (mut ground, mut rooms) = (
            self.squares(&record.squares)?,
            Vec::from_iter(record.rooms.into_iter().map(|room| room.0)),
        );
        rooms.sort_by_key(|room| room.number);
        if let Some((room, number)) = rooms
            .iter()
            .zip(1..)
            .find(|(room, number)| room.number != *number)
        {
            return Err(self.fault("rooms", format!("the rooms must be numbered from 1 with no gap, and {} stands where {number} should", room.number)));
        }
        match (record.room_at, &level) {
            (Some(room_at), _) => self.assign(
                &mut ground,
                &room_at,
                record.natural.as_deref(),
                rooms.len(),
            )?,
            (None, Some(level)) if self.is_first_version => {
                let stairs = self.above.and_then(Floor::end);
                first_version::restore_rooms(&mut ground, &mut rooms, level, self.layout, stairs)
                    .map_err(|problem| self.fault("level", problem))?;
            }
            (None, _) => {
                return Err(self.fault(
                    if self.is_first_version {
                        "level"
                    } else {
                        "room_at"
                    },
                    "it is missing",
                ));
            }
        }
        if self
            .above
            .is_some_and(|above| above.bounds() != ground.bounds())
        {
            return Err(self.fault(
                "squares",
                "every floor must have as many rows and columns as the first",
            ));
        }
        let mut floor = Floor::new(ground, rooms, record.start.0, level);
        (floor.gate, floor.end, floor.unknown) = (record.gate, Some(record.end.0), record.unknown);
        for (key, spot) in [("start", record.start.0), ("end", record.end.0)] {
            if floor.square(spot) != Square::Floor || floor.room_at(spot).is_none() {
                return Err(self.fault(key, format!("{spot} is not on the floor of a room")));
            }
        }
        floor.survey();
        for (index, room) in floor.rooms.iter().enumerate() {
            let strays = room
                .furniture
                .iter()
                .map(|piece| piece.spot())
                .chain([room.spot()]);
            if let Some(spot) = strays.into_iter().find(|&spot| {
                floor.room_index(spot) != Some(index) || floor.square(spot) != Square::Floor
            }) {
                return Err(self.fault(
                    format_args!("rooms[{index}]"),
                    format!("{spot} is not on the floor of room {}", room.number),
                ));
            }
        }
        for (index, OneLine(item)) in record.things.into_iter().enumerate() {
            let room = owner(&floor, &item).ok_or_else(|| {
                self.fault(
                    format_args!("things[{index}]"),
                    format!("{} is not a square of floor", item.spot()),
                )
            })?;
            floor.rooms[room].items.push(Item { room: None, ..item });
        }
        floor.locks = record.locks.into_iter().map(|lock| lock.0).collect();
        floor.catches = record
            .secret_doors
            .into_iter()
            .map(|catch| catch.0)
            .collect();
        let links = record
            .links
            .into_iter()
            .map(|OneLine(link)| (link.rooms, link.unknown));
        floor.unknown_of_links = links.filter(|(_, unknown)| !unknown.is_empty()).collect();
        self.check_doors(&mut floor)?;
        floor
            .prove()
            .map_err(|problem| self.fault("squares", problem))?;
        Ok(floor)
    }

    fn squares(&self, rows: &[String]) -> Result<Ground, Error> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        if let Some(y) = rows.iter().position(|row| row.chars().count() != width) {
            return Err(self.fault(
                format_args!("squares[{y}]"),
                format!(
                    "this row has {} squares, and the first has {width}",
                    rows[y].chars().count()
                ),
            ));
        }
        if width == 0 {
            return Err(self.fault("squares", "there are none"));
        }
        let mut ground = Ground::solid(width as u32, rows.len() as u32);
        for (spot, symbol) in ground
            .bounds()
            .spots()
            .zip(rows.iter().flat_map(|row| row.chars()))
        {
            let square = Square::VARIANTS
                .iter()
                .find(|square| square.symbol() == symbol);
            ground.at_mut(spot).square = *square.ok_or_else(|| {
                self.fault(
                    format_args!("squares[{}]", spot.y),
                    format!("{symbol:?} at {spot} is not one of # . o + S L"),
                )
            })?;
        }
        Ok(ground)
    }

    /// Gives each square its room and its kind of floor. Rock and doors are in no room, whatever the file says.
    fn assign(
        &self,
        ground: &mut Ground,
        room_at: &[OneLine<Vec<u32>>],
        natural: Option<&[String]>,
        rooms: usize,
    ) -> Result<(), Error> {
        let (width, height) = (ground.width as usize, ground.height as usize);
        let lengths = [
            (
                "room_at",
                Some(Vec::from_iter(room_at.iter().map(|row| row.0.len()))),
            ),
            (
                "natural",
                natural.map(|rows| rows.iter().map(String::len).collect()),
            ),
        ];
        for (key, lengths) in lengths
            .iter()
            .filter_map(|(key, lengths)| Some((key, lengths.as_ref()?)))
        {
            if let Some(y) = (0..height.max(lengths.len()))
                .find(|&y| y >= height || lengths.get(y) != Some(&width))
            {
                return Err(self.fault(
                    format_args!("{key}[{y}]"),
                    format!("there must be {height} rows of {width}, as there are of squares"),
                ));
            }
        }
        for spot in ground.bounds().spots() {
            let (plot, x, y) = (ground.at_mut(spot), spot.x as usize, spot.y as usize);
            if room_at[y].0[x] as usize > rooms {
                return Err(self.fault(
                    format_args!("room_at[{y}][{x}]"),
                    format!("there is no room {}", room_at[y].0[x]),
                ));
            }
            plot.room = if plot.is_rock() || plot.square.is_door() {
                0
            } else {
                room_at[y].0[x]
            };
            plot.natural =
                !plot.is_rock() && natural.is_some_and(|rows| rows[y].as_bytes()[x] == b'~');
        }
        Ok(())
    }

    /// Matches each locked door with its key, and each secret door with its catch.
    fn check_doors(&self, floor: &mut Floor) -> Result<(), Error> {
        let keys = HashSet::<Spot>::from_iter(
            floor
                .items()
                .filter(|item| item.kind == Thing::Key)
                .map(Item::spot),
        );
        let mut known = HashSet::new();
        for (index, lock) in floor.locks.iter().enumerate() {
            let problem = match floor.square(lock.door) {
                Square::LockedDoor if !known.insert(lock.door) => {
                    format!("the door at {} has a lock already", lock.door)
                }
                Square::LockedDoor if !keys.contains(&lock.key) => {
                    format!("no thing at {} is a key", lock.key)
                }
                Square::LockedDoor
                    if !lock
                        .was_floor
                        .iter()
                        .all(|&spot| floor.bounds().contains(spot)) =>
                {
                    "was_floor has a square that is off the map".to_owned()
                }
                Square::LockedDoor => continue,
                _ => format!("the square at {} is not a locked door", lock.door),
            };
            return Err(self.fault(format_args!("locks[{index}]"), problem));
        }
        let ground = &floor.ground;
        floor.catches.retain(|catch| {
            ground.at(catch.spot()).square == Square::SecretDoor && known.insert(catch.spot())
        });
        for spot in floor
            .bounds()
            .spots()
            .filter(|&spot| ground.at(spot).square.is_door() && !known.contains(&spot))
        {
            match ground.at(spot).square {
                Square::SecretDoor => floor.catches.push(Catch {
                    x: spot.x,
                    y: spot.y,
                    ..Catch::default()
                }),
                Square::LockedDoor => {
                    return Err(
                        self.fault("locks", format!("the locked door at {spot} has no key"))
                    );
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// Returns the index of the room whose key lists `item`: its own, the one that it names, or the nearest.
fn owner(floor: &Floor, item: &Item) -> Option<usize> {
    let named = item
        .room
        .and_then(|number| (number as usize).checked_sub(1))
        .filter(|&index| index < floor.rooms.len());
    let nearest = || {
        (0..floor.rooms.len()).min_by_key(|&index| floor.rooms[index].spot().steps_to(item.spot()))
    };
    (floor.square(item.spot()) == Square::Floor)
        .then(|| floor.room_index(item.spot()).or(named).or_else(nearest))?
}
