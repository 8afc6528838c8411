//! What a simulation reports.

use std::ops::ControlFlow;

use tumbledown_craps::{
    analysis::{Analysis, Error, MAX_SESSIONS, Method, RemarkKind},
    session::{Limits, Plan},
    strategy::Strategy,
    table::Rules,
};

use crate::support::{assert_near, dollars, plan, run, simulate, simulation, solve};

#[test]
fn the_best_and_the_worst_session_can_be_replayed() {
    let plan = plan(
        "bet 10 on pass\nbet max on pass odds",
        1_000,
        Limits::default(),
    );
    let summary = simulate(&plan, 500);
    let sample = summary.sample().unwrap();
    for (session, net) in [sample.best, sample.worst] {
        let mut replay = plan.replay(&"tests".into(), session);
        replay.by_ref().for_each(drop);
        assert_eq!(replay.net(), net);
    }
    assert_eq!(summary.distribution().points()[0].0, sample.worst.1);
}

#[test]
fn strategies_side_by_side_see_the_same_dice() {
    let plans = [
        "bet 10 on pass",
        "bet 10 on pass\nbet 10 on pass odds",
        "bet 10 on pass\nbet 5 on any seven",
    ];
    let plans = plans.map(|text| plan(text, 5_000, Limits::default()));
    let report = run(&simulation(&plans, 2_000)).unwrap();
    assert_eq!(report.summaries()[1], simulate(&plans[1], 2_000));
    assert_eq!(
        report.summaries()[0].mean_rolls(),
        report.summaries()[2].mean_rolls()
    );
    let [odds, sevens, _] = report.differences() else {
        panic!("three pairs")
    };
    assert!(!sevens.within_noise);
    let twins = run(&simulation(&[plans[0].clone(), plans[0].clone()], 100)).unwrap();
    assert_eq!(twins.differences()[0].margin, Some(0.0));
    assert!(twins.differences()[0].within_noise);
    // The odds cost nothing, and on shared dice nothing else differs.
    assert!(odds.within_noise && odds.margin < Some(0.001));
}

#[test]
fn lines_are_named_for_what_went_wrong_there() {
    let strategy = "bet 5 on pass\nbet 9x on pass odds\nbet 5 on place 6\nbet 2 on field\nif roll == 13: bet 5 on come\npress hard 4 by 1\nbet 4000 on big 6";
    let plan = plan(strategy, 500, Limits::default().rolls(3));
    let expected = [
        (2, RemarkKind::Cut),
        (3, RemarkKind::Uneven),
        (4, RemarkKind::NeverMade),
        (4, RemarkKind::UnderMinimum),
        (5, RemarkKind::NeverMade),
        (6, RemarkKind::NotUp),
        (7, RemarkKind::NeverMade),
        (7, RemarkKind::ShortOfCash),
    ];
    for summary in [solve(&plan), simulate(&plan, 200)] {
        let found: Vec<_> = summary
            .remarks()
            .iter()
            .map(|remark| (remark.line(), remark.kind()))
            .collect();
        assert_eq!(found, expected);
        assert_near(summary.remarks()[3].times_a_session(), 3.0, 1e-9);
    }
}

#[test]
fn the_bankroll_needed_and_the_drawdown_follow_the_losses() {
    // Three bets on the 2 all lose 92% of the time, and leaving needs the $5 minimum too.
    let twos = |bankroll| {
        simulate(
            &plan("bet 10 on two", bankroll, Limits::default().rolls(3)),
            2_000,
        )
    };
    assert_eq!(twos(500).sample().unwrap().worst_drawdown, dollars(30));
    assert_eq!(twos(500).bankroll_needed(), Some(dollars(35)));
    assert_eq!(twos(20).bankroll_needed(), Some(dollars(35)));
}

#[test]
fn a_distribution_is_binned_beyond_a_hundred_thousand_values() {
    let strategy = Strategy::parse("plain", "bet 7 on field").unwrap();
    let bubble = Rules::preset("bubble").unwrap();
    let noisy = Strategy::parse(
        "noisy",
        "var x = 1\nx = (x * 37 + 100 * roll) mod 4001.01\nbet 5 + x on field",
    )
    .unwrap();
    let plans = [strategy, noisy]
        .map(|one| Plan::new(&one, &bubble, dollars(50_000), Limits::default().rolls(14)).unwrap());
    let report = run(&simulation(&plans, 150_000)).unwrap();
    let [few, many] = report.summaries() else {
        panic!("two plans")
    };
    assert!(!few.distribution().is_binned() && many.distribution().is_binned());
    let points = many.distribution().points();
    assert!(points.len() <= 100_000);
    assert_near(
        points
            .iter()
            .map(|(net, chance)| net.to_f64() * chance)
            .sum(),
        many.mean_net(),
        4.0 * many.sd_net() / 150_000_f64.sqrt(),
    );
}

#[test]
fn a_strategy_that_never_ends_is_refused_by_every_method() {
    let idle = plan("", 500, Limits::default().stop_win(dollars(100)));
    for method in [Method::Exact, Method::Simulate] {
        assert!(matches!(
            run(&Analysis::new([idle.clone()]).method(method)),
            Err(Error::Endless { .. })
        ));
    }
}

#[test]
fn counts_are_checked_and_a_run_can_be_cancelled() {
    let plans = [plan("bet 5 on pass", 500, Limits::default())];
    assert_eq!(run(&simulation(&plans, 0)), Err(Error::Sessions(0)));
    assert_eq!(
        run(&simulation(&plans, MAX_SESSIONS + 1)),
        Err(Error::Sessions(MAX_SESSIONS + 1))
    );
    for method in [Method::Exact, Method::Simulate] {
        let analysis = simulation(&plans, MAX_SESSIONS).method(method);
        assert_eq!(
            analysis.run(&1.into(), |_, _| ControlFlow::Break(())),
            Err(Error::Cancelled)
        );
    }
}

#[test]
fn a_long_strategy_that_never_ends_is_refused_without_playing_a_million_rolls() {
    let padding = "+0".repeat(400);
    let text = format!(
        "list l = {}1\nfor a in l\nfor b in 1, 2, 3, 4, 5, 6, 7: bet 0{padding} on pass odds\nend",
        "1, ".repeat(999)
    );
    let idle = plan(&text, 500, Limits::default().stop_win(dollars(100)));
    assert!(matches!(
        run(&Analysis::new([idle])),
        Err(Error::TooSlow { .. })
    ));
}
