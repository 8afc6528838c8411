//! Finding the *strands* of a strategy: groups of bets that it plays with no regard to any other.
//!
//! Each value is traced to the bets that it may depend on. A bet is then in one strand with all that
//! decide whether and how much it is staked. A strategy that reads its money has only one strand.

use rustc_hash::FxHashMap;

use super::{
    execute::share_of_a_set,
    player::StrategyRun,
    syntax::{Action, Amount, BetFact, Bets, Expr, Fact, Items, Statement, Term, Which},
};
use crate::table::{BetKind, BetSet};

/// Returns the strands of `body` that make a bet. Every bet is in one of them.
pub(super) fn of(body: &mut [Statement], player: &StrategyRun) -> Vec<BetSet> {
    let mut tracer = Tracer {
        player,
        memory: FxHashMap::default(),
        has_learned: true,
        strands: Vec::new(),
        made: BetSet::EMPTY,
    };
    // A press is remarked on unless any bet at all has won since the last.
    if !player.anchored.is_empty() || !player.loose_presses.is_empty() {
        return vec![BetSet::EVERYTHING];
    }
    for kind in [BetKind::Come, BetKind::DontCome] {
        tracer.tie(BetSet::of_kind(kind));
    }
    for bet in BetSet::EVERYTHING {
        tracer.tie([bet].into_iter().chain(bet.odds()).collect());
    }
    while std::mem::take(&mut tracer.has_learned) {
        tracer.block(body, Cause::default());
    }
    let Tracer {
        mut strands, made, ..
    } = tracer;
    strands.retain(|strand| strand.meets(made));
    let rest = (strands.iter()).fold(BetSet::EVERYTHING, |rest, &strand| rest - strand);
    strands.iter_mut().take(1).for_each(|first| *first |= rest);
    strands
}

/// The bets that decide whether a statement runs.
#[derive(Clone, Copy, Default)]
struct Cause {
    bets: BetSet,
    /// Those that an `on` runs for one by one. What it does to `it` depends on no other of them.
    each: BetSet,
}

impl Cause {
    fn and(self, more: BetSet) -> Self {
        Self {
            bets: self.bets | more,
            ..self
        }
    }

    fn all(self) -> BetSet {
        self.bets | self.each
    }
}

struct Tracer<'a> {
    player: &'a StrategyRun,
    /// What the writes to a declaration depend on: to one known item of it, or else to any.
    memory: FxHashMap<(usize, Option<i64>), BetSet>,
    has_learned: bool,
    strands: Vec<BetSet>,
    /// The bets that some statement may make.
    made: BetSet,
}

impl Tracer<'_> {
    fn block(&mut self, statements: &mut [Statement], cause: Cause) {
        for statement in statements {
            self.statement(statement, cause);
        }
    }

    fn statement(&mut self, statement: &mut Statement, outer: Cause) {
        let exprs = statement.parts().0.into_iter();
        let mut cause = exprs.fold(outer, |cause, expr| cause.and(self.sources(expr)));
        // Even a value that no bet uses may have a mistake, which one strand must see whole.
        self.tie(cause.all().when(!cause.bets.is_empty()));
        match &statement.action {
            Action::Stake { amount, bets, .. } => {
                self.made |= bets.possible();
                if bets.in_sets && !is_whole_sets(amount, bets) {
                    self.tie(bets.possible());
                }
                self.act_on(bets, cause);
            }
            Action::Press(_, _, bets) | Action::Remove(_, bets) | Action::Call(_, bets, _) => {
                self.act_on(bets, cause);
            }
            Action::Move(_, bets) => {
                self.made |= bets[1].possible();
                self.tie(bets[0].possible() | bets[1].possible() | cause.all());
            }
            Action::Assign(name, _) | Action::Reset(name) => self.write(*name, None, cause.all()),
            Action::AssignItem(list, index, _) => self.write(*list, item(index), cause.all()),
            Action::Add(list, _) | Action::Drop(list, _) => {
                self.write(*list, None, cause.all() | self.read(*list, None));
            }
            Action::For(Items::List(list), _) => cause = cause.and(self.read(*list, None)),
            Action::On(trigger, _) => {
                let each = trigger.bets.possible();
                let counted = each.when(trigger.nth.is_some());
                cause = Cause {
                    bets: cause.all() | counted,
                    each,
                };
            }
            Action::Stop | Action::Pay(_) => self.tie(BetSet::EVERYTHING),
            Action::If(_) | Action::For(..) | Action::Say(..) => {}
        }
        for block in statement.parts().1 {
            self.block(block, cause);
        }
    }

    fn act_on(&mut self, bets: &Bets, cause: Cause) {
        let cause = match bets.which {
            Which::It(_) => cause.bets,
            _ => cause.all(),
        };
        if !cause.is_empty() {
            self.tie(bets.possible() | cause);
        }
    }

    /// Returns the bets that the value of `expr` depends on, apart from `it`.
    fn sources(&self, expr: &mut Expr) -> BetSet {
        use Fact::*;
        let own = match &expr.term {
            Term::Fact(Cash | Profit | ShooterProfit | PeakProfit | CashAtEven | Drawdown)
            | Term::Threshold(..)
            | Term::AllIn(_)
            | Term::SmoothFact(_) => BetSet::EVERYTHING,
            Term::Var(name) | Term::SmoothVar(name) | Term::Len(name) | Term::Sum(name) => {
                self.read(*name, None)
            }
            Term::Item(list, index) => self.read(*list, item(index)),
            Term::Tally(tally) => self.player.tallies[*tally].bets,
            Term::Query(BetFact::ProperUnit, _) => BetSet::EMPTY,
            Term::Query(_, bets) => bets.possible().when(!matches!(bets.which, Which::It(_))),
            _ => BetSet::EMPTY,
        };
        (expr.parts().into_iter()).fold(own, |all, part| all | self.sources(part))
    }

    fn read(&self, name: usize, item: Option<i64>) -> BetSet {
        let writes = self.memory.iter().filter(|((written, place), _)| {
            *written == name && place.zip(item).is_none_or(|(place, item)| place == item)
        });
        writes.flat_map(|(_, bets)| *bets).collect()
    }

    fn write(&mut self, name: usize, item: Option<i64>, sources: BetSet) {
        self.tie(sources | self.memory.get(&(name, None)).copied().unwrap_or_default());
        let known = self.memory.entry((name, item)).or_default();
        self.has_learned |= !(sources - *known).is_empty();
        *known |= sources;
    }

    /// Puts `bets` in one strand.
    fn tie(&mut self, bets: BetSet) {
        let tied = self.strands.extract_if(.., |strand| strand.meets(bets));
        let strand = tied.fold(bets, |all, strand| all | strand);
        self.strands.extend((!strand.is_empty()).then_some(strand));
    }
}

fn item(index: &Expr) -> Option<i64> {
    index.constant()?.whole()
}

/// Returns whether an amount for a group is sure to leave nothing over, so that each bet has a share.
fn is_whole_sets(amount: &Amount, bets: &Bets) -> bool {
    let (Amount::Dollars(amount), Some(group)) = (amount, bets.constant()) else {
        return false;
    };
    let set: i64 = group.into_iter().map(share_of_a_set).sum();
    let amount = amount.constant().and_then(|amount| amount.to_money());
    amount.is_some_and(|amount| amount.cents().checked_rem(set) == Some(0))
}
