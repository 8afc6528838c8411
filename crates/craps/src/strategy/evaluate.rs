//! Working out expressions.

use std::cmp::Ordering;

use super::{
    leeway::Leeway,
    number::Number,
    player::Player,
    syntax::{Bets, Comparison, Expr, Fact, Operator, Query, Term, Unary, Which},
};
use crate::{
    Point,
    diagnostic::{Mistake, Span},
    table::{Bet, BetKind, BetSet, Money, Rules},
};

/// A player, and what has been learned from their cash so far in this turn.
pub(super) struct Scope<'a> {
    pub(super) player: &'a mut Player,
    /// By declaration. Only the first values of a program need these: its body has them folded in.
    pub(super) params: &'a [Number],
    pub(super) leeway: Leeway,
}

impl Scope<'_> {
    /// Works out `expr`. The simplest terms need no call.
    #[inline(always)]
    pub(super) fn value(&mut self, expr: &Expr) -> Result<Number, Mistake> {
        match expr.term {
            Term::Number(number) => Ok(number),
            Term::Fact(fact) => Ok(self.fact(fact)),
            _ => self.compound(expr),
        }
    }

    fn compound(&mut self, expr: &Expr) -> Result<Number, Mistake> {
        let overflow = || overflow(expr.span);
        Ok(match &expr.term {
            Term::Number(_) | Term::Fact(_) => self.value(expr)?,
            Term::Param(name) => self.params[*name],
            Term::Var(name) => self.player.memory[*name][0].into(),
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
                let at_least = Comparison([false, true, true]);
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
    pub(super) fn holds(&mut self, expr: &Expr) -> Result<bool, Mistake> {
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
            Which::Numbered(kind, numbers) => self.numbered(*kind, numbers, bets.span),
        }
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
    fn fact(&mut self, fact: Fact) -> Number {
        let Player { table, last, .. } = &*self.player;
        let count: i64 = match fact {
            Fact::Cash | Fact::Profit => {
                self.leeway = Leeway::NONE;
                return self.wealth(fact).into();
            }
            Fact::Bankroll => return self.player.bankroll.into(),
            Fact::ShooterProfit => return self.player.shooter_profit.into(),
            Fact::TableMin => return table.rules().minimum().into(),
            Fact::TableMax => return table.rules().maximum().into(),
            Fact::Point => table.point().map_or(0, Point::get).into(),
            Fact::PointOn => table.point().is_some().into(),
            Fact::NewShooter => table.is_new_shooter().into(),
            Fact::ShooterRolls => self.player.shooter_rolls,
            Fact::Roll => last.total.into(),
            Fact::LowDie => last.dice[0].into(),
            Fact::HighDie => last.dice[1].into(),
            Fact::PointMade => last.point_made.into(),
            Fact::SevenOut => last.seven_out.into(),
        };
        count.into()
    }

    #[inline]
    fn wealth(&self, fact: Fact) -> Money {
        match fact {
            Fact::Cash => self.player.table.cash(),
            _ => self.player.net(),
        }
    }

    /// Compares cash or profit with `bound`, and narrows the leeway no more than the answer needs.
    fn threshold(&mut self, fact: Fact, comparison: Comparison, bound: Number) -> bool {
        let wealth = self.wealth(fact);
        let ordering = Number::from(wealth).cmp(&bound);
        // A bound too large to be money is out of any player's reach.
        if let Some(floor) = bound.to_money() {
            let above = Money::from_cents(floor.cents().saturating_add(1));
            let ceiling = if bound == floor.into() { floor } else { above };
            let tie = comparison.accepts(Ordering::Equal);
            if comparison.accepts(Ordering::Less) != tie {
                self.leeway.reaches(wealth, ceiling);
            }
            if comparison.accepts(Ordering::Greater) != tie {
                self.leeway.reaches(wealth, above);
            }
        }
        comparison.accepts(ordering)
    }

    #[inline(always)]
    fn query(&mut self, query: Query, bets: &Bets) -> Result<Number, Mistake> {
        let set = self.bets(bets)?;
        let Player { table, last, .. } = &*self.player;
        Ok(match query {
            Query::Stake => (set & table.up())
                .into_iter()
                .map(|bet| table.stake(bet))
                .sum::<Money>()
                .into(),
            Query::Count => i64::from((set & table.numbered()).len()).into(),
            Query::ProperUnit => match set.into_iter().next() {
                Some(bet) => table.rules().proper_unit(bet, table.point()).into(),
                None => table.rules().chip().into(),
            },
            Query::Won => i64::from(set.meets(last.won)).into(),
            Query::Lost => i64::from(set.meets(last.lost)).into(),
            Query::Winnings => {
                let won = (set & last.won).into_iter();
                won.map(|bet| last.winnings[bet.index()])
                    .sum::<Money>()
                    .into()
            }
        })
    }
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
