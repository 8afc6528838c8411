//! Side bets of a table's own, and `auto_buy`.

use tumbledown_craps::{
    DiceModel, Roll, SideBetRule, Total,
    session::{Casino, Limits, Plan},
    strategy::Strategy,
    table::{Bet, BetRefusal, Money, Odds, Rules},
};

use crate::support::{assert_near, dollars, play_at, rules, simulate, solve};

const REAL: &str = include_str!("cases/side-bets.toml");

fn table(taken: &str, rule: &str) -> String {
    format!("[side_bets.mine]\ntaken = \"{taken}\"\nrule = \"\"\"\n{rule}\n\"\"\"\n")
}

fn named(rules: &Rules, name: &str) -> Bet {
    rules.bets().find(|bet| bet.to_string() == name).unwrap()
}

fn odds(file: &str, name: &str) -> Odds {
    let rules = rules(file);
    rules.odds(named(&rules, name)).unwrap()
}

#[test]
fn real_side_bets_have_their_known_edges_whether_written_out_or_switched_on() {
    let own = rules(REAL);
    let shipped = rules("side_bets = ['Ride the Line', 'low dice', 'hot hand', 'replay']");
    for (name, known_as, percent) in [
        ("ride the line", "ride the line", 9.279_238_4),
        ("low dice", "low dice", 100.0 / 18.0),
        ("hot hand", "hot hand", 18.019_856_9),
        ("same point", "replay", 24.806_441_6),
    ] {
        let odds = own.odds(named(&own, name)).unwrap();
        assert_near(100.0 * odds.edge().to_f64(), percent, 1e-7);
        assert!(odds.edge().to_string().contains('/'));
        assert_eq!(shipped.odds(named(&shipped, known_as)).unwrap(), odds);
    }
    assert_eq!(rules(&own.to_toml()), own);
}

#[test]
fn the_other_well_known_bets_have_the_edges_that_arithmetic_gives() {
    let file = String::from_iter(
        SideBetRule::well_known()
            .filter(|it| it.name != "replay")
            .map(|it| it.to_toml()),
    );
    let rules = rules(&file);
    let odds = |name| rules.odds(named(&rules, name)).unwrap();
    assert_eq!(odds("high dice").edge().to_string(), "1/18");
    // 1 - 2 (5/6)^4, and 1 - 3/6 - 4 (2/3) (1/6).
    assert_eq!(odds("four rolls no seven").edge().to_string(), "23/648");
    assert_eq!(odds("muggsy's corner").edge().to_string(), "1/18");
    // A point is made 67 times in 165.
    assert_near(
        odds("sharpshooter").win_chance().to_f64(),
        (67.0_f64 / 165.0).powi(3),
        1e-15,
    );
}

#[test]
fn a_pay_table_can_be_changed() {
    let odds = odds("[side_bets.'low dice']\npays = [1, 6.5]", "low dice");
    let outcomes = odds
        .outcomes()
        .iter()
        .map(|(pays, p)| format!("{pays} {p}"));
    assert_eq!(Vec::from_iter(outcomes), ["-1 7/12", "1 7/18", "6.5 1/36"]);
    assert_eq!(odds.edge().to_string(), "1/72");
}

#[test]
fn a_rule_whose_states_come_round_again_is_solved_exactly() {
    // A walk from 0 that ends at 3 or -3, up on a 6 and down on a 7: the gambler's ruin.
    let walk =
        "var at = 0\nat = at + (roll == 6) - (roll == 7)\nif at == 3: pay 1\nif at == -3: lose";
    assert_eq!(
        odds(&table("always", walk), "mine")
            .win_chance()
            .to_string(),
        "125/341"
    );
    // From a come-out, at 2 / 3 of a roll to set the point and one more to leave.
    let push = odds(
        &table(
            "come-out",
            "if not was_come_out: pay 0\nif not point_on: lose",
        ),
        "mine",
    );
    assert_eq!(
        [push.edge(), push.edge_per_roll()].map(ToString::to_string),
        ["1/3", "1/5"]
    );
}

#[test]
fn a_fraction_of_thousands_of_digits_is_rounded_and_says_so() {
    let rule = "var n = 0\nn = n + 1\nif roll == 2: lose\nif n == 3000: pay 1";
    assert_eq!(
        odds(&table("always", rule), "mine").edge().to_string(),
        "1.0000000000"
    );
}

#[test]
fn loaded_dice_change_the_edge() {
    let rules = rules(&table("always", "if low_die == 6: pay 8\nlose"));
    let dice = DiceModel::faces([1, 1, 1, 1, 1, 5], [1; 6]).unwrap();
    let odds = rules.odds_with_dice(named(&rules, "mine"), &dice).unwrap();
    assert_eq!(odds.edge().to_string(), "1/4");
}

#[test]
fn one_bet_played_out_costs_its_edge_under_either_method() {
    let rules = rules(REAL);
    for name in ["ride the line", "low dice", "hot hand"] {
        let strategy = Strategy::parse_for("test", &format!("bet 10 on {name}"), &rules).unwrap();
        let plan = Plan::new(&strategy, &rules, dollars(100), Limits::default().rolls(1)).unwrap();
        let odds = rules.odds(named(&rules, name)).unwrap();
        let (exact, simulated) = (solve(&plan), simulate(&plan, 20_000));
        assert_near(exact.mean_net(), -10.0 * odds.edge().to_f64(), 1e-8);
        assert_near(simulated.mean_net(), exact.mean_net(), 1e-4);
        assert_near(simulated.p_ahead(), odds.win_chance().to_f64(), 0.012);
    }
}

#[test]
fn a_side_bet_is_paid_pushed_and_known_to_the_facts() {
    let strategy = "bet 10 on ride the line\non win low dice: bet winnings(it) on field\nif rolls == 0: bet 3 on low dice";
    let played = play_at(REAL, strategy, "1-1 3-4 5-6 2-2 3-4");
    let words = Vec::from_iter(played.events.iter().map(|event| event.words()));
    assert!(words.contains(&"low dice won $15".to_owned()), "{words:?}");
    assert!(words.contains(&"ride the line pushed, and $10 came back".to_owned()));
    assert_eq!(played.wagers("field"), [15]);
}

#[test]
fn a_bet_is_taken_when_its_file_says_and_cannot_change_after_a_roll() {
    let total = |total| Roll::from(Total::new(total).unwrap());
    // Before any roll, with a point on, after it is made, and after a 7 on the come-out.
    for (taken, open) in [
        ("always", [true, true, true, true]),
        ("come-out", [true, false, true, true]),
        ("new shooter", [true, false, false, false]),
        ("after a seven", [true, false, false, true]),
    ] {
        let rules = rules(&table(taken, "if roll == 12: lose"));
        let (mine, mut casino) = (
            named(&rules, "mine"),
            Casino::new(&rules, dollars(100), &1.into()).unwrap(),
        );
        for (open, next) in open.into_iter().zip([4, 4, 7, 7]) {
            assert_eq!(casino.table().takes(mine).is_ok(), open, "{taken}");
            casino.settle(total(next)).unwrap();
        }
    }
    let rules = rules(&table("always", "if low_die == 6: lose"));
    let mut casino = Casino::new(&rules, dollars(100), &1.into()).unwrap();
    casino.say("bet 5 on mine\npress mine").unwrap();
    assert_eq!(casino.settle(total(4)), Err(BetRefusal::NeedsBothDice));
    casino.settle(Roll::new(1, 3).unwrap()).unwrap();
    let refused = casino.say("remove mine").unwrap()[0].words();
    assert_eq!(
        refused,
        "mine refused: it cannot change once a roll has been made"
    );
    assert_eq!(casino.table().on_table(), dollars(10));
}

#[test]
fn a_rule_that_cannot_be_a_bet_is_refused_with_its_line_in_the_file() {
    for (rule, line, phrase) in [
        ("var n = 0\nif cash > 5: lose", 5, "cannot read `cash`"),
        ("if stake(pass) > 5: lose", 4, "cannot read `stake`"),
        ("lose\nbet 5 on pass", 5, "cannot `bet`"),
        (
            "var n = 0\nif roll == 2: n = 1\nif n == 0: lose",
            3,
            "never settle, after rolling 2",
        ),
        (
            "var n = 0\nn = n + roll\nif roll == 7: pay n mod 2",
            3,
            "200,000 states",
        ),
        (
            "var n = 0\nn = (n + 1) * (roll == 2)\nif n == 4: pay 1",
            3,
            "10,000 rolls",
        ),
        (
            "list l = 1, 2\n\npay l[roll - 2]",
            6,
            "index 2, after rolling 4",
        ),
        ("pay 0 - roll", 4, "cannot pay -2"),
        ("pay 7 to 2", 4, "`pay 7 / 2`"),
    ] {
        let mistake = Rules::from_toml("house.toml", &table("always", rule)).unwrap_err();
        assert!(mistake.to_string().contains(phrase), "{mistake}");
        assert_eq!(mistake.line(), line, "{mistake}");
    }
    for (file, phrase) in [
        ("side_bets = ['hot hnad']", "did you mean `hot hand`?"),
        ("side_bets = ['low dice', 'Low  Dice']", "twice"),
        ("[side_bets.mine]\nrule = 'lose'", "when it is taken"),
        ("[side_bets.'hard 6']\nrule = 'lose'", "already names a bet"),
        ("[side_bets.'a: b']\nrule = 'lose'", "by this name"),
        ("[side_bets.replay]\npays = [1]", "as many payouts"),
        ("[side_bets.replay]\nminimum = 5", "go above it"),
    ] {
        let mistake = Rules::from_toml("house.toml", file).unwrap_err();
        assert!(mistake.to_string().contains(phrase), "{mistake}");
    }
}

#[test]
fn a_large_place_bet_on_4_or_10_is_bought_when_that_pays_more() {
    let won = |file, stake, number, pairs| {
        let strategy = format!("bet {stake} on place {number}");
        play_at(file, &strategy, &format!("3-3 {pairs}")).net
    };
    assert_eq!(won("auto_buy = 20", 15, 4, "2-2"), dollars(27));
    assert_eq!(won("auto_buy = 20", 20, 4, "2-2"), dollars(39));
    assert_eq!(won("auto_buy = 20", 100, 10, "5-5"), dollars(195));
    assert_eq!(won("auto_buy = 20", 100, 9, "4-5"), dollars(140));
    assert_eq!(
        won("auto_buy = 20\ncommission = '30%'", 20, 4, "2-2"),
        dollars(36)
    );
    assert_eq!(won("auto_buy = 20", 20, 4, "3-4"), Money::dollars(-20));
    assert_eq!(
        odds("auto_buy = 20\nminimum = 25", "place 4")
            .edge()
            .to_string(),
        "1/60"
    );
}
