//! An adventure from its seed to the table: its file, `dungeon edit`, and a tileset of one's own.

use std::fs;

use crate::support::Sandbox;

const FRIDAY: &str = "dungeon export --rooms 9 --floors 2 --theme crypt --party 4x3 --locks 1 --secret-doors 2 --seed friday";

#[test]
fn the_file_gives_the_same_files_as_the_seed() {
    let (seeded, opened) = (Sandbox::new(), Sandbox::new());
    let outputs = "-o a.json -o a-{view}.svg -o a.md -o a.tmj -o a.dot -o a.txt -o a.pdf";
    seeded.run(&format!("{FRIDAY} {outputs}")).success();
    opened.write("plan.json", seeded.read("a.json"));
    opened
        .run(&format!("dungeon export --level plan.json {outputs}"))
        .success();
    for name in seeded.names() {
        assert!(
            fs::read(seeded.path(&name)).unwrap() == fs::read(opened.path(&name)).unwrap(),
            "{name}"
        );
    }
    assert_eq!(
        seeded.run(&format!("{FRIDAY} -o -")).success(),
        seeded.read("a.json")
    );
    opened
        .run("dungeon export --level plan.json --party 2x2 -o b.md")
        .refused(&["--party", "dungeon edit"]);
}

#[test]
fn an_edit_is_made_in_place_and_a_refused_one_leaves_the_file_untouched() {
    let folder = Sandbox::new();
    folder.run(&format!("{FRIDAY} -o a.json")).success();
    folder
        .run("dungeon edit a.json rename 3 The larder --floor 2")
        .success();
    let edited = folder.read("a.json");
    let file: serde_json::Value = serde_json::from_str(&edited).unwrap();
    assert_eq!(file["floors"][1]["rooms"][2]["name"], "The larder");
    let door = &file["floors"][0]["locks"][0]["door"];
    folder
        .run(&format!(
            "dungeon edit a.json fill {},{}",
            door["x"], door["y"]
        ))
        .refused(&["cut off"]);
    folder
        .run("dungeon edit a.json pin 3 --floor 3")
        .refused(&["no floor 3"]);
    assert_eq!(
        (folder.read("a.json"), folder.names()),
        (edited.clone(), vec!["a.json".to_owned()])
    );

    folder.write("b.json", edited.replacen('{', "{ // mine", 1));
    folder
        .run("dungeon edit b.json pin 3")
        .refused(&["comments"]);
    folder.write("c.json", &edited[..900]);
    folder
        .run("dungeon export --level c.json -o c.svg")
        .refused(&["c.json", "floors[0].squares", "line"]);
}

#[test]
fn a_tileset_is_referred_to_from_the_map_and_neither_it_nor_its_picture_is_ever_written() {
    let folder = Sandbox::new();
    let tile = |id: u8| {
        format!(
            r#"<wangtile tileid="{id}" wangid="{}"/>"#,
            [0, 1, 2, 3]
                .map(|bit| format!("0,{}", 1 + (id >> bit & 1)))
                .join(",")
        )
    };
    let set = format!(
        r#"<wangset type="corner"><wangcolor name="floor"/><wangcolor name="wall"/>{}</wangset>"#,
        String::from_iter((0..16).map(tile))
    );
    fs::create_dir(folder.path("art")).unwrap();
    fs::create_dir(folder.path("levels")).unwrap();
    folder.write("art/mine.tsx", format!(r#"<tileset tilewidth="16" tileheight="16"><image source="mine.png"/><wangsets>{set}</wangsets></tileset>"#));
    folder.write("art/mine.png", "mine");
    let export = "dungeon export --rooms 5 --seed 1 --tileset art/mine.tsx --force -o levels/a.tmx";
    folder.run(export).success();
    assert!(
        folder
            .read("levels/a.tmx")
            .contains(r#"source="../art/mine.tsx""#)
    );
    folder
        .run(&format!("{export} -o art/mine.png"))
        .refused(&["own input"]);
    assert_eq!(folder.read("art/mine.png"), "mine");
}
