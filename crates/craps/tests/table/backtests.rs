//! Sessions one after another, over a log.

use std::ops::ControlFlow;

use tumbledown_craps::{
    Roll,
    analysis::Backtest,
    session::{Ending, Limits, Plan},
    strategy::BuiltIn,
};

use crate::support::{assert_near, dice, dollars, plan, solve};

fn backtest(plan: &Plan, log: &[Roll]) -> Backtest {
    let played = plan.backtest(log, |_, _| ControlFlow::Continue(()));
    played.unwrap().unwrap()
}

#[test]
fn a_session_that_ends_is_played_out_on_the_next_rolls_of_the_log() {
    // The field wins on the 4, which ends the session. The pass line then loses to the 7.
    let plan = plan(
        "bet 10 on pass\nbet 5 on field",
        100,
        Limits::default().stop_win(dollars(5)),
    );
    let log = dice("2-2 4-5 3-4 2-2");
    let test = backtest(&plan, &log);
    let sessions = test.sessions.iter();
    let sessions =
        Vec::from_iter(sessions.map(|one| (one.first_roll, one.rolls, one.net, one.ending)));
    assert_eq!(
        sessions,
        [
            (1, 1, dollars(-5), Ending::StopWin),
            (4, 1, dollars(5), Ending::EndOfLog)
        ]
    );
    assert_eq!(test.profits, [5, 5, -5, 0].map(dollars));

    let mut replay = plan.replay_log(log).unwrap();
    replay.by_ref().for_each(drop);
    assert_eq!(replay.net(), dollars(-5));
}

#[test]
fn on_fair_dice_a_backtest_agrees_with_the_exact_answer() {
    let limits = Limits::default().shooters(3).stop_win(dollars(20));
    for (name, bankroll) in [("three-point-molly", 150), ("martingale", 50)] {
        let plan = plan(BuiltIn::named(name).unwrap().text(), bankroll, limits);
        let log = Vec::from_iter(plan.seeded_rolls(&1.into()).take(300_000));
        let (test, exact) = (backtest(&plan, &log), solve(&plan));
        let noise = 4.0 / (test.sessions.len() as f64).sqrt();
        assert_near(
            test.summary.mean_net(),
            exact.mean_net(),
            noise * exact.sd_net(),
        );
        assert_near(test.summary.p_ahead(), exact.p_ahead(), noise / 2.0);
        assert_near(test.summary.p_ran_out(), exact.p_ran_out(), noise / 2.0);
        assert_near(test.summary.p_lose_half(), exact.p_lose_half(), noise / 2.0);
    }
}
