//! `dungeon export`, as a user runs it. The formats themselves are tested in `tumbledown-maps`.

mod adventures;
#[path = "../support/program.rs"]
mod support;

use std::{fs, path::Path};

use serde_json::json;
use support::Sandbox;

const EXPORT: &str = "dungeon export --rows 4 --cols 5 --wrap --seed 7";

fn export(folder: &Sandbox, flags: &str) -> support::Run {
    folder.run(&format!("{EXPORT} {flags}"))
}

#[test]
fn the_extension_picks_the_format_and_all_can_share_one_name() {
    let folder = Sandbox::new();
    let starts: [(&str, &[u8]); 8] = [
        ("cave.json", b"{\n  \"format\": \"tumbledown-dungeon\""),
        ("cave.svg", b"<svg"),
        ("cave.PNG", b"\x89PNG"),
        ("cave.pdf", b"%PDF"),
        ("cave.tmx", b"<?xml"),
        ("cave.tmj", b"{\""),
        ("cave.dd2vtt", b"{\n  \"format\": 0.3"),
        ("cave.dot", b"graph"),
    ];
    for (name, start) in starts {
        assert!(
            export(&folder, &format!("--output {name}"))
                .success()
                .contains(name)
        );
        assert!(
            fs::read(folder.path(name)).unwrap().starts_with(start),
            "{name}"
        );
    }
    assert_eq!(folder.names().len(), starts.len() + 2);
}

#[test]
fn the_tileset_is_written_beside_the_map_and_named_after_it() {
    let folder = Sandbox::new();
    fs::create_dir(folder.path("maps")).unwrap();
    let report = export(&folder, "--output maps/cave.tmx --json").json();
    let tileset = Path::new("maps/cave.tmx").with_file_name("cave.tmx.tiles.png");
    assert_eq!(
        (&report["seed"], &report["files"]),
        (&json!("7"), &json!(["maps/cave.tmx", tileset]))
    );
    assert!(
        folder
            .read("maps/cave.tmx")
            .contains(r#"source="cave.tmx.tiles.png""#)
    );
    assert!(folder.path("maps/cave.tmx.tiles.png").is_file());
}

#[test]
fn a_drawn_seed_is_shown_and_repeats_the_file() {
    let folder = Sandbox::new();
    let said = folder
        .run("dungeon export --view player --output first.dot")
        .success();
    let seed = said.rsplit(' ').next().unwrap().trim();
    folder
        .run(&format!(
            "dungeon export --view player --output again.dot --seed {seed}"
        ))
        .success();
    assert_eq!(folder.read("first.dot"), folder.read("again.dot"));
}

#[test]
fn an_exported_level_exports_as_its_seed_does() {
    let folder = Sandbox::new();
    export(&folder, "--monsters 1 --output level.json").success();
    export(&folder, "--monsters 1 --output direct.svg").success();
    folder
        .run("dungeon export --level level.json --output loaded.svg")
        .success();
    assert_eq!(folder.read("direct.svg"), folder.read("loaded.svg"));
}

#[test]
fn the_players_view_is_the_default_for_a_tabletop_and_refused_for_json() {
    let folder = Sandbox::new();
    export(&folder, "--view player --output level.json").refused(&["player's view", "--view"]);
    for view in ["player", "master"] {
        export(
            &folder,
            &format!("--cell-size 100 --view {view} --output {view}.dd2vtt"),
        )
        .success();
    }
    export(&folder, "--cell-size 100 --output default.dd2vtt").success();
    assert!(folder.read("default.dd2vtt") == folder.read("player.dd2vtt"));
    assert!(folder.read("default.dd2vtt") != folder.read("master.dd2vtt"));
}

#[test]
fn a_file_is_replaced_only_with_force() {
    for kept in ["cave.tmj", "cave.tmj.tiles.png"] {
        let folder = Sandbox::new();
        folder.write(kept, "mine");
        export(&folder, "--output cave.tmj").refused(&[kept, "--force"]);
        assert_eq!(
            (folder.names(), folder.read(kept)),
            (vec![kept.to_owned()], "mine".to_owned())
        );
        export(&folder, "--output cave.tmj --force").success();
        assert_ne!(fs::read(folder.path(kept)).unwrap(), b"mine");
    }
}

#[test]
fn a_failed_export_leaves_the_folder_as_it_was() {
    let folder = Sandbox::new();
    folder.write("cave.tmx", "mine");
    export(&folder, "--output cave.tmx --force --interconnectivity 999").refused(&["999"]);
    fs::create_dir(folder.path("cave.tmx.tiles.png")).unwrap();
    export(&folder, "--output cave.tmx --force").refused(&["cave.tmx.tiles.png"]);
    assert_eq!(folder.names(), ["cave.tmx", "cave.tmx.tiles.png"]);
    assert_eq!(folder.read("cave.tmx"), "mine");
}

#[test]
fn a_picture_too_large_is_refused_with_the_size_that_fits() {
    let folder = Sandbox::new();
    let huge = folder.run("dungeon export --rows 20000 --cols 20000 --output cave.png");
    huge.refused(&["250,000 locations", "--rows 500 --cols 500"]);
    // 16,384 pixels along a side allow 32 for each of 500 squares, and 164 rounds down to that.
    let wide =
        folder.run("dungeon export --rows 2 --cols 100 --cell-size 500 --output cave.dd2vtt");
    wide.refused(&["16,384", "--cell-size 164"]);
    assert!(folder.names().is_empty());
}

#[test]
fn a_wrong_name_or_a_flag_that_would_do_nothing_is_refused() {
    let folder = Sandbox::new();
    export(&folder, "--output cave.jpg").refused(&["cave.jpg", ".dd2vtt"]);
    export(&folder, "--output cave").refused(&["cave", ".svg"]);
    export(&folder, "--output nowhere/cave.svg").refused(&["nowhere"]);
    export(&folder, "--output cave.png --paper letter").refused(&["--paper", ".pdf"]);
    export(&folder, "--output cave.dd2vtt --cell-size 20").refused(&["--cell-size 100"]);
    assert!(folder.names().is_empty());
}

#[test]
fn the_manuals_rust_is_the_example_that_is_compiled() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let read = |path| {
        fs::read_to_string(root.join(path))
            .unwrap()
            .replace('\r', "")
    };
    let manual = read("docs/game-developers.md");
    let (_, code) = manual.split_once("```rust\n").unwrap();
    let (code, _) = code.split_once("```").unwrap();
    assert!(read("crates/maps/examples/in_a_game.rs").ends_with(code) && code.contains("fn main"));
}
