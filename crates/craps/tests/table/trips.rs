//! The chance of a goal and the bankroll needed, under either method.

use tumbledown_craps::{
    analysis::{Analysis, Error, Method},
    session::{Ending, Limits, Plan},
    strategy::BuiltIn,
    table::Money,
};

use crate::support::{assert_near, dollars, plan, run, simulate, solve};

fn needed(plan: &Plan, method: Method, share: f64) -> Option<Money> {
    let analysis = Analysis::new([plan.clone()])
        .method(method)
        .sessions(20_000)
        .survive(share);
    run(&analysis).unwrap().summaries()[0].bankroll_needed()
}

#[test]
fn the_goal_is_judged_after_the_play_out() {
    let limits = Limits::default().rolls(1);
    let text = "bet 10 on pass\nbet 5 on hop 2 2";
    assert_eq!(solve(&plan(text, 500, limits)).p_goal(), None);
    // A hard 4 wins $150 and sets the point, which is then made one time in three.
    let plan = plan(text, 500, Limits::default().rolls(2).stop_win(dollars(150)));
    let exact = solve(&plan);
    let reached = exact
        .endings()
        .find(|(ending, _)| *ending == Ending::StopWin);
    assert_near(reached.unwrap().1, 1.0 / 36.0, 1e-12);
    let points = exact.distribution().points().iter();
    let at_goal = points
        .filter(|(net, _)| *net >= dollars(150))
        .map(|(_, chance)| chance);
    assert_near(exact.p_goal().unwrap(), at_goal.sum(), 1e-12);
    assert!(exact.p_goal() < Some(1.0 / 36.0));
    assert_near(
        simulate(&plan, 50_000).p_goal().unwrap(),
        exact.p_goal().unwrap(),
        0.002,
    );
}

#[test]
fn the_bankroll_needed_covers_the_losses_of_that_share_of_sessions() {
    // The first of three bets on any seven wins 1 time in 6, and one of the first two 11 in 36.
    // Each $10 lost before a win must be covered, and three losses must leave the $5 minimum.
    for bankroll in [15, 500] {
        let plan = plan("bet 10 on any seven", bankroll, Limits::default().rolls(3));
        for method in [Method::Exact, Method::Simulate] {
            for (share, expected) in [(0.1, 10), (0.25, 20), (0.4, 30), (0.95, 35)] {
                assert_eq!(needed(&plan, method, share), Some(dollars(expected)));
            }
        }
    }
}

#[test]
fn both_methods_need_about_the_same_bankroll_for_some_shooters() {
    let plan = plan(
        "bet 10 on pass\nbet 2x on pass odds",
        100,
        Limits::default().shooters(3),
    );
    let [exact, simulated] =
        [Method::Exact, Method::Simulate].map(|method| needed(&plan, method, 0.9));
    assert_near(exact.unwrap().to_f64(), simulated.unwrap().to_f64(), 4.0);
    assert_eq!(solve(&plan).bankroll_needed(), None);
}

#[test]
fn a_share_to_survive_is_between_none_and_all() {
    for share in [0.0, 1.0, -0.5, f64::NAN] {
        let analysis = Analysis::new([plan("bet 5 on pass", 500, Limits::default())]);
        assert_eq!(run(&analysis.survive(share)), Err(Error::Share));
    }
}

#[test]
fn the_bankroll_needed_is_the_same_whatever_bankroll_was_given() {
    let proportional = BuiltIn::named("proportional").unwrap().text();
    for text in [
        proportional,
        "bet max(5, bankroll / 20) on field",
        "bet 10 on field",
    ] {
        for method in [Method::Exact, Method::Simulate] {
            let [poor, middling, rich] = [20, 162, 1_000].map(|bankroll| {
                needed(
                    &plan(text, bankroll, Limits::default().rolls(6)),
                    method,
                    0.9,
                )
            });
            assert!(poor.is_some() && poor == middling && poor == rich, "{text}");
        }
    }
}

#[test]
fn neither_standing_idle_nor_stalling_is_surviving() {
    for method in [Method::Exact, Method::Simulate] {
        let least = |text| needed(&plan(text, 500, Limits::default().rolls(2)), method, 0.9);
        // One lost bet must leave the $5 minimum.
        assert_eq!(
            least("if cash >= 66: bet 66 on any seven"),
            Some(dollars(71))
        );
        // After a loss of $5, a tenth of the cash must still be the minimum.
        assert_eq!(least("bet cash / 10 on field"), Some(dollars(55)));
        assert_eq!(least("bet 2 on field"), None);
    }
}

#[test]
fn running_out_counts_stalls_and_losing_half_counts_exactly_half() {
    // Half of the $20 goes on the 2. Losing it leaves $10, which cannot cover the next $15.
    let text = "if rolls == 0: bet 10 on two\nif rolls == 1: bet 15 on field";
    let plan = plan(text, 20, Limits::default().rolls(2));
    let exact = solve(&plan);
    assert_eq!(exact.p_broke(), 0.0);
    assert_near(exact.p_ran_out(), 35.0 / 36.0, 1e-12);
    assert_near(exact.p_lose_half(), 35.0 / 36.0, 1e-12);
    assert_near(simulate(&plan, 10_000).p_lose_half(), 35.0 / 36.0, 0.01);
}
