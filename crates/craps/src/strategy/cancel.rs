//! Cancelling the net out of a strategy, so that one turn holds for many nets.
//!
//! `peak_profit - profit` is the same at any net, though each half of it is not. So is
//! `cash - start`, if `start` took a copy of the cash when the shooter began and is kept as its
//! distance from the net. Such a variable is *anchored*.
//!
//! Every expression is its *slope* times the net, plus its value *at even*, where the net is zero.
//! A part that is not linear counts as a whole, with no slope, and is worked out as it stands.

use std::mem;

use super::{
    number::Number,
    syntax::{Action, Declaration, Declared, Expr, Fact, Operator, Statement, Term, Unary},
};

/// The variables after so many declarations are left alone, which bounds the work.
const MOST_NAMES: usize = 64;

/// Rewrites `body`, and returns the variables that are now kept as distances from the net.
pub(super) fn net(
    body: &mut [Statement],
    declarations: &[Declaration],
    params: &[Number],
) -> Vec<usize> {
    let mut pass = Pass {
        params,
        anchored: Vec::new(),
    };
    each_change(body, true, &mut |name, value, is_regular| {
        let is_var = name < MOST_NAMES && declarations[name].kind == Declared::Var;
        if is_var && is_regular && value.is_some_and(reads_wealth) && !pass.anchored.contains(&name)
        {
            pass.anchored.push(name);
        }
    });
    loop {
        let count = pass.anchored.len();
        each_change(body, true, &mut |name, value, _| {
            if pass.anchored.contains(&name)
                && value.is_none_or(|value| pass.line(value).slope != 1.into())
            {
                pass.anchored.retain(|&other| other != name);
            }
        });
        if pass.anchored.len() == count {
            pass.block(body);
            return pass.anchored;
        }
    }
}

/// Calls `visit` with each variable that is assigned or reset, any new value, and whether that
/// happens at least once a hand or so. A variable that is set once is better left as it is.
fn each_change(
    body: &mut [Statement],
    is_regular: bool,
    visit: &mut impl FnMut(usize, Option<&mut Expr>, bool),
) {
    for statement in body {
        match &mut statement.action {
            Action::Assign(name, value) => visit(*name, Some(value), is_regular),
            Action::Reset(name) => visit(*name, None, is_regular),
            Action::If(branches) => {
                for (condition, body) in branches {
                    each_change(body, is_regular && recurs(condition), visit);
                }
            }
            Action::For(_, body) => each_change(body, is_regular, visit),
            Action::On(_, body) => each_change(body, false, visit),
            _ => {}
        }
    }
}

fn recurs(condition: &mut Expr) -> bool {
    match condition.term {
        Term::Fact(fact) => matches!(
            fact,
            Fact::NewShooter | Fact::SevenOut | Fact::PointMade | Fact::PointOn
        ),
        Term::Or(_) | Term::Unary(Unary::Not, _) => condition.parts().into_iter().any(recurs),
        _ => false,
    }
}

fn reads_wealth(expr: &mut Expr) -> bool {
    matches!(expr.term, Term::Fact(Fact::Cash | Fact::Profit))
        || expr.parts().into_iter().any(reads_wealth)
}

/// How an expression follows the net.
#[derive(Clone, Copy)]
struct Trend {
    slope: Number,
    /// Whether there is anything to gain. A lone `cash` or `profit` counts 1, and is fast already.
    gain: usize,
}

impl Trend {
    fn new(slope: i64, gain: usize) -> Self {
        Self {
            slope: slope.into(),
            gain,
        }
    }
}

struct Pass<'a> {
    params: &'a [Number],
    anchored: Vec<usize>,
}

impl Pass<'_> {
    fn constant(&self, expr: &Expr) -> Option<Number> {
        match expr.term {
            Term::Param(name) => Some(self.params[name]),
            _ => expr.constant(),
        }
    }

    fn line(&self, expr: &Expr) -> Trend {
        self.linear(expr).unwrap_or(Trend::new(0, 0))
    }

    fn linear(&self, expr: &Expr) -> Option<Trend> {
        match &expr.term {
            Term::Fact(Fact::Cash | Fact::Profit) => Some(Trend::new(1, 1)),
            Term::Fact(Fact::PeakProfit) => Some(Trend::new(1, 2)),
            Term::Var(name) if self.anchored.contains(name) => Some(Trend::new(1, 2)),
            Term::Unary(Unary::Negate, operand) => {
                let line = self.line(operand);
                Some(Trend {
                    slope: line.slope.negated()?,
                    ..line
                })
            }
            Term::Chain(first, rest) => {
                let (mut left, mut factor) = (self.line(first), self.constant(first));
                for (operator, operand) in rest {
                    let right = self.line(operand);
                    left.slope = match (operator, factor.take()) {
                        _ if left.slope.is_zero() && right.slope.is_zero() => left.slope,
                        (Operator::Plus, _) => left.slope.plus(right.slope)?,
                        (Operator::Minus, _) => left.slope.plus(right.slope.negated()?)?,
                        (Operator::Times, Some(factor)) => factor.times(right.slope)?,
                        (Operator::Times, None) => left.slope.times(self.constant(operand)?)?,
                        (Operator::Over, _) => left.slope.over(self.constant(operand)?)?,
                        (Operator::Min | Operator::Max, _) if left.slope == right.slope => {
                            left.slope
                        }
                        (Operator::Min | Operator::Max | Operator::Modulo, _) => return None,
                    };
                    left.gain += right.gain;
                }
                Some(left)
            }
            _ => None,
        }
    }

    fn block(&self, body: &mut [Statement]) {
        for statement in body {
            match &mut statement.action {
                Action::Assign(name, value) if self.anchored.contains(name) => self.at_even(value),
                _ => {
                    let (exprs, blocks) = statement.parts();
                    exprs.into_iter().for_each(|expr| self.cancel(expr));
                    blocks.into_iter().for_each(|block| self.block(block));
                }
            }
        }
    }

    /// Rewrites `expr` to give the same value, with as little of the net in it as can be.
    fn cancel(&self, expr: &mut Expr) {
        let (line, span) = (self.line(expr), expr.span);
        let new = |term| Expr { span, term };
        if line.slope.is_zero() && line.gain > 1 {
            return self.at_even(expr);
        }
        match &mut expr.term {
            &mut Term::Var(name) if self.anchored.contains(&name) => {
                let net = (Operator::Plus, new(Term::Fact(Fact::Profit)));
                expr.term = Term::Chain(Box::new(new(Term::Var(name))), vec![net]);
            }
            Term::Compare(comparison, sides) => {
                let [left, right] = sides.each_ref().map(|side| self.line(side));
                let gap = right
                    .slope
                    .negated()
                    .and_then(|right| left.slope.plus(right));
                let Some(gap) = gap.filter(|_| left.gain + right.gain > 1) else {
                    return sides.iter_mut().for_each(|side| self.cancel(side));
                };
                sides.iter_mut().for_each(|side| self.at_even(side));
                if !gap.is_zero() {
                    // It becomes a comparison of the profit with (right - left) / gap.
                    let left = mem::replace(&mut sides[0], new(Term::Fact(Fact::Profit)));
                    let rest = vec![
                        (Operator::Minus, left),
                        (Operator::Over, new(Term::Number(gap))),
                    ];
                    sides[1] = new(Term::Chain(Box::new(sides[1].clone()), rest));
                    if gap.is_negative() {
                        *comparison = comparison.mirrored();
                    }
                }
            }
            _ => expr.parts().into_iter().for_each(|part| self.cancel(part)),
        }
    }

    /// Rewrites `expr` to give its value less its slope times the net.
    fn at_even(&self, expr: &mut Expr) {
        match expr.term {
            _ if self.linear(expr).is_none() => self.cancel(expr),
            Term::Fact(Fact::Cash) => expr.term = Term::Fact(Fact::CashAtEven),
            Term::Fact(Fact::Profit) => expr.term = Term::Number(0.into()),
            Term::Fact(Fact::PeakProfit) => expr.term = Term::Fact(Fact::Drawdown),
            _ => expr.parts().into_iter().for_each(|part| self.at_even(part)),
        }
    }
}
