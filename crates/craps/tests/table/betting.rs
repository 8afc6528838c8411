//! What the table takes, and when.

use tumbledown_craps::table::{BetRefusal, Call, Money, Rules, Table, TableEvent};

use crate::support::{bet, dice, dollars, rules};

/// Makes `bets`, and then throws `pairs`.
fn table(rules: Rules, bets: &[(&str, i64)], pairs: &str) -> Table {
    let mut table = Table::new(rules, dollars(100_000));
    for (name, stake) in bets {
        table.set_stake(bet(name), dollars(*stake)).unwrap();
    }
    for roll in dice(pairs) {
        table.roll(roll).unwrap();
    }
    table
}

fn standard(bets: &[(&str, i64)], pairs: &str) -> Table {
    table(Rules::standard(), bets, pairs)
}

#[test]
fn each_bet_is_taken_only_at_its_time() {
    let cases = [
        ("pass", "2-2", BetRefusal::PointIsOn),
        ("come", "", BetRefusal::PointIsOff),
        ("put 6", "", BetRefusal::PointIsOff),
        ("pass odds", "2-2", BetRefusal::NoFlatBet),
        ("come 6", "2-2", BetRefusal::MustTravel),
        ("fire", "3-4", BetRefusal::ShooterHasRolled),
        ("small", "5-6", BetRefusal::NotAfterSeven),
        ("place 2", "", BetRefusal::NotOffered),
    ];
    for (name, pairs, refusal) in cases {
        assert_eq!(
            standard(&[], pairs).set_stake(bet(name), dollars(10)),
            Err(refusal),
            "{name}"
        );
    }
    assert_eq!(standard(&[], "5-6 3-4").takes(bet("small")), Ok(()));
    assert_eq!(standard(&[], "2-2 3-4").takes(bet("fire")), Ok(()));
}

#[test]
fn propositions_and_odds_have_lower_minimums() {
    let mut table = standard(&[("pass", 5)], "2-2");
    let under = BetRefusal::UnderMinimum {
        stake: dollars(4),
        minimum: dollars(5),
    };
    for name in ["field", "big 6", "place 4", "come"] {
        assert_eq!(table.set_stake(bet(name), dollars(4)), Err(under), "{name}");
    }
    for name in ["hard 4", "any seven", "horn", "pass odds"] {
        assert!(table.set_stake(bet(name), dollars(1)).is_ok(), "{name}");
    }
}

#[test]
fn a_stake_is_rounded_down_to_the_chip_and_cut_to_the_maximum() {
    let mut table = standard(&[], "");
    table
        .set_stake(bet("field"), Money::from_cents(799))
        .unwrap();
    assert_eq!(table.stake(bet("field")), dollars(7));
    let events = table.set_stake(bet("pass"), dollars(9_000)).unwrap();
    assert_eq!(
        events[0],
        TableEvent::Cut {
            bet: bet("pass"),
            asked: dollars(9_000),
            limit: dollars(5_000)
        }
    );
    assert_eq!(table.stake(bet("pass")), dollars(5_000));
}

#[test]
fn odds_have_only_their_own_limit() {
    for (pairs, taken, laid) in [
        ("2-2", 15_000, 30_000),
        ("4-5", 20_000, 30_000),
        ("4-4", 25_000, 30_000),
    ] {
        let table = standard(&[("pass", 5_000), ("dont pass", 5_000)], pairs);
        assert_eq!(table.limit_on(bet("pass odds")), dollars(taken));
        assert_eq!(table.limit_on(bet("dont pass odds")), dollars(laid));
    }
}

#[test]
fn dont_odds_may_be_laid_to_win_the_multiple() {
    for (pairs, laid) in [("5-5", 40), ("2-3", 30), ("3-3", 24)] {
        let table = table(rules("odds = '2x'"), &[("dont pass", 10)], pairs);
        assert_eq!(table.limit_on(bet("dont pass odds")), dollars(laid));
    }
}

#[test]
fn a_pass_bet_with_its_number_can_be_raised_but_not_reduced() {
    let mut table = standard(&[("pass", 10)], "2-2");
    assert_eq!(
        table.set_stake(bet("pass"), dollars(5)),
        Err(BetRefusal::CannotReduce)
    );
    assert!(table.set_stake(bet("pass"), dollars(15)).is_ok());
}

#[test]
fn reducing_a_dont_bet_brings_down_the_odds_beyond_its_new_limit() {
    let mut table = standard(&[("dont pass", 20)], "2-2");
    table
        .set_stake(bet("dont pass odds"), dollars(120))
        .unwrap();
    assert_eq!(
        table.set_stake(bet("dont pass"), dollars(25)),
        Err(BetRefusal::CannotRaise)
    );
    table.set_stake(bet("dont pass"), dollars(5)).unwrap();
    assert_eq!(table.stake(bet("dont pass odds")), dollars(30));
    table.set_stake(bet("dont pass"), Money::ZERO).unwrap();
    assert_eq!(table.cash(), dollars(100_000));
}

#[test]
fn a_bonus_bet_cannot_change_once_it_has_seen_a_roll() {
    assert!(
        standard(&[("fire", 5)], "")
            .set_stake(bet("fire"), dollars(2))
            .is_ok()
    );
    for name in ["fire", "small", "tall", "all"] {
        assert_eq!(
            standard(&[(name, 5)], "5-6").set_stake(bet(name), Money::ZERO),
            Err(BetRefusal::UnderWay)
        );
    }
}

#[test]
fn only_bets_that_can_be_off_can_be_called() {
    let mut table = standard(&[("field", 5), ("hard 4", 5)], "");
    assert_eq!(
        table.call(bet("field"), Call::Off),
        Err(BetRefusal::CannotCall)
    );
    assert_eq!(table.call(bet("place 4"), Call::On), Err(BetRefusal::NotUp));
    table.call(bet("hard 4"), Call::Off).unwrap();
    assert!(!table.is_working(bet("hard 4")));
}

#[test]
fn a_stake_that_loses_to_rounding_is_pointed_out() {
    let uneven = |name: &str, stake: i64| {
        let events = standard(&[], "")
            .set_stake(bet(name), dollars(stake))
            .unwrap();
        events
            .iter()
            .any(|event| matches!(event, TableEvent::Uneven { .. }))
    };
    assert!(uneven("place 6", 10) && uneven("horn", 5) && uneven("buy 4", 10));
    // On $25 the commission of $1.25 rounds in the player's favour.
    assert!(!uneven("place 6", 12) && !uneven("pass", 7) && !uneven("buy 4", 25));
}

#[test]
fn proper_units_are_those_that_dealers_ask_for() {
    let units = [
        ("place 6", 6),
        ("place 5", 5),
        ("buy 4", 20),
        ("lay 4", 40),
        ("lay 5", 30),
        ("lay 6", 24),
        ("come odds 6", 5),
        ("dont come odds 5", 3),
        ("horn", 4),
        ("world", 5),
        ("pass", 1),
    ];
    for (name, unit) in units {
        assert_eq!(
            Rules::standard().proper_unit(bet(name), None),
            dollars(unit),
            "{name}"
        );
    }
}

#[test]
fn money_is_written_as_people_write_it() {
    assert_eq!(
        Money::from_cents(-123_456_705).to_string(),
        "-$1,234,567.05"
    );
    assert_eq!(format!("{:+} {:+}", dollars(999), Money::ZERO), "+$999 $0");
}
