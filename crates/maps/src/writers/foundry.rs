//! A module for Foundry VTT, in the shape of version 13: a scene for each floor, and the key as a journal.

use std::io::{self, Cursor, Write};

use quick_xml::escape::partial_escape;
use serde_json::{Value, json};
use tumbledown_dice::Seed;
use tumbledown_pictures::{Backdrop, Coord};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{
    area::middle_of,
    art::glyph::{DoorKind, Glyph},
    error::Error,
    job::{ExportJob, Rendered},
    keyed::{KeyNote, KeyedRoom},
    layout::tabletop,
    scene::{Light, MarkerLayer, Scene, Sight},
};

/// The release whose documents these are. A later one migrates them from there.
const CORE_VERSION: &str = "13.345";

const FEET_PER_SQUARE: u32 = 5;

/// In squares. Shorter walls would only slow the scene down.
const SHORTEST_WALL: f64 = 0.34;

/// Foundry's number for a wall that stops a sense.
const BLOCKS: u8 = 20;

struct Module {
    id: String,
    /// What its documents' ids are drawn from, so that an edited plan keeps them.
    seed: Seed,
    pixels: u32,
}

pub(crate) fn write<'a>(job: ExportJob<'a, '_>) -> Result<Rendered<'a>, Error> {
    let (top, palette) = (job.subject.scene(1, Sight::Master), job.palette());
    let words = job
        .options
        .name
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let id = Some(Vec::from_iter(words).join("-").to_lowercase())
        .filter(|id| !id.is_empty())
        .unwrap_or_else(|| "adventure".to_owned());
    let module = Module {
        seed: Seed::new(&format!("{id} {}", top.seed.unwrap_or(top.heading()))),
        id,
        pixels: job.cell_size,
    };
    let printer = job.printer.ok_or(Error::NotText)?;

    let (mut files, mut scenes, mut pages) = (Vec::new(), Vec::new(), Vec::new());
    pages.push((
        module.document("hook"),
        "The hook".to_owned(),
        quotation(top.hook) + &paragraphs(&top.caption) + &paragraphs(top.notes),
    ));
    for floor in 1..=top.size.floors {
        let [master, seen] =
            [Sight::Master, Sight::Tabletop].map(|sight| job.subject.scene(floor, sight));
        let (picture, rooms) = (format!("floor-{floor}.png"), master.terrain.rooms());
        scenes.push(module.scene(&seen, &rooms, &picture));
        pages.extend(rooms.iter().map(|room| module.page(&master, room)));
        files.push((
            picture,
            printer.png(
                &tabletop::draw(&seen, palette, module.pixels),
                1.0,
                Backdrop::White,
            )?,
        ));
    }
    if let Some(credit) = top.credit {
        let creatures = top.creatures.iter().map(|KeyNote { heading, text }| {
            format!("<h2>{}</h2>{}", html(heading), paragraphs(text))
        });
        pages.push((
            module.document("creatures"),
            "Creatures".to_owned(),
            String::from_iter(creatures)
                + "<hr>"
                + &paragraphs(&format!("5E compatible. {credit}")),
        ));
    }
    let pages = pages.into_iter().zip(1..).map(|((id, name, content), rank)| json!({"_id": id, "name": name, "type": "text", "text": {"format": 1, "content": content}, "sort": rank * 100}));
    let journal = json!({
        "_id": module.document("journal"),
        "name": named(top.heading()),
        "ownership": {"default": 0},
        "pages": Vec::from_iter(pages),
        "_stats": {"coreVersion": CORE_VERSION},
    });
    let manifest = json!({
        "id": module.id,
        "title": named(top.heading()),
        "description": format!("<p>An adventure from Tumbledown.</p>{}", paragraphs(top.credit.unwrap_or_default())),
        "version": "1.0.0",
        "compatibility": {"minimum": "13", "maximum": "14"},
        "esmodules": ["import.js"],
    });
    files.extend([
        (
            "module.json".to_owned(),
            format!("{manifest:#}\n").into_bytes(),
        ),
        (
            "adventure.json".to_owned(),
            format!("{}\n", json!({"scenes": scenes, "journal": [journal]})).into_bytes(),
        ),
        (
            "import.js".to_owned(),
            include_str!("foundry/import.js")
                .replace("MODULE_ID", &module.id)
                .into_bytes(),
        ),
    ]);
    Ok(Rendered::new(move |out| out.write_all(&zipped(&files)?)))
}

fn zipped(files: &[(String, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    // The pictures are compressed already. The default time is fixed, so that the bytes are too.
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
    for (name, bytes) in files {
        archive.start_file(name, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

impl Module {
    /// Returns the id of the document with this `label`: sixteen letters and digits.
    fn document(&self, label: &str) -> String {
        const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
        let mut stream = self.seed.stream(label);
        (0..16)
            .filter_map(|_| stream.choose(LETTERS).copied().map(char::from))
            .collect()
    }

    fn on_floor(&self, floor: u32, kind: &str, index: impl std::fmt::Display) -> String {
        self.document(&format!("{floor} {kind} {index}"))
    }

    fn point(&self, at: Coord) -> [i64; 2] {
        [at.x, at.y].map(|squares| (squares * f64::from(self.pixels)).round() as i64)
    }

    fn scene(&self, scene: &Scene<'_>, rooms: &[KeyedRoom], picture: &str) -> Value {
        let (floor, area) = (scene.floor, scene.size.area);
        let walls = scene.terrain.walls(SHORTEST_WALL);
        let segments = walls.iter().flat_map(|wall| {
            wall.points
                .windows(2)
                .map(|ends| ([ends[0], ends[1]].map(|end| self.point(end)), wall.door))
        });
        let walls = segments.filter(|([from, to], _)| from != to).enumerate().map(|(index, (ends, door))| {
            let (door, state) = match door {
                None => (0, 0),
                Some(DoorKind::Plain) => (1, 0),
                Some(DoorKind::Locked) => (1, 2),
                Some(DoorKind::Secret) => (2, 0),
            };
            json!({"_id": self.on_floor(floor, "wall", index), "c": ends.as_flattened(), "move": BLOCKS, "sight": BLOCKS, "light": BLOCKS, "sound": BLOCKS, "door": door, "ds": state})
        });
        let lights = scene.lights().enumerate().map(|(index, Light { spot, range, color })| {
            let ([x, y], dim) = (self.point(middle_of(spot)), range * FEET_PER_SQUARE);
            json!({"_id": self.on_floor(floor, "light", index), "x": x, "y": y, "config": {"bright": dim / 2, "dim": dim, "color": color.to_string(), "alpha": 0.3}})
        });
        let notes = rooms.iter().map(|KeyedRoom { number, name, at, .. }| {
            let [x, y] = self.point(Coord::new(f64::from(at[0]) + 0.5, f64::from(at[1]) + 0.5));
            let (entry, page) = (self.document("journal"), self.on_floor(floor, "page", number));
            json!({"_id": self.on_floor(floor, "note", number), "x": x, "y": y, "entryId": entry, "pageId": page, "text": format!("{number}. {name}"), "iconSize": (self.pixels / 2).max(32)})
        });
        let regions = scene.terrain.markers(MarkerLayer::Things).filter_map(|stairs| {
            let (own, other, beyond) = match stairs.glyph {
                Glyph::StairsUp | Glyph::Gate if floor > 1 => ("up", "down", floor - 1),
                Glyph::StairsDown if floor < scene.size.floors => ("down", "up", floor + 1),
                _ => return None,
            };
            let destination = format!("Scene.{}.Region.{}", self.on_floor(beyond, "scene", ""), self.on_floor(beyond, "stairs", other));
            let (side, name) = (self.pixels, format!("Stairs {own}"));
            Some(json!({
                "_id": self.on_floor(floor, "stairs", own),
                "name": name,
                "shapes": [{"type": "rectangle", "x": stairs.spot.x * side, "y": stairs.spot.y * side, "width": side, "height": side, "rotation": 0, "hole": false}],
                "behaviors": [{"_id": self.on_floor(floor, "teleport", own), "name": name, "type": "teleportToken", "system": {"destination": destination, "choice": true}}],
            }))
        });
        json!({
            "_id": self.on_floor(floor, "scene", ""),
            "name": if scene.size.floors > 1 { format!("{}, floor {floor}", scene.heading()) } else { named(scene.heading()).to_owned() },
            "width": area.width as u32 * self.pixels,
            "height": area.height as u32 * self.pixels,
            "padding": 0,
            "grid": {"type": 1, "size": self.pixels, "distance": FEET_PER_SQUARE, "units": "ft"},
            "tokenVision": true,
            "background": {"src": format!("modules/{}/{picture}", self.id)},
            "walls": Vec::from_iter(walls),
            "lights": Vec::from_iter(lights),
            "notes": Vec::from_iter(notes),
            "regions": Vec::from_iter(regions),
            "_stats": {"coreVersion": CORE_VERSION},
        })
    }

    /// Returns the id, the name and the HTML of a room's page.
    fn page(&self, scene: &Scene<'_>, room: &KeyedRoom) -> (String, String, String) {
        let id = |number| self.on_floor(scene.floor, "page", number);
        let notes = room.notes.iter().map(|KeyNote { heading, text }| {
            format!(
                "<p><strong>{}.</strong> {}</p>",
                html(heading),
                html(text).replace('\n', "<br>")
            )
        });
        let exits = room
            .exit_line(|number| format!("@UUID[.{}]{{{number}}}", id(number)))
            .map(|exits| format!("<p><strong>Exits.</strong> {exits}</p>"));
        let name = match scene.size.floors {
            1 => format!("{}. {}", room.number, room.name),
            _ => format!("{}.{} {}", scene.floor, room.number, room.name),
        };
        (
            id(room.number),
            name,
            paragraphs(&room.size)
                + &quotation(&room.description)
                + &String::from_iter(notes.chain(exits)),
        )
    }
}

/// Foundry refuses a document whose name is blank.
fn named(title: &str) -> &str {
    if title.trim().is_empty() {
        "Adventure"
    } else {
        title
    }
}

/// Foundry makes links and rolls of `@Name[...]` and `[[...]]`, even in escaped text, so an invisible
/// joiner parts each.
fn html(text: &str) -> String {
    partial_escape(text).replace('[', "\u{2060}[")
}

fn paragraphs(text: &str) -> String {
    text.lines()
        .filter(|line| !line.trim().is_empty())
        .map(|line| format!("<p>{}</p>", html(line)))
        .collect()
}

fn quotation(text: &str) -> String {
    Some(paragraphs(text))
        .filter(|html| !html.is_empty())
        .map(|html| format!("<blockquote>{html}</blockquote>"))
        .unwrap_or_default()
}
