//! What an expression can learn from the table and the last roll.

use std::cmp::Ordering;

use super::{
    leeway::Leeway,
    number::Number,
    player::StrategyRun,
    syntax::{Fact, Relation},
};
use crate::{
    Point,
    table::{BetSet, Money},
};

/// A player, and what has been learned from their cash so far in this turn.
pub(super) struct Scope<'a> {
    pub(super) player: &'a mut StrategyRun,
    /// By declaration. Only the first values of a program need these: its body has them folded in.
    pub(super) params: &'a [Number],
    pub(super) leeway: Leeway,
    /// How often a value that follows cash has been read in a smooth place.
    pub(super) smooth_reads: u32,
    /// By declaration, a bit each: the variables that hold such a value.
    pub(super) following: u64,
    /// The bet that an `on` is running for.
    pub(super) it: BetSet,
}

impl<'a> Scope<'a> {
    #[inline]
    pub(super) fn new(player: &'a mut StrategyRun, params: &'a [Number]) -> Self {
        Self {
            player,
            params,
            leeway: Leeway::ANY,
            smooth_reads: 0,
            following: 0,
            it: BetSet::EMPTY,
        }
    }

    #[inline(always)]
    pub(super) fn fact(&mut self, fact: Fact) -> Number {
        let StrategyRun { table, last, .. } = &*self.player;
        let count: i64 = match fact {
            Fact::Cash | Fact::Profit => {
                self.leeway = Leeway::NONE;
                return self.wealth(fact).into();
            }
            Fact::PeakProfit => {
                self.leeway = Leeway::NONE;
                return (self.player.net() + self.player.drawdown).into();
            }
            Fact::TableUnit => {
                let least = table
                    .rules()
                    .minimum()
                    .up_to_multiple_of(table.rules().chip());
                return least.up_to_multiple_of(Money::dollars(5)).into();
            }
            Fact::CashAtEven => return (table.cash() - self.player.net()).into(),
            Fact::Drawdown => return self.player.drawdown.into(),
            Fact::Bankroll => return self.player.bankroll.into(),
            Fact::ShooterProfit => return self.player.shooter_profit.into(),
            Fact::TableMin => return table.rules().minimum().into(),
            Fact::TableMax => return table.rules().maximum().into(),
            Fact::Point => table.point().map_or(0, Point::get).into(),
            Fact::PointOn => table.point().is_some().into(),
            Fact::NewShooter => table.is_new_shooter().into(),
            Fact::Count(count) => self.player.counts[count as usize],
            Fact::Roll => last.total.into(),
            Fact::LowDie => last.dice[0].into(),
            Fact::HighDie => last.dice[1].into(),
            Fact::PointMade => last.point_made.into(),
            Fact::SevenOut => last.seven_out.into(),
            Fact::WasComeOut => last.was_come_out.into(),
        };
        count.into()
    }

    #[inline]
    pub(super) fn wealth(&self, fact: Fact) -> Money {
        match fact {
            Fact::Cash => self.player.table.cash(),
            _ => self.player.net(),
        }
    }

    /// Compares cash or profit with `bound`, and narrows the leeway no more than the answer needs.
    pub(super) fn threshold(&mut self, fact: Fact, comparison: Relation, bound: Number) -> bool {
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
}
