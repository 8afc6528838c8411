//! The rules on which houses differ, and the bets that only some of them take.

use tumbledown_craps::{
    Total,
    table::{BetRefusal, Money, Rules},
};

use crate::support::{bet, dollars, play, play_at, rules};

#[test]
fn the_barred_total_pushes_a_dont_bet_and_the_other_wins() {
    for (table, aces, boxcars) in [("", 10, 0), ("bar = 2", 0, 10)] {
        for (strategy, first) in [("bet 10 on dont pass", ""), ("bet 10 on dont come", "2-2")] {
            let net = |pair| play_at(table, strategy, &format!("{first} {pair}")).net;
            assert_eq!([net("1-1"), net("6-6")], [aces, boxcars].map(dollars));
        }
    }
}

#[test]
fn commission_rounds_as_the_house_says_and_is_at_least_a_chip() {
    // 5% of these stakes is $0.50, $1.25, $1.75 and $2.
    for (rounding, commissions) in [
        ("nearest", [1, 1, 2, 2]),
        ("down", [1, 1, 1, 2]),
        ("up", [1, 2, 2, 2]),
    ] {
        for (stake, commission) in [10, 25, 35, 40].into_iter().zip(commissions) {
            let table = format!("commission_rounding = '{rounding}'");
            let played = play_at(&table, &format!("bet {stake} on buy 4"), "3-3 2-2");
            assert_eq!(
                played.net,
                dollars(2 * stake - commission),
                "{rounding} {stake}"
            );
        }
    }
}

#[test]
fn lay_commission_follows_the_buy_bets_unless_it_has_its_own_rule() {
    for (table, buy, lay) in [
        ("commission_up_front = true", 21, 41),
        ("lay_commission_up_front = true", 20, 41),
        (
            "lay_commission_up_front = false\ncommission_up_front = true",
            21,
            40,
        ),
    ] {
        assert_eq!(
            play_at(table, "bet 20 on buy 4", "3-3 3-4").net,
            dollars(-buy)
        );
        assert_eq!(play_at(table, "bet 40 on lay 4", "2-2").net, dollars(-lay));
    }
}

#[test]
fn place_to_lose_works_on_the_come_out_stays_up_and_pays_no_commission() {
    let played = play("bet 11 on place to lose 4\nbet 8 on place to lose 9", "3-4");
    assert_eq!(
        (played.net, played.table.on_table()),
        (dollars(10), dollars(19))
    );
    assert_eq!(play("bet 5 on place to lose 6", "3-3").net, dollars(-5));
    assert_eq!(
        play("bet 5 on place to lose 6\ncall place to lose off", "3-3").net,
        dollars(0)
    );
    assert_eq!(
        Rules::standard().minimum_on(bet("place to lose 6")),
        dollars(5)
    );
    assert!(
        !Rules::preset("crapless")
            .unwrap()
            .offers(bet("place to lose 6"))
    );
}

#[test]
fn a_horn_high_is_a_horn_and_one_more_part_on_its_number() {
    for (number, name) in [(2, "two"), (3, "three"), (11, "eleven"), (12, "twelve")] {
        for pair in ["1-1", "1-2", "5-6", "6-6", "3-4"] {
            assert_eq!(
                play(&format!("bet 10 on horn high {number}"), pair).net,
                play(&format!("bet 8 on horn\nbet 2 on {name}"), pair).net,
            );
        }
    }
}

#[test]
fn a_repeater_pays_on_its_last_repeat_and_loses_on_any_seven() {
    let cases = [
        (2, "1-1 ", 2, 40),
        (11, "5-6 ", 3, 50),
        (4, "1-3 ", 4, 65),
        (9, "4-5 ", 5, 80),
        (8, "4-4 ", 6, 90),
    ];
    for (number, pair, times, back) in cases {
        let strategy = format!("if roll == 0: bet 1 on repeater {number}");
        let net = |pairs: String| play(&strategy, &pairs).net;
        assert_eq!(net(pair.repeat(times - 1)), dollars(0));
        assert_eq!(net(pair.repeat(times)), dollars(back - 1));
        assert_eq!(net(pair.repeat(times - 1) + "3-4"), dollars(-1));
    }
    let late = play(
        "bet 1 on repeater 6\nif roll == 6: remove repeater 6",
        "3-3 1-1",
    );
    assert_eq!(late.refusals(), [BetRefusal::UnderWay]);
}

#[test]
fn a_bonus_bet_tells_what_it_has_and_how_much_it_needs() {
    let strategy = "bet 1 on repeater 5\nbet 1 on small\nbet 1 on fire";
    let table = play(strategy, "2-3 1-1 1-4 3-3").table;
    let progress = |name| {
        let has: Vec<u8> = table.collected(bet(name)).map(Total::get).collect();
        (has, table.rules().totals_to_collect(bet(name)))
    };
    assert_eq!(progress("repeater 5"), (vec![5, 5], Some(5)));
    assert_eq!(progress("small"), (vec![2, 5, 6], Some(5)));
    assert_eq!(progress("fire"), (vec![5], Some(6)));
    assert_eq!(progress("place 5"), (vec![], None));
}

#[test]
fn place_lay_and_horn_as_groups_leave_out_their_cousins_and_everything_has_them() {
    let up = "bet 5 on place to lose 6\nbet 5 on horn high 2\nbet 5 on repeater 2\n";
    let left = |removal: &str| play(&format!("{up}{removal}"), "2-2").events.len();
    assert_eq!(left("remove place\nremove lay\nremove horn"), left(""));
    assert_eq!(
        play(&format!("{up}remove everything"), "3-4").net,
        dollars(0)
    );
}

#[test]
fn a_minimum_or_an_odds_limit_changes_as_it_does_in_a_file() {
    let standard = Rules::standard();
    assert_eq!(
        standard.with_minimum(dollars(15)),
        Some(rules("minimum = 15"))
    );
    assert_eq!(
        standard.with_minimum(Money::from_cents(750)),
        Some(rules("minimum = 8"))
    );
    assert_eq!(standard.with_odds(" 10X"), Some(rules("odds = '10x'")));
    for minimum in [0, -5, 5_001, i64::MIN] {
        assert_eq!(standard.with_minimum(dollars(minimum)), None);
    }
    assert_eq!(standard.with_odds("345x"), None);
}
