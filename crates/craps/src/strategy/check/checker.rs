//! What the check has found out about a strategy so far.

use crate::{
    diagnostic::{Mistake, Span},
    strategy::{
        scope::Scope,
        snapshot::Mentions,
        syntax::{BetFact, Declaration, Declared, Fact},
    },
    table::{BetSet, Money},
};

pub(super) struct Checker<'a> {
    /// The player before the first turn.
    pub(super) scope: Scope<'a>,
    pub(super) mentions: Mentions,
    /// The first thing found that a total alone cannot settle or answer.
    pub(super) needs_both_dice: Option<Span>,
    /// Whether an `and` or an `or` may keep this expression from ever being worked out.
    pub(super) guarded: bool,
    /// By declaration: whether this turn is sure to have assigned it by now.
    pub(super) assigned: Vec<bool>,
    /// By declaration: whether a turn can see the value that the one before left in it.
    pub(super) remembered: Vec<bool>,
    /// The bets that `it` can be here.
    pub(super) it: BetSet,
    /// Whether this statement runs only just after some bet has won or lost.
    pub(super) awaits_decision: bool,
    pub(super) mistakes: Vec<Mistake>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(scope: Scope<'a>, declarations: &[Declaration]) -> Self {
        let names = 0..declarations.len();
        let ceiling = |name: usize| match declarations[name].kind {
            Declared::Var if !scope.player.anchored.contains(&name) => Money::ZERO,
            _ => Money::from_cents(i64::MAX),
        };
        let is_list = |name: &Declaration| name.kind == Declared::List;
        Self {
            mentions: Mentions {
                memory_ceilings: names.clone().map(ceiling).collect(),
                memory: names.filter(|&name| declarations[name].changes).collect(),
                ..Mentions::default()
            },
            scope,
            needs_both_dice: None,
            guarded: false,
            it: BetSet::EMPTY,
            awaits_decision: false,
            mistakes: Vec::new(),
            assigned: vec![false; declarations.len()],
            remembered: declarations.iter().map(is_list).collect(),
        }
    }

    /// Returns whether no statement changes a declaration.
    pub(super) fn is_fixed(&self, name: usize) -> bool {
        self.mentions.memory.binary_search(&name).is_err()
    }

    pub(super) fn mention(&mut self, fact: Fact, ceiling: i64, span: Span) {
        let mentions = &mut self.mentions;
        match fact {
            Fact::NewShooter => mentions.timing = true,
            Fact::ShooterProfit => mentions.shooter_profit = true,
            Fact::PeakProfit | Fact::Drawdown => mentions.peak_profit = true,
            Fact::Count(count) => {
                let known = &mut mentions.counts[count as usize];
                *known = ceiling.max(*known);
            }
            Fact::Roll => mentions.total = true,
            Fact::PointMade => mentions.point_made = true,
            Fact::SevenOut => mentions.seven_out = true,
            Fact::LowDie | Fact::HighDie => {
                mentions.dice = true;
                self.needs_both_dice.get_or_insert(span);
            }
            Fact::WasComeOut => mentions.was_come_out = true,
            Fact::Point | Fact::PointOn => mentions.point = true,
            Fact::Cash | Fact::CashAtEven | Fact::Profit => {}
            Fact::Bankroll | Fact::TableMin | Fact::TableMax | Fact::TableUnit => {}
        }
    }

    pub(super) fn mention_query(&mut self, query: BetFact, bets: BetSet) {
        let mentions = &mut self.mentions;
        match query {
            BetFact::Won => mentions.won |= bets,
            BetFact::Lost => mentions.lost |= bets,
            BetFact::Winnings => {
                mentions.won |= bets;
                mentions.winnings |= bets;
            }
            BetFact::Stake | BetFact::Count | BetFact::ProperUnit | BetFact::Tally(_) => {}
        }
    }
}
