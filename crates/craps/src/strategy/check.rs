//! Fitting a tree to one table: folding constants, and finding mistakes before any dice are thrown.

mod checker;
mod counters;

use std::mem;

use self::{
    checker::Checker,
    counters::{NO_CEILING, TRUTH},
};
use super::{
    evaluate::no_such_bet,
    execute::negative_amount,
    player::Mentions,
    scope::Scope,
    syntax::{
        Action, Amount, BetFact, Bets, Declaration, Expr, Fact, Items, Phrase, Press, Statement,
        Term, Unary, Verb, Which,
    },
    widen,
};
use crate::{
    diagnostic::{Mistake, Span},
    table::{BetKind, BetSet},
};

/// Fits `body` to the table of the player in `scope`. Returns what it reads or changes, and the first
/// thing in it that a total alone cannot settle or answer.
pub(super) fn fit(
    body: &mut [Statement],
    declarations: &[Declaration],
    scope: Scope,
) -> Result<(Mentions, Option<Span>), Mistake> {
    let mut checker = Checker::new(scope, declarations);
    checker.block(body)?;
    let mut mentions = checker.mentions;
    mentions.memory.retain(|&name| checker.remembered[name]);
    Ok((mentions, checker.needs_both_dice))
}

impl Checker<'_> {
    fn block(&mut self, statements: &mut [Statement]) -> Result<(), Mistake> {
        let mut first_assigned = Vec::new();
        for statement in statements {
            match &mut statement.action {
                Action::Stake {
                    verb, amount, bets, ..
                } => self.stake(*verb, amount, bets)?,
                Action::Remove(_, bets) | Action::Call(_, bets, _) => self.bets(bets)?,
                Action::Press(_, press, bets) => self.press(*press, bets)?,
                Action::Move(_, bets) => {
                    self.bets(&mut bets[0])?;
                    self.target(Verb::Bet, &mut bets[1])?;
                }
                Action::Say(_, phrases) => {
                    for phrase in phrases {
                        if let Phrase::Value(value) = phrase {
                            self.expr(value)?;
                        }
                    }
                }
                Action::Assign(name, value) => {
                    self.new_value(*name, value)?;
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
            self.expr_up_to(&mut condition, TRUTH)?;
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

    /// Checks bets that a statement puts money on.
    fn target(&mut self, verb: Verb, bets: &mut Bets) -> Result<(), Mistake> {
        self.bets(bets)?;
        let possible = bets.possible();
        self.mentions.timing |= possible.meets(BetSet::BONUSES);
        if possible.meets(BetSet::NEED_BOTH_DICE) {
            self.needs_both_dice.get_or_insert(bets.span);
        }
        let travelled = match bets.which {
            Which::One(bet) => bet.number().map(|_| bet.kind()),
            Which::Numbered(kind, _) => Some(kind),
            _ => None,
        };
        if verb == Verb::Bet && matches!(travelled, Some(BetKind::Come | BetKind::DontCome)) {
            let mistake = bets
                .span
                .mistake("only the dice can move this bet to a number");
            return Err(mistake.help("leave the number out, or bet on `put N` or `lay N`"));
        }
        Ok(())
    }

    fn press(&mut self, press: Press, bets: &mut Bets) -> Result<(), Mistake> {
        self.bets(bets)?;
        if matches!(press, Press::Power | Press::Parlay) {
            self.mention_query(BetFact::Winnings, bets.possible());
        }
        if press == Press::Parlay {
            self.mentions.parlays |= bets.possible();
        }
        Ok(())
    }

    fn stake(&mut self, verb: Verb, amount: &mut Amount, bets: &mut Bets) -> Result<(), Mistake> {
        self.target(verb, bets)?;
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
            Which::Several(list) => {
                list.iter_mut().try_for_each(|bets| self.bets(bets))?;
                if list.iter().all(|bets| bets.constant().is_some()) {
                    bets.which = Which::Every(bets.possible());
                }
            }
            Which::Except(named, number) => {
                self.bets(named)?;
                self.expr(number)?;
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
        self.expr_up_to(expr, NO_CEILING)
    }

    /// Checks an expression in a place where all values from `ceiling` up have the same effect.
    fn expr_up_to(&mut self, expr: &mut Expr, ceiling: i64) -> Result<(), Mistake> {
        let constant = match &mut expr.term {
            Term::Number(_) | Term::Counter(_) | Term::Tally(_) => false,
            Term::Threshold(..) | Term::AllIn(_) | Term::SmoothFact(_) | Term::SmoothVar(_) => {
                false
            }
            Term::Param(_)
            | Term::Fact(Fact::TableMin | Fact::TableMax | Fact::TableUnit | Fact::Bankroll) => {
                true
            }
            Term::Var(name) => {
                self.read_variable(*name, ceiling);
                self.is_fixed(*name)
            }
            Term::Len(name) | Term::Sum(name) => self.is_fixed(*name),
            Term::Item(list, index) => self.all_constant([&mut **index])? && self.is_fixed(*list),
            Term::Fact(fact) => {
                self.mention(*fact, ceiling, expr.span);
                false
            }
            Term::Query(query, bets) => {
                self.bets(bets)?;
                self.mention_query(*query, bets.possible());
                if let BetFact::Tally(outcome) = *query
                    && let Some(tally) = self.tally(outcome, bets, ceiling)
                {
                    expr.term = Term::Tally(tally);
                }
                false
            }
            Term::Unary(Unary::Not, operand) => {
                self.expr_up_to(operand, TRUTH)?;
                operand.constant().is_some()
            }
            Term::Unary(_, operand) => self.all_constant([&mut **operand])?,
            Term::Chain(first, rest) => self.chain(first, rest, ceiling)?,
            Term::Compare(comparison, sides) => self.comparison(*comparison, sides)?,
            Term::Among(sought, items) => self.among(sought, items)?,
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

    /// Checks the parts of an `and` or an `or`, up to the first that is always `decisive`.
    fn stopping_early(&mut self, parts: &mut Vec<Expr>, decisive: bool) -> Result<bool, Mistake> {
        let outer = self.guarded;
        for mut part in mem::take(parts) {
            self.expr_up_to(&mut part, TRUTH)?;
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
}
