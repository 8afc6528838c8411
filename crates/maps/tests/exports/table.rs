//! An adventure as Markdown, and as a module for Foundry.

use std::{
    collections::HashSet,
    io::{Cursor, Read},
};

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};
use serde_json::Value;
use tumbledown_maps::{Export, Format, View};
use tumbledown_plans::{ATTRIBUTION, Edit, Layout, Party, Plan, Planner, RoomPart, Square};

const MARKUP: &str = "1. <b>*Tom*</b> [[x]] [a](b) @UUID[c] `d` #e ==f== &amp; | $g$";

fn friday() -> Plan {
    let planner = Planner::new(Layout::Rooms)
        .locks(1)
        .secret_doors(2)
        .party(Party::new(4, 3).unwrap());
    let mut plan = planner.adventure(9, 2, "friday").unwrap();
    let words = || MARKUP.to_owned();
    for edit in [
        Edit::Title(words()),
        Edit::Rename(2, RoomPart::Text, words()),
        Edit::Describe(3, RoomPart::Text, format!("{MARKUP}\n---\n# No")),
        Edit::Note(4, words()),
    ] {
        plan.edit(1, &edit, 1).unwrap();
    }
    plan
}

#[test]
fn markdown_has_a_heading_for_each_room_links_that_resolve_and_words_that_stay_text() {
    let (plan, export) = (friday(), Export::new(Format::Markdown).name("my crypt"));
    let markdown = export.text(&plan).unwrap();
    let (mut headings, mut links, mut images, mut words, mut start) =
        (Vec::new(), Vec::new(), Vec::new(), String::new(), 0);
    for event in Parser::new_ext(
        &markdown,
        Options::ENABLE_WIKILINKS | Options::ENABLE_MATH | Options::ENABLE_TABLES,
    ) {
        match event {
            Event::Text(text) => words += &text,
            Event::Start(Tag::Heading { .. }) => start = words.len(),
            Event::End(TagEnd::Heading(_)) => headings.push(words[start..].to_owned()),
            Event::Start(Tag::Link {
                link_type: LinkType::WikiLink { .. },
                dest_url,
                ..
            }) => links.push(dest_url),
            Event::Start(Tag::Image { dest_url, .. }) => images.push(dest_url.replace("%20", " ")),
            Event::Html(_)
            | Event::InlineHtml(_)
            | Event::Code(_)
            | Event::InlineMath(_)
            | Event::Start(Tag::Link { .. } | Tag::List(Some(_))) => panic!("{event:?}"),
            _ => {}
        }
    }
    assert_eq!(words.matches(MARKUP).count(), 4);
    assert!(words.contains(ATTRIBUTION) && !headings.contains(&"No".to_owned()));
    // Obsidian matches a link with a heading by their letters and digits.
    let letters = |text: &str| {
        Vec::from_iter(
            text.split(|letter: char| !letter.is_alphanumeric())
                .filter(|word| !word.is_empty()),
        )
        .join(" ")
    };
    assert_eq!(
        links.len(),
        2 * plan
            .floors()
            .iter()
            .map(|floor| floor.passages().len())
            .sum::<usize>()
    );
    assert!(links.iter().all(|link| {
        headings
            .iter()
            .filter(|heading| letters(heading) == letters(link))
            .count()
            == 1
    }));
    assert_eq!(
        (images, export.render(&plan).unwrap().maps().len()),
        (export.map_names(2), 2)
    );
    let handout = export.view(View::Player).text(&plan).unwrap();
    assert!(!handout.contains("friday") && !handout.contains("Exits") && !handout.contains("AC "));
}

#[test]
fn a_foundry_module_has_doors_lights_stairs_and_a_note_for_each_page() {
    let (plan, mut bytes) = (friday(), Vec::new());
    Export::new(Format::Foundry)
        .name("My crypt")
        .cell_size(20)
        .render(&plan)
        .unwrap()
        .write_to(&mut bytes)
        .unwrap();
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut file = |name: &str| {
        let mut bytes = Vec::new();
        archive
            .by_name(name)
            .unwrap()
            .read_to_end(&mut bytes)
            .unwrap();
        bytes
    };
    let [manifest, adventure] = ["module.json", "adventure.json"]
        .map(|name| serde_json::from_slice::<Value>(&file(name)).unwrap());
    assert!(
        manifest["id"] == "my-crypt"
            && !file(manifest["esmodules"][0].as_str().unwrap()).is_empty()
    );
    let list = |value: &Value| value.as_array().unwrap().clone();
    let (scenes, journal) = (list(&adventure["scenes"]), &adventure["journal"][0]);
    let (pages, mut ids) = (list(&journal["pages"]), HashSet::new());
    for (index, (scene, floor)) in scenes.iter().zip(plan.floors()).enumerate() {
        let picture = crate::Image::decode(&file(
            scene["background"]["src"]
                .as_str()
                .unwrap()
                .strip_prefix("modules/my-crypt/")
                .unwrap(),
        ));
        assert!(
            scene["width"] == picture.width
                && scene["height"] == picture.height
                && !list(&scene["lights"]).is_empty()
        );
        for (square, door, state) in [
            (Square::Door, 1, 0),
            (Square::LockedDoor, 1, 2),
            (Square::SecretDoor, 2, 0),
        ] {
            let walls = list(&scene["walls"])
                .into_iter()
                .filter(|wall| wall["door"] == door && wall["ds"] == state);
            let middle = |wall: &Value, axis: usize| {
                ((wall["c"][axis].as_u64().unwrap() + wall["c"][axis + 2].as_u64().unwrap()) / 40)
                    as u32
            };
            let doors = floor
                .bounds()
                .spots()
                .filter(|&spot| floor.square(spot) == square)
                .map(|spot| (spot.x, spot.y));
            assert!(
                walls
                    .map(|wall| (middle(&wall, 0), middle(&wall, 1)))
                    .eq(doors)
            );
        }
        assert_eq!(list(&scene["notes"]).len(), 9);
        for (note, room) in list(&scene["notes"]).iter().zip(floor.rooms()) {
            let page = pages
                .iter()
                .find(|page| page["_id"] == note["pageId"])
                .unwrap();
            assert!(
                note["entryId"] == journal["_id"]
                    && page["name"].as_str().unwrap().ends_with(room.name())
            );
        }
        let (stairs, other) = (&scene["regions"][0], &scenes[1 - index]);
        let destination = format!(
            "Scene.{}.Region.{}",
            other["_id"], other["regions"][0]["_id"]
        )
        .replace('"', "");
        assert_eq!(stairs["behaviors"][0]["system"]["destination"], destination);
        assert_eq!(stairs["shapes"][0]["x"], 20 * plan.floors()[1].start().x);
        for document in ["walls", "lights", "notes", "regions"]
            .iter()
            .flat_map(|key| list(&scene[key]))
            .chain([scene.clone()])
        {
            let id = document["_id"].as_str().unwrap().to_owned();
            assert!(
                id.len() == 16
                    && id.chars().all(|letter| letter.is_ascii_alphanumeric())
                    && ids.insert(id)
            );
        }
    }
    let html = String::from_iter(
        pages
            .iter()
            .map(|page| page["text"]["content"].as_str().unwrap()),
    );
    assert!(
        html.contains("&lt;b&gt;*Tom*")
            && !html.contains("[[")
            && !html.contains("@UUID[c")
            && html.contains(ATTRIBUTION)
    );
}
