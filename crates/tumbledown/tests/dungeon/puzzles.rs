//! `--puzzle`, `--daily` and `--lesson`.

use serde_json::{Value, json};

use crate::support::{Sandbox, run};

/// Half of the daily dungeon of 2026-03-14, with one hint, as the first release saved it.
const OLD_DAILY: &str = include_str!("save-daily-v2.json");
const OLD_DAILY_FLAGS: &str = "--difficulty normal --no-guess --seed daily-2026-03-14";

/// A faint smell at the start, whose monster is found by ruling out the other places.
const SMELL: &str = r#"{
  "format": "tumbledown-dungeon", "version": 2, "puzzle_grade": 1, "rows": 2, "cols": 4,
  "start": [0, 1], "end": [0, 3], "monsters": [[0, 3]],
  "exits": ["ES", "ESW", "ESW", "W",
            "N",  "NE",  "NEW", "W"],
  "treasure": [{"row": 1, "col": 0, "rubies": 1}, {"row": 0, "col": 3, "rubies": 1}]
}"#;

/// Visits every place of [`SMELL`] but the monster's, and ends at 0,2.
const ALL_ROUND: &str = "w\ns\ngo 0,1\ns\ne\ne\nw\nn\n";

fn blind(world: &str) -> String {
    run(&format!("dungeon solve --blind {world}")).success()
}

fn play(input: &str) -> (String, Value) {
    let sandbox = Sandbox::new();
    sandbox.write("smell.json", SMELL);
    let command = "dungeon play --level smell.json --seed 1";
    let report = sandbox.run_with(&format!("{command} --json"), input).json();
    (sandbox.run_with(command, input).success(), report)
}

#[test]
fn the_grade_rises_from_monday_to_sunday() {
    for (day, grade) in (9..=15).zip([1, 1, 2, 2, 2, 3, 3]) {
        let solution = run(&format!(
            "dungeon solve --blind --daily=2026-03-{day} --json"
        ))
        .json();
        let deductions = solution["deductions"].as_array().unwrap();
        let of_the_grade = deductions.iter().filter(|it| it["grade"] == grade);
        assert!(
            deductions.len() >= 5 && of_the_grade.count() >= 2,
            "{solution}"
        );
        assert_eq!(solution["puzzle"], grade);
    }
}

#[test]
fn every_command_takes_the_daily_and_it_is_the_puzzle_of_its_seed() {
    let sandbox = Sandbox::new();
    let level = |world: &str| {
        sandbox
            .run(&format!("dungeon debug-map --json {world}"))
            .json()
    };
    let daily = level("--daily=2026-03-09");
    assert_eq!(daily, level("--puzzle 1 --seed daily-2026-03-09"));
    for command in ["generate", "solve", "export -o day.svg -o day.json"] {
        sandbox
            .run(&format!("dungeon {command} --daily=2026-03-09"))
            .success();
    }
    assert_eq!(daily, level("--level day.json"));
    run("dungeon export --daily --rooms 9 -o a.svg").refused(&["--rooms", "--daily"]);
    run("dungeon export --puzzle 1 --plan rooms --floors 2 -o a.svg").refused(&["one floor"]);
    run("dungeon walk --daily").refused(&["hazards"]);
}

#[test]
fn the_daily_is_todays_unless_a_real_date_is_given() {
    let today = run("dungeon play --daily --json").json();
    assert_eq!(
        today["seed"],
        format!("daily-{}", today["daily"].as_str().unwrap())
    );
    assert!(today["daily"].as_str() > Some("2025"));
    run("dungeon play --daily=2027-02-29").refused(&["not a date", "2026-03-14"]);
    run("dungeon play --daily --pits 0").refused(&["--daily", "--pits"]);
    run("dungeon play --puzzle 2 --rows 9").refused(&["--puzzle", "--rows"]);
    run("dungeon play --puzzle 4").refused(&["--puzzle"]);
    for lookalike in [
        "--seed daily-2026-03-14",
        "--puzzle 1 --seed daily-2026-03-14",
    ] {
        assert_eq!(
            run(&format!("dungeon play {lookalike} --json")).json()["daily"],
            Value::Null
        );
    }
}

#[test]
fn the_result_counts_hints_and_marks_but_not_moves_even_when_resumed() {
    let sandbox = Sandbox::new();
    sandbox
        .run_with(
            "dungeon play --daily=2026-03-10 --save day.json",
            "hint\nmarks\n",
        )
        .success();
    let output = sandbox
        .run_with(
            "dungeon play --resume day.json",
            blind("--daily=2026-03-10"),
        )
        .success();
    assert!(
        output.contains("To share: Tumbledown 2026-03-10, grade 1: out with every gem, 2 hints\n")
    );
    assert!(
        output.ends_with("play --daily=2026-03-10\n") && !output.contains("Moves"),
        "{output}"
    );
}

#[test]
fn a_hint_says_where_to_look_then_why_then_what_to_do() {
    let (output, report) = play(&format!("{ALL_ROUND}hint\nhint\nhint\nhint\n"));
    let hints = Vec::from_iter(
        output
            .split("> hint\n")
            .skip(1)
            .filter_map(|it| it.lines().next()),
    );
    assert!(
        hints[0].starts_with("Look at 0,1.") && !hints[0].contains("0,3"),
        "{hints:?}"
    );
    assert!(hints[1].starts_with("The faint smell at 0,1 can come only from a monster at 0,3."));
    assert_eq!(hints[2..], ["Shoot east 1, twice: a monster is at 0,3."; 2]);
    assert_eq!(report["hints"], 3);
}

#[test]
fn marks_last_until_the_next_discovery() {
    let (output, report) = play("marks\ne\nlook\n");
    assert_eq!(
        (output.matches("Ahead:").count(), &report["hints"]),
        (1, &json!(1))
    );
}

#[test]
fn exploring_stops_at_any_warning_and_a_flag_never_gives_way() {
    let (output, report) = play("explore\nflag west\nwest\n");
    assert!(output.contains("yours to work out") && output.contains("Your flag bars the way"));
    assert_eq!(report["moves"], 0);
}

#[test]
fn going_back_takes_one_command_and_never_enters_a_new_place() {
    let (output, report) = play("w\ns\ngo 0,1\ngo 0,2\ngo 9,9\ngo 1\n");
    assert_eq!(
        [&report["position"], &report["moves"]],
        [&json!({"row": 0, "col": 1}), &json!(4)]
    );
    assert_eq!(output.matches("You have not been there").count(), 2);
    assert!(output.contains("as in: go 2,5"));
}

#[test]
fn the_gems_are_counted_out_of_their_total_from_the_start() {
    assert_eq!(play("").1["total_gems"], 2);
    assert!(play("w\ns\ntake\n").0.contains("You have 1 of 2 gems."));
}

#[test]
fn the_map_holds_only_what_was_seen() {
    let (output, _) = play("e\nmap\n");
    let map = "    0     1     2     3\n0   ?  ─(~  )─(≈@ )─  ?\n          │     │\n1   ·     ?     ?     ·\n";
    assert!(output.contains(map), "{output}");
}

#[test]
fn a_death_says_what_could_have_been_known_and_no_more() {
    let (_, known) = play(&format!("{ALL_ROUND}e\n"));
    assert!(
        known["hindsight"]
            .as_str()
            .unwrap()
            .starts_with("You could have known. The faint smell")
    );
    let (_, guessed) = play("e\ne\n");
    assert!(
        guessed["hindsight"]
            .as_str()
            .unwrap()
            .starts_with("Nothing proved that step safe.")
    );
}

#[test]
fn each_lesson_needs_no_guess_and_its_guide_teaches_its_rules_for_nothing() {
    for (lesson, rules) in [
        (1, ["A draught means", "This is a tunnel"]),
        (2, ["A faint smell is exactly one", "Two arrows kill"]),
        (3, ["even over a pit", "how many hazards"]),
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .run(&format!("dungeon play --lesson {lesson} --save a.json"))
            .success();
        let commands = sandbox
            .run("dungeon solve --blind --level a.json")
            .success();
        let output = sandbox
            .run_with("dungeon play --resume a.json", commands)
            .success();
        assert!(
            output.contains("has won!") && output.contains("Hints: 0"),
            "{output}"
        );
        assert!(rules.iter().all(|rule| output.contains(rule)), "{output}");
    }
}

#[test]
fn a_daily_that_the_first_release_saved_resumes_and_is_still_that_days() {
    let sandbox = Sandbox::new();
    let rest = String::from_iter(
        blind(OLD_DAILY_FLAGS)
            .lines()
            .skip(60)
            .map(|it| format!("{it}\n")),
    );
    let resumed = sandbox
        .write("old.json", OLD_DAILY)
        .run_with("dungeon play --resume old.json --json", rest);
    let report = resumed.json();
    assert_eq!(
        report["share"],
        "Tumbledown 2026-03-14: out with every gem in 93 moves (par 93), 1 hint"
    );
    assert_eq!(report["daily"], "2026-03-14");
    let again = report["play_again"]
        .as_str()
        .unwrap()
        .trim_start_matches("tumbledown dungeon play ");
    let level = |world: &str| run(&format!("dungeon debug-map --json {world}")).json();
    assert_eq!(level(again), level(OLD_DAILY_FLAGS));
}
