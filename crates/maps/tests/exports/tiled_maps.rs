//! TMX as the `tiled` crate reads it, and TMJ against that.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tiled::{Loader, Map, ObjectShape, PropertyValue};
use tumbledown_dungeon::{Dungeon, Gem, Hazard, Position};
use tumbledown_maps::{Export, Format};

use crate::{AWKWARD, Image, bytes, stocked};

const TILE: u32 = 32;

fn export(format: Format) -> Export {
    Export::new(format).cell_size(TILE).tileset_name("a&b.png")
}

fn load(dungeon: &Dungeon) -> Map {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.tmx");
    std::fs::write(&path, bytes(&export(Format::Tmx), dungeon)).unwrap();
    Loader::new().load_tmx_map(path).unwrap()
}

/// An object's name, place and integer properties.
type Thing = (String, [i64; 2], BTreeMap<String, i64>);

fn sorted(things: impl Iterator<Item = Thing>) -> Vec<Thing> {
    let mut things: Vec<_> = things.collect();
    things.sort();
    things
}

fn expected_things(dungeon: &Dungeon) -> Vec<Thing> {
    let thing = |name: &str, at: Position, counts: &[(&str, u64)]| {
        let middle = [at.col, at.row].map(|index| i64::from(index * TILE + TILE / 2));
        let counts = counts
            .iter()
            .map(|&(name, count)| (name.to_owned(), count as i64));
        (name.to_owned(), middle, counts.collect())
    };
    let mut things = vec![
        thing("start", dungeon.start(), &[]),
        thing("end", dungeon.end(), &[]),
    ];
    for (at, gems) in dungeon.treasure() {
        things.push(thing(
            "treasure",
            at,
            &Gem::ALL.map(|gem| (gem.plural(), gems[gem])),
        ));
    }
    things.extend(
        dungeon
            .arrows()
            .map(|(at, count)| thing("arrows", at, &[("count", count)])),
    );
    for &hazard in Hazard::ALL {
        things.extend(
            dungeon
                .hazards(hazard)
                .map(|at| thing(hazard.name(), at, &[])),
        );
    }
    sorted(things.into_iter())
}

#[test]
fn a_tiles_id_is_the_sum_of_its_exits_and_rows_stay_rows() {
    for (rows, cols) in [(30, 40), (40, 30)] {
        let dungeon = stocked(rows, cols).generate(1).unwrap();
        let map = load(&dungeon);
        assert_eq!((map.height, map.width, map.tile_width), (rows, cols, TILE));
        let layer = map.layers().find(|layer| layer.name == "floor").unwrap();
        let floor = layer.as_tile_layer().unwrap();
        for at in dungeon.grid().positions() {
            let letters = dungeon.exits(at).as_str();
            let sum: u32 = letters
                .chars()
                .map(|letter| 1 << "NESW".find(letter).unwrap())
                .sum();
            let tile = floor.get_tile(at.col as i32, at.row as i32).unwrap();
            assert_eq!(tile.id(), sum);
            let exits = &tile.get_tile().unwrap().properties["exits"];
            assert_eq!(*exits, PropertyValue::StringValue(letters.to_owned()));
        }
    }
}

#[test]
fn things_are_points_at_the_centres_of_their_tiles() {
    let dungeon = stocked(7, 9).generate(2).unwrap();
    let map = load(&dungeon);
    let layer = map.layers().find(|layer| layer.name == "things").unwrap();
    let found = layer.as_object_layer().unwrap().objects().map(|object| {
        assert!(matches!(object.shape, ObjectShape::Point(..)));
        let counts = object.properties.iter().map(|(name, value)| match value {
            PropertyValue::IntValue(count) => (name.clone(), i64::from(*count)),
            other => panic!("{name} is {other:?}"),
        });
        (
            object.name.clone(),
            [object.x as i64, object.y as i64],
            counts.collect(),
        )
    });
    assert_eq!(sorted(found), expected_things(&dungeon));
}

#[test]
fn markup_in_the_seed_and_the_tilesets_name_stays_text() {
    let seed = format!("{AWKWARD}\n");
    let map = load(&stocked(5, 6).generate(seed.as_str()).unwrap());
    assert_eq!(map.properties["seed"], PropertyValue::StringValue(seed));
    assert!(
        map.tilesets()[0]
            .image
            .as_ref()
            .unwrap()
            .source
            .ends_with("a&b.png")
    );
}

#[test]
fn tmj_holds_the_same_level() {
    let dungeon = stocked(30, 40).generate(AWKWARD).unwrap();
    let map: Value = serde_json::from_slice(&bytes(&export(Format::Tmj), &dungeon)).unwrap();
    let (floor, things, tileset) = (&map["layers"][0], &map["layers"][1], &map["tilesets"][0]);
    assert_eq!(
        [
            &map["height"],
            &map["width"],
            &floor["height"],
            &floor["width"]
        ],
        [30, 40, 30, 40]
    );
    assert_eq!(
        [&floor["name"], &things["name"], &tileset["image"]],
        ["floor", "things", "a&b.png"]
    );
    assert_eq!(
        map["properties"][0],
        json!({"name": "seed", "type": "string", "value": AWKWARD})
    );

    let list = |value: &Value| value.as_array().unwrap().clone();
    let exits = list(&floor["data"]).into_iter().map(|gid| {
        let id = gid.as_u64().unwrap() - tileset["firstgid"].as_u64().unwrap();
        tileset["tiles"][id as usize]["properties"][0]["value"].clone()
    });
    assert!(
        exits.eq(dungeon
            .locations()
            .map(|location| location.exits().as_str()))
    );

    let name = |value: &Value| value["name"].as_str().unwrap().to_owned();
    let found = list(&things["objects"]).into_iter().map(|object| {
        let counts = list(&object["properties"]).into_iter();
        let counts = counts.map(|count| (name(&count), count["value"].as_i64().unwrap()));
        (
            name(&object),
            ["x", "y"].map(|axis| object[axis].as_f64().unwrap() as i64),
            counts.collect(),
        )
    });
    assert_eq!(sorted(found), expected_things(&dungeon));
}

#[test]
fn each_tile_has_floor_in_its_centre_and_at_exactly_its_exits() {
    let dungeon = stocked(5, 6).generate(1).unwrap();
    let rendered = Export::new(Format::Tmx)
        .cell_size(100)
        .render(&dungeon)
        .unwrap();
    let image = Image::decode(rendered.tileset().unwrap());
    assert_eq!((image.width, image.height), (400, 400));
    for id in 0..16 {
        let is_floor =
            |x, y| image.is_floor(f64::from(id % 4 * 100 + x), f64::from(id / 4 * 100 + y));
        let sides = [(1, 50, 0), (2, 99, 50), (4, 50, 99), (8, 0, 50)];
        let open: u32 = sides
            .iter()
            .filter(|&&(_, x, y)| is_floor(x, y))
            .map(|side| side.0)
            .sum();
        assert_eq!((open, is_floor(50, 50)), (id, id != 0));
    }
}
