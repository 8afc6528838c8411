//! Fitting a tree to one table: folding constants, and finding mistakes before any dice are thrown.

use std::mem;

use super::{
    evaluate::{Scope, no_such_bet},
    execute::negative_amount,
    number::Number,
    player::Mentions,
    syntax::{Action, Amount, Bets, Expr, Fact, Items, Query, Statement, Term, Verb, Which},
    widen,
};
use crate::{
    diagnostic::{Mistake, Span},
    table::{BetKind, BetSet},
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
}

impl Checker<'_> {
    pub(super) fn block(&mut self, statements: &mut [Statement]) -> Result<(), Mistake> {
        let mut first_assigned = Vec::new();
        for statement in statements {
            match &mut statement.action {
                Action::Stake {
                    verb, amount, bets, ..
                } => self.stake(*verb, amount, bets)?,
                Action::Remove(_, bets) | Action::Call(_, bets, _) => self.bets(bets)?,
                Action::Assign(name, value) => {
                    self.expr(value)?;
                    if *name < widen::SMOOTH_NAMES {
                        widen::amount(value);
                    }
                    if !mem::replace(&mut self.assigned[*name], true) {
                        first_assigned.push(*name);
                    }
                }
                Action::Add(_, value) => self.expr(value)?,
                Action::AssignItem(_, index, value) => {
                    self.expr(index)?;
                    self.expr(value)?;
                }
                Action::If(branches) => self.branches(branches)?,
                Action::For(items, body) => {
                    if let Items::Each(items) = items {
                        self.all_constant(items)?;
                    }
                    self.block(body)?;
                }
                Action::Drop(..) | Action::Reset(_) | Action::Stop => {}
            }
        }
        for name in first_assigned {
            self.assigned[name] = false;
        }
        Ok(())
    }

    /// Checks the branches that can be reached, and drops the rest.
    fn branches(&mut self, branches: &mut Vec<(Expr, Vec<Statement>)>) -> Result<(), Mistake> {
        for (mut condition, mut body) in mem::take(branches) {
            self.expr(&mut condition)?;
            let settled = condition.constant().map(|truth| !truth.is_zero());
            if settled != Some(false) {
                self.block(&mut body)?;
                branches.push((condition, body));
            }
            if settled == Some(true) {
                break;
            }
        }
        Ok(())
    }

    fn stake(&mut self, verb: Verb, amount: &mut Amount, bets: &mut Bets) -> Result<(), Mistake> {
        self.bets(bets)?;
        let possible = bets.possible();
        self.mentions.timing |= possible.meets(BetSet::BONUSES);
        if possible.meets(BetSet::NEED_BOTH_DICE) {
            self.needs_both_dice.get_or_insert(bets.span);
        }
        let travelled = match bets.which {
            Which::One(bet) => bet.number().map(|_| bet.kind()),
            Which::Numbered(kind, _) => Some(kind),
            Which::Every(_) => None,
        };
        if verb == Verb::Bet && matches!(travelled, Some(BetKind::Come | BetKind::DontCome)) {
            let mistake = bets
                .span
                .mistake("only the dice can move this bet to a number");
            return Err(mistake.help("leave the number out, or bet on `put N` or `lay N`"));
        }
        if let Amount::Dollars(amount) | Amount::TimesFlat(amount) = amount {
            self.expr(amount)?;
            widen::amount(amount);
            if let Some(value) = amount.constant().filter(|value| value.is_negative()) {
                return Err(negative_amount(value, amount.span));
            }
        }
        Ok(())
    }

    fn bets(&mut self, bets: &mut Bets) -> Result<(), Mistake> {
        let rules = self.scope.player.table.rules().clone();
        match &mut bets.which {
            Which::One(bet) if rules.offers(*bet) => {}
            Which::One(bet) => return Err(no_such_bet(&rules, bet.kind(), &[], bets.span)),
            Which::Every(set) => *set = *set & rules.offered(),
            Which::Numbered(_, numbers) => {
                if self.all_constant(numbers)? {
                    let bet = self.scope.bets(bets)?.into_iter().next();
                    bets.which = bet.map_or(Which::Every(BetSet::EMPTY), Which::One);
                }
            }
        }
        Ok(())
    }

    /// Checks each of `items`, and returns whether they all turned out to be constants.
    fn all_constant<'e>(
        &mut self,
        items: impl IntoIterator<Item = &'e mut Expr>,
    ) -> Result<bool, Mistake> {
        items.into_iter().try_fold(true, |constant, item| {
            self.expr(item)?;
            Ok(constant && item.constant().is_some())
        })
    }

    fn expr(&mut self, expr: &mut Expr) -> Result<(), Mistake> {
        let fixed =
            |checker: &Self, name: &usize| checker.mentions.memory.binary_search(name).is_err();
        let constant = match &mut expr.term {
            Term::Number(_) | Term::Counter(_) => false,
            Term::Threshold(..) | Term::AllIn(_) | Term::SmoothFact(_) | Term::SmoothVar(_) => {
                false
            }
            Term::Param(_) | Term::Fact(Fact::TableMin | Fact::TableMax | Fact::Bankroll) => true,
            Term::Var(name) => {
                self.remembered[*name] |= !self.assigned[*name];
                fixed(self, name)
            }
            Term::Len(name) | Term::Sum(name) => fixed(self, name),
            Term::Item(list, index) => self.all_constant([&mut **index])? && fixed(self, list),
            Term::Fact(fact) => {
                self.mention(*fact, expr.span);
                false
            }
            Term::Query(query, bets) => {
                self.bets(bets)?;
                self.mention_query(*query, bets.possible());
                false
            }
            Term::Unary(_, operand) => self.all_constant([&mut **operand])?,
            Term::Chain(first, rest) => self.all_constant(
                [&mut **first]
                    .into_iter()
                    .chain(rest.iter_mut().map(|(_, item)| item)),
            )?,
            Term::Compare(_, sides) => self.comparison(sides)?,
            Term::Among(sought, items) => {
                self.all_constant([&mut **sought].into_iter().chain(items))?
            }
            Term::And(parts) => self.stopping_early(parts, false)?,
            Term::Or(parts) => self.stopping_early(parts, true)?,
        };
        if constant {
            match self.scope.value(expr) {
                Ok(value) => expr.term = Term::Number(value),
                Err(_) if self.guarded => {}
                Err(mistake) => return Err(mistake),
            }
        } else {
            widen::comparisons(&mut expr.term);
        }
        Ok(())
    }

    fn comparison(&mut self, sides: &mut [Expr; 2]) -> Result<bool, Mistake> {
        let [left, right] = sides;
        let (rolls, bound) = match (&left.term, &right.term) {
            (Term::Fact(Fact::ShooterRolls), _) => (left, right),
            (_, Term::Fact(Fact::ShooterRolls)) => (right, left),
            _ => return self.all_constant(sides),
        };
        self.expr(bound)?;
        match bound.constant().map(Number::floor) {
            Some(bound) => {
                self.mentions.shooter_rolls =
                    self.mentions.shooter_rolls.max(bound.saturating_add(1));
            }
            None => self.expr(rolls)?,
        }
        Ok(false)
    }

    /// Checks the parts of an `and` or an `or`, up to the first that is always `decisive`.
    fn stopping_early(&mut self, parts: &mut Vec<Expr>, decisive: bool) -> Result<bool, Mistake> {
        let outer = self.guarded;
        for mut part in mem::take(parts) {
            self.expr(&mut part)?;
            self.guarded |= part.constant().is_none();
            let decides = part
                .constant()
                .is_some_and(|value| value.is_zero() != decisive);
            parts.push(part);
            if decides {
                break;
            }
        }
        self.guarded = outer;
        Ok(parts.iter().all(|part| part.constant().is_some()))
    }

    fn mention(&mut self, fact: Fact, span: Span) {
        let mentions = &mut self.mentions;
        match fact {
            Fact::NewShooter => mentions.timing = true,
            Fact::ShooterProfit => mentions.shooter_profit = true,
            Fact::ShooterRolls => mentions.shooter_rolls = i64::MAX,
            Fact::Roll => mentions.total = true,
            Fact::PointMade => mentions.point_made = true,
            Fact::SevenOut => mentions.seven_out = true,
            Fact::LowDie | Fact::HighDie => {
                mentions.dice = true;
                self.needs_both_dice.get_or_insert(span);
            }
            Fact::Point | Fact::PointOn | Fact::Cash | Fact::Profit => {}
            Fact::Bankroll | Fact::TableMin | Fact::TableMax => {}
        }
    }

    fn mention_query(&mut self, query: Query, bets: BetSet) {
        let mentions = &mut self.mentions;
        match query {
            Query::Won => mentions.won |= bets,
            Query::Lost => mentions.lost |= bets,
            Query::Winnings => {
                mentions.won |= bets;
                mentions.winnings |= bets;
            }
            Query::Stake | Query::Count | Query::ProperUnit => {}
        }
    }
}
