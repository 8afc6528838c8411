//! `generate`, `debug-map`, `walk` and `solve`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    support::{run, run_with},
    with_level,
};

const WORLD: &str =
    "--rows 5 --cols 9 --interconnectivity 4 --wrap=east-west --treasure 50% --seed 7";
const GEMS: [&str; 3] = ["diamonds", "rubies", "sapphires"];

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn position(value: &Value) -> Value {
    json!({"row": value["row"], "col": value["col"]})
}

#[test]
fn generate_reports_the_figures_of_the_level_that_debug_map_prints() {
    let report = run(&format!("dungeon generate {WORLD} --stats --json")).json();
    let level = run(&format!("dungeon debug-map {WORLD} --json")).json();
    let with_exits = |wanted: &[usize]| {
        list(&level["exits"])
            .iter()
            .filter(|exits| wanted.contains(&exits.as_str().unwrap().len()))
            .count()
    };
    for key in ["seed", "rows", "cols", "start", "end"] {
        assert_eq!(report[key], level[key]);
    }
    assert_eq!(
        [&level["seed"], &level["wrap"], &level["interconnectivity"]],
        [&json!("7"), &json!("east-west"), &json!(4)]
    );
    assert_eq!(report["passages"], 5 * 9 - 1 + 4);
    assert_eq!(report["caves"], with_exits(&[1, 3, 4]));
    assert_eq!(report["tunnels"], with_exits(&[2]));
    assert_eq!(report["dead_ends"], with_exits(&[1]));
    assert_eq!(report["junctions"], with_exits(&[3, 4]));
    assert_eq!(report["treasure_caves"], with_exits(&[1, 3, 4]).div_ceil(2));
    assert_eq!(report["treasure_caves"], list(&level["treasure"]).len());
}

#[test]
fn generate_shows_no_map_and_measures_only_when_asked() {
    assert!(
        run(&format!("dungeon generate {WORLD} --json"))
            .json()
            .get("distance")
            .is_none()
    );
    assert!(
        run(&format!("dungeon generate {WORLD} --stats"))
            .success()
            .is_ascii()
    );
}

#[test]
fn a_seed_that_was_drawn_is_shown_and_repeats_the_dungeon() {
    let first = run("dungeon debug-map --json").json();
    assert_eq!(
        run(&format!(
            "dungeon debug-map --json --seed {}",
            first["seed"]
        ))
        .json(),
        first
    );

    let solved = run("dungeon solve --monsters 2");
    let seed = solved.stderr.trim().strip_prefix("Seed: ").unwrap();
    assert_eq!(
        run(&format!("dungeon solve --monsters 2 --seed {seed}")).success(),
        solved.stdout
    );
}

#[test]
fn wrap_alone_means_both() {
    for (flag, wrap) in [
        ("", "none"),
        ("--wrap", "both"),
        ("--wrap=North-South", "north-south"),
        ("--wrap east-west", "east-west"),
    ] {
        assert_eq!(
            run(&format!("dungeon debug-map {flag} --json")).json()["wrap"],
            wrap
        );
    }
}

#[test]
fn the_ends_can_be_pinned_and_no_wall_moves() {
    let free = run(&format!("dungeon debug-map {WORLD} --json")).json();
    let [start, end] =
        ["end", "start"].map(|key| format!("{},{}", free[key]["row"], free[key]["col"]));
    let swapped = run(&format!(
        "dungeon debug-map {WORLD} --start {start} --end {end} --json"
    ))
    .json();
    assert_eq!(
        [&swapped["start"], &swapped["end"], &swapped["exits"]],
        [&free["end"], &free["start"], &free["exits"]]
    );
}

#[test]
fn debug_map_draws_every_location_and_lists_what_it_holds() {
    let map = with_level()
        .run("dungeon debug-map --level level.json")
        .success();
    assert!(
        map.contains("0  (S)─( )─(E)\n        │\n1  (P)─($)─( )\n"),
        "{map}"
    );
    assert!(map.ends_with("row 0, column 2: a monster\nrow 1, column 0: a pit\nrow 1, column 1: 1 diamond and 2 rubies\n"));
}

#[test]
fn a_walk_takes_the_shortest_path_and_the_gems_on_it() {
    let report = run(&format!("dungeon generate {WORLD} --stats --json")).json();
    let walk = run(&format!("dungeon walk {WORLD} --json")).json();
    let steps = list(&walk["steps"]);
    assert_eq!(
        [&position(&steps[0]), &position(&steps[steps.len() - 1])],
        [&report["start"], &report["end"]]
    );
    assert_eq!(report["distance"], steps.len() - 1);
    assert_eq!(walk["collected"], report["gems_on_path"]);
    assert_eq!(
        run(&format!("dungeon walk {WORLD}"))
            .success()
            .matches("Exits: ")
            .count(),
        steps.len()
    );
}

#[test]
fn a_full_walk_visits_every_location_and_takes_every_gem_once() {
    let level = run(&format!("dungeon debug-map {WORLD} --json")).json();
    let walk = run(&format!("dungeon walk {WORLD} --route all --json")).json();
    let (mut visited, mut carried) = (BTreeSet::new(), [0; 3]);
    for step in list(&walk["steps"]) {
        let index =
            step["row"].as_u64().unwrap() as usize * 9 + step["col"].as_u64().unwrap() as usize;
        visited.insert(index);
        assert_eq!(step["exits"], level["exits"][index]);
        assert_eq!(
            step["kind"] == "tunnel",
            step["exits"].as_str().unwrap().len() == 2
        );
        for (gem, carried) in GEMS.into_iter().zip(&mut carried) {
            *carried += step["treasure"][gem].as_u64().unwrap();
            assert_eq!(step["carrying"][gem], *carried);
        }
    }
    assert_eq!(visited.len(), 45);
    assert_eq!(position(list(&walk["steps"]).last().unwrap()), level["end"]);
    for gem in GEMS {
        let all: u64 = list(&level["treasure"])
            .iter()
            .map(|heap| heap[gem].as_u64().unwrap())
            .sum();
        assert_eq!(walk["collected"][gem], all);
    }
}

#[test]
fn the_commands_of_solve_piped_into_play_win() {
    for world in [
        "--seed 1",
        "--difficulty hard --seed 2",
        "--rows 20 --cols 20 --treasure 0 --monsters 99 --pits 30 --thieves 30 --seed 3",
    ] {
        let commands = run(&format!("dungeon solve {world}")).success();
        assert_eq!(
            run(&format!("dungeon solve {world} --json")).json()["commands"],
            json!(Vec::from_iter(commands.lines()))
        );
        assert_eq!(
            run_with(&format!("dungeon play {world} --json"), commands).json()["outcome"],
            "won"
        );
    }
}
