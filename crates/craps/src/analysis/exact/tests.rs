//! The quick solvers against their plain twin, which takes every state a roll at a time.

use std::{collections::BTreeMap, ops::ControlFlow};

use proptest::prelude::*;

use super::{
    Halt, MarkovChain, NEGLIGIBLE, RestingChances, WorkBudget, play_clockless, play_stepwise,
    stepwise,
};
use crate::{
    DiceModel,
    analysis::{Basis, Summary, automaton::Survey, random},
    session::{Limits, Plan},
    strategy::{BuiltIn, Strategy},
    table::{Money, Rules},
};

/// Returns whether both solvers had an answer within `work`.
fn twins_agree(plan: &Plan, cover: Option<Money>, work: u64) -> bool {
    let mut chain = MarkovChain::new(plan, WorkBudget::QUICK.limited(24 << 20, 1.0), &|_, _| {
        ControlFlow::Continue(())
    });
    chain.cover = cover;
    let Ok(Some(fast)) = chain.attempt(NEGLIGIBLE, work / 8, play_clockless) else {
        return false;
    };
    let fast = fast.summary(plan, chain.grid());
    let mut chain = unfolded(plan, cover);
    let Ok(plain) = chain.attempt(NEGLIGIBLE, work, play_plainly) else {
        return false;
    };
    assert_alike(&fast, &plain.summary(plan, chain.grid()));
    true
}

fn unfolded(plan: &Plan, cover: Option<Money>) -> MarkovChain<'_> {
    let budget = WorkBudget::QUICK.limited(24 << 20, 1.0);
    let mut chain = MarkovChain::new(plan, budget, &|_, _| ControlFlow::Continue(()));
    (chain.cover, chain.survey) = (cover, None);
    chain
}

fn play_plainly(chain: &mut MarkovChain) -> Result<RestingChances, Halt> {
    let findings = stepwise::play(chain, false)?;
    stepwise::play_out(chain, findings)
}

/// Folds what a survey of `steps` finds, and returns the share of states left if both had an answer.
fn folding_and_charting_change_nothing(plan: &Plan, steps: u64, work: u64) -> Option<f64> {
    let mut chain = unfolded(plan, None);
    let plain = chain.attempt(NEGLIGIBLE, work, play_plainly).ok()?;
    let plain = plain.summary(plan, chain.grid());
    let (mut chain, mut survey) = (unfolded(plan, None), Survey::default());
    survey.advance(&mut chain.automaton, |automaton| automaton.steps < steps);
    let left = chain.fold(&survey);
    let fast = chain.attempt(NEGLIGIBLE, work, play_stepwise).ok()?;
    assert_alike(&fast.summary(plan, chain.grid()), &plain);
    Some(left)
}

fn assert_alike(fast: &Summary, plain: &Summary) {
    let mut gaps = BTreeMap::new();
    for (summary, sign) in [(fast, 1.0), (plain, -1.0)] {
        let mut note =
            |what: String, figure: f64| *gaps.entry(what).or_insert(0.0) += sign * figure;
        for (net, chance) in summary.distribution().points() {
            note(net.to_string(), *chance);
        }
        for (ending, chance) in summary.endings() {
            note(ending.key().into(), chance);
        }
        // What is left unresolved can go on for many more rolls.
        let scale = 100.0 * (1.0 + plain.mean_rolls());
        for remark in summary.remarks() {
            note(
                format!("{} {:?}", remark.line(), remark.kind()),
                remark.times_a_session() / scale,
            );
        }
        note("rolls".into(), summary.mean_rolls() / scale);
        note(
            "wagered".into(),
            summary.mean_wagered() / (1e3 * (10.0 + plain.mean_wagered())),
        );
    }
    for (what, gap) in gaps {
        assert!(gap.abs() < 2e-12, "{what} differs by {gap}");
    }
    assert!(unresolved(fast) < 1e-12);
}

fn unresolved(summary: &Summary) -> f64 {
    match summary.basis {
        Basis::Exact { unresolved } => unresolved,
        _ => 1.0,
    }
}

#[test]
fn random_plans_come_out_the_same_with_and_without_a_clock() {
    let plans = (
        random::strategy_and_table(4),
        (random::bankroll(), random::terms(1)),
        proptest::option::weighted(0.2, 1..60_i64),
        prop_oneof![Just(6), 3..12_u32],
    );
    let compared = std::cell::Cell::new(0);
    proptest!(random::seeded(150), |(((text, table), (bankroll, terms), cover, sevens) in plans)| {
        let (shooters, _, win, loss) = terms;
        let limits = Limits::default().shooters(shooters).stop_win(win.map(Money::dollars));
        let limits = limits.stop_loss(loss.map(Money::dollars));
        let strategy = Strategy::parse("random", &text).unwrap();
        let rules = Rules::from_toml("random", &table).unwrap();
        let plan = Plan::new(&strategy, &rules, Money::from_cents(bankroll), limits).unwrap();
        let plan = plan.with_dice(DiceModel::sevens(sevens, 1).unwrap());
        let agreed = twins_agree(&plan, cover.map(Money::dollars), 60_000_000);
        compared.set(compared.get() + u32::from(agreed));
    });
    assert!(
        compared.get() >= 40,
        "only {} were compared",
        compared.get()
    );
}

#[test]
fn long_sessions_between_two_limits_come_out_the_same() {
    let to_goal = |dollars| Limits::default().stop_win(Money::dollars(dollars));
    for (name, bankroll, limits) in [
        ("pass-odds", 200, to_goal(200)),
        ("dont-pass", 150, to_goal(100)),
        ("iron-cross", 100, to_goal(80).stop_loss(Money::dollars(70))),
        ("martingale", 150, to_goal(100)),
    ] {
        let strategy = Strategy::parse(name, BuiltIn::named(name).unwrap().text()).unwrap();
        let plan = Plan::new(
            &strategy,
            &Rules::standard(),
            Money::dollars(bankroll),
            limits,
        )
        .unwrap();
        assert!(twins_agree(&plan, None, 24_000_000_000), "{name}");
    }
}

#[test]
fn sessions_that_may_reach_the_limit_on_rolls_are_left_to_the_clock() {
    let rare_bets = "if shooter_rolls == 60: bet 5 on field";
    for text in ["if profit > -10: bet 5 on pass", rare_bets] {
        let (strategy, five) = (Strategy::parse("slow", text).unwrap(), Money::dollars(5));
        let plan = Plan::new(
            &strategy,
            &Rules::standard(),
            Money::dollars(20),
            Limits::default().stop_win(five + five),
        )
        .unwrap();
        let mut chain =
            MarkovChain::new(&plan, WorkBudget::QUICK, &|_, _| ControlFlow::Continue(()));
        let outcome = chain.attempt(NEGLIGIBLE, 2_000_000_000, play_clockless);
        assert!(matches!(outcome, Ok(None)), "{text}");
    }
}

#[test]
fn random_plans_come_out_the_same_when_folded_in_whole_or_in_part() {
    let plans = (random::strategy_and_table(4), random::bankroll(), 1..14_u64);
    let surveys = prop_oneof![Just(200_000), 0..20_000_u64];
    let folded = std::cell::Cell::new(0);
    proptest!(random::seeded(100), |(((text, table), bankroll, rolls) in plans, steps in surveys)| {
        let strategy = Strategy::parse("random", &text).unwrap();
        let rules = Rules::from_toml("random", &table).unwrap();
        let (bankroll, limits) = (Money::from_cents(bankroll), Limits::default().rolls(rolls));
        let plan = Plan::new(&strategy, &rules, bankroll, limits).unwrap();
        let left = folding_and_charting_change_nothing(&plan, steps, 100_000_000);
        folded.set(folded.get() + u32::from(left.is_some_and(|left| left < 1.0)));
    });
    assert!(folded.get() >= 25, "only {} were folded", folded.get());
}

#[test]
fn rows_that_are_reached_alike_come_out_the_same_when_they_are_summed_once() {
    for (name, sevens) in [("risk-12", 6), ("oscars-grind", 6), ("dalembert", 9)] {
        let strategy = Strategy::parse(name, BuiltIn::named(name).unwrap().text()).unwrap();
        let limits = Limits::default().rolls(40).stop_loss(Money::dollars(90));
        let plan = Plan::new(&strategy, &Rules::standard(), Money::dollars(100), limits).unwrap();
        let plan = plan.with_dice(DiceModel::sevens(sevens, 1).unwrap());
        assert_eq!(
            folding_and_charting_change_nothing(&plan, 0, 10_000_000_000),
            Some(1.0)
        );
    }
}

#[test]
fn a_plan_that_leaves_its_routes_part_of_the_way_comes_out_the_same() {
    let text = "var k = 0\nif roll == 6: k = (k + 1) mod 6\nif rolls == 58 and k == 3: bet 20 on any seven\n\
                if profit > 40: bet 10 on field\nbet 20 on field";
    let (strategy, limits) = (
        Strategy::parse("counts", text).unwrap(),
        Limits::default().rolls(60),
    );
    let plan = Plan::new(&strategy, &Rules::standard(), Money::dollars(1_000), limits).unwrap();
    assert_eq!(
        folding_and_charting_change_nothing(&plan, 0, 10_000_000_000),
        Some(1.0)
    );
}

#[test]
fn wide_rows_near_ruin_and_a_goal_come_out_the_same_by_charted_routes() {
    for name in [
        "three-point-molly",
        "half-press",
        "iron-cross",
        "oscars-grind",
    ] {
        let strategy = Strategy::parse(name, BuiltIn::named(name).unwrap().text()).unwrap();
        let limits = Limits::default().rolls(30).stop_win(Money::dollars(400));
        let plan = Plan::new(&strategy, &Rules::standard(), Money::dollars(203), limits).unwrap();
        let left = folding_and_charting_change_nothing(&plan, 1_500_000, 10_000_000_000);
        assert!(left.is_some_and(|left| left < 1.0), "{name}: {left:?}");
    }
}
