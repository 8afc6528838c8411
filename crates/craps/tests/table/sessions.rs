//! How sessions end, and the live table.

use tumbledown_craps::{
    Decision,
    session::{Casino, Ending, Entry, Error, Limits, Plan, Replay},
    strategy::Strategy,
    table::{BetRefusal, Money, Rules, TableEvent},
};

use crate::support::{dice, dollars, plan};

/// Returns how the session ended, and the decisions before and after that.
fn course(replay: &mut Replay) -> (Ending, [Vec<Decision>; 2]) {
    let (mut ended, mut decisions) = (None, [Vec::new(), Vec::new()]);
    for entry in replay {
        match entry.unwrap() {
            Entry::Roll { decision, .. } => decisions[usize::from(ended.is_some())].push(decision),
            Entry::End { ending, .. } => ended = Some(ending),
            _ => {}
        }
    }
    (ended.unwrap(), decisions)
}

#[test]
fn each_limit_ends_a_session_before_the_next_turn() {
    let none = Limits::default();
    let cases = [
        (none.shooters(1), "3-4 2-2 3-4 3-4", Ending::Shooters, 3),
        (none.rolls(2), "3-4 2-2 3-4", Ending::Rolls, 2),
        (
            none.stop_win(dollars(20)),
            "3-4 3-4 3-4",
            Ending::StopWin,
            2,
        ),
        (
            none.stop_loss(dollars(10)),
            "2-2 3-4 3-4",
            Ending::StopLoss,
            2,
        ),
        (none, "1-1 1-1 1-1 3-4", Ending::OutOfMoney, 3),
        (none, &"2-2 3-4 3-4 ".repeat(12), Ending::EndOfLog, 36),
    ];
    for (limits, pairs, expected, rolls) in cases {
        let (ending, [played, _]) = course(
            &mut plan("bet 10 on pass", 34, limits)
                .replay_log(dice(pairs))
                .unwrap(),
        );
        assert_eq!((ending, played.len()), (expected, rolls));
    }
}

#[test]
fn a_player_with_the_minimum_but_not_the_next_bet_is_stalled() {
    for (strategy, expected) in [
        ("bet 10 on pass", Ending::Stalled),
        ("bet 4 on pass", Ending::Stalled),
        ("bet min(10, cash) on pass", Ending::EndOfLog),
    ] {
        assert_eq!(
            course(
                &mut plan(strategy, 7, Limits::default())
                    .replay_log(dice("3-4"))
                    .unwrap()
            )
            .0,
            expected
        );
    }
}

#[test]
fn with_only_a_loss_limit_a_session_is_ten_shooters() {
    let plan = plan("", 500, Limits::default().stop_loss(dollars(100)));
    let (_, [played, _]) = course(&mut plan.replay(&1.into(), 1));
    assert_eq!(
        played
            .iter()
            .filter(|decision| **decision == Decision::SevenOut)
            .count(),
        10
    );
}

#[test]
fn the_play_out_decides_a_pass_bet_and_hands_back_a_place_bet() {
    let plan = plan(
        "bet 10 on pass\nbet 600 on place 6",
        1_000,
        Limits::default().rolls(1),
    );
    let mut played_out = 0;
    for session in 1..=50 {
        let mut replay = plan.replay(&1.into(), session);
        let (_, [played, extra]) = course(&mut replay);
        let won = extra.last().unwrap_or(&played[0]).won().unwrap();
        assert_eq!(replay.net(), dollars(if won { 10 } else { -10 }));
        played_out += extra.len();
    }
    assert!(played_out > 0);
}

#[test]
fn a_bonus_bet_that_has_seen_no_roll_is_handed_back() {
    let mut replay =
        plan("bet 5 on fire\nbet 5 on all\nstop", 500, Limits::default()).replay(&1.into(), 1);
    assert_eq!(course(&mut replay), (Ending::Stopped, [vec![], vec![]]));
    assert_eq!(replay.table().cash(), dollars(500));
}

#[test]
fn terms_out_of_range_are_refused() {
    let strategy = Strategy::parse("test", "").unwrap();
    let refusal =
        |bankroll, limits| Plan::new(&strategy, &Rules::standard(), bankroll, limits).unwrap_err();
    let none = Limits::default();
    assert!(matches!(refusal(Money::ZERO, none), Error::Amount { .. }));
    assert!(matches!(
        refusal(Money::LIMIT + dollars(1), none),
        Error::Amount { .. }
    ));
    assert!(matches!(
        refusal(dollars(5), none.stop_loss(dollars(-1))),
        Error::Amount { .. }
    ));
    assert_eq!(refusal(dollars(5), none.shooters(0)), Error::NothingToPlay);
    assert_eq!(
        refusal(dollars(5), none.rolls(1_000_001)),
        Error::TooManyRolls(1_000_001)
    );
}

#[test]
fn the_casino_throws_the_dice_of_session_one() {
    let mut casino = Casino::new(&Rules::standard(), dollars(500), &7.into()).unwrap();
    let mut replay = plan("bet 5 on field", 500, Limits::default().rolls(40)).replay(&7.into(), 1);
    course(&mut replay);
    for _ in 0..40 {
        casino.say("bet 5 on field").unwrap();
        casino.roll().unwrap();
    }
    assert_eq!(casino.table(), replay.table());
}

#[test]
fn a_live_player_is_told_why_a_statement_did_nothing() {
    let mut casino = Casino::new(&Rules::standard(), dollars(500), &7.into()).unwrap();
    casino.say("bet 5 on pass").unwrap();
    let before = casino.table().clone();
    let cases = [
        ("bet 5 on pass", BetRefusal::AlreadyUp),
        ("bet 5 on come", BetRefusal::PointIsOff),
        ("remove field", BetRefusal::NotUp),
        ("bet max on come odds", BetRefusal::NoFlatBet),
    ];
    for (statement, expected) in cases {
        assert!(
            matches!(casino.say(statement).unwrap()[..], [TableEvent::Refused { refusal, .. }] if refusal == expected),
            "{statement}"
        );
    }
    assert!(casino.say("var v = 1").is_err());
    assert!(casino.say("for n in 6, 7: bet 6 on place n").is_err());
    assert_eq!(casino.table(), &before);
}
