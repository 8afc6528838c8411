//! A plan as a JSON file that opens again.

mod first_version;
mod read;
mod record;

use std::io::{self, Write};

use serde_json::value::RawValue;
use tumbledown_dungeon::Dungeon;
use tumbledown_encounters::ATTRIBUTION;

use crate::{floor::Floor, ground::Plot, plan::Plan, theme::ThemeOrigin, things::Item};
use record::{FORMAT, FloorRecord, LinkRecord, OneLine, PlanRecord, VERSION};

impl Plan {
    /// Writes the whole plan as JSON, with a line for each row of squares and each room.
    ///
    /// # Errors
    ///
    /// Returns the writer's error.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let (theme, theme_toml) = match self.theme.clone() {
            ThemeOrigin::BuiltIn(name) => (Some(name), None),
            ThemeOrigin::Toml(text) => (None, Some(text)),
        };
        let record = PlanRecord {
            format: FORMAT.to_owned(),
            version: VERSION,
            title: self.title.clone(),
            hook: self.hook.clone(),
            style: self.layout,
            seed: self.seed.clone(),
            party: self.party,
            attribution: self.party.map(|_| ATTRIBUTION.to_owned()),
            theme,
            words: OneLine(self.cast.clone()),
            floors: self
                .floors
                .iter()
                .zip(1..)
                .map(floor_record)
                .collect::<io::Result<_>>()?,
            theme_toml,
            unknown: self.unknown.clone(),
        };
        serde_json::to_writer_pretty(&mut out, &record)?;
        writeln!(out)
    }
}

fn floor_record((floor, number): (&Floor, u32)) -> io::Result<FloorRecord> {
    fn lines<T>(values: impl Iterator<Item = T>) -> Vec<OneLine<T>> {
        values.map(OneLine).collect()
    }
    let natural = |row: &[Plot]| {
        row.iter()
            .map(|plot| {
                if plot.natural && !plot.is_rock() {
                    '~'
                } else {
                    '.'
                }
            })
            .collect()
    };
    let natural: Vec<String> = floor.ground.rows().map(natural).collect();
    let links = floor
        .passages
        .iter()
        .filter(|passage| !passage.is_dead_end())
        .map(|passage| {
            let unknown = floor
                .unknown_of_links
                .iter()
                .find(|(rooms, _)| *rooms == passage.rooms);
            LinkRecord {
                rooms: passage.rooms,
                kind: passage.kind,
                unknown: unknown
                    .map(|(_, unknown)| unknown.clone())
                    .unwrap_or_default(),
            }
        });
    let things = floor.rooms.iter().flat_map(|room| {
        room.items.iter().map(|item| Item {
            room: floor.room_at(item.spot()).is_none().then_some(room.number),
            ..item.clone()
        })
    });
    Ok(FloorRecord {
        number,
        level: floor.dungeon().map(level).transpose()?,
        squares: floor.rows().collect(),
        start: OneLine(floor.start),
        gate: floor.gate,
        end: OneLine(floor.end.unwrap_or(floor.start)),
        rooms: lines(floor.rooms.iter().cloned()),
        links: lines(links),
        locks: lines(floor.locks.iter().cloned()),
        secret_doors: lines(floor.catches.iter().cloned()),
        things: lines(things),
        room_at: Some(lines(
            floor
                .ground
                .rows()
                .map(|row| row.iter().map(|plot| plot.room).collect()),
        )),
        natural: natural
            .iter()
            .any(|row| row.contains('~'))
            .then_some(natural),
        unknown: floor.unknown.clone(),
    })
}

/// Returns the level file of `dungeon`, indented to stand in a floor.
fn level(dungeon: &Dungeon) -> io::Result<Box<RawValue>> {
    let mut bytes = Vec::new();
    dungeon.write_json(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes).replace('\n', "\n      ");
    Ok(RawValue::from_string(text)?)
}
