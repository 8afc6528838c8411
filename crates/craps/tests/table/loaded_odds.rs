//! Edges with loaded dice, against sums done on paper.

use tumbledown_craps::{DiceModel, table::Rules};

use crate::support::{assert_near, bet, rules};

fn edge(name: &str, dice: &DiceModel) -> String {
    let odds = Rules::standard().odds_with_dice(bet(name), dice);
    odds.unwrap().edge().to_string()
}

#[test]
fn a_rarer_seven_gives_the_player_an_edge_which_is_negative() {
    let one_in_seven = DiceModel::sevens(7, 1).unwrap();
    // A 6 is then as likely as a 7, and pays 7 to 6.
    assert_eq!(edge("place 6", &one_in_seven), "-1/12");
    assert_eq!(edge("come odds 6", &one_in_seven), "-1/10");
    assert_eq!(edge("any seven", &one_in_seven), "2/7");
}

#[test]
fn each_die_has_its_own_weights_and_a_hop_wins_in_either_order() {
    let dice = DiceModel::faces([3, 1, 1, 1, 1, 1], [1, 2, 1, 1, 1, 1]).unwrap();
    // Of 56 ways, 1-2 has 6 and 2-1 has 1, and it pays 16 for 1.
    assert_eq!(edge("hop 1 2", &dice), "-1/1");
    assert_eq!(edge("twelve", &dice), "25/56");
}

#[test]
fn loaded_odds_count_in_the_edge_on_all_money_bet() {
    // Each way but a 7 has the chance 1/35, and a 7 has 5/35.
    let (mut gain, mut staked) = ((5.0 + 2.0 - 4.0) / 35.0, 1.0);
    for ways in [3.0, 4.0, 5.0] {
        let (set, made) = (2.0 * ways / 35.0, ways / (ways + 5.0));
        gain += set * (made * (1.0 + 6.0) - (1.0 - made) * (1.0 + ways));
        staked += set * ways;
    }
    let dice = DiceModel::sevens(7, 1).unwrap();
    let edge = Rules::standard().edge_with_full_odds(bet("pass"), &dice);
    assert_near(edge.unwrap().to_f64(), -gain / staked, 1e-14);
}

#[test]
fn bets_break_even_at_the_ratios_that_their_payouts_give() {
    let standard = Rules::standard();
    for (name, ratio) in [
        ("place 6", 43.0 / 7.0),
        ("any seven", 5.0),
        ("twelve", 31.0),
        ("hard 8", 7.0),
        ("pass odds", 6.0),
    ] {
        assert_near(standard.break_even_sevens(bet(name)).unwrap(), ratio, 1e-10);
    }
    assert_eq!(
        rules("pays.twelve = 20").break_even_sevens(bet("twelve")),
        None
    );
    assert_eq!(standard.break_even_sevens(bet("place 2")), None);
}

#[test]
fn the_exact_edge_changes_sign_at_the_break_even_ratio_nearest_to_fair_dice() {
    let standard = Rules::standard();
    for name in ["pass", "dont pass", "lay 4", "field", "fire"] {
        let ratio = standard.break_even_sevens(bet(name)).unwrap();
        let edge_at = |thousandths: f64| {
            let dice = DiceModel::sevens(thousandths as u32, 1_000).unwrap();
            standard
                .odds_with_dice(bet(name), &dice)
                .unwrap()
                .edge()
                .to_f64()
        };
        let around = [1_000.0 * ratio - 1.0, 1_000.0 * ratio + 1.0].map(edge_at);
        assert!(around[0] * around[1] < 0.0, "{name}");
        assert!((5.0..9.0).contains(&ratio), "{name}: {ratio}");
    }
}
