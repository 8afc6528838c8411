//! A strategy that follows somebody else's dice as they fall.

use super::{error::Error, limits::Ending, plan::Plan};
use crate::{
    Roll,
    strategy::StrategyRun,
    table::{Money, Table, TableEvent},
};

/// A strategy at a table of its own, with its bets down for a roll that is yet to come.
#[derive(Clone, Debug)]
pub struct Shadow {
    plan: Plan,
    player: StrategyRun,
    rolls: u32,
    ending: Option<Ending>,
}

impl Plan {
    /// Makes the strategy's first bets, for rolls that will come one at a time. No limit applies.
    ///
    /// # Errors
    ///
    /// Fails if the strategy makes a mistake in its first turn.
    pub fn shadow(&self) -> Result<Shadow, Error> {
        let mut shadow = Shadow {
            plan: self.clone(),
            player: self.program.start.clone(),
            rolls: 0,
            ending: None,
        };
        shadow.turn().map(|()| shadow)
    }
}

impl Shadow {
    /// Settles `roll` and makes the bets for the next. Returns what the roll did to the bets.
    ///
    /// # Errors
    ///
    /// Fails if the strategy needs both dice and `roll` is only a total, or if it makes a mistake.
    /// It cannot go on after that.
    pub fn follow(&mut self, roll: Roll) -> Result<Vec<TableEvent>, Error> {
        if roll.dice().is_none() {
            self.plan.program.check_totals_suffice()?;
        }
        let mut events = Vec::new();
        self.player.roll(roll, &mut |event| {
            events.push(self.plan.rules().naming(event))
        });
        self.rolls += 1;
        self.turn().map(|()| events)
    }

    fn turn(&mut self) -> Result<(), Error> {
        if self.ending.is_none() {
            let turn = self.plan.turn(&mut self.player, |_, _| {});
            let explain = |mistake| self.plan.program.explain(mistake, self.rolls + 1, "");
            self.ending = turn.map_err(explain)?.ending;
            if self.ending.is_some() {
                self.player.table.hand_back(&mut |_| {});
            }
        }
        Ok(())
    }

    /// Returns the table as the strategy wants it for the next roll.
    pub fn table(&self) -> &Table {
        &self.player.table
    }

    /// Returns cash and the money on the table, less the bankroll.
    pub fn net(&self) -> Money {
        self.player.net()
    }

    /// Returns why the strategy has stopped betting, once it has. Its contract bets are played out.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}
