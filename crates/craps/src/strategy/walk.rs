//! Reaching every statement and every expression of a tree.

use super::syntax::{Action, Amount, Bets, Expr, Items, Phrase, Statement, Term, Trigger, Which};

impl Statement {
    /// Returns the expressions that it has itself, and the blocks under it.
    pub(super) fn parts(&mut self) -> (Vec<&mut Expr>, Vec<&mut [Statement]>) {
        let exprs = match &mut self.action {
            Action::If(branches) => {
                let parts = branches.iter_mut();
                return parts
                    .map(|(condition, body)| (condition, body.as_mut_slice()))
                    .unzip();
            }
            Action::For(Items::Each(items), body) => {
                return (items.iter_mut().collect(), vec![body]);
            }
            Action::For(Items::List(_), body) => return (Vec::new(), vec![body]),
            Action::On(trigger, body) => {
                let Trigger { bets, nth, .. } = &mut **trigger;
                return (bets.parts().into_iter().chain(nth).collect(), vec![body]);
            }
            Action::Pay(payout) => payout.iter_mut().collect(),
            Action::Stake { amount, bets, .. } => match amount {
                Amount::Dollars(amount) | Amount::TimesFlat(amount) => {
                    [amount].into_iter().chain(bets.parts()).collect()
                }
                Amount::Max => bets.parts(),
            },
            Action::Press(_, _, bets) | Action::Remove(_, bets) | Action::Call(_, bets, _) => {
                bets.parts()
            }
            Action::Move(_, bets) => bets.iter_mut().flat_map(Bets::parts).collect(),
            Action::Assign(_, value) | Action::Add(_, value) => vec![value],
            Action::AssignItem(_, index, value) => vec![index, value],
            Action::Say(_, phrases) => {
                Vec::from_iter(phrases.iter_mut().filter_map(|phrase| match phrase {
                    Phrase::Value(value) => Some(value),
                    Phrase::Text(_) => None,
                }))
            }
            Action::Drop(..) | Action::Reset(_) | Action::Stop => Vec::new(),
        };
        (exprs, Vec::new())
    }
}

impl Bets {
    fn parts(&mut self) -> Vec<&mut Expr> {
        match &mut self.which {
            Which::One(_) | Which::Every(_) | Which::It(_) => Vec::new(),
            Which::Numbered(_, numbers) => numbers.iter_mut().collect(),
            Which::Several(list) => list.iter_mut().flat_map(Self::parts).collect(),
            Which::Except(bets, number) => {
                bets.parts().into_iter().chain([&mut **number]).collect()
            }
        }
    }
}

impl Expr {
    /// Returns the expressions directly under it.
    pub(super) fn parts(&mut self) -> Vec<&mut Self> {
        match &mut self.term {
            Term::Number(_)
            | Term::Param(_)
            | Term::Var(_)
            | Term::Counter(_)
            | Term::Fact(_)
            | Term::Tally(_)
            | Term::Len(_)
            | Term::Sum(_)
            | Term::SmoothFact(_)
            | Term::SmoothVar(_) => Vec::new(),
            Term::Query(_, bets) => bets.parts(),
            Term::Item(_, part)
            | Term::Unary(_, part)
            | Term::Threshold(_, _, part)
            | Term::AllIn(part) => vec![part],
            Term::Chain(first, rest) => [&mut **first]
                .into_iter()
                .chain(rest.iter_mut().map(|(_, part)| part))
                .collect(),
            Term::Compare(_, sides) => sides.iter_mut().collect(),
            Term::Among(sought, items) => [&mut **sought].into_iter().chain(items).collect(),
            Term::And(parts) | Term::Or(parts) => parts.iter_mut().collect(),
        }
    }
}
