//! Requests that are wrong.

use crate::support::run;

#[test]
fn a_wrong_setting_is_refused_with_its_cause_and_the_way_out() {
    for (flags, phrases) in [
        ("--rows 0", &["--rows", "at least 1"][..]),
        ("--cols many", &["--cols", "many"]),
        ("--treasure 101", &["--treasure", "100%"]),
        (
            "--rows 3 --cols 4 --interconnectivity 10",
            &[
                "room for 6 extra passages, not 10",
                "--interconnectivity 6 or less",
            ],
        ),
        ("--rows 1 --cols 5", &["5 steps apart", "--rows"]),
        (
            "--rows 1 --cols 6 --wrap --interconnectivity 1",
            &["5 steps apart", "--interconnectivity"],
        ),
        ("--min-distance 4", &["--min-distance", "at least 5"]),
        (
            "--min-distance 48",
            &["48 steps apart", "lower --min-distance"],
        ),
        (
            "--min-distance 47",
            &["with --seed ", "4000 layouts", "--min-distance"],
        ),
        (
            "--rows 1 --cols 9 --monsters 2",
            &["room for 1 monster, not 2", "--monsters 1 or fewer"],
        ),
        (
            "--rows 1 --cols 9 --start 0,2",
            &["is a tunnel", "the nearest cave is at 0,0"],
        ),
        (
            "--rows 1 --cols 9 --start 0,0 --end 0,0",
            &["5 steps apart", "--end"],
        ),
        ("--end 6,0", &["outside the grid", "rows 0 to 5"]),
        ("--start 3", &["--start", "2,5"]),
        ("--wrap=up", &["east-west"]),
        ("--difficulty brutal", &["easy, normal, hard"]),
        ("--level level.json --rows 9", &["--level", "--rows"]),
    ] {
        run(&format!("dungeon generate {flags}")).refused(phrases);
    }
}

#[test]
fn a_dungeon_just_past_a_limit_is_refused_naming_it() {
    for command in ["generate", "play"] {
        run(&format!("dungeon {command} --rows 20,000 --cols 20,001")).refused(&["400 million"]);
    }
    for command in ["walk", "solve", "debug-map"] {
        run(&format!("dungeon {command} --rows 1 --cols 16,000,001")).refused(&["16 million"]);
    }
}

#[test]
fn a_walk_refuses_hazards() {
    for flags in [
        "--monsters 1",
        "--pits 1",
        "--thieves 1",
        "--difficulty easy",
    ] {
        run(&format!("dungeon walk --seed 1 {flags}")).refused(&["no hazards", "dungeon solve"]);
    }
}

#[test]
fn a_blank_name_is_refused() {
    run("dungeon play --name ' '").refused(&["blank"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_dungeon_that_does_not_fit_in_memory_gets_a_message() {
    let script =
        "ulimit -v 300000; exec \"$0\" dungeon generate --rows 20000 --cols 20000 --threads 1";
    let output = std::process::Command::new("sh")
        .args(["-c", script, crate::support::PROGRAM])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("not enough memory"));
}
