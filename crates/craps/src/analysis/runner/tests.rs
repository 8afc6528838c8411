//! The fast path against its plain twin.

#[path = "../../../tests/table/random.rs"]
mod random;

use proptest::prelude::*;

use super::Runner;
use crate::{
    analysis::interpreter::{self, Counts, Course},
    session::{Limits, Plan, SessionDice},
    strategy,
    table::{Money, Rules},
};

fn assert_twins_agree(plan: &Plan, seed: u64, budget: usize) {
    let dice = SessionDice::new(&seed.into());
    let mut runner = Runner::new(plan, dice, budget);
    let mut counts = Counts::new(plan);
    for session in 1..=150 {
        let (mut player, mut course) = (plan.program.start.clone(), Course::default());
        let ending = interpreter::finish(
            plan,
            &mut player,
            &mut dice.of(session),
            &mut course,
            &mut counts,
        );
        course.require(plan.rules().minimum());
        assert_eq!(course.net, player.net());
        assert_eq!(
            runner.play(session).unwrap(),
            (ending.unwrap(), course),
            "session {session}"
        );
    }
    assert_eq!(runner.into_counts(), counts);
}

proptest! {
    #![proptest_config(random::seeded(400))]

    #[test]
    fn remembered_steps_equal_the_interpreter_session_by_session(
        (text, table) in random::strategy_and_table(7),
        bankroll in random::bankroll(),
        (shooters, rolls, win, loss) in random::terms(60),
        budget in prop_oneof![0..200_000_usize, Just(usize::MAX)],
        seed: u64,
    ) {
        let limits = Limits::default().shooters(shooters).rolls(rolls);
        let limits = limits.stop_win(win.map(Money::dollars)).stop_loss(loss.map(Money::dollars));
        let strategy = strategy::Strategy::parse("random", &text).unwrap();
        let rules = Rules::from_toml("random", &table).unwrap();
        let plan = Plan::new(&strategy, &rules, Money::from_cents(bankroll), limits).unwrap();
        assert_twins_agree(&plan, seed, budget);
    }
}

#[test]
fn amounts_too_large_for_a_link_take_the_longer_way() {
    let rules = Rules::from_toml("high", "maximum = 1_000_000_000_000").unwrap();
    for stake in ["3_000_000", "30_000_000", "300_000_000_000"] {
        let text = format!("bet {stake} on pass\nif profit > 0: bet {stake} on two");
        let strategy = strategy::Strategy::parse("whale", &text).unwrap();
        let plan = Plan::new(&strategy, &rules, Money::LIMIT, Limits::default()).unwrap();
        assert_twins_agree(&plan, 1, usize::MAX);
    }
}
