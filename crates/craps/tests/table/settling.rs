//! What rolls do to bets.

use serde_json::Value;
use tumbledown_craps::{
    Roll, Total,
    table::{BetRefusal, Money, Rules, Table, TableEvent},
};

use crate::support::{bet, dollars, play, play_at, try_play};

/// Bets once, on the first turn that the table takes it.
fn once(statement: &str, name: &str) -> String {
    format!("var done = 0\nif not done: {statement}\nif stake({name}) > 0: done = 1")
}

#[test]
fn the_known_settlements_come_out_to_the_cent() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/settlements.json")).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let (text, number) = (
            |key: &str| case[key].as_str().unwrap(),
            |key: &str| case[key].as_i64().unwrap(),
        );
        let played = try_play(
            &Rules::standard(),
            number("bankroll"),
            text("strategy"),
            text("dice"),
        );
        assert_eq!(
            played.unwrap().net,
            dollars(number("net")),
            "{}",
            text("rule")
        );
    }
}

#[test]
fn each_bet_pays_its_price() {
    let cases = [
        ("pass", "5-6", 60),
        ("pass", "1-2", -60),
        ("dont pass", "1-1", 60),
        ("dont pass", "2-2 2-2", -60),
        ("come", "2-2 5-6", 60),
        ("come", "2-2 2-3 1-4", 60),
        ("dont come", "2-2 6-6", 0),
        ("dont come", "2-2 2-3 3-4", 60),
        ("put 9", "2-2 2-2 4-5", 60),
        ("put 9", "2-2 2-2 3-4", -60),
        ("place 4", "3-3 2-2", 108),
        ("place 9", "3-3 4-5", 84),
        ("place 8", "3-3 4-4", 70),
        ("buy 10", "3-3 5-5", 117),
        ("buy 5", "3-3 2-3", 87),
        ("buy 8", "3-3 4-4", 69),
        ("lay 4", "3-4", 28),
        ("lay 9", "3-4", 38),
        ("lay 6", "3-4", 47),
        ("lay 6", "3-3", -60),
        ("big 8", "2-6", 60),
        ("big 8", "3-4", -60),
        ("hard 10", "5-5", 420),
        ("hard 6", "3-3", 540),
        ("hard 6", "3-4", -60),
        ("field", "1-1", 120),
        ("field", "6-6", 120),
        ("field", "4-5", 60),
        ("field", "4-4", -60),
        ("any seven", "1-6", 240),
        ("any craps", "1-2", 420),
        ("two", "1-1", 1_800),
        ("twelve", "6-6", 1_800),
        ("three", "2-1", 900),
        ("eleven", "6-5", 900),
        ("hop 2 2", "2-2", 1_800),
        ("hop 2 5", "5-2", 900),
        ("hop 2 5", "3-4", -60),
        ("horn", "1-1", 405),
        ("horn", "5-6", 180),
        ("world", "1-2", 132),
        ("c and e", "6-6", 180),
        ("c and e", "5-6", 420),
        ("c and e", "3-4", -60),
        ("tall", "4-4 4-5 5-5 5-6 6-6", 1_800),
        ("tall", "4-4 4-5 3-4", -60),
        ("all", "1-1 1-2 2-2 2-3 3-3 4-4 4-5 5-5 5-6 6-6", 9_000),
        ("fire", "2-2 2-2 2-2 2-2 2-2 2-2 2-2 2-2 2-2 3-4", -60),
        (
            "fire",
            "2-2 2-2 2-3 2-3 3-4 3-3 3-3 4-4 4-4 4-5 4-5 5-5 3-4",
            60 * 249,
        ),
        (
            "fire",
            "2-2 2-2 2-3 2-3 3-3 3-3 4-4 4-4 4-5 4-5 5-5 5-5",
            60 * 999,
        ),
    ];
    for (name, dice, net) in cases {
        let played = play(&once(&format!("bet 60 on {name}"), name), dice);
        assert_eq!(played.net, dollars(net), "{name} on {dice}");
    }
}

#[test]
fn only_place_buy_lay_big_and_hard_bets_stay_up_after_a_win() {
    for (name, stays) in [
        ("place 6", true),
        ("buy 6", true),
        ("big 6", true),
        ("hard 6", true),
        ("put 6", false),
        ("hop 3 3", false),
    ] {
        let played = play(&format!("if point_on: bet 30 on {name}"), "2-2 3-3");
        assert!(played.net > Money::ZERO);
        assert_eq!(played.stake(name) == dollars(30), stays, "{name}");
    }
    assert_eq!(play("bet 40 on lay 4", "3-4").stake("lay 4"), dollars(40));
}

#[test]
fn a_split_bet_is_rounded_once_as_a_whole() {
    // A quarter of $5 wins $37.50 and three quarters lose $3.75.
    assert_eq!(play("bet 5 on horn", "6-6").net, dollars(33));
}

#[test]
fn commission_rounds_to_the_nearest_chip_and_half_up() {
    let net = |stake: i64| play(&format!("bet {stake} on buy 4"), "3-3 2-2").net;
    assert_eq!([net(29), net(30)], [dollars(58 - 1), dollars(60 - 2)]);
}

#[test]
fn commission_up_front_is_lost_with_the_bet_and_comes_back_with_it() {
    const HOUSE: &str = "commission_up_front = true";
    assert_eq!(
        play_at(HOUSE, "bet 20 on buy 4", "3-3").table.cash(),
        dollars(10_000 - 21)
    );
    assert_eq!(
        play_at(HOUSE, "bet 20 on buy 4", "3-3 3-4").net,
        dollars(-21)
    );
    assert_eq!(
        play_at(HOUSE, "bet 20 on buy 4", "3-3 2-2").net,
        dollars(39)
    );
    assert_eq!(
        play_at(HOUSE, "bet 20 on buy 4\nremove buy", "3-3")
            .table
            .cash(),
        dollars(10_000)
    );
}

#[test]
fn a_come_bet_takes_the_number_that_the_one_before_it_just_won() {
    let played = play("bet 10 on come\nbet 10 on come odds", "2-2 3-3 3-3");
    assert_eq!(played.net, dollars(10 + 12));
    assert_eq!(
        [played.stake("come 6"), played.stake("come odds 6")],
        [dollars(10), Money::ZERO]
    );
}

#[test]
fn odds_that_are_off_are_handed_back_when_their_flat_bet_wins() {
    let played = play("bet 10 on put 6\nbet 50 on put odds 6", "2-2 2-2 3-3");
    assert_eq!(
        (played.net, played.table.on_table()),
        (dollars(10), Money::ZERO)
    );
    assert!(played.events.contains(&TableEvent::Returned {
        bet: bet("put odds 6"),
        stake: dollars(50)
    }));
}

#[test]
fn a_call_holds_until_the_bet_comes_down() {
    let strategy = "bet 12 on place 6\nif roll == 4: call place 6 off";
    assert_eq!(play(strategy, "2-2 3-3 3-3 3-4").net, Money::ZERO);
    let strategy = "if roll == 5: remove place\nbet 12 on place 6\nif roll == 4: call place 6 off";
    assert_eq!(play(strategy, "2-2 2-3 3-3").net, dollars(14));
}

#[test]
fn hardways_can_be_off_on_the_come_out_by_house_rule() {
    assert_eq!(
        play_at(
            "hardways_on_come_out = false",
            "bet 5 on hard 6",
            "3-4 3-3 3-3"
        )
        .net,
        dollars(45)
    );
}

#[test]
fn on_a_crapless_table_every_total_but_seven_is_a_point() {
    const HOUSE: &str = "crapless = true";
    let line = "bet 10 on pass\nbet max on pass odds";
    assert_eq!(play_at(HOUSE, line, "6-6 6-6").net, dollars(10 + 10 * 6));
    assert_eq!(play_at(HOUSE, line, "5-6 5-6").net, dollars(10 + 20 * 3));
    assert_eq!(
        play_at(HOUSE, "bet 8 on place 2\nbet 8 on place 11", "2-2 1-1 5-6").net,
        dollars(44 + 22)
    );
}

#[test]
fn the_bubble_pays_to_the_cent() {
    let played = play_at(
        "base = 'bubble'",
        "bet 5 on place 6\nbet 5 on buy 4",
        "4-4 3-3 2-2",
    );
    assert_eq!(played.net, Money::from_cents(583 + 975));
}

#[test]
fn a_total_alone_cannot_settle_a_hard_way() {
    let mut table = Table::new(Rules::standard(), dollars(100));
    table.set_stake(bet("hard 6"), dollars(5)).unwrap();
    let before = table.clone();
    assert_eq!(
        table.roll(Roll::from(Total::new(6).unwrap())),
        Err(BetRefusal::NeedsBothDice)
    );
    assert_eq!(table, before);
}
