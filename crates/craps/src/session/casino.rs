//! A live player, who bets in the strategy language and says when to roll.

use std::mem;

use tumbledown_dice::Seed;

use super::{
    dice::{Dice, SessionDice},
    error::{Error, check_amount},
};
use crate::{
    Decision, Diagnostic, DiceModel, Roll,
    strategy::{Saying, Speaker, Strategy, StrategyRun},
    table::{BetRefusal, Money, Rules, Table, TableEvent},
};

/// A table with its own dice, at which a person plays.
#[derive(Clone, Debug)]
pub struct Casino {
    player: StrategyRun,
    dice: Dice,
    rolls: u64,
    /// The table before each statement that has changed it since the last roll.
    earlier: Vec<Table>,
}

impl Casino {
    /// Opens a table. Its dice are those of session 1 of `seed`.
    ///
    /// # Errors
    ///
    /// Fails if the bankroll is not from one cent to [`Money::LIMIT`].
    pub fn new(rules: &Rules, bankroll: Money, seed: &Seed) -> Result<Self, Error> {
        let table = Table::new(rules.clone(), check_amount("the bankroll", bankroll)?);
        let mut player = StrategyRun::new(table);
        player.tally_every_bet();
        Ok(Self {
            player,
            dice: SessionDice::new(seed, &DiceModel::fair()).of(1),
            rolls: 0,
            earlier: Vec::new(),
        })
    }

    /// Carries out a statement such as `bet 12 on place 6`, and returns what happened.
    ///
    /// Where a strategy would pass over a bet in silence, this gives an [`TableEvent::Refused`].
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if the statement has a mistake or declares a name.
    pub fn say(&mut self, statement: &str) -> Result<Vec<TableEvent>, Diagnostic> {
        let (player, events) = Strategy::obey(Speaker::Player, statement, &self.player)?;
        let before = mem::replace(&mut self.player, player).table;
        if before != self.player.table {
            self.earlier.push(before);
        }
        Ok(events)
    }

    /// Returns what to say now, to do what `statement` did in a save of version 1 or 2. That is the
    /// statement itself, unless its meaning has changed since.
    ///
    /// # Errors
    ///
    /// Fails if the statement was a mistake even then.
    pub fn restate(&self, statement: &str) -> Result<String, Diagnostic> {
        let (then, events) = Strategy::obey(Speaker::OldSave, statement, &self.player)?;
        let now = Strategy::obey(Speaker::Player, statement, &self.player);
        if now.is_ok_and(|(now, _)| now.table == then.table) {
            return Ok(statement.to_owned());
        }
        let steps = events.into_iter().filter_map(|event| match event {
            TableEvent::Made { bet, stake } => Some(format!("bet {stake:#} on {bet}")),
            TableEvent::Resized { bet, to, .. } => Some(format!("resize {bet} to {to:#}")),
            TableEvent::Removed { bet, .. } => Some(format!("resize {bet} to 0")),
            TableEvent::Called { bet, call } => Some(format!("call {bet} {}", call.key())),
            _ => None,
        });
        Ok(Vec::from_iter(steps).join("\n"))
    }

    /// Takes back the latest statement that changed the table, and returns the table as that left it.
    ///
    /// Returns `None`, and changes nothing, if there has been none since the last roll.
    pub fn undo(&mut self) -> Option<Table> {
        let earlier = self.earlier.pop()?;
        self.player.said.clear();
        Some(mem::replace(&mut self.player.table, earlier))
    }

    /// Returns whether [`Casino::undo`] has anything to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Throws the dice. Returns them, what they meant for the shooter, and what they did to the bets.
    ///
    /// # Errors
    ///
    /// Refuses, and changes nothing, once the player is ahead by [`Money::LIMIT`].
    pub fn roll(&mut self) -> Result<(Roll, Decision, Vec<TableEvent>), BetRefusal> {
        let mut dice = self.dice.clone();
        let roll = dice.roll();
        let (decision, events) = self.settle(roll)?;
        self.dice = dice;
        Ok((roll, decision, events))
    }

    /// Settles a roll of the player's own dice, which leaves the table's dice as they were.
    ///
    /// # Errors
    ///
    /// Refuses, and changes nothing, if a bet needs both dice and the roll is only a total, or once
    /// the player is ahead by [`Money::LIMIT`].
    pub fn settle(&mut self, roll: Roll) -> Result<(Decision, Vec<TableEvent>), BetRefusal> {
        if self.net() >= Money::LIMIT {
            return Err(BetRefusal::HouseIsBroke);
        }
        self.table().can_settle(roll)?;
        let (rules, mut events) = (self.table().rules().clone(), Vec::new());
        let settlement = self
            .player
            .roll(roll, &mut |event| events.push(rules.naming(event)));
        self.player.said.clear();
        self.earlier.clear();
        self.rolls += 1;
        Ok((settlement.decision, events))
    }

    /// Returns what the latest statement printed, if it was a `say` and no roll has followed.
    pub fn said(&self) -> &[Saying] {
        &self.player.said
    }

    /// Returns the table.
    pub fn table(&self) -> &Table {
        &self.player.table
    }

    /// Returns cash and the money on the table, less the bankroll.
    pub fn net(&self) -> Money {
        self.player.net()
    }

    /// Returns how many times the dice have been thrown.
    pub fn rolls(&self) -> u64 {
        self.rolls
    }
}
