//! `on win` and its kin, the forgiving spellings, and systems as players word them.

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use tumbledown_craps::{analysis::RemarkKind, session::Limits, table::TableEvent};

use crate::support::{assert_near, dollars, events, mistake, plan, play, simulate, solve};

const BETS: &str = "bet 10 on pass, field\nbet 5 on come, hard 6\nbet 20 on lay 4, 10\nif point_on: bet 44 on inside\n";

/// Groups, with their bets in the order of the layout.
const GROUPS: [(&str, &[&str]); 6] = [
    ("inside", &["place 5", "place 6", "place 8", "place 9"]),
    ("place 6, 8", &["place 6", "place 8"]),
    ("field", &["field"]),
    ("lay 4, 10", &["lay 4", "lay 10"]),
    (
        "pass, place 9, hard 6, field",
        &["pass", "place 9", "hard 6", "field"],
    ),
    (
        "inside except (5 + 0 * roll)",
        &["place 6", "place 8", "place 9"],
    ),
];

const ACTIONS: [&str; 5] = [
    "press it by 6",
    "half press it",
    "remove it",
    "parlay it",
    "keep 5 + winnings(it) on any craps",
];

/// Returns a rule, and the same with nothing but `if` and a variable.
fn both_forms(
    is_win: bool,
    group: (&str, &[&str]),
    (nth, repeats): (u8, bool),
    action: &str,
) -> [String; 2] {
    let (word, fact) = if is_win {
        ("hit", "won")
    } else {
        ("loss", "lost")
    };
    let (head, is_due) = match (nth, repeats) {
        (0, _) => (
            if is_win { "win" } else { "loss" }.to_owned(),
            "true".to_owned(),
        ),
        (_, false) => (format!("{word} {nth} of"), format!("n == {nth}")),
        (_, true) => (format!("every {nth} {word} of"), format!("n == {nth}")),
    };
    let again = if repeats && nth > 0 {
        format!("if n == {nth}: n = 0\n")
    } else {
        String::new()
    };
    let each = group.1.iter().map(|bet| {
        let action = action
            .replace(" it", &format!(" {bet}"))
            .replace("(it)", &format!("({bet})"));
        format!("if {fact}({bet})\nn = n + 1\nif {is_due}: {action}\n{again}end\n")
    });
    [
        format!("on {head} {}: {action}\n{BETS}", group.0),
        format!(
            "var n = 0\n{}if seven_out: n = 0\n{BETS}",
            String::from_iter(each)
        ),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 120, rng_seed: RngSeed::Fixed(26), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_rule_on_wins_plays_as_its_long_form_does(
        is_win: bool, group in select(&GROUPS[..]), count in (0..4_u8, any::<bool>()), action in select(&ACTIONS[..]),
    ) {
        let plans = both_forms(is_win, group, count, action).map(|text| plan(&text, 2_000, Limits::default().rolls(60)));
        let [short, long] = plans.each_ref().map(|plan| {
            let entries = (1..=3).flat_map(|session| plan.replay(&"rules".into(), session));
            Vec::from_iter(entries.flat_map(|entry| events(&entry.unwrap())))
        });
        prop_assert_eq!(short, long);
        // A simulation remembers its states, so this shows that they keep what a rule needs.
        let [short, long] = plans.each_ref().map(|plan| simulate(plan, 30));
        prop_assert_eq!(short.distribution(), long.distribution());
    }
}

#[test]
fn a_rule_that_counts_hits_is_solved_exactly() {
    let bets = "if point_on: bet 6 on place 6, 8\n";
    let short = format!("on every 2 hits of place 6, 8: bet 5 on field\n{bets}");
    let long = format!(
        "var odd = false\nif won(place)\nif odd: bet 5 on field\nodd = not odd\nend\nif seven_out: odd = false\n{bets}"
    );
    let [short, long] =
        [short, long].map(|text| solve(&plan(&text, 100, Limits::default().shooters(2))));
    assert_near(short.mean_net(), long.mean_net(), 1e-9);
    assert_near(short.p_ahead(), long.p_ahead(), 1e-11);
}

#[test]
fn a_press_that_repeats_with_no_win_between_gets_a_remark() {
    let is_remarked = |press: &str| {
        let plan = plan(
            &format!("if point_on: bet 44 on inside\n{press}"),
            5_000,
            Limits::default().rolls(8),
        );
        let found = [solve(&plan), simulate(&plan, 2_000)];
        let [exact, simulated] = found.map(|it| {
            it.remarks()
                .iter()
                .any(|it| it.kind() == RemarkKind::PressedAgain)
        });
        assert_eq!(exact, simulated);
        exact
    };
    assert!(is_remarked("if hits(inside) mod 2 == 1: press inside"));
    assert!(!is_remarked("on every 2 hits of inside: press it"));
    assert!(!is_remarked(
        "if not was_come_out and roll in 5, 9: press inside"
    ));
    assert!(!is_remarked("if lost(field): press inside\nbet 5 on field"));
    let played = play("bet 6 on place 6\npress place 6", "2-2 3-3 2-3");
    let again = played
        .events
        .iter()
        .filter(|it| matches!(it, TableEvent::PressedAgain { .. }));
    assert_eq!(again.count(), 1);
}

#[test]
fn a_forgiving_spelling_does_what_the_plain_one_does() {
    for (said, plain) in [
        ("bet $110 inside", "bet 110 on inside"),
        ("$64 across", "bet 64 on across"),
        ("lay 51 on 10", "bet 51 on lay 10"),
        ("buy the 4 and 10 for $20 each", "bet 20 on buy 4, 10"),
        ("place 12 on the six and eight", "bet 12 on place 6, 8"),
        ("place $44 inside", "bet 44 on inside"),
        ("put 10 on the field", "bet 10 on field"),
        ("take down place 9", "remove place 9"),
        ("take the place 9 down", "remove place 9"),
        (
            "bet 15 on pass, dont pass",
            "bet 15 on pass\nbet 15 on dont pass",
        ),
        (
            "bet 6 on place 6, 8, field and hard 4",
            "bet 6 on place 6, 8\nbet 6 on field\nbet 6 on hard 4",
        ),
        ("turn off place 9", "call place 9 off"),
        ("regress place 9 to 5", "resize place 9 to 5"),
        ("press place 9 to 25", "resize place 9 to 25"),
        (
            "on the second hit of place 9: press it",
            "on hit 2 of place 9: press it",
        ),
        (
            "on every other hit of place 9: press it",
            "on every 2 hits of place 9: press it",
        ),
        (
            "on 3rd hit of place 9: press it",
            "on hit three of place 9: press it",
        ),
        (
            "on hit place 9\npress it\nend",
            "if won(place 9): press place 9",
        ),
    ] {
        let [said, plain] = [said, plain].map(|line| {
            play(
                &format!("bet 10 on place 9\n{line}"),
                "2-2 4-5 4-5 4-5 3-3 3-4",
            )
            .events
        });
        assert_eq!(said, plain);
    }
    for (said, phrase) in [
        ("lay 44 on inside", "no bet to lay"),
        ("place 6", "the amount and the number"),
        ("bet 22 on inside each", "whole group"),
        ("press it", "`on win"),
        ("on win place 6: press it one unit", "proper_unit(it)"),
        ("on hit 0 of inside: stop", "from 1 up"),
        ("on hit rolls of inside: stop", "fixed whole number"),
        ("on seven out: stop", "`if seven_out:`"),
        ("after 2 hits take it down", "`on hit 2 of inside:`"),
    ] {
        let message = mistake(said).to_string();
        assert!(message.contains(phrase), "{message}");
    }
}

/// Each net was worked out by hand. The hand is a point of 4, then 6, 8, 6, 9, 6 and a seven-out.
#[test]
fn systems_as_players_word_them_play_as_they_are_meant() {
    for (words, text, net) in [
        (
            "Place the 6 and 8 for $12, and press every other hit",
            "if point_on: place 6 and 8 for $12 each\non every other hit of place 6, 8: press it",
            14 + 14 + 14 + 14 - 24 - 24,
        ),
        (
            "$110 inside, one hit, then regress to $44",
            "if point_on and hits(inside) == 0: bet $110 inside\non hit 1 of inside: regress inside to $44",
            35 + 14 * 4 - 44,
        ),
        (
            "$64 across, two hits and down",
            "if point_on and hits(across) < 2: $64 across\non the second hit of across: take down across",
            14 + 14,
        ),
        (
            "Collect the first hit, then press a unit on each",
            "if point_on: place 12 on 6\non win place 6: if hits(it) > 1: press it by proper_unit(it)",
            14 + 14 + 21 - 24,
        ),
        (
            "Full press once, then same bet",
            "if point_on: place 12 on 6, 8\nfor n in 6, 8: on first hit of place n: full press it",
            14 + 14 + 28 + 28 - 48,
        ),
        (
            "Lay the 10 for $40, and take it down after it wins",
            "if rolls == 0: lay 40 on 10\non win lay 10: take it down",
            19,
        ),
        (
            "Doey-don't with $30 odds",
            "bet 10 on pass, don't pass\nbet 30 on pass odds",
            -30,
        ),
        (
            "Field martingale",
            "var wager = 5\non loss field: wager = wager * 2\non win field: wager = 5\nbet wager on field",
            5 - 5 - 10 - 20 + 40 - 5 - 10,
        ),
        (
            "Turn the 6 off after two hits",
            "if point_on: place 30 on the six\non hit 2 of place 6: turn it off",
            35 + 35,
        ),
        (
            "Each hit on the 6 buys $5 more of the 5 and 9",
            "if point_on: place 30 on 6\non win place 6: keep stake(place 5) + 5 on place 5\non win place 6: keep stake(place 9) + 5 on place 9",
            3 * 35 + 14 - 30 - 30,
        ),
    ] {
        assert_eq!(
            play(text, "1-3 2-4 3-5 2-4 4-5 2-4 3-4").net,
            dollars(net),
            "{words}"
        );
    }
}

#[test]
fn opening_bets_are_those_of_the_come_out_and_of_the_point_that_follows() {
    let opening = |text| {
        let stages = plan(text, 500, Limits::default())
            .opening_bets()
            .into_iter();
        let bets = stages.flat_map(|it| {
            it.bets
                .into_iter()
                .map(move |(bet, stake)| format!("{} {stake} {bet}", it.rolls))
        });
        Vec::from_iter(bets)
    };
    assert_eq!(
        opening("bet 10 on pass, field\nbet max on odds"),
        ["0 $10 pass", "0 $10 field", "1 $30 pass odds"]
    );
    assert_eq!(
        opening("if shooter_rolls >= 3: bet 6 on place 6"),
        ["3 $6 place 6"]
    );
    assert!(opening("bet 1 on pass").is_empty());
}
