//! The four figures that lead every view, the remarks before them, and rankings by them.

use serde_json::{Value, json};

use crate::support::{Sandbox, run};

const NAMES: [&str; 4] = [
    "Walk away ahead",
    "Run out of money",
    "Lose half or more",
    "Average result",
];
const KEYS: [&str; 4] = ["p_ahead", "p_ran_out", "p_lose_half", "mean_net"];

/// Every way to get figures, each with a chart.
const VIEWS: [&str; 5] = [
    "analyze mine.craps --rolls 3",
    "analyze mine.craps --rolls 3 --method simulate --sessions 50",
    "analyze mine.craps pass-line --rolls 3 --rank-by safety",
    "analyze mine.craps --rolls 3 --sweep bankroll=100..140",
    "backtest mine.craps --length 50 --seed 1",
];

fn column(report: &Value, key: &str) -> Value {
    let results = report["results"].as_array().unwrap().iter();
    results.map(|result| result[key].clone()).collect()
}

#[test]
fn every_view_has_the_remark_and_then_the_four_figures_under_the_same_names() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.craps", "bet 10 on pass\nbet 2 on field");
    for view in VIEWS {
        let text = sandbox
            .run(&format!("craps {view} --chart out.svg --force"))
            .success();
        for shown in [text, sandbox.read("out.svg")] {
            let wanted = ["`bet 2 on field`"].into_iter().chain(NAMES);
            let places = Vec::from_iter(wanted.map(|words| shown.find(words)));
            assert!(places[0].is_some() && places.is_sorted(), "{view}: {shown}");
        }
        let report = sandbox.run(&format!("craps {view} --json")).json();
        assert!(
            KEYS.iter().all(|key| report["results"][0][key].is_f64()),
            "{view}"
        );
    }
}

#[test]
fn the_sheet_has_the_figures_of_the_json() {
    let sandbox = Sandbox::new();
    let command = "craps analyze martingale --bankroll 50 --rolls 9 --csv out.csv --json";
    let result = sandbox.run(command).json()["results"][0].clone();
    let sheet = sandbox.read("out.csv");
    let cells = sheet.lines().last().unwrap().split(',').skip(3);
    for (key, cell) in KEYS.iter().zip(cells) {
        assert!((cell.parse::<f64>().unwrap() - result[key].as_f64().unwrap()).abs() < 1e-12);
    }
}

#[test]
fn a_unit_that_stalls_with_half_the_bankroll_gone_is_the_least_safe() {
    for by in ["broke", "safety"] {
        let terms = "--bankroll 300 --minimum 15 --hours 4 --sweep unit=160,15,25";
        let report = run(&format!(
            "craps analyze pass-line {terms} --rank-by {by} --json"
        ))
        .json();
        assert_eq!(
            column(&report, "strategy"),
            json!([
                "pass-line unit=15",
                "pass-line unit=25",
                "pass-line unit=160"
            ])
        );
    }
}

#[test]
fn a_system_that_never_bets_is_not_ranked_and_comes_last_with_the_reason() {
    for by in ["average", "safety", "ahead"] {
        let terms = "--bankroll 300 --minimum 15 --rolls 9 --sweep unit=10,15,400";
        let command = format!("craps analyze pass-line {terms} --rank-by {by}");
        let report = run(&format!("{command} --json")).json();
        assert_eq!(column(&report, "rank"), json!([1, null, null]));
        let reasons = column(&report, "never_bets");
        assert!(reasons[0].is_null());
        assert!(reasons[1].as_str().unwrap().contains("under the minimum"));
        assert!(reasons[2].as_str().unwrap().contains("cannot cover"));
        assert_eq!(run(&command).success().matches("not ranked").count(), 2);
    }
}

#[test]
fn a_backtest_counts_a_stall_as_running_out() {
    let sandbox = Sandbox::new();
    sandbox.write("night.txt", "1-1 3-4");
    let command = "craps backtest pass-line --set unit=60 --bankroll 100 --dice night.txt --json";
    let result = sandbox.run(command).json()["results"][0].clone();
    assert_eq!(
        json!(KEYS.map(|key| &result[key])),
        json!([0.0, 1.0, 1.0, -60.0])
    );
}
