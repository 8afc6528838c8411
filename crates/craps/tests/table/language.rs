//! What statements and expressions mean.

use tumbledown_craps::{
    strategy::{Number, Strategy},
    table::{BetRefusal, Money, TableEvent},
};

use crate::support::{dollars, play, play_at};

/// Returns the cents that `expression` comes to after `strategy` has played `pairs`.
fn value_after(strategy: &str, pairs: &str, expression: &str) -> i64 {
    let turn = pairs.split_whitespace().count();
    let probe = format!(
        "var turn = 0\n{strategy}\nif turn == {turn}: bet 1000 + ({expression}) on big 8\nturn = turn + 1"
    );
    let played = play_at("base = 'bubble'", &probe, &format!("{pairs} 1-1"));
    played.stake("big 8").cents() - 100_000
}

#[test]
fn arithmetic_is_exact_and_has_the_usual_precedence() {
    let cases = [
        ("1 + 2 * 3 - 4 / 8", 650),
        ("(1 + 2) * -3", -900),
        ("1 / 3 * 3", 100),
        ("0.1 + 0.2 == 0.3", 100),
        ("10 / 3", 333),
        ("-10 / 3", -334),
        ("7 mod 3", 100),
        ("-1 mod 4", 300),
        ("5.5 mod 2", 150),
        ("5% * $200", 1_000),
        ("min(3, 1, 2) + max(1, 4)", 500),
        ("floor(-2.5)", -300),
        ("ceil(2.1)", 300),
        ("abs(-2)", 200),
        ("not 1 == 2 and 2 <= 2", 100),
        ("0 or 3 != 3", 0),
        ("4 in 2, 4", 100),
        ("1 == 1 or 1 / 0 == 1", 100),
        ("point_on and 1 / 0", 0),
        ("table_min + table_max / 1_000", 1_000),
    ];
    for (expression, cents) in cases {
        assert_eq!(value_after("", "", expression), cents, "{expression}");
    }
}

#[test]
fn a_variable_is_rounded_to_the_cent_and_a_param_is_not() {
    assert_eq!(value_after("var third = 10 / 3", "", "third * 3"), 999);
    assert_eq!(value_after("param rate = 2.5%", "", "rate * 200"), 500);
}

#[test]
fn facts_describe_the_table_and_the_last_roll() {
    let line = "bet 10 on pass\nif count(come) < 1: bet 5 on come\nbet 12 on place 6";
    let cases = [
        ("", "new_shooter + roll + point", 1),
        ("3-4", "new_shooter", 0),
        ("2-2 3-4", "new_shooter + seven_out", 2),
        ("4-1", "point + point_on", 6),
        ("4-1", "10 * low_die + high_die", 14),
        ("2-2 2-2", "point_made", 1),
        ("2-2", "stake(come) + count(come)", 5),
        ("2-2 4-5", "stake(come 9) + count(come) + stake(come)", 6),
        ("2-2", "10_000 - cash", 27),
        ("2-2 3-3", "profit", 14),
        ("2-2 3-3", "winnings(place)", 14),
        (
            "2-2 3-3",
            "won(place 6) + won(place) + won(everything) + won(pass)",
            3,
        ),
        ("2-2 4-5 4-5", "won(come) + won(come 9) + won(come 8)", 2),
        ("2-2 3-4", "lost(pass) + won(come)", 2),
        ("5-6 2-2 3-3", "shooter_profit + shooter_rolls", 27),
        ("5-6 2-2 3-4", "shooter_profit + shooter_rolls", 0),
        ("", "stake(place point) + stake(place (2 + 4))", 12),
        ("", "bankroll / 100", 100),
    ];
    for (pairs, expression, value) in cases {
        assert_eq!(
            value_after(line, pairs, expression),
            100 * value,
            "{expression} after {pairs}"
        );
    }
}

#[test]
fn a_push_and_returned_odds_are_neither_won_nor_lost() {
    assert_eq!(
        value_after(
            "bet 10 on dont pass",
            "6-6",
            "won(dont pass) + lost(dont pass)"
        ),
        0
    );
    let put = "bet 10 on put 6\nbet max on put odds";
    assert_eq!(
        value_after(put, "2-2 2-2 3-4", "lost(put) + lost(put odds)"),
        100
    );
}

#[test]
fn lists_can_be_read_changed_and_reset() {
    let edits =
        "list l = 1, 2, 3\nl[0] = 7\nadd 9 to l\nadd 4 to l\ndrop last from l\ndrop first from l";
    assert_eq!(
        value_after(edits, "", "100 * len(l) + 10 * l[0] + sum(l)"),
        33_400
    );
    assert_eq!(value_after(&format!("{edits}\nreset l"), "", "sum(l)"), 600);
    assert_eq!(
        value_after("list l = 4, 5\nvar s = 0\nfor n in l: s = s + n", "", "s"),
        900
    );
}

#[test]
fn only_the_first_true_branch_runs() {
    let branches = "var v = 0\nif roll == 4\nv = 1\nelse if roll < 7\nv = 2\nelse\nv = 3\nend";
    assert_eq!(
        ["2-2", "2-3", "4-5"].map(|pair| value_after(branches, pair, "v")),
        [100, 200, 300]
    );
}

#[test]
fn a_players_own_name_hides_a_built_in_one() {
    assert_eq!(value_after("var cash = cash / 1000", "", "cash"), 1_000);
    let played = play(
        "var bet = 5\nvar stake = 2\nparam max = 7\nbet = bet + stake\nbet bet on pass\nbet max on pass odds\nbet stake(pass) on field",
        "2-2 1-4",
    );
    assert_eq!(
        [played.stake("pass"), played.stake("pass odds")],
        [dollars(7); 2]
    );
}

#[test]
fn bet_passes_over_a_taken_spot_a_closed_one_and_an_amount_of_zero() {
    let played = play(
        "bet 5 on pass\nbet 9 on pass\nbet 5 on come\nbet 0 on field\nbet 5 on place point",
        "2-2",
    );
    assert_eq!(played.events.len(), 1);
}

#[test]
fn keep_resizes_only_where_the_rules_allow() {
    let played = play(
        "keep 20 - point on pass\nkeep 20 - point on place 5",
        "2-2 1-1",
    );
    assert_eq!(
        [played.stake("pass"), played.stake("place 5")],
        [dollars(20), dollars(16)]
    );
    assert_eq!(played.refusals(), []);
}

#[test]
fn pressing_an_empty_spot_is_a_reported_refusal() {
    assert_eq!(
        play("press place 6 by 6\nresize field to 0", "2-2").refusals(),
        [BetRefusal::NotUp; 2]
    );
    let played = play(
        "bet 6 on place 6\npress place 6 by 12\nbet 5 on field\nresize field to 0",
        "2-2",
    );
    assert_eq!(
        (played.table.on_table(), played.net),
        (dollars(18), Money::ZERO)
    );
}

#[test]
fn odds_without_a_number_go_to_each_bet_lowest_first() {
    let strategy = "for n in 9, 4, 6: bet 3000 on put n\nbet 400 on put odds";
    let played = play(strategy, "4-4 1-1");
    assert_eq!(
        ["put odds 4", "put odds 6", "put odds 9"].map(|name| played.stake(name).cents()),
        [40_000, 40_000, 0]
    );
}

#[test]
fn removing_everything_leaves_only_what_must_stay() {
    let played = play(
        "bet 5 on pass\nbet max on pass odds\nbet 5 on field\nbet 1 on fire\nif point_on: remove everything",
        "2-2 1-1",
    );
    assert_eq!(played.table.on_table(), dollars(6));
    assert_eq!(played.refusals(), []);
}

#[test]
fn stop_ends_the_turn_and_the_session_at_once() {
    let played = play(
        "for n in 4, 5\nbet 5 on place n\nstop\nend\nbet 5 on field",
        "2-2",
    );
    assert!(matches!(
        played.events[..],
        [TableEvent::Made { .. }, TableEvent::Removed { .. }]
    ));
}

#[test]
fn spelling_and_saving_make_no_difference() {
    let dice = "2-2 5-6 6-6 3-4";
    let clean = play(
        "bet 10 on dont pass\nbet 2x on dont pass odds\nbet 1 on eleven\nbet 1 on twelve\nbet 1 on any seven\nbet 6 on place 6\nbet 1 on hop 1 2\nbet 5 on pass",
        dice,
    );
    let variants = [
        "\u{feff}BET $10 ON Don't Pass\r\n\r\n\tbet 2X on DON’T PASS ODDS # lay it\r\nbet 1 on yo\r\nbet 1 on boxcars\r\nbet 1 on any 7\r\nbet 6 on place six\r\nbet 1 on hop 2-1\r\nbet 5 on the pass line",
        "bet\u{a0}10.00 on dont pass bar\rbet 2× on dont pass odds\rbet 1 on 11\rbet 1 on midnight\rbet 1 on big red\rbet 6 on place [6]\rbet 1 on hop 1, 2\rbet 5 on pass line bet\u{1a}",
    ];
    for text in variants {
        assert_eq!(play(text, dice).events, clean.events, "{text:?}");
    }
}

#[test]
fn only_a_param_can_be_set() {
    let mut strategy = Strategy::parse("test", "param Unit = 5\nvar wager = unit").unwrap();
    assert_eq!(strategy.params().collect::<Vec<_>>(), ["unit"]);
    assert!(strategy.set("UNIT", Number::new(1, 2).unwrap()).is_ok());
    assert!(strategy.set("wager", 5.into()).is_err());
}

#[test]
fn an_amount_too_small_for_a_chip_is_refused_and_not_dropped() {
    let (amount, chip) = (Money::from_cents(50), dollars(1));
    let pressed = play("bet 6 on place 6\npress place 6 by 0.5", "2-2");
    assert_eq!(
        pressed.refusals(),
        [BetRefusal::UnderOneChip { amount, chip }]
    );
    let under = BetRefusal::UnderMinimum {
        stake: dollars(10),
        minimum: dollars(25),
    };
    assert_eq!(
        play_at("chip = 25", "bet 10 on pass", "2-2").refusals(),
        [under]
    );
}
