//! Exact answers, against independent ones.

use serde_json::Value;
use tumbledown_craps::{
    analysis::{Analysis, Basis, Error, Method, Overrun},
    session::{Ending, Limits},
};

use crate::support::{assert_near, dollars, plan, run, solve};

#[test]
fn the_known_sessions_come_out_to_a_millionth() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("cases/exact-sessions.json")).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let flags = case["flags"].as_array().unwrap();
        let flag = |name: &str| {
            let pair = flags.chunks(2).find(|pair| pair[0] == name)?;
            pair[1].as_str()?.parse::<u32>().ok()
        };
        let limits = (Limits::default().shooters(flag("--shooters").map(u64::from)))
            .rolls(flag("--rolls").map(u64::from))
            .stop_win(flag("--stop-win").map(|win| dollars(win.into())));
        let summary = solve(&plan(
            case["strategy"].as_str().unwrap(),
            flag("--bankroll").unwrap().into(),
            limits,
        ));
        let found = [
            ("mean_net", summary.mean_net()),
            ("sd_net", summary.sd_net()),
            ("p_ahead", summary.p_ahead()),
            ("p_broke", summary.p_broke()),
            ("p_stalled", summary.p_stalled()),
            ("mean_rolls", summary.mean_rolls()),
        ];
        for (key, value) in found {
            assert_near(value, case["expect"][key].as_f64().unwrap(), 1e-6);
        }
        let Basis::Exact { unresolved } = *summary.basis() else {
            panic!("not exact")
        };
        let resolved: f64 = summary
            .distribution()
            .points()
            .iter()
            .map(|(_, chance)| chance)
            .sum();
        assert!(unresolved < 1e-12);
        assert_near(resolved + unresolved, 1.0, 1e-13);
    }
}

#[test]
fn gamblers_ruin_matches_its_closed_form() {
    let odds_against: f64 = 251.0 / 244.0;
    for (units, goal) in [(1, 2), (7, 10), (20, 30)] {
        let limits = Limits::default().stop_win(dollars(5 * i64::from(goal - units)));
        let summary = solve(&plan("bet 5 on pass", 5 * i64::from(units), limits));
        let success = (1.0 - odds_against.powi(units)) / (1.0 - odds_against.powi(goal));
        assert_near(summary.p_ahead(), success, 1e-11);
        assert_near(summary.p_broke(), 1.0 - success, 1e-11);
    }
}

#[test]
fn a_hand_lasts_as_long_as_is_known() {
    let summary = solve(&plan("", 500, Limits::default().shooters(1)));
    assert_near(summary.mean_rolls(), 1671.0 / 196.0, 1e-9);
    // Ethier and Hoppe, "A world record in Atlantic City and the length of the shooter's hand at craps".
    let record = solve(&plan("", 500, Limits::default().shooters(1).rolls(153)));
    let (_, chance) = record
        .endings()
        .find(|(ending, _)| *ending == Ending::Rolls)
        .unwrap();
    assert_near(1e-9 / chance, 5.59, 0.005);
}

#[test]
fn no_way_of_betting_changes_the_edge() {
    let systems = [
        "bet max(5, cash / 10) on pass",
        "var w = 5\nif lost(pass): w = 2 * w\nif won(pass): w = 5\nbet min(w, cash) on pass",
        "if shooter_profit < 10 and profit > -30: bet 5 on come",
    ];
    for system in systems {
        assert_near(
            solve(&plan(system, 100, Limits::default().rolls(12)))
                .edge()
                .unwrap(),
            7.0 / 495.0,
            1e-9,
        );
    }
    let odds = plan(
        "bet 10 on pass\nbet max on pass odds",
        100_000,
        Limits::default().shooters(1),
    );
    assert_near(solve(&odds).edge().unwrap(), 7.0 / 1870.0, 1e-9);
}

#[test]
fn a_fire_bet_is_played_out_to_its_known_chances() {
    let summary = solve(&plan("bet 1 on fire", 500, Limits::default().rolls(1)));
    let known = [
        (24, 0.008_798_178),
        (249, 0.001_639_933),
        (999, 0.000_162_435),
    ];
    for ((net, chance), (pays, expected)) in summary.distribution().points()[1..].iter().zip(known)
    {
        assert_eq!(*net, dollars(pays));
        assert_near(*chance, expected, 1e-9);
    }
}

#[test]
fn auto_is_exact_when_it_can_be_and_says_why_when_it_cannot() {
    let endless =
        "list seen = 0\nadd roll to seen\nif len(seen) > 200: drop first from seen\nbet 5 on pass";
    let plans =
        ["bet 5 on pass", endless].map(|text| plan(text, 500, Limits::default().shooters(2)));
    let report = run(&Analysis::new(plans).sessions(100)).unwrap();
    assert!(report.summaries()[0].sample().is_none());
    assert_eq!(
        report.summaries()[1].sample().unwrap().overrun,
        Some(Overrun::States)
    );
    assert!(report.differences()[0].margin.is_some());
}

#[test]
fn results_spread_too_wide_are_refused_before_memory_is_taken() {
    let wide = "bet 1 on two\nbet 5000 on fire\nbet 5000 on all";
    let analysis =
        Analysis::new([plan(wide, 1_000_000_000, Limits::default())]).method(Method::Exact);
    assert!(matches!(run(&analysis), Err(Error::OverBudget { .. })));
}

#[test]
fn a_mistake_that_some_sessions_reach_is_reported() {
    let rare = "var wins = 0\nif won(two): wins = wins + 1\nbet 1 + 0 / (6 - wins) on two";
    let analysis =
        Analysis::new([plan(rare, 500, Limits::default().rolls(8))]).method(Method::Exact);
    assert!(
        run(&analysis)
            .unwrap_err()
            .to_string()
            .contains("line 3, before roll 7")
    );
}
