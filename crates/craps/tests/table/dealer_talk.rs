//! The words that players and dealers use.

use tumbledown_craps::{
    Roll, Total,
    session::{Casino, Limits},
    strategy::{Highlight, Strategy, Word},
    table::{BetRefusal, Rules, TableEvent},
};

use crate::support::{
    assert_near, bet, dice, dollars, mistake, plan, play, play_at, simulate, solve, try_play,
};

/// Returns the stakes on the 4, 5, 6, 8, 9 and 10 once the point is `pair`.
fn places(table: &str, strategy: &str, pair: &str) -> [i64; 6] {
    let played = play_at(
        table,
        &format!("if point_on\n{strategy}\nend"),
        &format!("{pair} 1-1"),
    );
    [4, 5, 6, 8, 9, 10].map(|number| played.stake(&format!("place {number}")).cents() / 100)
}

#[test]
fn an_amount_buys_as_many_whole_sets_as_it_can_whatever_the_chips() {
    for table in ["", "base = 'bubble'", "crapless = true"] {
        assert_eq!(
            places(table, "bet 44 on inside", "2-2"),
            [0, 10, 12, 12, 10, 0]
        );
        assert_eq!(
            places(table, "bet 65 on the even numbers", "2-2"),
            [10, 0, 12, 12, 0, 10]
        );
        assert_eq!(
            places(table, "bet 54 on across except point", "2-2"),
            [0, 10, 12, 12, 10, 10]
        );
        assert_eq!(
            places(table, "bet 52 on across except the point", "3-3"),
            [10, 10, 0, 12, 10, 10]
        );
    }
    assert_eq!(
        places("", "bet 30 on place 6\nbet 44 on inside", "2-2"),
        [0, 10, 30, 12, 10, 0]
    );
    assert_eq!(
        places("", "bet 22 on inside\npress inside by 44", "2-2"),
        [0, 15, 18, 18, 15, 0]
    );
}

#[test]
fn less_than_one_set_is_refused_and_takes_nothing_down() {
    let played = play("bet 22 on inside\nkeep 21 on inside", "2-2");
    let (amount, set) = (dollars(21), dollars(22));
    assert_eq!(played.refusals(), [BetRefusal::UnderOneSet { amount, set }]);
    assert_eq!(played.table.on_table(), set);
}

#[test]
fn presses_and_parlays_come_to_what_a_dealer_would_put_up() {
    let cases = [
        ("bet 12 on X\nif won(X): press X", "place 6", 24),
        ("bet 18 on X\nif won(X): half press X", "place 6", 30),
        ("bet 12 on X\npower press X", "place 6", 30),
        ("bet 5 on X\nparlay X", "hard 6", 50),
        ("if rolls == 1: bet 5 on X\nparlay X", "hop 3 3", 155),
    ];
    for (strategy, name, stake) in cases {
        let played = play(&strategy.replace('X', name), "2-2 3-3 1-1");
        let last =
            played.events.iter().rev().find(|event| {
                matches!(event, TableEvent::Made { .. } | TableEvent::Resized { .. })
            });
        assert_eq!(
            last.and_then(TableEvent::amount),
            Some(dollars(stake)),
            "{strategy}"
        );
    }
}

#[test]
fn an_amount_that_is_whole_sets_only_without_the_point_leaves_the_point_out() {
    let cases = [
        ("bet 52 on across", "3-3", [10, 10, 0, 12, 10, 10]),
        ("bet 54 on across", "2-2", [0, 10, 12, 12, 10, 10]),
        ("bet 34 on inside", "2-3", [0, 0, 12, 12, 10, 0]),
        ("keep 16 on inside", "4-4", [0, 5, 6, 0, 5, 0]),
        ("bet 30 on outside", "5-5", [10, 10, 0, 0, 10, 0]),
        ("bet 34 on even", "2-2", [0, 0, 12, 12, 0, 10]),
        // These are whole sets with the point, or not whole either way.
        ("bet 60 on outside", "5-5", [15, 15, 0, 0, 15, 15]),
        ("bet 64 on across", "3-3", [10, 10, 12, 12, 10, 10]),
        ("bet 52 on across", "2-2", [5, 5, 6, 6, 5, 5]),
    ];
    for (statement, point, stakes) in cases {
        assert_eq!(places("", statement, point), stakes, "{statement}");
    }
}

#[test]
fn money_left_over_from_whole_sets_is_remarked_on_once() {
    let left_over = |strategy| {
        let events = play(strategy, "1-1 1-1 1-1").events.into_iter();
        let left = events.filter(|event| matches!(event, TableEvent::LeftOver { .. }));
        Vec::from_iter(left.filter_map(|event| event.amount()))
    };
    assert_eq!(left_over("keep 50 on inside"), [dollars(6)]);
    assert_eq!(left_over("keep 44 on inside"), []);
    let summary = solve(&plan("bet 50 on inside", 500, Limits::default().rolls(1)));
    assert_eq!(summary.remarks()[0].kind().key(), "left_over");
}

#[test]
fn an_amount_that_follows_cash_leaves_the_point_out_in_an_analysis_as_in_a_replay() {
    let text = "bet 5 on field\nif point_on: keep cash / 5 on across";
    let plan = plan(text, 290, Limits::default().rolls(30));
    let replayed = (1..=300).map(|session| {
        let mut replay = plan.replay(&"tests".into(), session);
        replay.by_ref().for_each(drop);
        replay.net()
    });
    let ahead = replayed.filter(|&net| net > dollars(0)).count();
    assert_near(simulate(&plan, 300).p_ahead(), ahead as f64 / 300.0, 1e-12);
}

#[test]
fn the_same_dollars_move_except_between_place_bets() {
    let cases = [
        ("", 20, "place 10", "buy 10", 20),
        ("", 25, "buy 4", "buy 10", 25),
        ("", 25, "buy 4", "place 6", 24),
        ("", 40, "lay 4", "lay 5", 40),
        ("", 40, "lay 4", "place to lose 4", 33),
        ("", 18, "place 6", "lay 6", 18),
        ("", 10, "field", "place 6", 6),
        ("", 12, "place 6", "hard 6", 12),
        ("", 18, "place 6", "place 9", 15),
        ("", 15, "place 9", "place 8", 18),
        ("base = 'bubble'", 18, "place 6", "place 9", 15),
        ("crapless = true", 10, "place 2", "place 4", 10),
    ];
    for (table, stake, from, to, moved) in cases {
        let text = format!("bet {stake} on {from}\nmove {from} to {to}");
        assert_eq!(play_at(table, &text, "1-2").wagers(to), [moved], "{text}");
    }
}

#[test]
fn a_place_bet_that_is_pressed_and_then_bought_keeps_its_stake() {
    let text = "if point_on and stake(buy 10) == 0: bet 5 on place 10
        if won(place 10): press place 10
        if stake(place 10) >= 20: move place 10 to buy 10";
    // $9 and $18 on the place bet, then $40 less $1 of commission.
    assert_eq!(play(text, "2-2 5-5 5-5 5-5").net, dollars(66));
}

#[test]
fn a_move_is_all_or_nothing() {
    assert_eq!(
        places("", "bet 12 on place 6\nmove place 6 to place 9", "2-2"),
        [0, 0, 0, 0, 10, 0]
    );
    let stuck = [
        (11, "bet 10 on place 9\nmove place 9 to place 6", "place 9"),
        (
            99,
            "bet 10 on place 9, 5\nmove place 9 to place 5",
            "place 9",
        ),
        (99, "bet 10 on place 9\nmove place 9 to come", "place 9"),
        (99, "bet 10 on lay 4\nmove lay 4 to dont place 4", "lay 4"),
    ];
    for (bankroll, strategy, name) in stuck {
        let played = try_play(&Rules::standard(), bankroll, strategy, "1-1").unwrap();
        assert_eq!(
            (played.stake(name), played.refusals().len()),
            (dollars(10), 1),
            "{strategy}"
        );
        assert!(
            !played
                .events
                .iter()
                .any(|event| matches!(event, TableEvent::Removed { .. }))
        );
    }
}

#[test]
fn bets_and_their_numbers_can_be_called_as_players_call_them() {
    let cases = [
        ("dont place 4", "place to lose 4"),
        ("don't place the ten", "place to lose 10"),
        ("horn high yo", "horn high 11"),
        ("horn high ace deuce", "horn high 3"),
        ("horn high midnight", "horn high 12"),
        ("hop 2, 3", "hop 2 3"),
        ("hop 1-6, 2-5, 3-4", "hop 2 5"),
    ];
    for (said, name) in cases {
        assert_eq!(
            play(&format!("bet 55 on {said}"), "3-3").wagers(name),
            [55],
            "{said}"
        );
    }
}

#[test]
fn a_strategy_that_uses_any_word_as_its_own_name_means_what_it_did() {
    let phrases = Word::all()
        .map(|word| word.text)
        .chain(["the", "yo", "aces", "numbers", "dont"]);
    let reserved = ["if", "else", "and", "or", "not", "mod"];
    let uses = "NAME = NAME + 1\nbet NAME on field\nNAME = NAME - 1\nbet 6 on place NAME\npress place NAME by NAME
        resize place NAME to 2 * NAME\nif stake(place NAME) > NAME: remove place NAME";
    let texts = [
        format!("var NAME = 6\n{uses}"),
        "list NAME = 5, 6\nNAME[0] = NAME[1] + 1\nfor n in NAME: keep NAME[0] + n on field".into(),
        "for NAME in 6, 8: bet NAME on place NAME".into(),
    ];
    for name in phrases
        .flat_map(|phrase| phrase.split(' '))
        .filter(|name| !reserved.contains(name))
    {
        for text in &texts {
            let [own, plain] = [name, "mine"].map(|name| text.replace("NAME", name));
            assert_eq!(
                play(&own, "2-2 3-3 3-4").events,
                play(&plain, "2-2 3-3 3-4").events,
                "{own}"
            );
        }
    }
}

#[test]
fn a_players_own_hits_and_the_fact_can_stand_side_by_side() {
    let played = play("var hits = 3\nbet 1 + hits(hop) on hop hits (2)", "2-3 2-3");
    assert_eq!(played.wagers("hop 2 3"), [1, 2]);
}

#[test]
fn every_example_of_a_word_is_understood() {
    let names = "var wager = 1\nlist ladder = 1\n";
    for word in Word::all() {
        let text = match (word.highlight, word.text) {
            (_, "else" | "end") => continue,
            (_, "var" | "list") => word.help.to_owned(),
            (Highlight::Fact, _) if word.help.ends_with(')') => {
                format!("{names}say {}", word.help)
            }
            (Highlight::Fact, fact) => format!("say {fact}"),
            (Highlight::Bet, group) if !word.help.starts_with("bet ") => {
                format!("remove {group}")
            }
            _ => format!("{names}{}", word.help),
        };
        plan(&text, 500, Limits::default());
    }
}

#[test]
fn say_prints_in_its_place_in_a_replay() {
    let text = "bet 5 on pass\nsay “Cash, # 1:”, cash, 2 / 3, \"On\"\nbet 5 on field";
    let mut replay = plan(text, 500, Limits::default())
        .replay_log(dice("2-2"))
        .unwrap();
    replay.next();
    let [saying] = replay.said() else {
        panic!("{:?}", replay.said())
    };
    assert_eq!(
        (saying.text(), saying.line(), saying.events_before()),
        ("Cash, # 1: 495 0.6667 On", 2, 1)
    );
    replay.next();
    assert_eq!(replay.said(), []);
    let chatter = format!("{}say \"again\"", "for n in 1, 2, 3, 4: ".repeat(6));
    assert!(mistake(&chatter).message().contains("10,000 bytes"));
}

#[test]
fn an_analysis_ignores_say_and_all_that_it_looks_at() {
    let [quiet, chatty] = [
        "",
        "say peak_profit, 1 / roll\nif rolls mod 9 == low_die: say hits(pass)",
    ]
    .map(|more| plan(&format!("bet 10 on pass\n{more}"), 500, Limits::default()));
    assert_eq!(solve(&quiet).distribution(), solve(&chatty).distribution());
    assert_eq!(
        simulate(&quiet, 50).mean_net(),
        simulate(&chatty, 50).mean_net()
    );
    assert!(chatty.replay_log([Roll::from(Total::SEVEN)]).is_err());
}

#[test]
fn a_counter_that_meets_only_constants_is_solved_exactly() {
    // A hand averages 1671/196 rolls, and nothing but `stop` ends these sessions.
    let endless = Limits::default().stop_win(dollars(1));
    let cases = [
        ("if shooters >= 3: stop", 3.0 * 1671.0 / 196.0),
        (
            "var turns = 0\nturns = turns + 1\nif turns > 3 and roll == 7: stop",
            8.0,
        ),
        (
            "if points_made > 2: remove field\nif rolls > 1 and roll == 7: stop",
            7.0,
        ),
    ];
    for (text, rolls) in cases {
        assert_near(solve(&plan(text, 500, endless)).mean_rolls(), rolls, 1e-6);
    }
}

#[test]
fn a_live_player_can_talk_the_same_way() {
    let mut casino = Casino::new(&Rules::standard(), dollars(500), &"live".into()).unwrap();
    casino.say("bet 44 on inside").unwrap();
    for roll in dice("2-2 3-3 4-5 3-3") {
        casino.settle(roll).unwrap();
    }
    casino
        .say("if hits(inside) == 3: power press place 6")
        .unwrap();
    assert_eq!(casino.table().stake(bet("place 6")), dollars(30));
    casino.settle(dice("4-4")[0]).unwrap();
    casino
        .say("say hits(inside), hits(place 6), rolls, peak_profit")
        .unwrap();
    assert_eq!(casino.said()[0].text(), "4 2 5 56");
    let refused = TableEvent::Refused {
        bet: bet("place 6"),
        refusal: BetRefusal::DidNotWin,
    };
    assert_eq!(casino.say("parlay place 6").unwrap(), [refused]);
}

#[test]
fn undo_takes_back_each_change_since_the_last_roll_and_no_more() {
    let mut casino = Casino::new(&Rules::standard(), dollars(500), &"live".into()).unwrap();
    casino.say("bet 10 on pass").unwrap();
    casino.settle(dice("2-2")[0]).unwrap();
    let mut tables = Vec::new();
    // Pressing a pass bet that has its number cannot be reversed by any statement.
    for statement in ["press pass", "bet 44 on inside", "call inside off"] {
        tables.push(casino.table().clone());
        casino.say(statement).unwrap();
        casino.say("remove pass").unwrap();
    }
    while let Some(table) = tables.pop() {
        assert!(casino.undo().is_some());
        assert_eq!(casino.table(), &table);
    }
    assert_eq!((casino.can_undo(), casino.undo()), (false, None));
}

#[test]
fn a_roll_by_hand_leaves_the_tables_dice_alone_and_may_need_both_faces() {
    let mut casino = Casino::new(&Rules::standard(), dollars(500), &"live".into()).unwrap();
    let next = casino.clone().roll().unwrap().0;
    casino.settle(Total::SEVEN.into()).unwrap();
    casino.say("bet 1 on hard 8").unwrap();
    assert_eq!(
        casino.settle(Total::SEVEN.into()),
        Err(BetRefusal::NeedsBothDice)
    );
    assert_eq!((casino.rolls(), casino.roll().unwrap().0), (1, next));
}

#[test]
fn a_strategy_is_described_by_its_first_comment_with_a_word_in_it() {
    let described = |text| {
        Strategy::parse("test", text)
            .unwrap()
            .description()
            .to_owned()
    };
    assert_eq!(
        described("\u{feff}####\r\n  ## Dad's system \r\n# More"),
        "Dad's system"
    );
    assert_eq!(described("bet 5 on pass"), "");
}
