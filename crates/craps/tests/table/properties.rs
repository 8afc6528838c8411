//! What holds for any strategy, table and dice.

use proptest::{collection::vec, prelude::*, sample::select};
use tumbledown_craps::{
    Roll,
    analysis::Analysis,
    session::{Limits, Plan},
    strategy::{self, BuiltIn},
    table::{Bet, Money, Rules, Table, TableEvent},
};

use crate::{
    random::{self, Terms},
    support::{assert_near, dollars, events, rules, run, simulate, simulation, try_play},
};

fn plan(
    (text, table): &(String, String),
    bankroll: i64,
    (shooters, rolls, win, loss): Terms,
) -> Plan {
    let limits = Limits::default().shooters(shooters).rolls(rolls);
    let limits = limits
        .stop_win(win.map(dollars))
        .stop_loss(loss.map(dollars));
    let strategy = strategy::Strategy::parse("random", text).unwrap();
    Plan::new(
        &strategy,
        &rules(table),
        Money::from_cents(bankroll),
        limits,
    )
    .unwrap()
}

/// Keeps its own account of the stakes, from events alone.
fn book(stakes: &mut Vec<(Bet, Money)>, event: TableEvent) {
    let mut take = |bet: Bet| {
        stakes
            .iter()
            .position(|(up, _)| *up == bet)
            .map(|at| stakes.remove(at).1)
    };
    let (before, after) = match event {
        TableEvent::Made { stake, .. } => (None, Some(stake)),
        TableEvent::Resized { from, to, .. } => (Some(from), Some(to)),
        TableEvent::Won { stake, stays, .. } => (Some(stake), stays.then_some(stake)),
        TableEvent::Removed { stake, .. }
        | TableEvent::Lost { stake, .. }
        | TableEvent::Pushed { stake, .. }
        | TableEvent::Returned { stake, .. } => (Some(stake), None),
        TableEvent::Moved { bet, stake } => {
            assert_eq!(take(Bet::new(bet.kind()).unwrap()), Some(stake));
            (None, Some(stake))
        }
        _ => return,
    };
    assert_eq!(take(event.bet()), before, "{event:?}");
    stakes.extend(after.map(|stake| (event.bet(), stake)));
    stakes.sort();
}

proptest! {
    #![proptest_config(random::seeded(300))]

    #[test]
    fn every_cent_is_accounted_for(
        texts in random::strategy_and_table(12), bankroll in random::bankroll(), terms in random::terms(150), seed: u64,
    ) {
        let plan = plan(&texts, bankroll, terms);
        let mut replay = plan.replay(&seed.into(), 1);
        let (mut gains, mut stakes) = (Money::ZERO, Vec::new());
        while let Some(entry) = replay.next() {
            for event in events(&entry.unwrap()) {
                gains += event.gain();
                book(&mut stakes, event);
            }
            let table = replay.table();
            prop_assert!(table.cash() >= Money::ZERO);
            prop_assert_eq!(table.cash() + table.on_table(), plan.bankroll() + gains);
            prop_assert_eq!(&table.bets().collect::<Vec<_>>(), &stakes);
            for (bet, stake) in table.bets() {
                prop_assert!(table.rules().minimum_on(bet) <= stake && stake <= table.limit_on(bet));
                prop_assert_eq!(stake.cents() % table.rules().chip().cents(), 0);
            }
        }
        prop_assert_eq!(replay.table().cash(), plan.bankroll() + gains);
    }

    #[test]
    fn a_refused_action_changes_nothing(
        (_, table) in random::strategy_and_table(1),
        bankroll in random::bankroll(),
        actions in vec((select(Bet::all().collect::<Vec<_>>()), -100..4_000_i64, 0..20_u8, 1..=6_u8), 150),
    ) {
        let mut table = Table::new(rules(&table), Money::from_cents(bankroll));
        for (bet, cents, first, second) in actions {
            let before = table.clone();
            match table.set_stake(bet, Money::from_cents(cents)) {
                Ok(_) => prop_assert_eq!(table.worth(), before.worth()),
                Err(_) => prop_assert_eq!(&table, &before),
            }
            if let Some(roll) = Roll::new(first, second) {
                table.roll(roll).unwrap();
            }
        }
    }

    #[test]
    fn any_text_gives_a_result_or_an_error(bytes in vec(any::<u8>(), 0..60), text in "\\PC{0,40}") {
        for text in [String::from_utf8_lossy(&bytes).into_owned(), text] {
            let errors = [strategy::Strategy::parse("any", &text).err(), Rules::from_toml("any", &text).err()];
            for error in errors.into_iter().flatten() {
                prop_assert!(error.to_string().starts_with("error: "));
            }
        }
    }

    #[test]
    fn a_garbled_strategy_gives_a_result_or_an_error(
        original in select(BuiltIn::all().collect::<Vec<_>>()),
        swaps in vec(any::<[prop::sample::Index; 2]>(), 1..4),
    ) {
        let lines: Vec<&str> = original.text().lines().filter(|line| !line.starts_with('#')).collect();
        let spaced = lines.join(" \n ").replace('(', " ( ").replace(')', " ) ");
        let mut words: Vec<&str> = spaced.split(' ').collect();
        for [to, from] in swaps {
            let word = *from.get(&words);
            *to.get_mut(&mut words) = word;
        }
        if let Err(error) = try_play(&Rules::standard(), 500, &words.join(" "), "2-2 3-3 3-4 1-1 5-6") {
            prop_assert!(error.to_string().contains('^'), "{}", error);
        }
    }
}

proptest! {
    #![proptest_config(random::seeded(40))]

    #[test]
    fn simulation_agrees_with_the_exact_answer(
        texts in random::strategy_and_table(5), bankroll in random::bankroll(), terms in random::terms(8),
    ) {
        const SESSIONS: u64 = 20_000;
        // A bonus bet's rare jackpot would need far more sessions than a quick test can play.
        let text = ["fire", "small", "make em all", "repeater 3"].iter().fold(texts.0, |text, bonus| text.replace(bonus, "field"));
        let plan = plan(&(text, texts.1), bankroll, terms);
        let report = run(&Analysis::new([plan.clone()]).sessions(1)).unwrap();
        let (exact, simulated) = (&report.summaries()[0], simulate(&plan, SESSIONS));
        prop_assume!(exact.sample().is_none());
        let error = 4.5 / (SESSIONS as f64).sqrt();
        assert_near(simulated.mean_net(), exact.mean_net(), error * exact.sd_net() + 1e-6);
        assert_near(simulated.mean_rolls(), exact.mean_rolls(), error * 4.0);
        assert_near(simulated.p_ahead(), exact.p_ahead(), error / 2.0);
        assert_near(simulated.p_broke(), exact.p_broke(), error / 2.0);
        assert_near(simulated.p_stalled(), exact.p_stalled(), error / 2.0);
    }

    #[test]
    fn the_exact_answer_is_the_average_over_every_fall_of_the_dice(
        (text, table) in random::strategy_and_table(8), bankroll in random::bankroll(), terms in random::terms(1),
    ) {
        // With no bet that needs a play-out, logs of three rolls are all the sessions that there are.
        let lasting = ["dont pass", "dont come", "pass", "come", "put 5", "put", "fire", "small", "make em all", "repeater 3"];
        let text = lasting.iter().fold(text, |text, bet| {
            text.replace(&format!("on {bet} odds"), "on odds").replace(&format!("on {bet}"), "on field")
        });
        let plan = plan(&(text, table), bankroll, (terms.0, 3, terms.2, terms.3));
        let pairs = || (1..=6).flat_map(|low| (low..=6).map(move |high| (Roll::new(low, high).unwrap(), if low == high { 1.0 } else { 2.0 })));
        let mut expected = std::collections::BTreeMap::new();
        for (first, second, third) in pairs().flat_map(|a| pairs().flat_map(move |b| pairs().map(move |c| (a, b, c)))) {
            let mut replay = plan.replay_log([first.0, second.0, third.0]).unwrap();
            replay.by_ref().for_each(drop);
            *expected.entry(replay.net()).or_insert(0.0) += first.1 * second.1 * third.1 / 36_f64.powi(3);
        }
        let exact = crate::support::solve(&plan);
        prop_assert_eq!(exact.distribution().points().len(), expected.len());
        for ((net, chance), (expected_net, expected_chance)) in exact.distribution().points().iter().zip(expected) {
            prop_assert_eq!(*net, expected_net);
            assert_near(*chance, expected_chance, 1e-12);
        }
    }

    #[test]
    fn a_simulation_is_the_same_at_any_thread_count(
        texts in [random::strategy_and_table(8), random::strategy_and_table(8)],
        bankroll in random::bankroll(), terms in random::terms(60), sessions in 1..700_u64,
    ) {
        let analysis = simulation(&texts.map(|texts| plan(&texts, bankroll, terms)), sessions);
        let [one, three] = [1, 3].map(|threads| {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| run(&analysis))
        });
        prop_assert_eq!(one, three);
    }
}
