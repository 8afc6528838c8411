//! Edges, against the figures in the literature.

use tumbledown_craps::DiceModel;
use tumbledown_craps::table::Rules;

use crate::support::{assert_near, bet, rules};

fn edge(rules: &Rules, name: &str) -> String {
    rules.odds(bet(name)).unwrap().edge().to_string()
}

#[test]
fn the_standard_table_has_the_known_edges() {
    let known = [
        ("pass", "7/495"),
        ("come", "7/495"),
        ("dont pass", "3/220"),
        ("dont come", "3/220"),
        ("pass odds", "0/1"),
        ("dont come odds 4", "0/1"),
        ("place 4", "1/15"),
        ("place 5", "1/25"),
        ("place 6", "1/66"),
        ("buy 4", "1/60"),
        ("lay 4", "1/60"),
        ("put 6", "1/11"),
        ("big 8", "1/11"),
        ("hard 4", "1/9"),
        ("hard 6", "1/11"),
        ("field", "1/18"),
        ("any seven", "1/6"),
        ("any craps", "1/9"),
        ("twelve", "5/36"),
        ("hop 1 2", "1/9"),
        ("horn", "1/8"),
        ("world", "2/15"),
        ("place to lose 4", "1/33"),
        ("place to lose 5", "1/40"),
        ("place to lose 6", "1/55"),
        ("horn high 12", "23/180"),
        ("horn high 11", "11/90"),
        ("repeater 2", "9/49"),
        ("repeater 3", "7/32"),
        ("repeater 4", "16/81"),
    ];
    let standard = Rules::standard();
    for (name, expected) in known {
        assert_eq!(edge(&standard, name), expected, "{name}");
    }
}

#[test]
fn the_edge_per_roll_divides_by_the_rolls_that_decide_a_bet() {
    // A game takes 557/165 rolls, and a 6 or a 7 comes on 11 rolls in 36.
    for (name, expected) in [
        ("pass", "7/1671"),
        ("come", "7/1671"),
        ("place 6", "1/216"),
        ("field", "1/18"),
    ] {
        assert_eq!(
            Rules::standard()
                .odds(bet(name))
                .unwrap()
                .edge_per_roll()
                .to_string(),
            expected
        );
    }
}

#[test]
fn odds_thin_the_edge_on_all_money_bet() {
    for (odds, expected) in [("1x", "7/825"), ("2x", "1/165"), ("3-4-5x", "7/1870")] {
        let edge =
            rules(&format!("odds = '{odds}'")).edge_with_full_odds(bet("pass"), &DiceModel::fair());
        assert_eq!(edge.unwrap().to_string(), expected);
    }
}

#[test]
fn bonus_bets_win_as_often_as_is_known() {
    let odds = |name| Rules::standard().odds(bet(name)).unwrap();
    assert_eq!(odds("small").win_chance().to_string(), "20049/760760");
    assert_near(odds("all").win_chance().to_f64(), 0.005_257_704, 1e-9);
    let [four, five, six] = [0.008_798_178, 0.001_639_933, 0.000_162_435];
    let fire = odds("fire");
    assert_near(fire.win_chance().to_f64(), four + five + six, 2e-9);
    assert_near(
        fire.edge().to_f64(),
        1.0 - 25.0 * four - 250.0 * five - 1_000.0 * six,
        1e-6,
    );
    // The bet lasts a hand, but for the rare one that makes all six points.
    assert_near(
        fire.edge().to_f64() / fire.edge_per_roll().to_f64(),
        1671.0 / 196.0,
        0.002,
    );
}

#[test]
fn edges_follow_the_house_rules() {
    assert_eq!(edge(&rules("[pays]\nfield_12 = '3:1'"), "field"), "1/36");
    assert_eq!(edge(&rules("commission_up_front = true"), "buy 4"), "1/21");
    assert_eq!(edge(&rules("commission_up_front = true"), "lay 4"), "1/41");
    let crapless = Rules::preset("crapless").unwrap();
    assert_eq!(edge(&crapless, "pass"), "373/6930");
    assert_eq!(edge(&crapless, "place 2"), "1/14");
    assert_eq!(crapless.odds(bet("dont pass")), None);
}

#[test]
fn payouts_are_described_from_the_rules() {
    let pays = |name| Rules::standard().odds(bet(name)).unwrap().pays().to_owned();
    assert_eq!(pays("place 6"), "7:6");
    assert_eq!(pays("lay 5"), "2:3 less 5%");
    assert_eq!(pays("field"), "2:1 on 2/12, 1:1 on 3/4/9/10/11");
    assert_eq!(pays("pass odds"), "2:1 on 4/10, 3:2 on 5/9, 6:5 on 6/8");
}
