//! Checking expressions, and the bets that they name.

use std::mem;

use super::{
    checker::Checker,
    counters::{NO_CEILING, TRUTH},
};
use crate::{
    diagnostic::Mistake,
    strategy::{
        evaluate::no_such_bet,
        syntax::{BetFact, Bets, Expr, Fact, Term, Unary, Which},
        widen,
    },
    table::BetSet,
};

impl Checker<'_> {
    pub(super) fn bets(&mut self, bets: &mut Bets) -> Result<(), Mistake> {
        let rules = self.scope.player.table.rules().clone();
        match &mut bets.which {
            Which::One(bet) if rules.offers(*bet) => {}
            Which::One(bet) => return Err(no_such_bet(&rules, bet.kind(), &[], bets.span)),
            Which::Every(set) => *set = *set & rules.offered(),
            Which::It(set) => *set = self.it,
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
    pub(super) fn all_constant<'e>(
        &mut self,
        items: impl IntoIterator<Item = &'e mut Expr>,
    ) -> Result<bool, Mistake> {
        items.into_iter().try_fold(true, |constant, item| {
            self.expr(item)?;
            Ok(constant && item.constant().is_some())
        })
    }

    pub(super) fn expr(&mut self, expr: &mut Expr) -> Result<(), Mistake> {
        self.expr_up_to(expr, NO_CEILING)
    }

    /// Checks an expression in a place where all values from `ceiling` up have the same effect.
    pub(super) fn expr_up_to(&mut self, expr: &mut Expr, ceiling: i64) -> Result<(), Mistake> {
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
                    && let Some(tally) = self.tally(outcome, bets, ceiling, 0).0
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
