//! Short ways to play a strategy.

use std::ops::ControlFlow;

use tumbledown_craps::{
    Diagnostic, Roll,
    analysis::{Analysis, Error, Method, Summaries, Summary},
    session::{self, Entry, Limits, Plan},
    strategy::Strategy,
    table::{Bet, BetRefusal, Money, Rules, Table, TableEvent},
};

pub(crate) fn dollars(dollars: i64) -> Money {
    Money::dollars(dollars)
}

pub(crate) fn bet(name: &str) -> Bet {
    Bet::all().find(|bet| bet.to_string() == name).unwrap()
}

pub(crate) fn rules(toml: &str) -> Rules {
    Rules::from_toml("house.toml", toml).unwrap()
}

/// Reads `2-2 3-4`.
pub(crate) fn dice(pairs: &str) -> Vec<Roll> {
    let roll = |pair: &str| Roll::new(pair.as_bytes()[0] - b'0', pair.as_bytes()[2] - b'0');
    pairs
        .split_whitespace()
        .map(|pair| roll(pair).unwrap())
        .collect()
}

pub(crate) fn plan(strategy: &str, bankroll: i64, limits: Limits) -> Plan {
    let strategy = Strategy::parse("test", strategy).unwrap();
    Plan::new(&strategy, &Rules::standard(), dollars(bankroll), limits).unwrap()
}

/// A replay that has run to its end.
pub(crate) struct Played {
    pub(crate) table: Table,
    pub(crate) net: Money,
    pub(crate) events: Vec<TableEvent>,
}

impl Played {
    pub(crate) fn stake(&self, name: &str) -> Money {
        self.table.stake(bet(name))
    }

    pub(crate) fn refusals(&self) -> Vec<BetRefusal> {
        let refusal = |event: &TableEvent| match event {
            TableEvent::Refused { refusal, .. } => Some(*refusal),
            _ => None,
        };
        self.events.iter().filter_map(refusal).collect()
    }

    /// Returns the whole dollars of each new bet on `name`, in turn.
    pub(crate) fn wagers(&self, name: &str) -> Vec<i64> {
        let stake = |event: &TableEvent| match event {
            TableEvent::Made { stake, .. } if event.bet() == bet(name) => Some(stake.cents() / 100),
            _ => None,
        };
        self.events.iter().filter_map(stake).collect()
    }
}

pub(crate) fn events(entry: &Entry) -> Vec<TableEvent> {
    match entry {
        Entry::Turn(events) => events.iter().map(|(_, event)| *event).collect(),
        Entry::Roll { events, .. } | Entry::End { events, .. } => events.clone(),
        _ => unreachable!(),
    }
}

pub(crate) fn try_play(
    rules: &Rules,
    bankroll: i64,
    strategy: &str,
    pairs: &str,
) -> Result<Played, session::Error> {
    let strategy = Strategy::parse_for("test", strategy, rules)?;
    let plan = Plan::new(&strategy, rules, dollars(bankroll), Limits::default())?;
    let mut replay = plan.replay_log(dice(pairs))?;
    let entries: Vec<Entry> = replay.by_ref().collect::<Result<_, _>>()?;
    Ok(Played {
        table: replay.table().clone(),
        net: replay.net(),
        events: entries.iter().flat_map(events).collect(),
    })
}

/// Plays with $10,000 at the table that `toml` describes.
pub(crate) fn play_at(toml: &str, strategy: &str, pairs: &str) -> Played {
    try_play(&rules(toml), 10_000, strategy, pairs).unwrap()
}

pub(crate) fn play(strategy: &str, pairs: &str) -> Played {
    play_at("", strategy, pairs)
}

/// Returns the mistake that `strategy` runs into, at the latest on a short hand.
pub(crate) fn mistake(strategy: &str) -> Diagnostic {
    match try_play(&Rules::standard(), 500, strategy, "2-2 3-3 1-3 3-4 5-6") {
        Err(session::Error::Strategy(diagnostic)) => diagnostic,
        Err(other) => panic!("{other}"),
        Ok(_) => panic!("no mistake in {strategy:?}"),
    }
}

pub(crate) fn run(analysis: &Analysis) -> Result<Summaries, Error> {
    analysis.run(&"tests".into(), |_, _| ControlFlow::Continue(()))
}

pub(crate) fn solve(plan: &Plan) -> Summary {
    run(&Analysis::new([plan.clone()]).method(Method::Exact))
        .unwrap()
        .summaries()[0]
        .clone()
}

pub(crate) fn simulation(plans: &[Plan], sessions: u64) -> Analysis {
    Analysis::new(plans.to_vec())
        .method(Method::Simulate)
        .sessions(sessions)
}

pub(crate) fn simulate(plan: &Plan, sessions: u64) -> Summary {
    run(&simulation(std::slice::from_ref(plan), sessions))
        .unwrap()
        .summaries()[0]
        .clone()
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}
