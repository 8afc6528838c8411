//! A table's own side bets, and `craps trip`.

use serde_json::{Value, json};

use crate::support::{Sandbox, run};

fn near(found: &Value, expected: f64) {
    assert!(
        (found.as_f64().unwrap() - expected).abs() < 1e-8,
        "{found} is not {expected}"
    );
}

#[test]
fn a_side_bet_is_priced_played_and_saved() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "mine.toml",
        "side_bets = ['low dice', 'four rolls no seven']",
    );
    let odds = sandbox.run("craps odds --table mine.toml --json").json();
    let low = odds["bets"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["bet"] == "low dice")
        .unwrap();
    assert_eq!(low["edge"], "1/18");
    assert_eq!(
        low["outcomes"][2],
        json!({ "pays": 5.0, "p": 1.0 / 36.0, "chance": "1/36" })
    );

    let bets = "bet 10 on four rolls no seven\ndice 2-2\ndice 3-3\n";
    sandbox
        .run_with(
            "craps casino --table mine.toml --save game.json --seed 1",
            bets,
        )
        .success();
    sandbox.write("mine.toml", "");
    let resumed = sandbox
        .run_with("craps casino --resume game.json", "dice 1-1\ndice 1-2\n")
        .success();
    assert!(
        resumed
            .to_lowercase()
            .contains("four rolls no seven won $10"),
        "{resumed}"
    );
}

#[test]
fn a_released_save_with_every_usual_side_bet_under_way_plays_on_as_it_did() {
    let sandbox = Sandbox::new();
    sandbox.write("game.json", include_str!("side-bets-59bee80.json"));
    // Small and the repeater on 2 need one more roll, tall and all two, and the fire has three points.
    let rolls = "dice 1-1\ndice 5-6\ndice 6-6\ndice 4-4\ndice 4-4\ndice 3-3\ndice 3-4\n";
    let report = sandbox
        .run_with("craps casino --resume game.json --json", rolls)
        .json();
    assert_eq!(report["net"], 30 + 39 + 30 + 150 + 24);
}

#[test]
fn the_extras_of_a_trip_are_what_the_manual_says() {
    let extras = "--comps 20% --rebate 10 --match-play 25 --free-bets 50 --tips 5";
    let report = run(&format!(
        "craps trip pass-line --days 2 --rolls 1 {extras} --json"
    ))
    .json();
    let (trip, p) = (&report["results"][0], 244.0 / 495.0);
    let extras = [
        ("comps", 0.2 * 20.0 * 7.0 / 495.0),
        ("rebate", 0.1 * 20.0 * (1.0 - p) * (1.0 - p)),
        ("match_play", 25.0 * 79.0 / 165.0),
        ("free_bets", 50.0 * p),
        ("tips", -5.0 * 0.02),
    ];
    assert_eq!(trip["method"], "exact");
    near(&trip["p_ahead"], p * p);
    near(&trip["mean_hours"], 0.02);
    for (key, dollars) in extras {
        near(&trip["extras"][key], dollars);
    }
    near(
        &trip["mean_net_all_in"],
        extras.iter().map(|it| it.1).sum::<f64>() - 20.0 * 7.0 / 495.0,
    );
}

#[test]
fn comps_are_rated_on_fair_dice_whatever_the_dice_are() {
    let report = run("craps trip pass-line --rolls 1 --sevens 9 --comps 100% --json").json();
    assert!(report["results"][0]["mean_net"].as_f64().unwrap() > 0.0);
    near(&report["results"][0]["extras"]["comps"], 10.0 * 7.0 / 495.0);
}

#[test]
fn a_simulated_trip_has_intervals_and_is_the_same_on_any_threads() {
    let trip =
        "craps trip iron-cross --days 2 --hours 0.5 --method simulate --trips 500 --seed 3 --json";
    let report = run(&format!("{trip} --threads 1")).json();
    assert_eq!(report, run(&format!("{trip} --threads 3")).json());
    assert!(
        report["results"][0]["p_ahead_ci95"].is_array()
            && report["results"][0]["mean_net_ci95"].is_array()
    );
    run("craps trip pass-line --buy-in 10 --minimum 15")
        .refused(&["--buy-in is under the table minimum"]);
    run("craps trip pass-line --comps 1").refused(&["20%"]);
}
