//! `craps optimize`.

use crate::support::{Sandbox, run};

#[test]
fn the_best_play_written_as_a_strategy_has_the_same_chance_under_analyze() {
    let (sandbox, table) = (
        Sandbox::new(),
        "--bankroll 60 --minimum 10 --odds 10x --json",
    );
    let best = sandbox.run(&format!(
        "craps optimize --goal 240 --output best.craps {table}"
    ));
    let best = best.json();
    let played = sandbox.run(&format!("craps analyze best.craps --stop-win 180 {table}"));
    for p_goal in [&best["p_goal"], &played.json()["results"][0]["p_goal"]] {
        assert!(
            (p_goal.as_f64().unwrap() - 0.248_396_615_99).abs() < 1e-9,
            "{p_goal}"
        );
    }
    assert_eq!(best["ceiling"], 0.25);

    let policy = best["policy"].as_array().unwrap();
    assert_eq!(policy.len(), 230);
    // With only the minimum in hand, there is nothing left for odds.
    assert_eq!(
        [
            &policy[0]["cash"],
            &policy[0]["amount"],
            &policy[0]["odds"]["4"]
        ],
        [10, 10, 0]
    );
}

#[test]
fn the_best_built_in_system_is_the_one_that_analyze_ranks_first() {
    let best = run("craps optimize --bankroll 20 --goal 40 --json").json();
    let library = run("craps strategies --json").json();
    let names = library["strategies"].as_array().unwrap().iter();
    let names = Vec::from_iter(names.map(|system| system["name"].as_str().unwrap())).join(" ");
    let all = run(&format!(
        "craps analyze {names} --bankroll 20 --stop-win 20 --method exact --json"
    ))
    .json();
    let results = all["results"].as_array().unwrap().iter();
    let highest = results
        .map(|result| result["p_goal"].as_f64().unwrap())
        .fold(0.0, f64::max);
    assert!(
        (best["best_built_in"]["p_goal"].as_f64().unwrap() - highest).abs() < 1e-9,
        "{highest}"
    );
}

#[test]
fn a_search_with_nothing_to_play_for_is_refused_and_writes_nothing() {
    let sandbox = Sandbox::new();
    for (flags, words) in [
        ("--goal 500", "not above the bankroll of $500"),
        (
            "--bankroll 4 --goal 10",
            "bankroll of $4 is under the table minimum of $5",
        ),
        ("--max-risk 4", "risk of $4 is under the table minimum"),
        ("--goal 100001", "limit of $100,000"),
        ("--bankroll 1e12", "limit of $100,000"),
        ("--step 2.50", "whole number of $1 chips"),
        ("--table crapless --side dont", "no line bet on that side"),
    ] {
        sandbox
            .run(&format!("craps optimize {flags} --output best.craps"))
            .refused(&[words, "help:"]);
    }
    assert!(sandbox.names().is_empty());
}

#[test]
fn the_answer_leads_with_a_built_in_system_that_beats_every_line_play() {
    let sandbox = Sandbox::new();
    sandbox.write("low.toml", "minimum = 7\nmaximum = 10");
    let ask = "craps optimize --bankroll 14 --goal 15 --table low.toml";
    let best = sandbox.run(&format!("{ask} --json")).json();
    let system = &best["best_built_in"];
    assert!(system["p_goal"].as_f64() > best["p_goal"].as_f64() && system["is_best"] == true);
    let headline = format!(
        "The built-in system {} turns $14",
        system["strategy"].as_str().unwrap()
    );
    assert!(sandbox.run(ask).success().starts_with(&headline));
}

#[test]
fn a_built_in_system_is_held_to_the_players_side_and_limit_on_risk() {
    let system = |flags: &str| {
        let best = run(&format!(
            "craps optimize --bankroll 100 --goal 200 {flags} --json"
        ))
        .json();
        best["best_built_in"]["strategy"]
            .as_str()
            .unwrap_or_default()
            .to_owned()
    };
    // These are the only systems that never have over $10 on the table.
    assert!(["pass-line", "dont-pass"].contains(&&*system("--max-risk 10")));
    assert_eq!(system("--max-risk 10 --side pass"), "pass-line");
    assert_eq!(system("--max-risk 5"), "");
}
