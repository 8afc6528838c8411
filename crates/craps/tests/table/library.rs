//! The built-in strategies bet as their systems say.

use tumbledown_craps::{
    analysis::RemarkKind,
    session::{Limits, Plan},
    strategy::{BuiltIn, Strategy},
    table::Rules,
};

use crate::support::{Played, dollars, play, simulate};

fn built_in(name: &str, pairs: &str) -> Played {
    play(BuiltIn::named(name).unwrap().text(), pairs)
}

#[test]
fn progressions_follow_their_published_sequences() {
    let cases: [(&str, &str, &[i64]); 8] = [
        ("martingale", "LLLWW", &[10, 20, 40, 80, 10]),
        ("grand-martingale", "LLLWW", &[10, 30, 70, 150, 10]),
        ("paroli", "WWWWLW", &[10, 20, 40, 10, 20, 10]),
        ("fibonacci", "LLLLLWWW", &[10, 10, 20, 30, 50, 80, 30, 10]),
        ("1-3-2-6", "WWWWWLW", &[10, 30, 20, 60, 10, 30, 10]),
        ("d'Alembert", "LLWWWW", &[10, 20, 30, 20, 10, 10]),
        (
            "Oscar's grind",
            "LLLWLWWL",
            &[10, 10, 10, 10, 20, 20, 30, 10],
        ),
        ("labouchere", "LWWWL", &[25, 30, 30, 15, 25]),
    ];
    for (name, results, wagers) in cases {
        let pairs = results.replace('W', "3-4 ").replace('L', "1-1 ");
        assert_eq!(built_in(name, &pairs).wagers("pass"), wagers, "{name}");
    }
}

#[test]
fn the_iron_cross_wins_on_every_total_but_seven() {
    for pair in [
        "1-1", "1-2", "1-3", "1-4", "1-5", "2-6", "3-6", "4-6", "5-6", "6-6",
    ] {
        assert!(
            built_in("iron-cross", &format!("2-2 {pair}")).net > dollars(0),
            "{pair}"
        );
    }
}

#[test]
fn inside_and_across_put_up_the_sums_that_dealers_call() {
    assert_eq!(built_in("inside", "2-2 1-1").table.on_table(), dollars(44));
    assert_eq!(built_in("across", "2-2 1-1").table.on_table(), dollars(64));
}

#[test]
fn molly_and_dolly_stop_at_three_numbers() {
    let pairs = "2-2 2-3 3-3 4-4 4-5";
    assert_eq!(
        built_in("three-point-molly", pairs).table.on_table(),
        dollars(90)
    );
    assert_eq!(
        built_in("three-point-dolly", pairs).table.on_table(),
        dollars(120)
    );
}

#[test]
fn presses_follow_the_hits() {
    assert_eq!(
        built_in("press-and-regress", "2-2 3-3 1-1").stake("place 8"),
        dollars(24)
    );
    assert_eq!(
        built_in("press-and-regress", "2-2 3-3 4-4 1-1").stake("place 8"),
        dollars(12)
    );
    let schedule = built_in("press-schedule", "2-2 3-3 3-3 4-5 4-5 4-5 1-1");
    assert_eq!(
        ["place 6", "place 8", "place 9"].map(|name| schedule.stake(name)),
        [18, 12, 25].map(dollars)
    );
}

#[test]
fn the_hammerlock_spreads_after_one_hit_and_comes_down_after_two() {
    assert_eq!(
        built_in("hammerlock", "2-2 3-3 1-1").table.on_table(),
        dollars(40 + 22)
    );
    assert_eq!(
        built_in("hammerlock", "2-2 3-3 4-5 1-1").table.on_table(),
        dollars(40)
    );
}

#[test]
fn the_five_count_starts_and_ends_on_a_box_number() {
    assert_eq!(
        built_in("five-count", "5-6 2-2 1-1 1-1 1-1 5-6 1-1").wagers("come"),
        [0; 0]
    );
    assert_eq!(
        built_in("five-count", "5-6 2-2 1-1 1-1 1-1 5-6 3-3 1-1").wagers("come"),
        [10]
    );
}

#[test]
fn every_built_in_makes_all_its_bets_and_loses_nothing_to_rounding() {
    for built_in in BuiltIn::all() {
        let name = built_in.name();
        assert!((20..=100).contains(&built_in.description().len()), "{name}");
        let strategy = Strategy::parse(name, built_in.text()).unwrap();
        for minimum in [5, 10, 15, 25] {
            let rules = Rules::standard().with_minimum(dollars(minimum)).unwrap();
            let plan = Plan::new(&strategy, &rules, dollars(200 * minimum), Limits::default());
            for remark in simulate(&plan.unwrap(), 300).remarks() {
                let kind = remark.kind();
                let is_capped = minimum > 5 && kind == RemarkKind::Cut;
                assert!(
                    kind == RemarkKind::ShortOfCash || is_capped,
                    "{name} at ${minimum}: {remark:?}"
                );
            }
        }
    }
}

#[test]
fn every_built_in_meets_any_minimum_on_every_preset_that_has_its_bets() {
    for (preset, minimum) in [
        ("standard", 1),
        ("standard", 12),
        ("standard", 100),
        ("crapless", 15),
        ("bubble", 5),
        ("bubble", 25),
    ] {
        let rules = Rules::preset(preset)
            .unwrap()
            .with_minimum(dollars(minimum))
            .unwrap();
        for built_in in BuiltIn::all() {
            let strategy = Strategy::parse(built_in.name(), built_in.text()).unwrap();
            let place = format!("{} at {rules}", built_in.name());
            let plan = Plan::new(&strategy, &rules, dollars(100_000), Limits::default());
            // A bet whose number is a variable is found to be lacking only in play.
            let played = plan.map_err(|error| error.to_string()).and_then(|plan| {
                let first = plan.replay(&1.into(), 1).find_map(Result::err);
                first.map_or(Ok(plan), |error| Err(error.to_string()))
            });
            match played {
                Err(lacking) => assert!(lacking.contains("a crapless table has no"), "{place}"),
                Ok(plan) => {
                    let summary = simulate(&plan, 10);
                    assert!(summary.sd_net() > 0.0, "{place}");
                    for remark in summary.remarks() {
                        assert_ne!(
                            remark.kind(),
                            RemarkKind::UnderMinimum,
                            "{place}: {remark:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn place_systems_have_the_sums_on_the_table_that_their_descriptions_give() {
    let cases: [(&str, &str, &[i64]); 10] = [
        ("outside", "", &[40]),
        ("two-hits-and-down", "3-3 4-5", &[44, 44, 0]),
        ("inside-regression", "3-3 4-5", &[66, 22, 22]),
        ("squeeze-play", "3-3 5-5 4-5", &[66, 96, 64, 0]),
        // The 6 goes from $12 to $18, $30, $48 and $72.
        (
            "half-press",
            "3-3 3-3 3-3 3-3 3-3",
            &[24, 30, 42, 60, 84, 84],
        ),
        ("power-press", "3-3 3-3 3-3", &[24, 42, 78, 78]),
        ("double-tap", "4-5 4-5 4-5 4-5", &[64, 74, 94, 64, 74]),
        ("hardway-parlay", "3-3 3-3", &[10, 55, 10]),
        ("no-4-no-10", "5-5", &[40, 0]),
        ("continuous-come", "3-3 4-5", &[20, 35, 50]),
    ];
    for (name, pairs, sums) in cases {
        let pairs: Vec<&str> = pairs.split_whitespace().collect();
        for (rolls, &sum) in sums.iter().enumerate() {
            // The last 3 decides nothing but a new come bet, which is counted as it loses.
            let played = built_in(name, &format!("2-2 {} 1-2", pairs[..rolls].join(" ")));
            let come = dollars(if name == "continuous-come" { 5 } else { 0 });
            assert_eq!(
                played.table.on_table() + come,
                dollars(sum),
                "{name} after {rolls}"
            );
        }
    }
}

#[test]
fn place_and_move_keeps_its_place_bets_off_the_point() {
    let played = built_in("place-and-move", "3-3 1-1");
    assert_eq!(
        ["place 5", "place 6", "place 8"].map(|name| played.stake(name)),
        [10, 0, 12].map(dollars)
    );
}
