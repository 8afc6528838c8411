//! Making a checked strategy quicker to run, with no change to what it does or to its count of steps.
//!
//! A loop over fixed numbers is written out, so that its bets are known without playing. A statement
//! that waits for a win or a loss is then marked with those bets, and passed over on other rolls.

use super::{
    number::Number,
    scope::Scope,
    syntax::{Action, BetFact, Bets, Expr, Items, Statement, Term, Which},
};
use crate::table::BetSet;

/// The most steps that the loops of one strategy are written out to.
const MOST_WRITTEN_OUT: i32 = 4_000;

pub(super) fn add(body: &mut [Statement], scope: &mut Scope) {
    let room = MOST_WRITTEN_OUT;
    Shortener { scope, room }.block(body, 0);
}

struct Shortener<'a, 'player> {
    scope: &'a mut Scope<'player>,
    /// The steps that may yet be written out.
    room: i32,
}

impl Shortener<'_, '_> {
    /// `depth` is how many loops run round `statements`.
    fn block(&mut self, statements: &mut [Statement], depth: usize) {
        for statement in statements {
            statement
                .parts()
                .0
                .into_iter()
                .for_each(|expr| self.fold(expr));
            match &mut statement.action {
                Action::Stake { bets, .. }
                | Action::Press(_, _, bets)
                | Action::Remove(_, bets)
                | Action::Call(_, bets, _) => self.name(bets),
                Action::On(trigger, _) => self.name(&mut trigger.bets),
                _ => {}
            }
            self.write_out(statement, depth);
            let depth = depth + usize::from(matches!(statement.action, Action::For(..)));
            for block in statement.parts().1 {
                self.block(block, depth);
            }
            statement.awaits = awaited(&statement.action).map(BetSet::digest);
        }
    }

    /// Replaces a loop over fixed numbers with a copy of its body for each.
    fn write_out(&mut self, statement: &mut Statement, depth: usize) {
        let Action::For(Items::Each(items), body) = &mut statement.action else {
            return;
        };
        let size = size(body).saturating_mul(items.len() as i32);
        let values: Option<Vec<Number>> = items.iter().map(Expr::constant).collect();
        let Some(values) = values.filter(|_| (1..=self.room).contains(&size)) else {
            return;
        };
        self.room -= size;
        let copies = values.into_iter().flat_map(|value| {
            let mut copy = body.clone();
            fill_block(&mut copy, depth, value);
            copy
        });
        let always = Expr {
            span: statement.span,
            term: Term::Number(1.into()),
        };
        statement.action = Action::If(vec![(always, copies.collect())]);
    }

    /// Works out what has become constant. A mistake is left for the turn that reaches it.
    fn fold(&mut self, expr: &mut Expr) {
        expr.parts().into_iter().for_each(|part| self.fold(part));
        if let Term::Query(query, bets) = &mut expr.term {
            self.name(bets);
            if let (BetFact::Tally(outcome), Which::One(bet)) = (*query, &bets.which)
                && let Some(tally) = self.scope.player.known_tally(outcome, (*bet).into(), 0)
            {
                expr.term = Term::Tally(tally);
            }
        }
        let is_arithmetic = matches!(
            expr.term,
            Term::Unary(..) | Term::Chain(..) | Term::Compare(..) | Term::Among(..)
        );
        if is_arithmetic
            && expr.parts().iter().all(|part| part.constant().is_some())
            && let Ok(value) = self.scope.value(expr)
        {
            expr.term = Term::Number(value);
        }
    }

    /// Finds the bet whose number has become constant.
    fn name(&mut self, bets: &mut Bets) {
        if let Which::Numbered(_, numbers) = &bets.which
            && numbers.iter().all(|number| number.constant().is_some())
            && let Some(bet) = self.scope.bets(bets).into_iter().flatten().next()
        {
            bets.which = Which::One(bet);
        }
    }
}

fn size(statements: &mut [Statement]) -> i32 {
    let whole = |it: &mut Statement| it.steps + it.parts().1.into_iter().map(size).sum::<i32>();
    statements.iter_mut().map(whole).sum()
}

/// Gives the name of the loop at `depth` its `value`. The loops within it come one level up.
fn fill_block(statements: &mut [Statement], depth: usize, value: Number) {
    fn fill(expr: &mut Expr, depth: usize, value: Number) {
        match expr.term {
            Term::Counter(own) if own == depth => expr.term = Term::Number(value),
            Term::Counter(own) if own > depth => expr.term = Term::Counter(own - 1),
            _ => (expr.parts().into_iter()).for_each(|part| fill(part, depth, value)),
        }
    }
    for (exprs, blocks) in statements.iter_mut().map(Statement::parts) {
        exprs.into_iter().for_each(|expr| fill(expr, depth, value));
        (blocks.into_iter()).for_each(|block| fill_block(block, depth, value));
    }
}

/// Returns bets of which one must have been decided for `action` to do or read anything more.
fn awaited(action: &Action) -> Option<BetSet> {
    fn by(condition: &Expr) -> Option<BetSet> {
        match &condition.term {
            Term::Query(BetFact::Won | BetFact::Lost, bets) => bets.constant(),
            Term::And(parts) => by(parts.first()?),
            Term::Or(parts) => by_any(parts),
            _ => None,
        }
    }
    fn by_any<'a>(conditions: impl IntoIterator<Item = &'a Expr>) -> Option<BetSet> {
        (conditions.into_iter())
            .try_fold(BetSet::EMPTY, |all, condition| Some(all | by(condition)?))
    }
    match action {
        Action::If(branches) => by_any(branches.iter().map(|(condition, _)| condition)),
        Action::On(trigger, _) => trigger.bets.constant(),
        _ => None,
    }
}
