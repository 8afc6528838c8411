//! One strategy at one table, and the turn that it takes before each roll.

use std::sync::Arc;

use super::{
    error::{Error, check_amount},
    limits::{CheckedLimits, Ending, Limits},
};
use crate::{
    DiceModel,
    diagnostic::Mistake,
    strategy::{Leeway, Program, Strategy, StrategyRun},
    table::{Money, Rules, Table, TableEvent},
};

/// A strategy, a table, a bankroll and limits, checked together. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Plan {
    strategy: Strategy,
    pub(crate) program: Arc<Program>,
    limits: Limits,
    pub(crate) bounds: CheckedLimits,
    dice: DiceModel,
}

/// The outcome of the strategy's turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub(crate) ending: Option<Ending>,
    pub(crate) leeway: Leeway,
    pub(crate) followed_cash: bool,
    /// What the player had to be worth to take this turn without running short. Nothing is
    /// enough for a turn that stalls.
    pub(crate) need: Money,
    pub(crate) steps: i32,
}

impl Plan {
    /// Puts `strategy` at a table with `rules`.
    ///
    /// # Errors
    ///
    /// Fails if an amount or a limit is out of range, or if the strategy has a mistake that shows
    /// without dice, such as a bet that this table does not offer.
    pub fn new(
        strategy: &Strategy,
        rules: &Rules,
        bankroll: Money,
        limits: Limits,
    ) -> Result<Self, Error> {
        let table = Table::new(rules.clone(), check_amount("the bankroll", bankroll)?);
        Ok(Self {
            bounds: limits.bounds(false)?,
            program: Arc::new(strategy.program(StrategyRun::new(table))?),
            strategy: strategy.clone(),
            limits,
            dice: DiceModel::fair(),
        })
    }

    /// Sets how the dice fall, in seeded replays and under every method of analysis.
    #[must_use]
    pub fn with_dice(mut self, dice: DiceModel) -> Self {
        self.dice = dice;
        self
    }

    /// Returns how the dice fall, which is fairly unless the plan was given other dice.
    pub fn dice(&self) -> &DiceModel {
        &self.dice
    }

    /// Returns the strategy.
    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    /// Returns the house rules.
    pub fn rules(&self) -> &Rules {
        self.program.start.table.rules()
    }

    /// Returns the money that each session starts with.
    pub fn bankroll(&self) -> Money {
        self.program.start.bankroll
    }

    /// Returns the limits as they were given.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Returns the net under which a session is broke: it leaves less than the table minimum.
    pub fn broke_below(&self) -> Money {
        self.rules().minimum() - self.bankroll()
    }

    /// Returns the profit that the player is after, if there is a limit on winnings.
    pub fn goal(&self) -> Option<Money> {
        let reached = self.bounds.reached(0, 0, self.bounds.win);
        (reached == Some(Ending::StopWin)).then_some(self.bounds.win)
    }

    /// Returns whether a final `net` is ahead, is broke, loses half the bankroll or more, and
    /// reaches the limit on winnings.
    #[inline]
    pub(crate) fn judge(&self, net: Money) -> [bool; 4] {
        [
            net > Money::ZERO,
            net < self.broke_below(),
            net + net <= -self.bankroll(),
            net >= self.bounds.win,
        ]
    }

    /// Returns this plan with another bankroll.
    pub(crate) fn with_bankroll(&self, bankroll: Money) -> Result<Self, Error> {
        let plan = Self::new(&self.strategy, self.rules(), bankroll, self.limits)?;
        Ok(plan.with_dice(self.dice.clone()))
    }

    /// Returns everything that decides the results, as text that is the same for equal plans.
    pub(crate) fn description(&self) -> String {
        let terms = (self.rules(), self.bankroll(), self.limits, &self.dice);
        format!("{:?} {terms:?}", self.strategy)
    }

    /// Runs the strategy, and decides whether the session can go on to a roll.
    #[inline]
    pub(crate) fn turn(
        &self,
        player: &mut StrategyRun,
        record: impl FnMut(usize, TableEvent),
    ) -> Result<Turn, Mistake> {
        let mut run = self.program.run(player, record)?;
        let (table, minimum) = (&player.table, player.table.rules().minimum());
        let mut ending = run.stopped.then_some(Ending::Stopped);
        if !run.stopped && table.on_table() == Money::ZERO {
            run.lowest_cash = run.lowest_cash.min(table.cash() - minimum);
            ending = match run.leeway.reaches(table.cash(), minimum) {
                true => run.thwarted.then_some(Ending::Stalled),
                false => Some(Ending::OutOfMoney),
            };
        }
        Ok(Turn {
            ending,
            leeway: run.leeway,
            followed_cash: run.followed_cash,
            need: match ending {
                Some(Ending::Stalled) => Money::LIMIT + Money::LIMIT + Money::LIMIT,
                _ => table.worth() - run.lowest_cash,
            },
            steps: run.steps,
        })
    }
}
