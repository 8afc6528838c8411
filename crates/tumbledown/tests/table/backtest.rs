//! `craps backtest`.

use serde_json::json;

use crate::support::{Sandbox, run};

/// A natural, a point that is made, a seven-out; craps, a seven-out; a natural and a point.
const NIGHT: &str = "7 6 6 4 7\n3 5 7\n11 8\n";

fn night() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("night.txt", NIGHT);
    sandbox
}

#[test]
fn with_no_limit_one_session_plays_the_log_and_bets_count_at_face_value() {
    let report = night()
        .run("craps backtest pass-line --dice night.txt --dice-as totals --json")
        .json();
    let session = json!({"first_roll": 1, "rolls": 10, "net": 0, "ending": "end_of_log"});
    let result = &report["results"][0];
    assert_eq!(
        json!([result["strategy"], result["net"], result["sessions"]]),
        json!(["pass-line", 0, [session]])
    );
}

#[test]
fn the_next_session_starts_afresh_with_the_next_shooter() {
    let limits = "--stop-win 10 --stop-loss 10";
    let report = night()
        .run(&format!(
            "craps backtest pass-line --dice night.txt --dice-as totals {limits} --json"
        ))
        .json();
    let session = |first_roll: u8, net: i8, ending: &str| json!({"first_roll": first_roll, "rolls": 1, "net": net, "ending": ending});
    let sessions = [
        session(1, 10, "stop_win"),
        session(6, -10, "stop_loss"),
        session(9, 10, "stop_win"),
    ];
    assert_eq!(report["results"][0]["sessions"], json!(sessions));
    let figures = ["net", "buy_ins", "p_ahead", "p_ran_out", "mean_net"];
    assert_eq!(
        json!(figures.map(|key| &report["results"][0][key])),
        json!([10, 3, 2.0 / 3.0, 0.0, 10.0 / 3.0])
    );
}

#[test]
fn the_sheet_has_a_row_for_each_roll_and_names_stay_text() {
    let sandbox = night();
    sandbox.write("=é&.craps", "bet 5 on field");
    let files = "--csv out.csv --chart out.svg";
    sandbox
        .run(&format!(
            "craps backtest pass-line =é&.craps --dice night.txt --dice-as totals {files}"
        ))
        .success();
    let sheet = sandbox.read("out.csv");
    let rows: Vec<&str> = sheet.lines().collect();
    assert_eq!(
        rows[..3],
        [
            "\u{feff}roll,die_1,die_2,total,pass-line,'=é&.craps",
            "1,,,7,10,-5",
            "2,,,6,10,-10"
        ]
    );
    assert_eq!(rows.len(), 11);
    assert!(sandbox.read("out.svg").contains("é&amp;"));
}

#[test]
fn a_seed_stands_in_for_a_log_with_the_rolls_of_its_replay() {
    for dice in ["", "--sevens 9"] {
        let flags = format!("iron-cross --seed friday --bankroll 5000 {dice} --json");
        let replay = run(&format!("craps replay {flags} --rolls 60")).json();
        let backtest = run(&format!("craps backtest {flags} --length 50")).json();
        assert_eq!(backtest["results"][0]["net"], replay["rolls"][49]["net"]);
        assert_eq!(replay.get("loaded_dice").is_some(), !dice.is_empty());
        assert_eq!(backtest.get("loaded_dice"), replay.get("loaded_dice"));
    }
}

#[test]
fn a_backtest_needs_one_source_of_rolls() {
    run("craps backtest pass-line").refused(&["--dice FILE", "--length N"]);
    for flag in ["--length 5", "--seed 1", "--sevens 7"] {
        night()
            .run(&format!("craps backtest pass-line --dice night.txt {flag}"))
            .refused(&["cannot be used with"]);
    }
}

#[test]
fn a_replay_draws_its_profit() {
    let sandbox = night();
    sandbox
        .run("craps replay pass-line --dice night.txt --dice-as totals --rolls 3 --chart out.svg")
        .success();
    assert!(sandbox.read("out.svg").contains("Ends at +$20"));
}
