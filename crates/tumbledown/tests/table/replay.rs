//! `craps replay`.

use serde_json::json;

use crate::support::{Sandbox, run};

#[test]
fn a_log_is_replayed_roll_by_roll_until_it_runs_out() {
    let sandbox = Sandbox::new();
    sandbox.write("log.txt", "2-2 4 6");
    let replay = sandbox
        .run("craps replay pass-odds --dice log.txt --bankroll 100.50 --json")
        .json();
    let figures = |index: usize| {
        ["total", "dice", "point", "cash", "on_table", "net"]
            .map(|key| replay["rolls"][index][key].clone())
    };
    assert_eq!(json!(figures(0)), json!([4, [2, 2], 4, 90.5, 10, 0]));
    assert_eq!(json!(figures(1)), json!([4, null, 0, 170.5, 0, 70]));
    assert_eq!(
        json!([replay["net"], replay["on_table"], replay["ending"]]),
        json!([70, 10, "end_of_log"])
    );
    assert_eq!(replay["rolls"][1]["events"][0]["line"], 6);
    assert!(replay.get("seed").is_none());
}

#[test]
fn what_a_strategy_says_is_shown_in_its_place_up_to_the_last_turn() {
    let sandbox = Sandbox::new();
    sandbox.write("log.txt", "5\n6");
    let text = "say \"cash\", cash\nif rolls == 1: stop\nbet 5 on field\nsay cash";
    sandbox.write("chatty.craps", text);
    let command = "craps replay chatty.craps --dice log.txt";
    let ledger = sandbox.run(command).success();
    let turn = Vec::from_iter(
        ledger
            .lines()
            .map(str::trim)
            .filter(|line| line.contains("(line")),
    );
    let expected = [
        "\"cash 500\" (line 1)",
        "bet $5 on field (line 3)",
        "\"495\" (line 4)",
        "\"cash 495\" (line 1)",
    ];
    assert_eq!(turn, expected);
    let replay = sandbox.run(&format!("{command} --json")).json();
    assert_eq!(
        replay["rolls"][0]["said"][1],
        json!({"line": 4, "text": "495"})
    );
    assert_eq!(
        replay["closing_said"],
        json!([{"line": 1, "text": "cash 495"}])
    );
}

#[test]
fn the_ledger_says_why_a_bet_was_cut_or_refused() {
    let sandbox = Sandbox::new();
    sandbox
        .write("log.txt", "2-2 3-4")
        .write("big.craps", "bet 10 on pass\nbet 9x on pass odds");
    let ledger = sandbox
        .run("craps replay big.craps --dice log.txt --bankroll 30")
        .success();
    assert!(
        ledger.contains("pass odds cut from $90 to the limit of $30 (line 2)"),
        "{ledger}"
    );
    assert!(
        ledger.contains("pass odds refused: it needs $30, and cash is $20 (line 2)"),
        "{ledger}"
    );
}

#[test]
fn a_strategy_saved_by_notepad_reads_the_same() {
    let text = "# Dé\r\nbet $10 on Don’t Pass\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let sandbox = Sandbox::new();
    sandbox
        .write("wide.craps", utf16)
        .write("ansi.craps", b"# D\xe9\r\nbet $10 on Don\x92t Pass\r\n");
    let net = |name: &str| {
        sandbox
            .run(&format!("craps replay {name} --seed 2 --json"))
            .json()["net"]
            .clone()
    };
    assert_eq!(
        [net("wide.craps"), net("ansi.craps")],
        [net("dont-pass"), net("dont-pass")]
    );
}

#[test]
fn an_ambiguous_log_names_the_flag_that_settles_it() {
    let sandbox = Sandbox::new();
    sandbox.write("log.txt", "3 4\n5 6\n");
    sandbox
        .run("craps replay pass-line --dice log.txt")
        .refused(&["--dice-as totals", "--dice-as pairs"]);
    assert_eq!(
        sandbox
            .run("craps replay pass-line --dice log.txt --dice-as pairs --json")
            .json()["net"],
        20
    );
}

#[test]
fn a_mistake_in_play_prints_no_json() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.craps", "var n = 3\nn = n - 1\nbet 10 / n on field");
    let outcome = sandbox.run("craps replay bad.craps --seed 1 --json");
    assert_eq!(outcome.stdout, "");
    outcome.refused(&["division by zero", "line 3, before roll 3"]);
}

#[test]
fn terms_that_make_no_sense_are_refused() {
    run("craps replay pass-line --shooters 0").refused(&["at least 1"]);
    run("craps replay pass-line --rolls 1,000,001").refused(&["1,000,000"]);
    run("craps replay pass-line --bankroll 1000000000001").refused(&["$1,000,000,000,000"]);
    run("craps replay pass-line --set unti=5").refused(&["param unti", "did you mean `unit`?"]);
    run("craps replay pass-line --set unit=0 --stop-win 5").refused(&["first 16 sessions"]);
    run("craps replay dont-pass --table crapless").refused(&["no bet `dont pass`"]);
}
