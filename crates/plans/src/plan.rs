//! A finished plan, and its JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use tumbledown_dungeon::{Dungeon, Gems};

use crate::{
    floor::Floor,
    layout::Layout,
    room::Room,
    square::Spot,
    things::{Item, Thing},
};

/// One or more floors of rooms and corridors, under a title. A [`Planner`](crate::Planner) makes one.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) layout: Layout,
    pub(crate) title: String,
    pub(crate) hook: String,
    pub(crate) floors: Vec<Floor>,
}

impl Plan {
    /// Returns the style that it is laid out in.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Returns the title: the planner's, or else the level's, or else one from the theme.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Returns the theme's reason for going in, which may be empty.
    pub fn hook(&self) -> &str {
        &self.hook
    }

    /// Returns the floors, from the top. There is at least one.
    pub fn floors(&self) -> &[Floor] {
        &self.floors
    }

    /// Writes the whole plan as JSON, with a line for each row of squares and each room.
    ///
    /// # Errors
    ///
    /// Returns the writer's error.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let floors = self.floors.iter().zip(1..).map(FloorRecord::of);
        let record = PlanRecord {
            format: "tumbledown-plan",
            version: 1,
            title: &self.title,
            hook: &self.hook,
            style: self.layout.name(),
            floors: floors.collect::<io::Result<_>>()?,
        };
        serde_json::to_writer_pretty(&mut out, &record)?;
        writeln!(out)
    }
}

#[derive(Serialize)]
struct PlanRecord<'a> {
    format: &'static str,
    version: u32,
    title: &'a str,
    hook: &'a str,
    style: &'static str,
    floors: Vec<FloorRecord>,
}

/// What is written beforehand, as a raw value, stays on one line.
#[derive(Serialize)]
struct FloorRecord {
    number: u32,
    level: Option<Box<RawValue>>,
    squares: Vec<String>,
    start: Box<RawValue>,
    end: Box<RawValue>,
    rooms: Vec<Box<RawValue>>,
    locks: Vec<Box<RawValue>>,
    things: Vec<Box<RawValue>>,
}

impl FloorRecord {
    fn of((floor, number): (&Floor, u32)) -> io::Result<Self> {
        Ok(Self {
            number,
            level: floor.dungeon().map(level).transpose()?,
            squares: floor.rows().collect(),
            start: to_raw_value(&floor.start())?,
            end: to_raw_value(&floor.end())?,
            rooms: lines(floor.rooms().iter().map(RoomRecord::of))?,
            locks: lines(floor.locks().iter())?,
            things: lines(floor.items().iter().map(ItemRecord::of))?,
        })
    }
}

fn lines(values: impl Iterator<Item: Serialize>) -> serde_json::Result<Vec<Box<RawValue>>> {
    values.map(|value| to_raw_value(&value)).collect()
}

/// Returns the level file of `dungeon`, indented to stand in a floor.
fn level(dungeon: &Dungeon) -> io::Result<Box<RawValue>> {
    let mut bytes = Vec::new();
    dungeon.write_json(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes).replace('\n', "\n      ");
    Ok(RawValue::from_string(text)?)
}

#[derive(Serialize)]
struct RoomRecord<'a> {
    number: u32,
    name: &'a str,
    row: u32,
    col: u32,
    x: u32,
    y: u32,
    area: u32,
    description: String,
}

impl<'a> RoomRecord<'a> {
    fn of(room: &'a Room) -> Self {
        Self {
            number: room.number,
            name: &room.name,
            row: room.position.row,
            col: room.position.col,
            x: room.spot.x,
            y: room.spot.y,
            area: room.area,
            description: room.description(),
        }
    }
}

#[derive(Serialize)]
struct ItemRecord<'a> {
    kind: &'static str,
    #[serde(flatten)]
    spot: Spot,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(flatten)]
    gems: Option<Gems>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u64>,
}

impl<'a> ItemRecord<'a> {
    fn of(item: &'a Item) -> Self {
        let (gems, count) = match item.thing {
            Thing::Treasure(gems) => (Some(gems), None),
            Thing::Arrows(count) => (None, Some(count)),
            Thing::Hazard(_) | Thing::Key(_) => (None, None),
        };
        Self {
            kind: item.thing.name(),
            spot: item.spot,
            name: item.name(),
            gems,
            count,
        }
    }
}
