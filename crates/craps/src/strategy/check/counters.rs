//! Finding how far a counter need count.
//!
//! In `if hits(place 6) >= 3`, the third hit and the thirtieth look the same. Each use of a counter
//! gives it such a *ceiling*, and a saved state holds no more than the highest of them. That is what
//! leaves a strategy that counts with few enough states to be solved exactly.

use std::{cmp::Ordering, iter};

use super::checker::Checker;
use crate::{
    diagnostic::Mistake,
    strategy::{
        number::Number,
        syntax::{BetFact, Bets, Expr, Fact, Operator, Relation, Term, WinOrLoss},
    },
    table::{BetSet, Money},
};

/// The ceiling of a place where every value matters.
pub(super) const NO_CEILING: i64 = i64::MAX;

/// The ceiling of a condition.
pub(super) const TRUTH: i64 = 1;

/// The largest step of a variable that counts. No session is long enough for it to overflow.
const LARGEST_STEP: i64 = 1_000;

impl Checker<'_> {
    pub(super) fn read_variable(&mut self, name: usize, ceiling: i64) {
        self.remembered[name] |= !self.assigned[name];
        let known = &mut self.mentions.memory_ceilings[name];
        *known = Money::dollars(ceiling).max(*known);
    }

    /// Starts the tallies that `bets` need. Returns the index if there is just one for them all, and
    /// then every index.
    pub(super) fn tally(
        &mut self,
        outcome: WinOrLoss,
        bets: &Bets,
        ceiling: i64,
        cycle: i64,
    ) -> (Option<usize>, Vec<usize>) {
        let singles = (bets.possible() & self.scope.player.table.rules().offered()).into_iter();
        let sets =
            (bets.constant()).map_or_else(|| singles.map(BetSet::from).collect(), |set| vec![set]);
        let all = Vec::from_iter(sets.into_iter().map(|bets| {
            let index = self.scope.player.tally(outcome, bets, cycle);
            let ceilings = &mut self.mentions.tallies;
            ceilings.resize(self.scope.player.tallies.len(), 0);
            ceilings[index] = ceilings[index].max(ceiling);
            index
        }));
        (bets.constant().map(|_| all[0]), all)
    }

    /// Checks a variable's new value. Counting up, as in `n = n + 1`, is no reason for a ceiling.
    pub(super) fn new_value(&mut self, name: usize, value: &mut Expr) -> Result<(), Mistake> {
        if let Term::Chain(first, rest) = &mut value.term
            && matches!(first.term, Term::Var(read) if read == name)
            && rest
                .iter()
                .all(|(operator, step)| *operator == Operator::Plus && is_small_step(step))
        {
            self.read_variable(name, 0);
            return rest.iter_mut().try_for_each(|(_, step)| self.expr(step));
        }
        self.expr(value)
    }

    /// Checks a comparison, and returns whether it is constant.
    pub(super) fn comparison(
        &mut self,
        comparison: Relation,
        sides: &mut [Expr; 2],
    ) -> Result<bool, Mistake> {
        let [left, right] = sides;
        let (counter, comparison, bound) = if self.is_counter(left) {
            (left, comparison, right)
        } else if self.is_counter(right) {
            (right, comparison.mirrored(), left)
        } else {
            return self.all_constant(sides);
        };
        self.expr(bound)?;
        let tie_is_as_more =
            comparison.accepts(Ordering::Equal) == comparison.accepts(Ordering::Greater);
        let ceiling = bound
            .constant()
            .map(if tie_is_as_more { at_least } else { above });
        self.expr_up_to(counter, ceiling.unwrap_or(NO_CEILING))?;
        Ok(false)
    }

    /// Checks `sought in items`, and returns whether it is constant.
    pub(super) fn among(&mut self, sought: &mut Expr, items: &mut [Expr]) -> Result<bool, Mistake> {
        if !self.is_counter(sought) {
            return self.all_constant(iter::once(sought).chain(items));
        }
        self.all_constant(items.iter_mut())?;
        let ceilings = items
            .iter()
            .map(|item| item.constant().map_or(NO_CEILING, above));
        self.expr_up_to(sought, ceilings.max().unwrap_or(NO_CEILING))?;
        Ok(false)
    }

    /// Checks a run of operators, and returns whether it is constant.
    pub(super) fn chain(
        &mut self,
        first: &mut Expr,
        rest: &mut [(Operator, Expr)],
        ceiling: i64,
    ) -> Result<bool, Mistake> {
        let is_sum = is_sum_of_counts(first, rest);
        let is_min = rest.iter().all(|(operator, _)| *operator == Operator::Min);
        let operands = iter::once(first).chain(rest.iter_mut().map(|(_, operand)| operand));
        if !is_sum && !is_min {
            return self.all_constant(operands);
        }
        let (counters, mut others): (Vec<_>, Vec<_>) =
            operands.partition(|operand| self.is_counter(operand));
        let constant =
            self.all_constant(others.iter_mut().map(|other| &mut **other))? && counters.is_empty();
        let limits = others
            .iter()
            .filter_map(|other| other.constant().filter(|_| is_min));
        let ceiling = limits.map(at_least).fold(ceiling, i64::min);
        for counter in counters {
            self.expr_up_to(counter, ceiling)?;
        }
        Ok(constant)
    }

    /// Returns whether `expr` has something in it that a ceiling could hold down.
    fn is_counter(&self, expr: &Expr) -> bool {
        match &expr.term {
            Term::Var(name) => !self.is_fixed(*name),
            Term::Chain(first, rest) => is_sum_of_counts(first, rest),
            _ => is_count(expr),
        }
    }
}

/// Returns whether `expr` is a fact that counts, and so is never negative.
fn is_count(expr: &Expr) -> bool {
    matches!(
        expr.term,
        Term::Fact(Fact::Count(_)) | Term::Query(BetFact::Tally(_), _)
    )
}

/// Returns whether this is a sum that is past any ceiling as soon as one count in it is.
fn is_sum_of_counts(first: &Expr, rest: &[(Operator, Expr)]) -> bool {
    is_count(first)
        && (rest.iter()).all(|(operator, part)| {
            *operator == Operator::Plus && (is_count(part) || is_small_step(part))
        })
}

fn is_small_step(step: &Expr) -> bool {
    match step.term {
        Term::Number(step) => !step.is_negative() && step <= LARGEST_STEP.into(),
        Term::Query(BetFact::Won | BetFact::Lost, _) => true,
        _ => false,
    }
}

/// Returns the least whole number above `bound`.
fn above(bound: Number) -> i64 {
    bound.floor().saturating_add(1)
}

/// Returns the least whole number that is at least `bound`.
fn at_least(bound: Number) -> i64 {
    bound.whole().unwrap_or_else(|| above(bound))
}
