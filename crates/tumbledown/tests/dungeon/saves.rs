//! `--save` and `--resume`.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{
    support::{PROGRAM, Sandbox},
    with_level,
};

/// Every later release must resume these.
const GENERATED_V1: &str = include_str!("save-generated-v1.json");
const LEVEL_V1: &str = include_str!("save-level-v1.json");

const RESUME: &str = "dungeon play --resume game.json --json";

fn standing(report: &Value) -> [&Value; 7] {
    [
        "seed",
        "name",
        "outcome",
        "position",
        "collected",
        "arrows",
        "moves",
    ]
    .map(|key| &report[key])
}

#[test]
fn a_game_saved_and_resumed_at_any_command_ends_as_the_unbroken_game_does() {
    let sandbox = with_level();
    let thieves = "--difficulty easy --treasure 100 --thieves 8 --seed 1";
    let solution = sandbox.run(&format!("dungeon solve {thieves}")).success();
    assert!(
        sandbox
            .run_with(&format!("dungeon play {thieves}"), &solution)
            .success()
            .contains("snatches")
    );
    // The coin is tossed again and again, so luck has to resume where it stopped.
    let gamble = format!("e\nnorth\nshoot e 1\n{}", "e\nw\n".repeat(6));
    for (world, script) in [
        (thieves, &solution),
        ("--level level.json --seed 5", &gamble),
    ] {
        let play = format!("dungeon play {world} --name Ada --json");
        let unbroken = sandbox.run_with(&play, script).json();
        assert!(unbroken["moves"].as_u64() > Some(3));
        let lines: Vec<&str> = script.lines().collect();
        for (before, after) in (0..=lines.len()).map(|cut| lines.split_at(cut)) {
            sandbox
                .run_with(
                    &format!("{play} --save game.json --force"),
                    before.join("\n"),
                )
                .success();
            assert_eq!(
                standing(&sandbox.run_with(RESUME, after.join("\n")).json()),
                standing(&unbroken)
            );
            assert_eq!(standing(&sandbox.run(RESUME).json()), standing(&unbroken));
        }
    }
}

#[test]
fn a_save_holds_the_whole_level_and_no_path_or_difficulty() {
    let sandbox = with_level();
    sandbox
        .run_with("dungeon play --level level.json --save game.json", "e\ns\n")
        .success();
    fs::remove_file(sandbox.path("level.json")).unwrap();
    assert!(!sandbox.read("game.json").contains("level.json"));
    assert_eq!(
        sandbox.run_with(RESUME, "take").json()["collected"]["rubies"],
        2
    );

    sandbox
        .run("dungeon play --difficulty hard --save hard.json")
        .success();
    assert!(!sandbox.read("hard.json").contains("hard"));
}

#[test]
fn version_1_saves_are_resumed() {
    let sandbox = Sandbox::new();
    let report = sandbox.write("game.json", GENERATED_V1).run(RESUME).json();
    assert_eq!(
        [
            &report["name"],
            &report["monsters_killed"],
            &report["outcome"]
        ],
        [&json!("Ada"), &json!(1), &json!("unfinished")]
    );
    let report = sandbox
        .write("game.json", LEVEL_V1)
        .run_with(RESUME, "shoot e 1\ne\nleave")
        .json();
    assert_eq!(
        [&report["outcome"], &report["collected"]["rubies"]],
        [&json!("won"), &json!(2)]
    );
}

#[test]
fn a_save_that_an_editor_has_laid_out_again_is_resumed() {
    let sandbox = Sandbox::new();
    let expected = sandbox.write("game.json", LEVEL_V1).run(RESUME).json();
    let sorted = serde_json::from_str::<Value>(LEVEL_V1).unwrap().to_string();
    for text in [
        sorted,
        format!(
            "\u{feff}{}",
            LEVEL_V1.replace('\n', "\r\n").replace("Ada", r"\u0041da")
        ),
    ] {
        assert_eq!(
            sandbox.write("game.json", text).run(RESUME).json(),
            expected
        );
    }
}

#[test]
fn a_save_whose_whole_numbers_have_gained_a_point_is_resumed() {
    let sandbox = Sandbox::new();
    let expected = sandbox.write("game.json", GENERATED_V1).run(RESUME).json();
    let text = GENERATED_V1
        .replace("\"version\": 1", "\"version\": 1.0")
        .replace("\"rows\": 6", "\"rows\": 6.0");
    assert_eq!(text.matches(".0").count(), 2);
    assert_eq!(
        sandbox.write("game.json", text).run(RESUME).json(),
        expected
    );
}

#[test]
fn a_resumed_level_can_be_played_again_from_its_save() {
    let sandbox = with_level();
    let play = "dungeon play --level level.json --seed 5 --save game.json";
    sandbox.run_with(play, "e\ns\ntake\n").success();
    let map = |file: &str| {
        sandbox
            .run(&format!("dungeon debug-map --json --seed 5 --level {file}"))
            .json()
    };
    assert_eq!(map("game.json"), map("level.json"));

    assert_eq!(
        sandbox.run(RESUME).json()["play_again"],
        "tumbledown dungeon play --level game.json --seed 5"
    );
    let afresh = sandbox.run("dungeon play --level game.json --json").json();
    assert_eq!(
        [&afresh["seed"], &afresh["moves"]],
        [&json!("5"), &json!(0)]
    );
}

#[test]
fn a_damaged_truncated_or_newer_save_is_refused_and_left_untouched() {
    let mut shortened: Value = serde_json::from_str(LEVEL_V1).unwrap();
    shortened["commands"].as_array_mut().unwrap().pop();
    for (text, phrase) in [
        (LEVEL_V1[..LEVEL_V1.len() - 30].to_owned(), "cut short"),
        (String::new(), "cut short"),
        (shortened.to_string(), "does not match its check"),
        (
            LEVEL_V1.replacen("\"version\": 1", "\"version\": 4", 1),
            "version 4",
        ),
        (
            LEVEL_V1.replace("\"take\"", "\"take rubies\""),
            "command 3 (take rubies) does not end as it did",
        ),
        (
            LEVEL_V1.replace("\"south\"", "\"north\""),
            "command 2 (north) is refused: there is a wall",
        ),
        (
            LEVEL_V1.replace("\"rubies\": 2", "\"rubies\": 3"),
            "command 1",
        ),
        (LEVEL_V1.replace("ESW", "EW"), "has no exit south"),
        (
            GENERATED_V1.replace("\"seed\": \"7\"", "\"seed\": \"8\""),
            "command 1",
        ),
        (
            GENERATED_V1.replace("\"rows\": 6", "\"rows\": 4000000000"),
            "400 million",
        ),
        (
            GENERATED_V1.replace("\"game\": \"dungeon\"", "\"game\": \"casino\""),
            "craps casino --resume game.json",
        ),
        (crate::LEVEL.to_owned(), "not a saved game"),
        ("Dear diary".to_owned(), "not a saved game"),
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .write("game.json", &text)
            .run_with(RESUME, "e\n")
            .refused(&["game.json", phrase]);
        assert_eq!(
            (sandbox.read("game.json"), sandbox.names().len()),
            (text, 1)
        );
    }
}

#[test]
fn save_replaces_a_file_only_with_force_and_resume_takes_no_settings() {
    let sandbox = Sandbox::new();
    sandbox
        .write("game.json", "precious")
        .run("dungeon play --save game.json")
        .refused(&["--force", "--resume"]);
    assert_eq!(sandbox.read("game.json"), "precious");
    for flag in [
        "--seed 1",
        "--rows 9",
        "--name Bo",
        "--level level.json",
        "--save other.json",
    ] {
        sandbox
            .run(&format!("{RESUME} {flag}"))
            .refused(&["cannot be used with"]);
    }
}

#[test]
fn killing_the_process_loses_no_command_that_it_has_answered() {
    let sandbox = with_level();
    let mut child = Command::new(PROGRAM)
        .args([
            "dungeon",
            "play",
            "--level",
            "level.json",
            "--save",
            "game.json",
        ])
        .current_dir(sandbox.folder())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .as_ref()
        .unwrap()
        .write_all(b"e\ns\ntake\n")
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("You take")));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(sandbox.run(RESUME).json()["collected"]["rubies"], 2);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_leaves_the_earlier_save_whole() {
    let sandbox = with_level();
    sandbox.write("moves.txt", "e\nw\n".repeat(200));
    // A limit on the size of files fails a write just as a full disk does.
    let script =
        "ulimit -f 4; exec \"$0\" dungeon play --level level.json --save game.json < moves.txt";
    let output = Command::new("sh")
        .args(["-c", script, PROGRAM])
        .current_dir(sandbox.folder())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write game.json"));

    assert!(!String::from_utf8_lossy(&output.stdout).contains("--resume"));
    assert_eq!(sandbox.run(RESUME).json()["moves"], 0);
    assert_eq!(sandbox.names(), ["game.json", "level.json", "moves.txt"]);
}

#[test]
fn a_save_holds_its_texture_and_its_outline() {
    let sandbox = with_level();
    let saved = |world: &str| {
        let script = sandbox.run(&format!("dungeon solve {world}")).success();
        let play = format!("dungeon play {world} --save game.json --force");
        sandbox.run_with(&play, script).success();
        fs::read_to_string(sandbox.path("game.json")).unwrap()
    };
    sandbox.write("hook.txt", "..####\n......\n####..\n");
    for world in [
        "--shape hook.txt --algorithm prim",
        "--shape ring --braid --interconnectivity 2",
        "--farthest",
    ] {
        assert!(saved(&format!("{world} --seed 1")).contains("\"texture\""));
        sandbox.write("hook.txt", "changed since");
        assert_eq!(sandbox.run(RESUME).json()["outcome"], "won");
    }
}

#[test]
fn a_levels_words_and_own_keys_outlast_a_save_a_resume_and_an_export() {
    let mut level: Value = serde_json::from_str(crate::LEVEL).unwrap();
    level["title"] = json!("Home");
    level["zone"] = json!({"music": ["drip.ogg", {"gain": 0.5}]});
    level["start"]["name"] = json!("The well");
    level["monsters"][0]["stats"] = json!({"hp": 9});
    let sandbox = Sandbox::new();
    sandbox.write("own.json", level.to_string());
    sandbox
        .run_with("dungeon play --level own.json --save game.json", "east\n")
        .success();
    sandbox.run_with(RESUME, "west\n").success();
    sandbox
        .run("dungeon export --level game.json -o again.json")
        .success();
    sandbox
        .run("dungeon export --level again.json --plan maze -o plan.json")
        .success();

    let read = |name| serde_json::from_str::<Value>(&sandbox.read(name)).unwrap();
    for kept in [
        &read("game.json")["settings"]["dungeon"]["level"],
        &read("again.json"),
        &read("plan.json")["floors"][0]["level"],
    ] {
        for key in ["title", "zone", "start", "monsters"] {
            assert_eq!(kept[key], level[key]);
        }
    }
}
