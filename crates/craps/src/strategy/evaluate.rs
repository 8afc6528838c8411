//! Working out expressions, and the bets that they name.

use super::{
    leeway::Leeway,
    number::Number,
    player::StrategyRun,
    scope::Scope,
    syntax::{BetFact, Bets, Expr, Fact, Operator, Relation, Term, Unary, Which},
};
use crate::{
    diagnostic::{Mistake, Span},
    table::{Bet, BetKind, BetSet, Money, Rules},
};

impl Scope<'_> {
    /// Works out an amount or a variable's new value, and returns also whether it follows cash.
    #[inline(always)]
    pub(super) fn smooth(&mut self, expr: &Expr) -> Result<(Number, bool), Mistake> {
        let before = self.smooth_reads;
        let value = self.value(expr)?;
        // Two such values could pull in opposite directions.
        if self.smooth_reads - before > 1 {
            self.leeway = Leeway::NONE;
        }
        Ok((value, self.smooth_reads > before))
    }

    /// Stores a variable, rounded down to the cent.
    #[inline]
    pub(super) fn assign(&mut self, name: usize, expr: &Expr) -> Result<(), Mistake> {
        let (value, follows) = self.smooth(expr)?;
        self.player.memory[name][0] = value.to_money().ok_or_else(|| overflow(expr.span))?;
        self.following = self.following & !bit(name) | if follows { bit(name) } else { 0 };
        Ok(())
    }

    /// Works out `expr`. The simplest terms need no call.
    #[inline(always)]
    pub(super) fn value(&mut self, expr: &Expr) -> Result<Number, Mistake> {
        match expr.term {
            Term::Number(number) => Ok(number),
            Term::Fact(fact) => Ok(self.fact(fact)),
            Term::Tally(tally) => Ok(self.player.tallies[tally].times.into()),
            Term::SmoothFact(fact) => {
                self.smooth_reads += 1;
                Ok(self.wealth(fact).into())
            }
            Term::SmoothVar(name) => {
                self.smooth_reads += u32::from(self.following & bit(name) != 0);
                Ok(self.player.memory[name][0].into())
            }
            _ => self.compound(expr),
        }
    }

    fn compound(&mut self, expr: &Expr) -> Result<Number, Mistake> {
        let overflow = || overflow(expr.span);
        Ok(match &expr.term {
            Term::Number(_)
            | Term::Fact(_)
            | Term::Tally(_)
            | Term::SmoothFact(_)
            | Term::SmoothVar(_) => self.value(expr)?,
            Term::Param(name) => self.params[*name],
            Term::Var(name) => {
                if self.following & bit(*name) != 0 {
                    self.leeway = Leeway::NONE;
                }
                self.player.memory[*name][0].into()
            }
            Term::Counter(depth) => self.player.counters[*depth],
            Term::Query(query, bets) => self.query(*query, bets)?,
            Term::Item(list, index) => {
                let index = self.index(*list, index)?;
                self.player.memory[*list][index].into()
            }
            Term::Len(list) => (self.player.memory[*list].len() as i64).into(),
            Term::Sum(list) => (self.player.memory[*list].iter())
                .try_fold(Money::ZERO.into(), |sum: Number, &item| {
                    sum.plus(item.into())
                })
                .ok_or_else(overflow)?,
            Term::Unary(operator, operand) => {
                unary(*operator, self.value(operand)?).ok_or_else(overflow)?
            }
            Term::Chain(first, rest) => {
                let mut left = self.value(first)?;
                for (operator, operand) in rest {
                    let right = self.value(operand)?;
                    left = binary(*operator, left, right).ok_or_else(|| match right.is_zero() {
                        true => operand.span.mistake("division by zero"),
                        false => overflow(),
                    })?;
                }
                left
            }
            Term::AllIn(amount) => {
                let amount = self.value(amount)?;
                let at_least = Relation([false, true, true]);
                match self.threshold(Fact::Cash, at_least, amount) {
                    true => amount,
                    false => self.fact(Fact::Cash),
                }
            }
            Term::Compare(..)
            | Term::Among(..)
            | Term::And(_)
            | Term::Or(_)
            | Term::Threshold(..) => i64::from(self.holds(expr)?).into(),
        })
    }

    /// Works out a condition. Any number but zero is true.
    #[inline(always)]
    pub(super) fn holds(&mut self, expr: &Expr) -> Result<bool, Mistake> {
        match &expr.term {
            Term::Number(number) => Ok(!number.is_zero()),
            Term::Fact(Fact::PointOn) => Ok(self.player.table.point().is_some()),
            Term::Query(BetFact::Won, bets) => Ok(self.bets(bets)?.meets(self.player.last.won)),
            _ => self.compound_holds(expr),
        }
    }

    fn compound_holds(&mut self, expr: &Expr) -> Result<bool, Mistake> {
        Ok(match &expr.term {
            Term::Compare(comparison, sides) => {
                let left = self.value(&sides[0])?;
                comparison.accepts(left.cmp(&self.value(&sides[1])?))
            }
            Term::Threshold(fact, comparison, bound) => {
                let bound = self.value(bound)?;
                self.threshold(*fact, *comparison, bound)
            }
            Term::Among(sought, items) => {
                let sought = self.value(sought)?;
                any(items, |item| Ok(self.value(item)? == sought))?
            }
            Term::And(parts) => !any(parts, |part| Ok(!self.holds(part)?))?,
            Term::Or(parts) => any(parts, |part| self.holds(part))?,
            _ => !self.value(expr)?.is_zero(),
        })
    }

    /// Works out `expr`, rounded down to the cent.
    #[inline(always)]
    pub(super) fn money(&mut self, expr: &Expr) -> Result<Money, Mistake> {
        self.value(expr)?
            .to_money()
            .ok_or_else(|| overflow(expr.span))
    }

    pub(super) fn index(&mut self, list: usize, index: &Expr) -> Result<usize, Mistake> {
        let value = self.value(index)?;
        let length = self.player.memory[list].len();
        let whole = value.whole().and_then(|index| usize::try_from(index).ok());
        whole.filter(|&index| index < length).ok_or_else(|| {
            let mistake = index
                .span
                .mistake(format!("the list has no item at index {}", value.to_f64()));
            match length.checked_sub(1) {
                Some(last) => {
                    mistake.help(format!("an index is a whole number, here from 0 to {last}"))
                }
                None => mistake.help("the list is empty"),
            }
        })
    }

    #[inline(always)]
    pub(super) fn bets(&mut self, bets: &Bets) -> Result<BetSet, Mistake> {
        match &bets.which {
            Which::One(bet) => Ok((*bet).into()),
            Which::Every(set) => Ok(*set),
            Which::It(_) => Ok(self.it),
            Which::Numbered(kind, numbers) => self.numbered(*kind, numbers, bets.span),
            Which::Several(list) => self.several(list),
            Which::Except(bets, number) => self.except(bets, number),
        }
    }

    fn several(&mut self, list: &[Bets]) -> Result<BetSet, Mistake> {
        (list.iter()).try_fold(BetSet::EMPTY, |set, bets| Ok(set | self.bets(bets)?))
    }

    fn except(&mut self, bets: &Bets, number: &Expr) -> Result<BetSet, Mistake> {
        let (named, left_out) = (self.bets(bets)?, self.value(number)?.whole());
        let kept = |bet: &Bet| {
            bet.number()
                .is_none_or(|own| left_out != Some(own.get().into()))
        };
        Ok(named.into_iter().filter(kept).collect())
    }

    fn numbered(&mut self, kind: BetKind, numbers: &[Expr], span: Span) -> Result<BetSet, Mistake> {
        let mut values = [Number::from(1); 2];
        for (value, number) in values.iter_mut().zip(numbers) {
            *value = self.value(number)?;
        }
        let small = values.map(|value| value.whole().and_then(|whole| u8::try_from(whole).ok()));
        let bet = match small {
            [Some(0), _] | [_, Some(0)] => return Ok(BetSet::EMPTY),
            [Some(first), Some(second)] if kind == BetKind::Hop => Bet::hop(first, second),
            [number, _] => number.and_then(|number| Bet::numbered(kind, number)),
        };
        let rules = self.player.table.rules();
        let bet = bet.filter(|&bet| rules.offers(bet));
        bet.map(BetSet::from)
            .ok_or_else(|| no_such_bet(rules, kind, &values[..numbers.len()], span))
    }

    #[inline(always)]
    fn query(&mut self, query: BetFact, bets: &Bets) -> Result<Number, Mistake> {
        let set = self.bets(bets)?;
        let StrategyRun { table, last, .. } = &*self.player;
        Ok(match query {
            BetFact::Stake => (set & table.up())
                .into_iter()
                .map(|bet| table.stake(bet))
                .sum::<Money>()
                .into(),
            BetFact::Count => i64::from((set & table.numbered()).len()).into(),
            BetFact::ProperUnit => match set.into_iter().next() {
                Some(bet) => table.rules().proper_unit(bet, table.point()).into(),
                None => table.rules().chip().into(),
            },
            BetFact::Won => i64::from(set.meets(last.won)).into(),
            BetFact::Lost => i64::from(set.meets(last.lost)).into(),
            BetFact::Tally(outcome) => self.player.tallied_singly(outcome, set, 0).times.into(),
            BetFact::Winnings => {
                let won = (set & last.won).into_iter();
                won.map(|bet| last.winnings[bet.index()])
                    .sum::<Money>()
                    .into()
            }
        })
    }
}

/// Returns the bit for a declaration, or none if it has no bit.
#[inline]
fn bit(name: usize) -> u64 {
    1_u64.unbounded_shl(name as u32)
}

fn any(
    items: &[Expr],
    mut test: impl FnMut(&Expr) -> Result<bool, Mistake>,
) -> Result<bool, Mistake> {
    for item in items {
        if test(item)? {
            return Ok(true);
        }
    }
    Ok(false)
}

#[inline]
fn unary(operator: Unary, value: Number) -> Option<Number> {
    match operator {
        Unary::Not => Some(i64::from(value.is_zero()).into()),
        Unary::Floor => Some(value.floor().into()),
        Unary::Ceil => Number::from(value.negated()?.floor()).negated(),
        Unary::Abs if !value.is_negative() => Some(value),
        Unary::Abs | Unary::Negate => value.negated(),
    }
}

#[inline]
fn binary(operator: Operator, left: Number, right: Number) -> Option<Number> {
    match operator {
        Operator::Plus => left.plus(right),
        Operator::Minus => left.plus(right.negated()?),
        Operator::Times => left.times(right),
        Operator::Over => left.over(right),
        Operator::Modulo => left.modulo(right),
        Operator::Min => Some(left.min(right)),
        Operator::Max => Some(left.max(right)),
    }
}

#[cold]
pub(super) fn overflow(span: Span) -> Mistake {
    span.mistake("overflow: this number has grown too large to keep exactly")
        .help("cap it, as in `min(wager * 2, table_max)`")
}

#[cold]
pub(super) fn no_such_bet(rules: &Rules, kind: BetKind, numbers: &[Number], span: Span) -> Mistake {
    let numbers: String = numbers
        .iter()
        .map(|number| format!(" {}", number.to_f64()))
        .collect();
    let mistake = span.mistake(format!("this table has no bet `{kind}{numbers}`"));
    let offered = (BetSet::of_kind(kind) & rules.offered()).into_iter();
    let choices: Vec<String> = offered
        .filter_map(|bet| Some(bet.number()?.to_string()))
        .collect();
    match kind {
        BetKind::Hop => mistake.help("a hop names two faces from 1 to 6"),
        _ if choices.is_empty() => mistake.help("a crapless table has no bets against the shooter"),
        _ => mistake.help(format!("`{kind}` takes {}", choices.join(", "))),
    }
}
