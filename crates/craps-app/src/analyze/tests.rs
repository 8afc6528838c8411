//! What only the page asks of an analysis.

use tumbledown_request::{InMemory, Report, Request, UNWATCHED};

use super::{command::Analyze, study::Study};

fn study(settings: &[(&str, &str)]) -> Study {
    let request = Analyze::read(settings.iter().copied()).unwrap();
    request.prepare(&InMemory::new(7.into())).unwrap()
}

#[test]
fn any_number_of_workers_gives_the_answer_of_one_run_even_past_one_batch() {
    let study = study(&[
        ("strategy", "pass-line"),
        ("sweep", "unit=5..38:1"),
        ("method", "simulate"),
        ("sessions", "151"),
        ("shooters", "1"),
    ]);
    let whole = study.clone().run(UNWATCHED).unwrap().to_json().unwrap();
    for (workers, ranges) in [(1, 5), (3, 15)] {
        let unfinished = study.clone().begin(1 << 24, workers, UNWATCHED).unwrap();
        let play = |range| study.play(range, 1 << 24, UNWATCHED).unwrap();
        let totals = Vec::from_iter(unfinished.ranges.iter().map(play));
        assert_eq!(totals.len(), ranges);
        let merged = unfinished.finish(totals.iter().map(Vec::as_slice)).unwrap();
        assert_eq!(merged.to_json().unwrap(), whole);
    }
}

fn sentences(settings: &[(&str, &str)]) -> [String; 2] {
    let report = study(&[settings, &[("rolls", "1")]].concat()).run(UNWATCHED);
    let view = serde_json::json!(report.unwrap().view());
    ["headline", "catch"].map(|key| view[key].as_str().unwrap().to_owned())
}

/// The pass line wins 244 games in 495, and don't pass 949 in 1,980.
#[test]
fn the_headline_names_the_leader_and_the_catch_names_the_cost() {
    assert_eq!(
        sentences(&[
            ("strategy", "dont-pass"),
            ("strategy", "pass-line"),
            ("set", "unit=100")
        ]),
        [
            "pass-line walks away ahead most often: in 49.3% of sessions.",
            "On average every one loses, from $1.36 a session with dont-pass to $1.41 with pass-line."
        ]
    );
    assert_eq!(
        sentences(&[
            ("strategy", "pass-line"),
            ("bankroll", "10"),
            ("stop-win", "10")
        ]),
        [
            "pass-line reaches the goal in 49.3% of sessions.",
            "It runs out of money in 50.7%, and loses half or more in 50.7%. \
             On average it loses $0.14 a session."
        ]
    );
}

#[test]
fn a_system_that_never_bets_neither_leads_nor_breaks_even() {
    let settings = [
        ("strategy", "pass-line"),
        ("sweep", "unit=1,100"),
        ("rank-by", "average"),
    ];
    assert_eq!(
        sentences(&settings),
        [
            "pass-line unit=100 has the best average: -$1.41 a session.",
            "On average it loses $1.41 a session."
        ]
    );
}
