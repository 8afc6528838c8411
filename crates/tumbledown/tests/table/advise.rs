//! `craps advise`.

use std::collections::BTreeSet;

use crate::support::{Sandbox, run};

#[test]
fn advice_is_five_different_systems_whose_figures_analyze_gives_again() {
    let sandbox = Sandbox::new();
    // Nothing is safer than one bet of a dollar, and a system that never bets is no advice.
    sandbox
        .write("once.craps", "if rolls == 0: bet 1 on any craps")
        .write("never.craps", "bet 1 on pass");
    let advice = sandbox
        .run("craps advise once.craps never.craps --bankroll 100 --minimum 15 --rolls 40 --json")
        .json();
    let results = advice["results"].as_array().unwrap();
    let names = results
        .iter()
        .map(|it| it["strategy"].as_str().unwrap().split(' ').next().unwrap());
    let names = BTreeSet::from_iter(names);
    assert!(
        names.len() == 5 && !names.contains("never.craps"),
        "{names:?}"
    );
    assert_eq!(results[0]["strategy"], "once.craps");
    assert!(
        results
            .iter()
            .map(|it| it["p_lose_half"].as_f64())
            .is_sorted()
    );
    assert!(
        advice["cautions"][0]
            .as_str()
            .unwrap()
            .starts_with("Not playing is safest. No system beats the house")
    );
    assert!((0.48..0.5).contains(&advice["best_play"]["p_goal"].as_f64().unwrap()));
    for result in results {
        let command = result["command"]
            .as_str()
            .unwrap()
            .trim_start_matches("tumbledown ");
        let again = sandbox.run(&format!("{command} --json")).json();
        for key in ["p_ahead", "p_lose_half", "p_ran_out", "mean_net"] {
            let [advised, analysed] =
                [result, &again["results"][0]].map(|it| it[key].as_f64().unwrap());
            assert!((advised - analysed).abs() < 1e-9, "{key} of {command}");
        }
        assert!(result["mean_net"].as_f64().unwrap() < 0.0);
        assert!(result["opening_bets"][0]["amount"].is_number());
    }
}

#[test]
fn advice_that_cannot_be_given_is_refused() {
    run("craps advise --aim goal").refused(&["needs a goal", "--stop-win"]);
    run("craps advise --bankroll 10 --minimum 15").refused(&["under the table minimum"]);
}
