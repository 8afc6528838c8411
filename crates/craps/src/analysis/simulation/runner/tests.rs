//! The fast path against its plain twin.

use std::ops::ControlFlow;

use proptest::prelude::*;

use super::{Runner, Strands};
use crate::{
    DiceModel,
    analysis::{
        random,
        simulation::interpreter::{Course, Interpreter},
    },
    session::{Limits, Plan, SessionDice},
    strategy,
    table::{Money, Rules},
};

const SESSIONS: u64 = 150;

fn assert_twins_agree(plan: &Plan, seed: u64, budget: usize, sessions: u64) {
    let dice = SessionDice::new(&seed.into(), plan.dice());
    let mut runner = Runner::new(plan, &seed.into(), budget);
    let mut plain_plan = plan.clone();
    plain_plan.program = plan.program.without_shortcuts().into();
    let mut plain = Interpreter::new(&plain_plan);
    for (session, fast) in (1..).zip(runner.play_in_order(1..=sessions)) {
        let (mut player, mut course) = (plan.program.start.clone(), Course::default());
        let mut dice = dice.of(session);
        let ending = loop {
            match plain.turn(&mut player, &mut course).unwrap() {
                ControlFlow::Break(ending) => break ending,
                ControlFlow::Continue(_) => plain.roll(&mut player, dice.roll(), &mut course),
            }
        };
        plain.play_out(&mut player, || dice.roll(), &mut course);
        course.require(plan.rules().minimum());
        assert_eq!(course.net, player.net());
        assert_eq!(fast, Some((ending, course)), "session {session}");
    }
    assert_eq!(runner.into_counts(), plain.counts);
}

proptest! {
    #![proptest_config(random::seeded(400))]

    #[test]
    fn remembered_steps_equal_the_interpreter_session_by_session(
        (text, table) in random::strategy_and_table(7),
        bankroll in random::bankroll(),
        terms in random::terms(60),
        budget in prop_oneof![0..100_000_usize, Just(usize::MAX)],
        sevens in prop_oneof![3 => Just(6), 1 => 3..12_u32],
        seed: u64,
    ) {
        let plan = random_plan(&text, &table, bankroll, terms);
        let plan = plan.with_dice(DiceModel::sevens(sevens, 1).unwrap());
        assert_twins_agree(&plan, seed, budget, SESSIONS);
    }
}

#[test]
fn strands_equal_the_interpreter_session_by_session() {
    let plans = (
        random::strands_and_table(),
        random::bankroll(),
        random::terms(60),
    );
    let with_strands = std::cell::Cell::new(0);
    proptest!(random::seeded(150), |(((text, table), bankroll, terms) in plans)| {
        let plan = random_plan(&text, &table, 4 * bankroll, terms);
        with_strands.set(with_strands.get() + u32::from(Strands::new(&plan).is_some()));
        assert_twins_agree(&plan, 5, 0, 60);
    });
    assert!(
        with_strands.get() >= 50,
        "only {} had strands",
        with_strands.get()
    );
}

#[test]
fn each_way_to_write_double_tap_has_a_strand_for_each_number() {
    for text in [
        strategy::BuiltIn::named("double-tap").unwrap().text(),
        include_str!("../../../../tests/table/systems/double-tap.craps"),
        "if point_on: bet 64 on across\non win across: if hits(it) < 3: press it",
    ] {
        let plan = plan(text, Money::dollars(400), Limits::default().shooters(10));
        assert_eq!(plan.program.strands().len(), 6, "{text}");
        let dice = SessionDice::new(&1.into(), plan.dice());
        let mut strands = Strands::new(&plan).unwrap();
        let played = (1..=100).filter_map(|session| strands.play(dice.of(session)));
        assert!(
            (50..100).contains(&played.count()),
            "some run short of cash"
        );
        assert_twins_agree(&plan, 1, 0, SESSIONS);
    }
}

#[test]
fn strands_are_not_used_where_they_would_hide_a_mistake_or_take_long_to_learn() {
    let has_strands = |lines: &str| {
        let text = format!("var x = 0\nlist seen = 0\nbet 6 on place 6, 8\n{lines}");
        Strands::new(&plan(&text, Money::dollars(400), Limits::default())).is_some()
    };
    assert!(has_strands("x = 1 / (1 + min(hits(place 6), 3))"));
    let numbers = Vec::from_iter((1..=40).map(|number| number.to_string())).join(", ");
    for lines in [
        "x = 1 / (min(hits(place 6), 3) * min(hits(place 8), 3) - 9)",
        "if won(place 6): x = 1\nif won(place 8) and 1 / (x - 1) > 0: seen[0] = 1",
        "if won(place 6) and len(seen) > 0: drop first from seen\nif won(place 8): seen[0] = 1",
        &format!("for a in {numbers}: for b in {numbers}: bet 6 on place 6"),
    ] {
        assert!(!has_strands(lines), "{lines}");
    }
}

fn random_plan(text: &str, table: &str, cents: i64, terms: random::Terms) -> Plan {
    let (shooters, rolls, win, loss) = terms;
    let limits = Limits::default().shooters(shooters).rolls(rolls);
    let limits = limits
        .stop_win(win.map(Money::dollars))
        .stop_loss(loss.map(Money::dollars));
    let strategy = strategy::Strategy::parse("random", text).unwrap();
    let rules = Rules::from_toml("random", table).unwrap();
    Plan::new(&strategy, &rules, Money::from_cents(cents), limits).unwrap()
}

fn plan(text: &str, bankroll: Money, limits: Limits) -> Plan {
    let strategy = strategy::Strategy::parse("edge", text).unwrap();
    let rules = Rules::from_toml("high", "maximum = 1_000_000_000_000").unwrap();
    Plan::new(&strategy, &rules, bankroll, limits).unwrap()
}

#[test]
fn amounts_about_the_reach_of_a_link_are_exact() {
    for stake in [
        "300_000",
        "3_000_000",
        "10_737_418",
        "10_737_419",
        "30_000_000",
        "300_000_000_000",
    ] {
        let text = format!("bet {stake} on pass\nif profit > 0: bet {stake} on two");
        let plan = plan(&text, Money::LIMIT, Limits::default());
        assert_twins_agree(&plan, 1, usize::MAX, SESSIONS);
    }
}

#[test]
fn sessions_longer_than_one_stretch_of_links_stop_on_the_right_roll() {
    let many = Limits::default().shooters(100_000);
    for limits in [
        many.rolls((1 << 15) - 1),
        many.rolls(1 << 15),
        many.rolls((1 << 16) + 1),
        many.rolls(100_000).shooters(5_000),
    ] {
        let plan = plan("bet 10 on pass", Money::dollars(1_000_000), limits);
        assert_twins_agree(&plan, 2, usize::MAX, 3);
    }
}

#[test]
fn a_strategy_that_hovers_about_a_line_takes_the_turn_for_its_side() {
    let text =
        "if profit > 10: bet 15 on field\nif profit < -10: bet 5 on any seven\nbet 10 on pass";
    let plan = plan(text, Money::dollars(1_000), Limits::default());
    assert_twins_agree(&plan, 3, usize::MAX, SESSIONS);
}
