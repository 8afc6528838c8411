//! Writing a level, laid out so that it can be edited by hand.

use std::{
    array,
    collections::HashMap,
    io::{self, Write},
};

use serde::{Serialize, Serializer, ser::SerializeMap};
use serde_json::ser::Formatter;

use super::{
    FORMAT, VERSION,
    entry::{OwnKeys, ThingEntry},
};
use crate::{Dungeon, Error, Gem, Hazard, MAX_LEVEL_LOCATIONS, Position};

impl Dungeon {
    /// Writes the level as JSON, with a line for each row of exits and for each thing.
    /// [`from_json`](Self::from_json) reads it back. Give it a buffered writer.
    ///
    /// # Errors
    ///
    /// Returns the writer's error. Past [`MAX_LEVEL_LOCATIONS`] it writes nothing, and returns
    /// [`Error::TooLarge`] inside an error of the kind [`io::ErrorKind::InvalidInput`].
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        let too_large = |error: Error| io::Error::new(io::ErrorKind::InvalidInput, error);
        let grid = self
            .grid()
            .at_most(MAX_LEVEL_LOCATIONS)
            .map_err(too_large)?;
        let lines = LevelLines {
            depth: 0,
            items: 0,
            per_line: grid.cols(),
        };
        Ok(self.serialize_level(&mut serde_json::Serializer::with_formatter(out, lines))?)
    }

    fn serialize_level<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (grid, authored) = (self.grid(), &self.captions.authored);
        let mut level = serializer.serialize_map(None)?;
        level.serialize_entry("format", FORMAT)?;
        level.serialize_entry("version", &VERSION)?;
        let seed = self.seed().map(|seed| seed.as_str());
        for (key, text) in [
            ("title", self.title()),
            ("notes", self.notes()),
            ("seed", seed),
        ] {
            if let Some(text) = text {
                level.serialize_entry(key, text)?;
            }
        }
        if let Some(grade) = self.grade() {
            level.serialize_entry("puzzle_grade", &grade)?;
        }
        for (key, value) in &authored.level {
            if key != "title" || self.title().is_none() {
                level.serialize_entry(key, value)?;
            }
        }
        level.serialize_entry("rows", &grid.rows())?;
        level.serialize_entry("cols", &grid.cols())?;
        level.serialize_entry("wrap", grid.wrap().name())?;
        level.serialize_entry("interconnectivity", &self.interconnectivity())?;
        let (start, end) = (self.start(), self.end());
        for (key, position, own) in [
            ("start", start, &authored.start),
            ("end", end, &authored.end),
        ] {
            let (counts, own) = ([], own.clone());
            level.serialize_entry(
                key,
                &ThingEntry {
                    position,
                    counts,
                    own,
                },
            )?;
        }
        let exits = || self.maze().cells.iter().map(|cell| cell.exits().as_str());
        level.serialize_entry("exits", &Streamed(exits))?;

        let gems = || {
            self.treasure()
                .map(|(at, gems)| (at, Gem::ALL.map(|gem| gems[gem])))
        };
        level.serialize_entry("treasure", &Streamed(|| list(&authored.treasure, gems())))?;
        for (&hazard, listed) in Hazard::ALL.iter().zip(&authored.hazards) {
            // The first monster is the one that guards the end.
            let at_end = self.maze()[self.end].holds(hazard).then_some(end);
            let others = || self.hazards(hazard).filter(|&cave| cave != end);
            let caves = || at_end.into_iter().chain(others()).map(|cave| (cave, []));
            level.serialize_entry(hazard.plural(), &Streamed(|| list(listed, caves())))?;
        }
        let arrows = || self.arrows().map(|(at, count)| (at, [count]));
        level.serialize_entry("arrows", &Streamed(|| list(&authored.arrows, arrows())))?;
        level.end()
    }
}

/// Returns the entries that the author wrote, and then whatever of `things` they do not cover.
fn list<const N: usize>(
    authored: &[ThingEntry<N>],
    things: impl Iterator<Item = (Position, [u64; N])>,
) -> impl Iterator<Item = ThingEntry<N>> {
    let mut covered = HashMap::new();
    for entry in authored {
        let sum = covered.entry(entry.position).or_insert([0_u64; N]);
        *sum = array::from_fn(|kind| sum[kind].saturating_add(entry.counts[kind]));
    }
    let rest = things.filter_map(move |(position, all)| {
        let counts = match covered.get(&position) {
            Some(&sum) if sum == all => return None,
            Some(sum) => array::from_fn(|kind| all[kind] - sum[kind]),
            None => all,
        };
        let own = OwnKeys::new();
        Some(ThingEntry {
            position,
            counts,
            own,
        })
    });
    authored.iter().cloned().chain(rest)
}

/// A list that is made as it is written, and so takes no memory.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Gives a line to each key at the top, each row of exits and each thing.
struct LevelLines {
    /// How many objects are open.
    depth: u32,
    /// How many items the open list has so far.
    items: u32,
    /// The first list is the exits, with a row to a line. The others have one item to a line.
    per_line: u32,
}

impl Formatter for LevelLines {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        let joint: &[u8] = match (self.depth, first) {
            (1, true) => b"\n  ",
            (1, false) => b",\n  ",
            (_, true) => b"",
            (_, false) => b", ",
        };
        out.write_all(joint)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}\n" } else { b"}" })
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        let joint: &[u8] = match self.items % self.per_line {
            0 if first => b"\n    ",
            0 => b",\n    ",
            _ => b", ",
        };
        self.items += 1;
        out.write_all(joint)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.per_line = 1;
        let is_empty = std::mem::take(&mut self.items) == 0;
        out.write_all(if is_empty { b"]" } else { b"\n  ]" })
    }

    /// Spells text in printable ASCII, which no editor's encoding can spoil and no terminal obeys.
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte <= b'~') {
            return out.write_all(text.as_bytes());
        }
        text.encode_utf16()
            .try_for_each(|unit| match u8::try_from(unit) {
                Ok(plain @ ..=b'~') => out.write_all(&[plain]),
                _ => write!(out, "\\u{unit:04x}"),
            })
    }

    /// Puts an author's value on one line. Breaks and tabs cannot be inside a string of JSON.
    fn write_raw_fragment<W: Write + ?Sized>(&mut self, out: &mut W, json: &str) -> io::Result<()> {
        let lines = json.split(['\n', '\r', '\t']).map(str::trim_ascii);
        let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()));
        self.write_string_fragment(out, &lines.join(" "))
    }
}
