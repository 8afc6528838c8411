//! An analysis in parts, and within a budget that the caller sets.

use std::ops::{ControlFlow, RangeInclusive};

use tumbledown_craps::{
    analysis::{Analysis, Error, Overrun, Part},
    session::Limits,
    strategy::Strategy,
};

use crate::support::{dollars, plan, run, simulation};

fn go_on(_: u64, _: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// One plan that is solved exactly, between two that are not.
fn mixed() -> Analysis {
    let limits = Limits::default().shooters(2).stop_win(dollars(40));
    let remembers = "list seen = 0\nadd roll to seen\nbet 5 on field";
    let texts = [
        remembers,
        "bet 5 on pass",
        &format!("{remembers}\nbet 9x on pass odds\nbet 5 on pass"),
    ];
    Analysis::new(texts.map(|text| plan(text, 60, limits)))
        .sessions(500)
        .memory(3 << 20)
}

fn part(seed: &str, sessions: RangeInclusive<u64>) -> Part {
    mixed()
        .simulate_part(&seed.into(), &[0, 2], sessions, go_on)
        .unwrap()
}

#[test]
fn parts_sent_as_bytes_merge_in_any_order_to_the_report_of_one_run() {
    let draft = mixed().begin(&"tests".into(), go_on).unwrap();
    assert_eq!(draft.unsolved(), [0, 2]);
    let sent = [201..=500, 1..=1, 2..=200].map(|sessions| part("tests", sessions).to_bytes());
    let parts = sent.iter().map(|bytes| Part::from_bytes(bytes).unwrap());
    assert_eq!(draft.finish(parts), run(&mixed()));
}

#[test]
fn parts_that_are_missing_repeated_or_of_another_seed_are_refused() {
    let draft = mixed().begin(&"tests".into(), go_on).unwrap();
    let seconds = [
        ("tests", 252..=500),
        ("tests", 250..=500),
        ("tests", 251..=499),
        ("other", 251..=500),
    ];
    for (seed, sessions) in seconds {
        let parts = [part("tests", 1..=250), part(seed, sessions)];
        assert_eq!(draft.clone().finish(parts), Err(Error::Parts));
    }
    for (plans, sessions) in [([0], 0..=5), ([0], 1..=501), ([3], 1..=5)] {
        let refused = mixed().simulate_part(&1.into(), &plans, sessions, go_on);
        assert_eq!(refused.unwrap_err(), Error::Parts);
    }
}

#[test]
fn damaged_bytes_are_refused() {
    let bytes = part("tests", 1..=3).to_bytes();
    for place in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[place] ^= 1;
        assert!(Part::from_bytes(&changed).is_err() && Part::from_bytes(&bytes[..place]).is_err());
    }
}

#[test]
fn a_small_budget_ends_an_exact_attempt_and_changes_no_simulated_figure() {
    let plans = [plan("bet 5 on pass\nbet 5 on come", 500, Limits::default())];
    let auto = Analysis::new(plans.clone()).sessions(50);
    let overrun = |analysis| {
        run(&analysis).unwrap().summaries()[0]
            .sample()
            .unwrap()
            .overrun
    };
    assert!(matches!(
        overrun(auto.clone().memory(10_000)),
        Some(Overrun::States | Overrun::Amounts)
    ));
    // So little work runs out while the states are still being found.
    assert_eq!(overrun(auto.work(1e-6)), Some(Overrun::States));
    let simulated = simulation(&plans, 200);
    assert_eq!(run(&simulated.clone().memory(0)), run(&simulated));
}

#[test]
fn a_diagnostic_gives_its_columns_in_characters() {
    let mistake = Strategy::parse("typo", "\u{feff}# é\r\n\tbet 10 on feild # é").unwrap_err();
    assert_eq!((mistake.line(), mistake.columns()), (2, 11..16));
}
