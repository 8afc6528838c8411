//! `--no-guess`, `--blind`, and the help that a player can ask for.

use serde_json::{Value, json};

use crate::{
    support::{Sandbox, run, run_with},
    with_level,
};

const FAIR: &str = "--difficulty normal --no-guess --seed 2";
const LEVEL_PLAY: &str = "dungeon play --level level.json --seed 1";
const SAVE_V2: &str = include_str!("save-no-guess-v2.json");

fn blind(world: &str) -> String {
    run(&format!("dungeon solve --blind {world}")).success()
}

#[test]
fn the_blind_commands_win_with_every_gem_in_par() {
    for world in [
        FAIR,
        "--difficulty hard --no-guess --shape ring --rows 15 --cols 15 --seed 3",
    ] {
        let report = run_with(&format!("dungeon play {world} --json"), blind(world)).json();
        let gems = report["collected"].as_object().unwrap().values();
        let gems: u64 = gems.filter_map(Value::as_u64).sum();
        assert_eq!(
            [&report["outcome"], &report["total_gems"]],
            [&json!("won"), &json!(gems)]
        );
        assert_eq!(report["moves"], report["par"]);
        assert!(
            report["play_again"]
                .as_str()
                .unwrap()
                .contains(" --no-guess ")
        );
    }
}

#[test]
fn solving_blind_has_status_1_where_a_guess_is_needed() {
    let run = with_level().run("dungeon solve --blind --level level.json");
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
    assert!(run.stderr.contains("a guess is needed") && run.stderr.contains("--no-guess"));
}

#[test]
fn what_no_guess_cannot_make_is_refused_with_the_way_out() {
    run(&format!("dungeon generate {FAIR} --pits 30")).refused(&["not 30", "use --pits"]);
    run("dungeon generate --no-guess --rows 101 --cols 100").refused(&["10,000", "--rows"]);
}

#[test]
fn a_hint_gives_its_reason_and_is_counted() {
    let output = with_level()
        .run_with(LEVEL_PLAY, "hint\ne\nhint\n")
        .success();
    assert!(output.contains(
        "Go east: row 0, column 1 is safe, because there is no draught and no strong smell here."
    ));
    assert!(
        output.contains("Shoot east 1: ") && output.contains("\nHints: 2\n"),
        "{output}"
    );
}

#[test]
fn a_flag_bars_the_way_until_it_is_taken_away() {
    let outcome = |input: &str| {
        let input = format!("e\ns\n{input}\nw\n");
        with_level()
            .run_with(&format!("{LEVEL_PLAY} --json"), input)
            .json()["outcome"]
            .take()
    };
    assert_eq!(outcome("flag west"), "unfinished");
    assert_eq!(outcome("flag west\nflag 1,0"), "dead");
    for (line, advice) in [
        ("flag", "flag east, or flag 2,5"),
        ("flag north", "wall to the north"),
        ("flag 9,9", "outside the dungeon"),
        ("flag 0,0", "You have been there"),
    ] {
        assert!(
            with_level()
                .run_with(LEVEL_PLAY, line)
                .success()
                .contains(advice),
            "{line}"
        );
    }
}

#[test]
fn marks_say_what_is_proved_only_when_asked_for() {
    let ahead = |input| with_level().run_with(LEVEL_PLAY, input).success();
    assert!(!ahead("e\ns\n").contains("Ahead"));
    assert!(ahead("e\nshoot e 1\nlook\n").contains("Ahead: east (wounded)."));
    assert!(ahead("marks\ne\ns\n").contains("Ahead: east (pit?), west (pit?)."));
}

#[test]
fn exploring_stops_at_a_warning_and_never_takes_an_unproven_step() {
    let report = |input: &str| {
        with_level()
            .run_with(&format!("{LEVEL_PLAY} --json"), input)
            .json()
    };
    assert_eq!(
        report(&"explore\n".repeat(5))["position"],
        json!({"row": 0, "col": 1})
    );
    let cleared = report("o\nshoot s 1\no\no\no\n");
    assert_eq!(
        [&cleared["position"], &cleared["collected"]["rubies"]],
        [&json!({"row": 1, "col": 1}), &json!(2)]
    );
}

#[test]
fn the_total_of_gems_and_the_par_wait_for_the_end() {
    let report = run_with(&format!("dungeon play {FAIR} --json"), "o\n").json();
    assert_eq!([&report["total_gems"], &report["par"]], [&Value::Null; 2]);
}

#[test]
fn a_death_is_told_once_with_what_could_have_been_known() {
    let output = with_level().run_with(LEVEL_PLAY, "e\ne\n").success();
    let ending = output.rsplit("> e").next().unwrap();
    assert_eq!(ending.matches("monster").count(), 1, "{ending}");
    assert!(ending.contains("You could have shot an arrow first") && ending.contains("none of 3"));
}

#[test]
fn a_version_2_save_keeps_its_hints_and_flags() {
    let sandbox = Sandbox::new();
    let output = sandbox
        .write("cave.json", SAVE_V2)
        .run("dungeon play --resume cave.json")
        .success();
    assert!(
        output.contains(" 2 pits") && output.contains("\nHints: 1\n"),
        "{output}"
    );
}
