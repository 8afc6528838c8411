//! A simulated average comes from what each stake is expected to lose.

use std::ops::ControlFlow;

use tumbledown_craps::{
    DiceModel,
    session::{Limits, Plan},
    strategy::{BuiltIn, Strategy},
    table::Rules,
};

use crate::support::{assert_near, dollars, plan, rules, simulate, simulation, solve};

/// Returns for how many seeds in 100 the interval holds the exact average.
fn coverage(plan: &Plan, sessions: u64) -> usize {
    let truth = solve(plan).mean_net();
    let analysis = simulation(std::slice::from_ref(plan), sessions).without_bankroll_search();
    let holds = |&seed: &u64| {
        let report = analysis.run(&seed.into(), |_, _| ControlFlow::Continue(()));
        let summary = report.unwrap().summaries()[0].clone();
        (summary.mean_net() - truth).abs() <= summary.sample().unwrap().margin.unwrap()
    };
    (1..=100).filter(holds).count()
}

#[test]
fn the_interval_holds_the_truth_for_nine_seeds_in_ten_with_jackpots_too() {
    let one_shooter = Limits::default().shooters(1);
    let built_in = |name| BuiltIn::named(name).unwrap().text();
    for (text, bankroll, limits) in [
        ("bet 5 on fire", 500, one_shooter),
        ("bet 1 on all\nbet 1 on repeater 6", 500, one_shooter),
        ("bet 5 on hop 6 6", 500, Limits::default().rolls(1)),
        (built_in("martingale"), 10_000, one_shooter),
        (built_in("pass-odds"), 100, Limits::default().shooters(2)),
        (
            built_in("iron-cross"),
            100,
            one_shooter.stop_win(dollars(20)),
        ),
    ] {
        let held = coverage(&plan(text, bankroll, limits), 500);
        assert!(held >= 90, "{held} in 100 for {text}");
    }
}

#[test]
fn a_fire_bet_costs_its_edge_whether_or_not_it_came_up() {
    let summary = simulate(
        &plan("bet 5 on fire", 500, Limits::default().shooters(1)),
        20,
    );
    assert_near(summary.mean_net(), -1.038, 0.001);
}

#[test]
fn rounding_commission_calls_and_loaded_dice_are_all_charged() {
    let texts = [
        "bet 5 on place 6\nbet 7 on buy 4\nbet 7 on lay 5",
        "bet 5 on pass\nbet 3 on pass odds\nbet 5 on come\nbet 3 on come odds",
        "bet 5 on dont pass\nif point == 4: remove dont pass\nbet 5 on dont come",
        "bet 5 on pass\nif point == 6: keep 20 on pass\nbet 5 on put 9\nbet 5 on horn",
        "bet 6 on place 8\nbet 1 on hard 8\ncall place 8 on\nbet 1 on small",
    ];
    let tables = [Rules::standard(), rules("commission_up_front = true")];
    let dice = [
        DiceModel::fair(),
        DiceModel::faces([1, 1, 1, 1, 2, 3], [1; 6]).unwrap(),
    ];
    for (text, (table, dice)) in texts
        .iter()
        .flat_map(|text| tables.iter().zip(&dice).map(move |terms| (text, terms)))
    {
        let strategy = Strategy::parse("test", text).unwrap();
        let plan = Plan::new(&strategy, table, dollars(200), Limits::default().rolls(5)).unwrap();
        let plan = plan.with_dice(dice.clone());
        let simulated = simulate(&plan, 20_000);
        let margin = simulated.sample().unwrap().margin.unwrap();
        assert_near(simulated.mean_net(), solve(&plan).mean_net(), 2.0 * margin);
        assert!(
            margin < 0.5 * simulated.sd_net() / 20_000_f64.sqrt(),
            "{text}"
        );
    }
}

#[test]
fn one_session_has_no_interval() {
    let plan = plan("bet 10 on field", 1_000, Limits::default());
    assert_eq!(simulate(&plan, 1).sample().unwrap().margin, None);
}
