//! The best play, against known answers, a plain twin and the exact solver.

use std::ops::ControlFlow;

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::Value;
use tumbledown_craps::{
    Point, Total,
    optimize::{Error, LineSide, Optimum, Search},
    session::{Limits, Plan},
    strategy::{BuiltIn, Strategy},
    table::{Bet, Money, Rules, Table},
};

use crate::support::{assert_near, bet, dollars, rules, solve};

fn search(table: &str, bankroll: i64, goal: i64) -> Search {
    Search::new(&rules(table), dollars(bankroll), dollars(goal))
}

fn best(search: &Search) -> Optimum {
    search.run(|_, _| ControlFlow::Continue(())).unwrap()
}

/// Returns the chance of the goal and the average rolls, from the solver of `craps analyze`.
fn analyse(text: &str, rules: &Rules, bankroll: Money, goal: Money) -> (f64, f64) {
    let strategy = Strategy::parse("test", text).unwrap();
    let limits = Limits::default().stop_win(goal - bankroll);
    let summary = solve(&Plan::new(&strategy, rules, bankroll, limits).unwrap());
    (summary.p_goal().unwrap(), summary.mean_rolls())
}

#[test]
fn the_best_chances_are_those_of_a_separate_policy_iteration() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/best-play.json")).unwrap();
    assert_eq!(cases.len(), 5);
    for case in cases {
        let words: Vec<&str> = case["flags"].as_str().unwrap().split(' ').collect();
        let flag = |name: &str| Some(words.chunks(2).find(|pair| pair[0] == name)?[1]);
        let amount = |name: &str| flag(name).map(|typed| typed.parse::<i64>().unwrap());
        let (minimum, odds) = (amount("--minimum").unwrap_or(5), flag("--odds"));
        let table = format!("minimum = {minimum}\nodds = '{}'", odds.unwrap_or("3-4-5x"));
        let search = search(
            &table,
            amount("--bankroll").unwrap(),
            amount("--goal").unwrap(),
        );
        let search = Search {
            side: flag("--side").map_or(LineSide::Both, |_| LineSide::Pass),
            max_risk: amount("--max-risk").map(dollars),
            ..search
        };
        assert_near(
            best(&search).p_goal(),
            case["p_goal"].as_f64().unwrap(),
            1e-9,
        );
    }
}

/// One line bet: for each come-out total, its chance and every choice of odds that can follow.
/// A choice is the amounts that it can end in, with their chances.
type Tree = Vec<(f64, Vec<Vec<(Money, f64)>>)>;

/// Makes `line` and every legal odds bet at the real table, and rolls every total at each.
fn play_out(mut table: Table, line: Bet, flat: Money, risk: Money) -> Option<Tree> {
    table.set_stake(line, flat).ok()?;
    let after = |table: &Table, total: Total| {
        let mut table = table.clone();
        table.roll(total.into()).unwrap();
        table
    };
    let choices = |table: Table, point: Point| {
        let (odds, chip) = (line.odds().unwrap(), table.rules().chip().cents());
        let most = table.limit_on(odds).min(table.cash()).min(risk - flat);
        let deciding = [point.total(), Total::SEVEN];
        let ways = f64::from(point.total().ways() + 6);
        let choice = |chips| {
            let mut table = table.clone();
            table
                .set_stake(odds, Money::from_cents(chips * chip))
                .unwrap();
            let end = |total: Total| (after(&table, total).worth(), f64::from(total.ways()) / ways);
            deciding.map(end).to_vec()
        };
        (0..=most.cents() / chip).map(choice).collect()
    };
    let branch = |total: Total| {
        let table = after(&table, total);
        let choices = match table.point() {
            Some(point) => choices(table, point),
            None => vec![vec![(table.worth(), 1.0)]],
        };
        (f64::from(total.ways()) / 36.0, choices)
    };
    Some(Total::all().map(branch).collect())
}

/// Value iteration over every bet, with no bound and no short cut.
fn plain_twin(rules: &Rules, lines: &[Bet], bankroll: Money, goal: Money, risk: Money) -> f64 {
    let chip = rules.chip().cents();
    let amounts = (bankroll.cents() % chip..goal.cents()).step_by(chip as usize);
    let trees = |cash: Money| {
        let most = cash.min(risk).min(rules.maximum()).cents() / chip;
        let flats = (1..=most).map(|chips| Money::from_cents(chips * chip));
        let bets = flats.flat_map(|flat| lines.iter().map(move |&line| (line, flat)));
        let table = || Table::new(rules.clone(), cash);
        Vec::from_iter(bets.filter_map(|(line, flat)| play_out(table(), line, flat, risk)))
    };
    let trees: Vec<Vec<Tree>> = amounts.map(Money::from_cents).map(trees).collect();
    let mut chances = vec![0.0; trees.len()];
    let from = |chances: &[f64], cash: Money| match cash >= goal {
        true => 1.0,
        false => chances[(cash.cents() / chip) as usize],
    };
    loop {
        let mut gained: f64 = 0.0;
        for place in (0..trees.len()).rev() {
            let mut best: f64 = 0.0;
            for tree in &trees[place] {
                let mut sum = 0.0;
                for (chance, choices) in tree {
                    let mut most: f64 = 0.0;
                    for ends in choices {
                        most = most.max(ends.iter().map(|end| end.1 * from(&chances, end.0)).sum());
                    }
                    sum += chance * most;
                }
                best = best.max(sum);
            }
            gained = gained.max(best - chances[place]);
            chances[place] = best;
        }
        if gained < 1e-13 {
            return from(&chances, bankroll);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_search_equals_a_twin_that_tries_every_bet_and_its_strategy_plays_as_promised(
        chip in prop::sample::select(vec![25_i64, 100, 500]),
        (minimum, maximum, risk) in (2_i64..5, 4_i64..12, 4_i64..24),
        (spare, change, further) in (0_i64..8, 0_i64..25, 1_i64..1_200),
        odds in prop::sample::select(vec!["0x", "1x", "2x", "3-4-5x", "10x"]),
        variant in prop::sample::select(vec!["", "bar = 2", "crapless = true"]),
        side in prop::sample::select(vec![LineSide::Both, LineSide::Pass, LineSide::Dont]),
    ) {
        let chips = |count: i64| Money::from_cents(count * chip);
        let [one, minimum_stake, maximum] = [1, minimum, maximum].map(|count| chips(count).to_f64());
        let table = rules(&format!(
            "chip = {one}\nminimum = {minimum_stake}\nmaximum = {maximum}\n\
             proposition_minimum = {one}\nodds = '{odds}'\n{variant}"
        ));
        let bankroll = chips(minimum + spare) + Money::from_cents(change);
        let goal = bankroll + Money::from_cents(further * chip / 100 + 1);
        let side = if table.offers(bet("dont pass")) { side } else { LineSide::Both };
        let lines = [(LineSide::Dont, "pass"), (LineSide::Pass, "dont pass")].into_iter();
        let lines = Vec::from_iter(lines.filter(|line| line.0 != side).map(|line| bet(line.1)));

        let found = best(&Search { side, max_risk: Some(chips(risk)), ..Search::new(&table, bankroll, goal) });
        assert_near(found.p_goal(), plain_twin(&table, &lines, bankroll, goal, chips(risk)), 1e-10);
        let (p_goal, mean_rolls) = analyse(&found.to_strategy().unwrap(), &table, bankroll, goal);
        assert_near(p_goal, found.p_goal(), 1e-10);
        assert_near(mean_rolls, found.mean_rolls(), 1e-7);
        for simpler in [found.card().p_goal, found.rule_of_thumb().p_goal] {
            prop_assert!(simpler <= found.p_goal() + 1e-12);
        }
    }
}

#[test]
fn no_built_in_system_of_one_line_bet_beats_the_best_play() {
    let optimum = best(&search("", 40, 80)).p_goal();
    let uses_other_bets = |text: &str| {
        ["come", "place", "field"]
            .iter()
            .any(|bet| text.contains(bet))
    };
    let systems = BuiltIn::all().filter(|system| !uses_other_bets(system.text()));
    let chances = systems.map(|system| {
        let (p_goal, _) = analyse(system.text(), &Rules::standard(), dollars(40), dollars(80));
        assert!(p_goal <= optimum, "{}", system.name());
    });
    assert!(chances.count() >= 10);
}

#[test]
fn a_walk_of_minimum_bets_has_the_chance_of_the_gamblers_ruin() {
    let timid = Search {
        side: LineSide::Pass,
        max_risk: Some(dollars(5)),
        ..search("", 500, 1_000)
    };
    let ratio: f64 = 251.0 / 244.0;
    let ruin = (ratio.powi(100) - 1.0) / (ratio.powi(200) - 1.0);
    assert_near(best(&timid).p_goal(), ruin, 1e-12);
}

/// Returns a strategy that makes the flat bet of `lines`, and then just enough odds for $120.
fn with_bold_odds(lines: &str) -> String {
    format!(
        "var need = 0\nvar ways = 0\n{lines}\n\
         need = max(0, 120 - cash - 2 * stake(pass) - 2 * stake(dont pass))\n\
         ways = 6 - abs(point - 7)\n\
         bet min(cash, ceil(need * ways / 6)) on pass odds\n\
         bet min(cash, ceil(need * 6 / ways)) on dont pass odds"
    )
}

#[test]
fn the_card_and_the_rule_played_as_they_read_have_their_stated_chances() {
    let found = best(&search("", 70, 120));
    let chance = |lines: &str| {
        analyse(
            &with_bold_odds(lines),
            &Rules::standard(),
            dollars(70),
            dollars(120),
        )
        .0
    };
    let mut card = String::new();
    for row in &found.card().rows {
        let [least, most] = row.cash.map(Money::to_f64);
        let (amount, line) = (row.amount.to_f64(), row.bet);
        card += &format!("if cash >= {least} and cash <= {most} and stake(everything) == 0: ");
        card += &format!("bet {amount} on {line}\n");
    }
    assert_near(chance(&card), found.card().p_goal, 1e-10);

    let rule = found.rule_of_thumb();
    let (of_cash, of_need) = (rule.cash_divisor, rule.need_divisor);
    let flat = format!("max(5, min(cash / {of_cash}, (120 - cash) / {of_need}))");
    assert_near(
        chance(&format!("bet {flat} on {}", rule.bet)),
        rule.p_goal,
        1e-10,
    );
    assert!(found.p_goal() - rule.p_goal.min(found.card().p_goal) < 0.005);
}

#[test]
fn a_step_limits_the_bets_to_its_multiples_the_minimum_and_the_most_odds() {
    let fine = Search {
        side: LineSide::Pass,
        ..search("odds = '2x'", 100, 200)
    };
    let found = best(&Search {
        step: Some(dollars(20)),
        ..fine.clone()
    });
    for play in found.plays() {
        let is_step = |stake: Money| stake.cents() % 2_000 == 0;
        let most = (play.amount + play.amount).min(play.cash - play.amount);
        assert!(
            is_step(play.amount) || play.amount == dollars(5),
            "{play:?}"
        );
        assert!(
            play.odds
                .iter()
                .all(|&(_, odds)| is_step(odds) || odds == most),
            "{play:?}"
        );
    }
    assert!(found.p_goal() < best(&fine).p_goal());
}

#[test]
fn a_goal_of_over_a_thousand_chips_has_a_coarser_step_and_a_strategy_in_parts() {
    let (table, bankroll, goal) = (
        rules("minimum = 200\nodds = '1x'"),
        dollars(900),
        dollars(1_300),
    );
    let found = best(&Search::new(&table, bankroll, goal));
    assert_eq!(found.step(), dollars(2));
    let (p_goal, _) = analyse(&found.to_strategy().unwrap(), &table, bankroll, goal);
    assert_near(p_goal, found.p_goal(), 1e-10);
}

#[test]
fn there_is_no_ceiling_where_a_bet_favours_the_player() {
    assert_eq!(best(&search("", 10, 40)).ceiling(), Some(0.25));
    assert_eq!(best(&search("pays.twelve = 36", 10, 40)).ceiling(), None);
}

#[test]
fn a_search_with_nothing_to_play_for_is_refused_before_any_work() {
    let refusal = |search: Search| search.run(|_, _| panic!("it began")).unwrap_err();
    assert!(matches!(
        refusal(search("", 100, 100)),
        Error::GoalIsMet { .. }
    ));
    assert!(matches!(
        refusal(search("", 4, 100)),
        Error::BankrollUnderMinimum { .. }
    ));
    assert!(matches!(
        refusal(search("", 100, 100_001)),
        Error::GoalTooFar { .. }
    ));
    let usual = || search("", 100, 200);
    assert!(matches!(
        refusal(Search {
            max_risk: Some(dollars(4)),
            ..usual()
        }),
        Error::RiskUnderMinimum { .. }
    ));
    for cents in [0, -100, 150] {
        let uneven = Search {
            step: Some(Money::from_cents(cents)),
            ..usual()
        };
        assert!(matches!(refusal(uneven), Error::UnevenStep { .. }));
    }
    let crapless = Search {
        side: LineSide::Dont,
        ..search("crapless = true", 100, 200)
    };
    assert_eq!(refusal(crapless), Error::NoLineBet);
}

#[test]
fn progress_can_cancel_a_search() {
    let cancelled = search("", 100, 200).run(|_, _| ControlFlow::Break(()));
    assert_eq!(cancelled.unwrap_err(), Error::Cancelled);
}
