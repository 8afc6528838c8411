//! One session, told as it happens.

use std::sync::Arc;

use tumbledown_dice::Seed;

use super::{
    dice::{Dice, SessionDice},
    error::Error,
    limits::Ending,
    plan::Plan,
};
use crate::{
    Decision, Roll,
    strategy::{Saying, StrategyRun},
    table::{Money, Table, TableEvent},
};

/// One stage of a session.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// The strategy took its turn. Each event comes with the line that caused it.
    Turn(Vec<(usize, TableEvent)>),
    /// The dice were thrown.
    Roll {
        /// The dice.
        roll: Roll,
        /// What they meant for the shooter.
        decision: Decision,
        /// What they did to the bets.
        events: Vec<TableEvent>,
    },
    /// The session ended. Any rolls after this are the play-out.
    End {
        /// The reason.
        ending: Ending,
        /// The bets that were handed back.
        events: Vec<TableEvent>,
    },
}

/// A session in progress, as an iterator of its [`Entry`] values. It ends after an error.
#[derive(Clone, Debug)]
pub struct Replay {
    plan: Plan,
    player: StrategyRun,
    dice: Rolls,
    stage: ReplayStage,
    shooters: u32,
    rolls: u32,
}

#[derive(Clone, Debug)]
enum Rolls {
    Seeded(Dice),
    Log { rolls: Arc<[Roll]>, next: usize },
}

#[derive(Clone, Copy, Debug)]
enum ReplayStage {
    Turn,
    Roll,
    End(Ending),
    PlayOut,
    Over,
}

impl Plan {
    /// Starts session number `session` of `seed`, counted from 1, as a simulation would play it.
    pub fn replay(&self, seed: &Seed, session: u64) -> Replay {
        Replay::new(
            self.clone(),
            Rolls::Seeded(SessionDice::new(seed, self.dice()).of(session)),
        )
    }

    /// Returns the rolls of the first session of `seed`, for as long as they are wanted.
    pub fn seeded_rolls(&self, seed: &Seed) -> impl Iterator<Item = Roll> + use<> {
        let mut dice = SessionDice::new(seed, self.dice()).of(1);
        std::iter::repeat_with(move || dice.roll())
    }

    /// Starts a session on recorded rolls. It has no default limit. If it ends before the log
    /// does, it is played out on the next rolls; bets that outlast the log count at face value.
    ///
    /// # Errors
    ///
    /// Fails if the strategy needs both dice and some roll is known only by its total.
    pub fn replay_log(&self, rolls: impl Into<Vec<Roll>>) -> Result<Replay, Error> {
        let rolls = rolls.into();
        let plan = self.for_log(&rolls)?;
        Ok(Replay::new(
            plan,
            Rolls::Log {
                rolls: rolls.into(),
                next: 0,
            },
        ))
    }

    /// Returns this plan without its default limit, if it can be played on `rolls`.
    pub(crate) fn for_log(&self, rolls: &[Roll]) -> Result<Self, Error> {
        if rolls.iter().any(|roll| roll.dice().is_none()) {
            self.program.check_totals_suffice()?;
        }
        let mut plan = self.clone();
        plan.bounds = self.limits().bounds(true)?;
        Ok(plan)
    }
}

impl Replay {
    fn new(mut plan: Plan, dice: Rolls) -> Self {
        if let Some(speaking) = plan.program.speaking.clone() {
            plan.program = speaking;
        }
        Self {
            player: plan.program.start.clone(),
            plan,
            dice,
            stage: ReplayStage::Turn,
            shooters: 0,
            rolls: 0,
        }
    }

    /// Returns the table as the latest entry left it.
    pub fn table(&self) -> &Table {
        &self.player.table
    }

    /// Returns cash and the money on the table, less the bankroll.
    pub fn net(&self) -> Money {
        self.player.net()
    }

    /// Returns what the strategy printed with `say`, if the latest entry was its turn.
    pub fn said(&self) -> &[Saying] {
        &self.player.said
    }

    fn turn(&mut self) -> Result<Entry, Error> {
        if matches!(&self.dice, Rolls::Log { rolls, next } if *next == rolls.len()) {
            return Ok(self.end(Ending::EndOfLog));
        }
        if let Some(ending) = self
            .plan
            .bounds
            .reached(self.shooters, self.rolls, self.net())
        {
            return Ok(self.end(ending));
        }
        let (program, mut events) = (&self.plan.program, Vec::new());
        let record =
            |site, event| events.push((program.line_of(site), self.plan.rules().naming(event)));
        self.stage = ReplayStage::Over;
        let turn = self.plan.turn(&mut self.player, record);
        let turn = turn.map_err(|mistake| program.explain(mistake, self.rolls + 1, ""))?;
        self.stage = turn.ending.map_or(ReplayStage::Roll, ReplayStage::End);
        Ok(Entry::Turn(events))
    }

    fn end(&mut self, ending: Ending) -> Entry {
        let mut events = Vec::new();
        self.stage = ReplayStage::Over;
        if ending != Ending::EndOfLog {
            self.player
                .table
                .hand_back(&mut |event| events.push(self.plan.rules().naming(event)));
            self.stage = ReplayStage::PlayOut;
        }
        Entry::End { ending, events }
    }

    fn roll(&mut self) -> Option<Entry> {
        let roll = match &mut self.dice {
            Rolls::Seeded(dice) => dice.roll(),
            Rolls::Log { rolls, next } => *rolls.get(*next).inspect(|_| *next += 1)?,
        };
        let mut events = Vec::new();
        let decision = self
            .player
            .roll(roll, &mut |event| {
                events.push(self.plan.rules().naming(event))
            })
            .decision;
        self.rolls += 1;
        self.shooters += u32::from(decision == Decision::SevenOut);
        Some(Entry::Roll {
            roll,
            decision,
            events,
        })
    }
}

impl Iterator for Replay {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.player.said.clear();
        match self.stage {
            ReplayStage::Turn => Some(self.turn()),
            ReplayStage::Roll => {
                self.stage = ReplayStage::Turn;
                self.roll().map(Ok)
            }
            ReplayStage::End(ending) => Some(Ok(self.end(ending))),
            ReplayStage::PlayOut if self.table().on_table() > Money::ZERO => self.roll().map(Ok),
            ReplayStage::PlayOut | ReplayStage::Over => None,
        }
    }
}
