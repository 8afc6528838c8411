//! Finding the uses of cash that let one turn stand for a whole range of it.

use super::syntax::{Expr, Fact, Operator, Term, Unary};

/// Only the first declarations can carry a value that follows cash, one bit each.
pub(super) const SMOOTH_NAMES: usize = u64::BITS as usize;

/// Rewrites the uses of `cash` and `profit` whose answer holds for a whole range of them.
pub(super) fn comparisons(term: &mut Term) {
    let wealth = |expr: &Expr| match expr.term {
        Term::Fact(fact @ (Fact::Cash | Fact::Profit)) => Some(fact),
        _ => None,
    };
    let boxed = |expr: &Expr| Box::new(expr.clone());
    *term = match &*term {
        Term::Compare(comparison, sides) => match (wealth(&sides[0]), wealth(&sides[1])) {
            (Some(fact), _) => Term::Threshold(fact, *comparison, boxed(&sides[1])),
            (_, Some(fact)) => Term::Threshold(fact, comparison.mirrored(), boxed(&sides[0])),
            _ => return,
        },
        Term::Chain(first, rest) => match &rest[..] {
            [(Operator::Min, other)] if wealth(other) == Some(Fact::Cash) => {
                Term::AllIn(boxed(first))
            }
            [(Operator::Min, other)] if wealth(first) == Some(Fact::Cash) => {
                Term::AllIn(boxed(other))
            }
            _ => return,
        },
        _ => return,
    };
}

/// Marks the places in an amount, or in a variable's new value, that it is monotonic in.
pub(super) fn amount(expr: &mut Expr) {
    match &mut expr.term {
        Term::Fact(fact @ (Fact::Cash | Fact::Profit)) => expr.term = Term::SmoothFact(*fact),
        Term::Var(name) if *name < SMOOTH_NAMES => expr.term = Term::SmoothVar(*name),
        Term::Unary(Unary::Negate | Unary::Floor | Unary::Ceil, operand) => amount(operand),
        Term::Chain(first, rest) => {
            for (operator, operand) in rest.iter_mut().rev() {
                match operator {
                    Operator::Modulo => return,
                    Operator::Over => {}
                    _ => amount(operand),
                }
            }
            amount(first);
        }
        _ => {}
    }
}
