//! Level files.

use proptest::prelude::*;
use serde_json::{Value, json};
use tumbledown_dungeon::{Dungeon, Error, Feature, Gems, Hazard, Seed};

use crate::support::{at, builders, drawn, seeded, with_hazards};

/// Every later release must read this file.
const VERSION_1: &str = include_str!("level-v1.json");

fn version_1() -> Dungeon {
    let mut dungeon = drawn(
        "
        S-o-2-X
          |
        o-$-o-o-
          | |
        P-o o-T
        ",
    );
    dungeon.set_seed("friday");
    dungeon
}

fn written(dungeon: &Dungeon) -> String {
    let mut bytes = Vec::new();
    dungeon.write_json(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn edited(pointer: &str, value: Value) -> Result<Dungeon, Error> {
    let mut level: Value = serde_json::from_str(VERSION_1).unwrap();
    match level.pointer_mut(pointer) {
        Some(old) => *old = value,
        None => level[&pointer[1..]] = value,
    }
    Dungeon::from_json(&level.to_string())
}

#[test]
fn a_version_1_file_is_read_and_then_written_as_version_2() {
    assert_eq!(Dungeon::from_json(VERSION_1), Ok(version_1()));
    assert_eq!(
        written(&version_1()),
        VERSION_1
            .replace('\r', "")
            .replace("\"version\": 1", "\"version\": 2")
    );
}

#[test]
fn the_way_that_an_editor_saves_json_makes_no_difference() {
    let sorted_keys = serde_json::from_str::<Value>(VERSION_1)
        .unwrap()
        .to_string();
    for text in [
        sorted_keys,
        format!("\u{feff}{VERSION_1}\n\n"),
        VERSION_1.replace('\n', "\r\n").replace("  ", "\t"),
        VERSION_1.replace("\"NESW\"", "\"wsEn\""),
        VERSION_1
            .replace("\"NW\"", r#""\u004e\u0057""#)
            .replace("\"rows\"", r#""\u0072ows""#),
        VERSION_1
            .replace(": 3", ": 3.0")
            .replace(": 2", ": 2e0")
            .replace(": 1,", ": 1.0,"),
        VERSION_1.replace(", \"sapphires\": 0", ""),
        VERSION_1.replace(r#"{"row": 0, "col": 0}"#, "[0, 0]"),
    ] {
        assert_eq!(Dungeon::from_json(&text), Ok(version_1()), "{text}");
    }
}

#[test]
fn the_interconnectivity_is_worked_out_and_other_keys_change_no_rule() {
    assert_eq!(
        edited("/interconnectivity", json!(99))
            .unwrap()
            .interconnectivity(),
        1
    );
    assert_eq!(edited("/notes", json!({"by": ["me"]})), Ok(version_1()));
}

#[test]
fn the_first_monster_listed_is_the_one_at_the_end() {
    for seed in 0..20 {
        let builder = Dungeon::builder(6, 8).hazards(Hazard::Monster, 5);
        let level: Value =
            serde_json::from_str(&written(&builder.generate(seed).unwrap())).unwrap();
        assert_eq!(level["monsters"][0], level["end"]);
        assert_eq!(level["monsters"].as_array().unwrap().len(), 5);
    }
}

#[test]
fn the_seed_and_the_things_are_optional() {
    let bare = r#"{"format": "tumbledown-dungeon", "version": 1, "rows": 1, "cols": 2,
        "start": {"row": 0, "col": 0}, "end": {"row": 0, "col": 1}, "exits": ["E", "W"], "pits": null}"#;
    let dungeon = Dungeon::from_json(bare).unwrap();
    assert_eq!(dungeon.seed(), None);
    assert_eq!(Dungeon::from_json(&written(&dungeon)), Ok(dungeon));
    assert_eq!(
        edited("/seed", json!(7)).unwrap().seed(),
        Some(&Seed::from(7))
    );
}

#[test]
fn a_fault_is_named_with_its_location() {
    for (pointer, value, expected) in [
        (
            "/exits/6",
            json!("ESX"),
            "the exits of row 1, column 2 must be",
        ),
        (
            "/exits/6",
            json!("EW"),
            "row 2, column 2 has an exit north, but row 1, column 2 has no exit south",
        ),
        (
            "/wrap",
            json!("none"),
            "row 1, column 0 has an exit west, over an edge",
        ),
        ("/wrap", json!("sideways"), "not \"sideways\""),
        (
            "/treasure/0/col",
            json!(0),
            "treasure must be in a cave, but row 1, column 0 is a tunnel",
        ),
        ("/treasure/0/rubies", json!(-1), "a whole number"),
        ("/treasure/0/rubies", json!(1.5), "a whole number"),
        (
            "/pits/0/row",
            json!(0),
            "a pit cannot share row 0, column 0 with the start",
        ),
        (
            "/arrows/0/row",
            json!(3),
            "row 3, column 2 is outside the grid",
        ),
        ("/rows", json!(4), "needs exits for 16 locations, not 12"),
        (
            "/treasure/0",
            json!({"row": 1, "col": 1, "ruby": 2}),
            "did you mean \"rubies\"?",
        ),
        (
            "/treasure/0",
            json!({"row": 1, "col": 1, "Saphire": 2}),
            "did you mean \"sapphires\"?",
        ),
        (
            "/arrows/0",
            json!({"row": 0, "col": 2, "cuont": 2}),
            "missing field `count`",
        ),
        (
            "/start",
            json!({"row": 0, "column": 0}),
            "missing field `col`",
        ),
        ("/rows", json!(0), "has no locations"),
        ("/format", json!("other"), "this is not a level"),
        ("/Monster", json!([]), "did you mean \"monsters\"?"),
        ("/thiefs", json!([]), "did you mean \"thieves\"?"),
    ] {
        let message = edited(pointer, value).unwrap_err().to_string();
        assert!(message.contains(expected), "{pointer}: {message}");
    }
}

#[test]
fn a_newer_version_and_a_huge_size_are_refused_whatever_else_is_there() {
    let newer = r#"{"exits": {"packed": "..."}, "rows": "many", "version": 3, "format": "tumbledown-dungeon"}"#;
    assert_eq!(Dungeon::from_json(newer), Err(Error::NewerLevel(3)));
    assert_eq!(
        edited("/rows", json!(4_000_001)),
        Err(Error::TooLarge {
            rows: 4_000_001,
            cols: 4,
            most: 16_000_000
        })
    );
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    for length in 0..VERSION_1.trim_end().len() {
        assert!(matches!(
            Dungeon::from_json(&VERSION_1[..length]),
            Err(Error::NotALevel(_))
        ));
    }
}

#[test]
fn a_seed_stays_text_that_cannot_steer_a_terminal() {
    let mut dungeon = version_1();
    dungeon.set_seed("a\"\\\n\u{1b}\u{9b}\u{202e}é🎲");
    let text = written(&dungeon);
    assert!(text.is_ascii() && !text.contains('\u{1b}'));
    assert_eq!(Dungeon::from_json(&text), Ok(dungeon));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_written_level_loads_as_the_same_dungeon_with_the_same_solution(builder in builders(), counts in prop::array::uniform3(0..5_u64), seed: u64) {
        let dungeon = with_hazards(&builder, counts, seed);
        let loaded = Dungeon::from_json(&written(&dungeon)).unwrap();
        prop_assert_eq!(loaded.solve(), dungeon.solve());
        prop_assert_eq!(loaded, dungeon);
    }
}

const VERSION_2: &str = include_str!("level-v2.json");

#[test]
fn solid_rock_and_captions_survive_being_read_and_written() {
    let dungeon = Dungeon::from_json(VERSION_2).unwrap();
    assert_eq!(
        (dungeon.location_count(), dungeon.title()),
        (4, Some("The \"Café\""))
    );
    let cook = dungeon.name_of(Feature::Hazard(Hazard::Monster), dungeon.end());
    assert_eq!(cook, Some("The cook"));
    assert_eq!(written(&dungeon), VERSION_2.replace('\r', ""));
}

/// Keys of its own at every depth, two heaps in one cave, and a heap with no gems.
const OWN_KEYS: &str = r#"{
    "format": "tumbledown-dungeon", "version": 1, "title": 7, "notes": ["one", {"two": null}],
    "zone": {
        "music": "drip é\u001b  \"x\".ogg",
        "id": 123456789012345678901234567890, "fog": 0.21291890726713458
    },
    "author": "Ada",
    "rows": 2, "cols": 3, "wrap": "none", "interconnectivity": 0,
    "start": {"row": 0, "col": 0, "name": null, "facing": "east"},
    "end": {"row": 0, "col": 2, "to": {"level": "cellar.json"}},
    "exits": ["E", "ESW", "W", "E", "NEW", "W"],
    "treasure": [
        {"row": 1, "col": 2, "diamonds": 1, "rubies": 0, "sapphires": 0, "name": "Ring"},
        {"row": 1, "col": 2, "diamonds": 0, "rubies": 2, "sapphires": 0, "name": "Crown"},
        {"row": 0, "col": 1, "diamonds": 0, "rubies": 0, "sapphires": 0, "gold": 50}
    ],
    "monsters": [{"row": 0, "col": 2, "count": "many", "stats": {"hp": [2, 8]}}],
    "pits": [{"row": 1, "col": 0, "depth": 10}],
    "thieves": [],
    "arrows": [{"row": 0, "col": 1, "count": 2}, {"row": 0, "col": 0, "count": 1, "tip": "iron"}]
}"#;

#[test]
fn keys_of_a_levels_own_are_written_again_at_every_depth() {
    let text = written(&Dungeon::from_json(OWN_KEYS).unwrap());
    let mut expected: Value = serde_json::from_str(OWN_KEYS).unwrap();
    expected["version"] = json!(2);
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap(), expected);
    assert!(text.contains(r#""id": 123456789012345678901234567890, "fog": 0.21291890726713458"#));
    assert!(text.is_ascii() && text.find("zone") < text.find("author"));
    assert_eq!(written(&Dungeon::from_json(&text).unwrap()), text);
}

#[test]
fn what_is_added_to_a_level_is_written_beside_what_its_author_wrote() {
    let mut dungeon = Dungeon::from_json(OWN_KEYS).unwrap();
    dungeon.set_title("Mine");
    dungeon.add_treasure(at(1, 2), Gems::new(0, 1, 4)).unwrap();
    dungeon.add_hazard(at(1, 1), Hazard::Monster).unwrap();
    let text = written(&dungeon);
    let again = Dungeon::from_json(&text).unwrap();
    assert_eq!(
        (again.title(), text.matches("\"title\"").count()),
        (Some("Mine"), 1)
    );
    assert_eq!(
        again.location(at(1, 2)).unwrap().treasure(),
        Gems::new(1, 3, 4)
    );
    assert_eq!(again, dungeon);
}
