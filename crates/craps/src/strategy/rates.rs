//! Keeping rates out of variables and lists, which hold whole cents and would make 2.5% into 2%.

use super::{
    number::Number,
    syntax::{Action, Declaration, Declared, Expr, Operator, Statement, Term, Unary},
};
use crate::diagnostic::Mistake;

/// Refuses a strategy that stores a rate which would not survive it.
pub(super) fn check(
    body: &mut [Statement],
    declarations: &[Declaration],
    params: &[Number],
) -> Result<(), Mistake> {
    let rates = Rates {
        declarations,
        params,
    };
    for name in declarations
        .iter()
        .filter(|name| name.kind != Declared::Param)
    {
        name.values
            .iter()
            .try_for_each(|value| rates.stored(value, false))?;
    }
    rates.block(body)
}

struct Rates<'a> {
    declarations: &'a [Declaration],
    params: &'a [Number],
}

impl Rates<'_> {
    fn block(&self, body: &mut [Statement]) -> Result<(), Mistake> {
        body.iter_mut()
            .try_for_each(|statement| match &statement.action {
                Action::Assign(name, value)
                | Action::Add(name, value)
                | Action::AssignItem(name, _, value) => {
                    self.stored(value, self.declarations[*name].is_rate)
                }
                _ => (statement.parts().1.into_iter()).try_for_each(|block| self.block(block)),
            })
    }

    /// Checks a value and the terms of a sum. Money may be scaled and then rounded, but a variable
    /// that `is_rate` may not.
    fn stored(&self, value: &Expr, is_rate: bool) -> Result<(), Mistake> {
        let is_fine = |number: Number| number.to_money().is_some_and(|kept| number != kept.into());
        let is_fractional = |part: &Expr| self.written(part).is_some_and(|by| by.whole().is_none());
        let scales = |first: &Expr, (operator, part): &(Operator, Expr)| match operator {
            Operator::Times => is_fractional(first) || is_fractional(part),
            _ => *operator == Operator::Over,
        };
        match &value.term {
            _ if self.written(value).is_some_and(is_fine) => {}
            Term::Chain(first, rest) if is_rate && rest.iter().any(|step| scales(first, step)) => {}
            Term::Chain(first, rest)
                if !matches!(
                    rest[0].0,
                    Operator::Times | Operator::Over | Operator::Modulo
                ) =>
            {
                self.stored(first, is_rate)?;
                return rest
                    .iter()
                    .try_for_each(|(_, part)| self.stored(part, is_rate));
            }
            Term::Unary(Unary::Negate, size) => return self.stored(size, is_rate),
            _ => return Ok(()),
        }
        Err((value.span)
            .mistake("a variable or a list keeps only two decimals, so this rate would change")
            .help("keep a fixed rate in a `param`, which is exact; for one that changes, keep `2.5` and use `rate / 100`"))
    }

    /// Returns the value of a number, a share such as `1 / 3`, or a `param` that is a number.
    fn written(&self, value: &Expr) -> Option<Number> {
        match &value.term {
            Term::Param(name) => {
                (self.declarations[*name].values[0].constant()).and(Some(self.params[*name]))
            }
            Term::Chain(above, rest) if let [(Operator::Over, below)] = &rest[..] => {
                (above.constant()?.over(below.constant()?)).filter(|&share| share < 1.into())
            }
            _ => value.constant(),
        }
    }
}
