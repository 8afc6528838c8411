//! One game at the table, as any front end drives it.

use std::collections::VecDeque;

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

use super::{chips, coach::Coach, settings::BuyIn, strip::Strip};
use crate::{Explain, wording};

/// The command that throws the dice.
pub const ROLL: &str = "roll";
/// The command that takes back the latest change to the bets, or roll of the player's own dice.
pub const UNDO: &str = "undo";
/// The command that asks the coach what the system would do now.
pub const HINT: &str = "hint";
/// The word that enters a roll of the player's own dice, as in `dice 3-4`.
const DICE: &str = "dice";

/// How many rolls in a row can be taken back, and how many replies are remembered.
const REMEMBERED: usize = 100;

/// A player at the table, with their history and their save.
#[derive(Clone, Debug)]
pub struct CasinoGame {
    pub(super) now: SeatState,
    /// The position before each of the latest rolls, back to one of the table's own dice.
    before_own_dice: VecDeque<SeatState>,
    name: Option<Name>,
    seed: Seed,
    history: Vec<Money>,
    thrown: Vec<Roll>,
    /// The latest replies, each with the count of rolls at the time.
    pub(super) replies: VecDeque<(Reply, usize)>,
    journal: Option<Journal>,
}

/// All that a roll changes, and taking it back restores.
#[derive(Clone, Debug)]
pub(super) struct SeatState {
    pub(super) casino: Casino,
    /// The bets that the latest deciding roll brought down.
    fallen: Vec<(Bet, Money)>,
    strip: Strip,
    pub(super) coach: Option<Coach>,
}

/// What came of a command.
#[derive(Clone, Debug, Default)]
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
            coach,
        } = settings;
        let coach = coach.map(|system| Coach::new(system, &rules, bankroll));
        let mut game = Self {
            now: SeatState {
                casino: Casino::new(&rules, bankroll, &seed).map_err(Failure::wrong)?,
                fallen: Vec::new(),
                strip: Strip::default(),
                coach: coach.transpose()?,
            },
            before_own_dice: VecDeque::new(),
            name,
            seed,
            history: vec![bankroll],
            thrown: Vec::new(),
            replies: VecDeque::new(),
            journal: None,
        };
        game.journal = Journal::start(&game, saving)?;
        Ok(game)
    }

    /// Carries out [`ROLL`], [`UNDO`], [`HINT`], `dice 3-4` or a statement of the strategy language. A failure
    /// changes nothing.
    pub fn act(&mut self, command: &str) -> Result<Reply> {
        let spoken = command.trim().to_lowercase();
        let reply = match (spoken.as_str(), spoken.split_once(' ')) {
            (ROLL, _) => self.roll(None)?,
            (HINT, _) => return self.hint(),
            (UNDO, _) => self.undo()?,
            (DICE, _) => self.roll(Some(roll_spelt("")?))?,
            (_, Some((DICE, dice))) => self.roll(Some(roll_spelt(dice)?))?,
            _ => self.say(command)?,
        };
        let refused = |event: &TableEvent| matches!(event, TableEvent::Refused { .. });
        if reply.roll.is_some() || spoken == UNDO || !reply.events.iter().all(refused) {
            remember(&mut self.replies, (reply.clone(), self.thrown.len()));
            if let Some(mut journal) = self.journal.take() {
                journal.record(command, self);
                self.journal = Some(journal);
            }
        }
        Ok(reply)
    }

    fn say(&mut self, statement: &str) -> Result<Reply> {
        let events = (self.now.casino.say(statement))
            .map_err(|mistake| mistake.explain().without_excerpt())?;
        let remarks = self.now.casino.said().iter().map(wording::saying).collect();
        Ok(Reply {
            roll: None,
            events,
            remarks,
        })
    }

    fn hint(&self) -> Result<Reply> {
        let coach = self.now.coach.as_ref().ok_or_else(|| {
            Failure::wrong("this game has no coach").with_hint("start one with --coach SYSTEM")
        })?;
        Ok(Reply {
            remarks: coach.advice(&self.now.casino, true),
            ..Reply::default()
        })
    }

    fn undo_roll(&mut self) -> Result<Reply> {
        let nothing = || Failure::wrong("there is no bet to take back since the last roll");
        self.now = self.before_own_dice.pop_back().ok_or_else(nothing)?;
        self.history.pop();
        let roll = self.thrown.pop().map(wording::roll);
        Ok(Reply {
            remarks: Vec::from_iter(roll.map(|roll| format!("took back the roll of {roll}"))),
            ..Reply::default()
        })
    }

    fn undo(&mut self) -> Result<Reply> {
        let Some(undone) = self.now.casino.undo() else {
            return self.undo_roll();
        };
        let table = self.table();
        let standing = |table: &Table, bet| (table.stake(bet), table.call_on(bet));
        let changed = table
            .rules()
            .bets()
            .filter(|&bet| standing(table, bet) != standing(&undone, bet));
        let remarks = changed.map(|bet| match table.stake(bet) {
            Money::ZERO => format!("took back {} on {bet}", undone.stake(bet)),
            _ => format!("back to {}", wording::standing(table, bet)),
        });
        Ok(Reply {
            remarks: remarks.collect(),
            ..Reply::default()
        })
    }

    /// Settles a roll of the player's `own` dice, or else throws the table's.
    fn roll(&mut self, own: Option<Roll>) -> Result<Reply> {
        let before = self.now.clone();
        let settled = match own {
            Some(roll) => (self.now.casino.settle(roll)).map(|(call, events)| (roll, call, events)),
            None => self.now.casino.roll(),
        };
        let (roll, decision, events) = settled.map_err(Failure::wrong)?;
        let coach = self.now.coach.as_mut();
        let remarks = coach.map(|coach| coach.watch(before.casino.table(), roll, &events));
        match own {
            Some(_) => remember(&mut self.before_own_dice, before),
            // Whoever has seen the table's dice cannot go back and bet on them.
            None => self.before_own_dice.clear(),
        }
        self.thrown.push(roll);
        self.now.strip.add(roll, decision);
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
            self.now.fallen = fallen;
        }
        Ok(Reply {
            roll: Some((roll, decision)),
            events,
            remarks: remarks.unwrap_or_default(),
        })
    }

    /// Returns the statements that put back the bets which last came down, where they are open.
    pub fn repeats(&self) -> Vec<String> {
        let table = self.table();
        let open = (self.now.fallen.iter())
            .filter(|&&(bet, _)| table.takes(bet).is_ok() && table.stake(bet) == Money::ZERO);
        open.map(|&(bet, stake)| chips::stake_on(table, bet, stake))
            .collect()
    }

    /// Returns whether [`UNDO`] has anything to take back.
    pub fn can_undo(&self) -> bool {
        self.now.casino.can_undo() || !self.before_own_dice.is_empty()
    }

    /// Returns the rolls before which the table differed from the coach's, if there is a coach.
    pub fn slips(&self) -> Option<u64> {
        self.now.coach.as_ref().map(|coach| coach.slips)
    }

    /// Returns every roll so far.
    pub(crate) fn thrown(&self) -> &[Roll] {
        &self.thrown
    }

    /// Returns the latest rolls.
    pub fn strip(&self) -> &Strip {
        &self.now.strip
    }

    /// Returns what the game began from.
    pub fn settings(&self) -> BuyIn {
        BuyIn {
            name: self.name.clone(),
            rules: self.table().rules().clone(),
            bankroll: self.history[0],
            seed: self.seed.clone(),
            coach: self.now.coach.as_ref().map(|coach| coach.system.clone()),
        }
    }

    /// Returns the bets, the point and the player's cash.
    pub fn table(&self) -> &Table {
        self.now.casino.table()
    }

    /// Returns how often the dice have been thrown.
    pub fn rolls(&self) -> u64 {
        self.now.casino.rolls()
    }

    /// Returns what the player has won, with bets counted at face value.
    pub fn net(&self) -> Money {
        self.now.casino.net()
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

fn remember<T>(latest: &mut VecDeque<T>, item: T) {
    if latest.len() == REMEMBERED {
        latest.pop_front();
    }
    latest.push_back(item);
}

/// Reads both `dice`, as in `3-4`, or their total.
pub(crate) fn roll_spelt(dice: &str) -> Result<Roll> {
    let faces = dice
        .split([' ', '-', ',', '+'])
        .filter(|face| !face.is_empty());
    let roll = match faces.map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(first), Ok(second)] => Roll::new(first, second),
        [Ok(total)] => Total::new(total).map(Roll::from),
        _ => None,
    };
    roll.ok_or_else(|| {
        Failure::wrong("that is no roll of two dice")
            .with_hint("give both dice, as in `dice 3-4`, or their total")
    })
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
