//! Each phrase of dealer talk plays as its long form does, in the words that came before it.

use proptest::{prelude::*, sample::select};
use tumbledown_craps::{
    session::{Entry, Limits, Plan},
    strategy,
    table::{Money, Rules, Table},
};

use crate::{
    random,
    support::{dollars, rules},
};

/// A phrase, its long form, and what that must do at the end of a turn. `X` stands for a bet.
const PHRASES: [(&str, &str, &str); 21] = [
    ("bet cash / 9 on place 8, 6", "for n in 8, 6: bet cash / 9 on place n", ""),
    ("keep 7 on hard 4, 8", "for n in 4, 8: keep 7 on hard n", ""),
    ("press place 4, 6 by 6", "for n in 4, 6: press place n by 6", ""),
    ("resize buy 9, 4 to 20", "for n in 9, 4: resize buy n to 20", ""),
    ("remove place point, 6", "for n in point, 6: remove place n", ""),
    ("call place 6, 4 on", "for n in 6, 4: call place n on", ""),
    ("bet 50 on inside", "for n in 5, 6, 8, 9: bet 10 + 2 * (n in 6, 8) on place n", ""),
    ("keep 40 on outside", "for n in 4, 5, 9, 10: keep 10 on place n", ""),
    (
        "keep 22 + cash / 2 on even",
        "for amount in floor(100 * (22 + cash / 2)) / 100
           kept = 22 - 5 * (point in 4, 10) - 6 * (point in 6, 8)
           if amount mod kept > 0 or amount mod 22 == 0: kept = 22
           for n in 4, 6, 8, 10: if n != point or kept == 22: keep floor(amount / kept) * (5 + (n in 6, 8)) on place n
         end",
        "",
    ),
    (
        "bet 54 on across except point",
        "kept = floor(54 / (32 - 5 * (point in 4, 5, 9, 10) - 6 * (point in 6, 8)))
         for n in 4, 5, 6, 8, 9, 10: if n != point: bet kept * (5 + (n in 6, 8)) on place n",
        "",
    ),
    ("remove even", "for n in 4, 6, 8, 10: remove place n", ""),
    ("press X", "press X by stake(X)", ""),
    ("half press X", "press X by proper_unit(X) * ceil(stake(X) / 2 / proper_unit(X))", ""),
    ("power press X", "press X by proper_unit(X) * ceil(winnings(X) / proper_unit(X))", ""),
    ("parlay X", "if won(X): keep kept + winnings(X) on X", "kept = stake(X)"),
    (
        "if stake(place 4) > 0 and count(place 6) == 0: move place 4 to place 6",
        "kept = floor(stake(place 4) / proper_unit(place 4)) * proper_unit(place 6)
         if count(place 6) == 0 and kept >= table_min and cash + stake(place 4) >= min(kept, table_max)
           remove place 4
           bet kept on place 6
         end",
        "",
    ),
    ("say hits(X)", "kept = (kept + won(X)) * (not seven_out)\nsay kept", ""),
    ("say losses(X)", "kept = (kept + lost(X)) * (not seven_out)\nsay kept", ""),
    ("say points_made", "kept = (kept + point_made) * (not seven_out)\nsay kept", ""),
    ("say 1000 * shooters + rolls", "kept = kept + 1000 * seven_out + (roll > 0)\nsay kept", ""),
    ("say peak_profit", "kept = max(kept, profit)\nsay kept", ""),
];

/// Returns the table after each entry of a session, and what was said there.
fn course(text: &str, rules: &Rules, bankroll: Money, seed: u64) -> Vec<(Table, Vec<String>)> {
    let strategy = strategy::Strategy::parse("test", text).unwrap();
    let plan = Plan::new(&strategy, rules, bankroll, Limits::default().rolls(120)).unwrap();
    let (mut replay, mut course) = (plan.replay(&seed.into(), 1), Vec::new());
    // A refusal can end a session, and a long form may be spared one.
    while let Some(Entry::Turn(_) | Entry::Roll { .. }) = replay.next().transpose().unwrap() {
        let said = replay.said().iter().map(|saying| saying.text().to_owned());
        course.push((replay.table().clone(), said.collect()));
    }
    course
}

proptest! {
    #![proptest_config(random::seeded(25))]

    #[test]
    fn each_phrase_plays_as_its_long_form(
        (others, table) in random::strategy_and_table(4),
        bet in select(vec!["place 6", "place 5", "hard 8", "field", "buy 4", "pass", "horn"]),
        bankroll in select(vec![60, 300, 5_000]),
        seed: u64,
    ) {
        let rules = rules(&table);
        for (phrase, long_form, ending) in PHRASES {
            let [short, long] = [(phrase, ""), (long_form, ending)].map(|(words, ending)| {
                let text = format!("var kept = 0\n{words}\nbet 15 on X\nbet 10 on place 4\n{others}\n{ending}");
                course(&text.replace('X', bet), &rules, dollars(bankroll), seed)
            });
            prop_assert!(short.iter().zip(&long).all(|(short, long)| short == long), "{phrase}");
        }
    }
}

#[test]
fn four_systems_are_shorter_in_dealer_talk_and_win_the_same_on_every_roll() {
    macro_rules! both {
        ($($name:literal),*) => {[$([
            include_str!(concat!("systems/", $name, ".craps")),
            include_str!(concat!("systems/", $name, ".talk.craps")),
        ]),*]};
    }
    for texts in both!(
        "dolly-two-strikes",
        "double-tap",
        "fibonacci-press",
        "risk12"
    ) {
        let [long, short] = texts.map(|text| {
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            (lines.clone().count(), lines.map(str::len).sum::<usize>())
        });
        assert!(short.0 < long.0 && short.1 < long.1, "{}", texts[1]);
        for seed in 0..40 {
            let [long, short] = texts.map(|text| {
                let course = course(text, &Rules::standard(), dollars(100_000), seed);
                Vec::from_iter(course.iter().map(|(table, _)| table.worth()))
            });
            assert_eq!(long, short, "{}", texts[1]);
        }
    }
}
