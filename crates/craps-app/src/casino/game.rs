//! One game at the table, as any front end drives it.

use tumbledown_craps::{
    Decision, Roll, Total,
    session::Casino,
    table::{Bet, Money, Table, TableEvent},
};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Failure, Name, Result,
    save::{Journal, Resumable, Saving},
};

use super::{chips, settings::BuyIn, strip::Strip};
use crate::{Explain, wording};

/// The command that throws the dice.
pub const ROLL: &str = "roll";
/// The command that takes back the latest change to the bets.
pub const UNDO: &str = "undo";
/// The word that enters a roll of the player's own dice, as in `dice 3-4`.
const DICE: &str = "dice";

/// A player at the table, with their history and their save.
#[derive(Clone, Debug)]
pub struct CasinoGame {
    pub(super) casino: Casino,
    name: Option<Name>,
    seed: Seed,
    history: Vec<Money>,
    /// The bets that the latest deciding roll brought down.
    fallen: Vec<(Bet, Money)>,
    strip: Strip,
    journal: Option<Journal>,
}

/// What came of a command.
#[derive(Debug, Default)]
pub struct Reply {
    /// The dice and what they meant for the shooter, if they were thrown.
    pub roll: Option<(Roll, Decision)>,
    /// What happened to the bets.
    pub events: Vec<TableEvent>,
    /// Whatever else there is to say, each a phrase with no capital and no full stop.
    pub remarks: Vec<String>,
}

impl CasinoGame {
    /// Takes a seat.
    pub fn begin(settings: BuyIn, saving: Saving) -> Result<Self> {
        let BuyIn {
            name,
            rules,
            bankroll,
            seed,
        } = settings;
        let mut game = Self {
            casino: Casino::new(&rules, bankroll, &seed).map_err(Failure::wrong)?,
            name,
            seed,
            history: vec![bankroll],
            fallen: Vec::new(),
            strip: Strip::default(),
            journal: None,
        };
        game.journal = Journal::start(&game, saving)?;
        Ok(game)
    }

    /// Carries out [`ROLL`], [`UNDO`], `dice 3-4` or a statement of the strategy language. A failure
    /// changes nothing.
    pub fn act(&mut self, command: &str) -> Result<Reply> {
        let spoken = command.trim().to_lowercase();
        let reply = match (spoken.as_str(), spoken.split_once(' ')) {
            (ROLL, _) => {
                let (roll, decision, events) = self.casino.roll().map_err(Failure::wrong)?;
                self.after_roll(roll, decision, events)
            }
            (UNDO, _) => self.undo()?,
            (DICE, _) => self.enter_dice("")?,
            (_, Some((DICE, dice))) => self.enter_dice(dice)?,
            _ => self.say(command)?,
        };
        let refused = |event: &TableEvent| matches!(event, TableEvent::Refused { .. });
        if (reply.roll.is_some() || spoken == UNDO || !reply.events.iter().all(refused))
            && let Some(mut journal) = self.journal.take()
        {
            journal.record(command, self);
            self.journal = Some(journal);
        }
        Ok(reply)
    }

    fn say(&mut self, statement: &str) -> Result<Reply> {
        let events =
            (self.casino.say(statement)).map_err(|mistake| mistake.explain().without_excerpt())?;
        let remarks = self.casino.said().iter().map(wording::saying).collect();
        Ok(Reply {
            roll: None,
            events,
            remarks,
        })
    }

    fn undo(&mut self) -> Result<Reply> {
        let nothing = || Failure::wrong("there is no bet to take back since the last roll");
        let undone = self.casino.undo().ok_or_else(nothing)?;
        let table = self.table();
        let standing = |table: &Table, bet| (table.stake(bet), table.call_on(bet));
        let changed = Bet::all().filter(|&bet| standing(table, bet) != standing(&undone, bet));
        let remarks = changed.map(|bet| match table.stake(bet) {
            Money::ZERO => format!("took back {} on {bet}", undone.stake(bet)),
            _ => format!("back to {}", wording::standing(table, bet)),
        });
        Ok(Reply {
            remarks: remarks.collect(),
            ..Reply::default()
        })
    }

    fn enter_dice(&mut self, dice: &str) -> Result<Reply> {
        let faces = dice
            .split([' ', '-', ',', '+'])
            .filter(|face| !face.is_empty());
        let roll = match faces.map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(first), Ok(second)] => Roll::new(first, second),
            [Ok(total)] => Total::new(total).map(Roll::from),
            _ => None,
        };
        let roll = roll.ok_or_else(|| {
            Failure::wrong("that is no roll of two dice")
                .with_hint("give both dice, as in `dice 3-4`, or their total")
        })?;
        let (decision, events) = self.casino.settle(roll).map_err(Failure::wrong)?;
        Ok(self.after_roll(roll, decision, events))
    }

    fn after_roll(&mut self, roll: Roll, decision: Decision, events: Vec<TableEvent>) -> Reply {
        self.strip.add(roll, decision);
        self.history.push(self.table().worth());
        let fallen = events.iter().filter_map(|event| match *event {
            TableEvent::Won {
                bet,
                stake,
                stays: false,
                ..
            }
            | TableEvent::Lost { bet, stake, .. }
            | TableEvent::Pushed { bet, stake } => Some((bet, stake)),
            _ => None,
        });
        let fallen: Vec<_> = fallen.collect();
        if !fallen.is_empty() {
            self.fallen = fallen;
        }
        let roll = Some((roll, decision));
        Reply {
            roll,
            events,
            remarks: Vec::new(),
        }
    }

    /// Returns the statements that put back the bets which last came down, where they are open.
    pub fn repeats(&self) -> Vec<String> {
        let table = self.table();
        let open = (self.fallen.iter())
            .filter(|&&(bet, _)| table.takes(bet).is_ok() && table.stake(bet) == Money::ZERO);
        open.map(|&(bet, stake)| chips::stake_on(table, bet, stake))
            .collect()
    }

    /// Returns whether [`UNDO`] has anything to take back.
    pub fn can_undo(&self) -> bool {
        self.casino.can_undo()
    }

    /// Returns the latest rolls.
    pub fn strip(&self) -> &Strip {
        &self.strip
    }

    /// Returns what the game began from.
    pub fn settings(&self) -> BuyIn {
        BuyIn {
            name: self.name.clone(),
            rules: self.table().rules().clone(),
            bankroll: self.history[0],
            seed: self.seed.clone(),
        }
    }

    /// Returns the bets, the point and the player's cash.
    pub fn table(&self) -> &Table {
        self.casino.table()
    }

    /// Returns how often the dice have been thrown.
    pub fn rolls(&self) -> u64 {
        self.casino.rolls()
    }

    /// Returns what the player has won, with bets counted at face value.
    pub fn net(&self) -> Money {
        self.casino.net()
    }

    /// Returns whether nothing is on the table and cash is under its minimum.
    pub fn is_broke(&self) -> bool {
        let table = self.table();
        table.on_table() == Money::ZERO && table.cash() < table.rules().minimum()
    }

    /// Returns the player's name, if they gave one.
    pub fn name(&self) -> Option<&Name> {
        self.name.as_ref()
    }

    /// Returns the seed of the dice.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Returns the player's worth at the start and after each roll.
    pub fn history(&self) -> &[Money] {
        &self.history
    }
}

impl Resumable for CasinoGame {
    fn resume(text: &str, name: &str) -> Result<Self> {
        let (game, journal) = Journal::replay(text, name)?;
        let journal = Some(journal);
        Ok(Self { journal, ..game })
    }

    fn journal(&self) -> Option<&Journal> {
        self.journal.as_ref()
    }
}
