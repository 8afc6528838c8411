//! The states of a plan and the steps between them, learned by playing each step once.
//!
//! States alternate. A *ready* state waits for the dice, and a throw takes it to a *settled* state.
//! That waits for the strategy, whose turn takes it to a ready state. The player's net is no part of
//! a state: a throw adds to it, and a turn holds for a range of it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{alphabet::Alphabet, remark};
use crate::{
    Decision,
    diagnostic::Mistake,
    session::{Ending, Plan},
    strategy::{Moment, Player},
    table::Money,
};

/// The index of a ready state, a settled state or a turn.
pub(super) type Id = u32;

/// The settled state in which every session starts.
pub(super) const START: Id = 0;

/// The ready state of a play-out that has nothing left on the table.
pub(super) const DONE: Id = 0;

/// The most ranges that are searched one by one. Further turns are kept for a single net.
const MOST_RANGES: usize = 12;

/// What one roll does to a ready state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Throw {
    /// A settled state; or, in a play-out, the next ready state.
    pub(super) to: Id,
    pub(super) seven_out: bool,
    pub(super) gain: Money,
    pub(super) wagered: Money,
}

/// What the strategy does in a settled state, for every net from `lowest` to `highest`.
#[derive(Clone, Debug)]
pub(super) struct Turn {
    pub(super) lowest: Money,
    pub(super) highest: Money,
    /// A ready state, which is a play-out if the turn ends the session.
    pub(super) to: Id,
    pub(super) ending: Option<Ending>,
    pub(super) need: Money,
    /// The counters of remarks that the turn adds one to.
    pub(super) counters: Box<[u32]>,
}

#[derive(Default)]
struct States {
    ids: FxHashMap<Rc<[i64]>, Id>,
    words: Vec<Rc<[i64]>>,
}

impl States {
    /// Returns the id of `words`, and whether it is new.
    fn intern(&mut self, words: &[i64]) -> (Id, bool) {
        if let Some(&id) = self.ids.get(words) {
            return (id, false);
        }
        let id = self.words.len() as Id;
        self.words.push(words.into());
        self.ids.insert(Rc::clone(&self.words[id as usize]), id);
        (id, true)
    }
}

#[derive(Default)]
struct Settled {
    ranges: Vec<Id>,
    play_out: Option<Id>,
}

pub(super) struct Automaton<'a> {
    plan: &'a Plan,
    pub(super) alphabet: Alphabet,
    /// The player whom every step is tried on.
    pub(super) player: Player,
    scratch: Vec<i64>,
    ready_states: States,
    settled_states: States,
    throws: Vec<Option<Throw>>,
    settled: Vec<Settled>,
    single_nets: FxHashMap<(Id, Money), Id>,
    pub(super) turns: Vec<Turn>,
    /// A generous estimate of the memory in use.
    pub(super) bytes: usize,
    /// The work of learning so far, in steps of the interpreter.
    pub(super) steps: u64,
}

impl<'a> Automaton<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        let mut automaton = Self {
            plan,
            alphabet: Alphabet::new(plan.program.needs_both_dice()),
            player: plan.program.start.clone(),
            scratch: Vec::new(),
            ready_states: States::default(),
            settled_states: States::default(),
            throws: Vec::new(),
            settled: Vec::new(),
            single_nets: FxHashMap::default(),
            turns: Vec::new(),
            bytes: 0,
            steps: 0,
        };
        automaton.ready_states.intern(&[]);
        automaton.throws.resize(automaton.alphabet.len(), None);
        automaton.remember(Moment::BeforeTurn);
        automaton
    }

    pub(super) fn ready_count(&self) -> usize {
        self.ready_states.words.len()
    }

    /// Returns the player in a settled state, with this net.
    pub(super) fn settled_player(&mut self, state: Id, net: Money) -> &mut Player {
        let words = &self.settled_states.words[state as usize];
        self.player.load(&self.plan.program.mentions, words, net);
        &mut self.player
    }

    /// Returns the id of the state that the player is in.
    fn remember(&mut self, moment: Moment) -> Id {
        if moment == Moment::PlayingOut && self.player.table.on_table() == Money::ZERO {
            return DONE;
        }
        self.player
            .save(&self.plan.program.mentions, moment, &mut self.scratch);
        self.steps += 8 + self.scratch.len() as u64 / 2;
        let settled = moment == Moment::BeforeTurn;
        let states = if settled {
            &mut self.settled_states
        } else {
            &mut self.ready_states
        };
        let (id, new) = states.intern(&self.scratch);
        if new {
            self.bytes += 160 + 8 * self.scratch.len();
            if settled {
                self.settled.push(Settled::default());
            } else {
                self.throws
                    .resize(self.throws.len() + self.alphabet.len(), None);
                self.bytes += self.alphabet.len() * size_of::<Option<Throw>>();
            }
        }
        id
    }

    /// A *slot* is a ready state times the length of the alphabet, plus a letter.
    #[inline]
    pub(super) fn known_throw(&self, slot: usize) -> Option<Throw> {
        self.throws[slot]
    }

    /// Plays the roll of `slot` on the player, from this net. Unless it is to be remembered, the
    /// throw leads nowhere, and the player is all there is to go on with.
    #[cold]
    pub(super) fn throw(&mut self, slot: usize, net: Money, remember: bool) -> Throw {
        let words = &self.ready_states.words[slot / self.alphabet.len()];
        let (roll, _) = self.alphabet.rolls[slot % self.alphabet.len()];
        self.player.load(&self.plan.program.mentions, words, net);
        let settlement = self.player.roll(roll, &mut |_| {});
        let to = match Moment::of(words) {
            _ if !remember => DONE,
            Moment::PlayingOut => self.remember(Moment::PlayingOut),
            _ => self.remember(Moment::BeforeTurn),
        };
        let throw = Throw {
            to,
            seven_out: settlement.decision == Decision::SevenOut,
            gain: settlement.gain,
            wagered: settlement.wagered,
        };
        self.throws[slot] = remember.then_some(throw);
        throw
    }

    #[inline]
    pub(super) fn known_turn(&self, state: Id, net: Money) -> Option<Id> {
        let covers = |&id: &Id| {
            let turn = &self.turns[id as usize];
            turn.lowest <= net && net <= turn.highest
        };
        let in_range = self.settled[state as usize]
            .ranges
            .iter()
            .copied()
            .find(covers);
        in_range.or_else(|| self.single_nets.get(&(state, net)).copied())
    }

    pub(super) fn turn(&mut self, state: Id, net: Money) -> Result<Id, Mistake> {
        if let Some(id) = self.known_turn(state, net) {
            return Ok(id);
        }
        let (plan, mut counters) = (self.plan, Vec::new());
        let turn = plan.turn(self.settled_player(state, net), |site, event| {
            counters.extend(remark::counter(site, event).map(|counter| counter as u32));
        })?;
        self.steps += turn.steps as u64;
        self.bytes += 160 + 4 * counters.len();
        let to = match turn.ending {
            Some(_) => self.hand_back(),
            None => self.remember(Moment::BeforeRoll),
        };
        let (lowest, highest) = (net - turn.leeway.less, net + turn.leeway.more);
        let id = self.turns.len() as Id;
        let ranges = &mut self.settled[state as usize].ranges;
        if lowest < highest && ranges.len() < MOST_RANGES {
            ranges.push(id);
        } else {
            self.single_nets.insert((state, net), id);
        }
        let (ending, need, counters) = (turn.ending, turn.need, counters.into());
        self.turns.push(Turn {
            lowest,
            highest,
            to,
            ending,
            need,
            counters,
        });
        Ok(id)
    }

    #[inline]
    pub(super) fn known_play_out(&self, state: Id) -> Option<Id> {
        self.settled[state as usize].play_out
    }

    /// Returns the play-out that follows when a limit ends the session in a settled state.
    pub(super) fn play_out(&mut self, state: Id) -> Id {
        self.known_play_out(state).unwrap_or_else(|| {
            self.settled_player(state, Money::ZERO);
            let id = self.hand_back();
            self.settled[state as usize].play_out = Some(id);
            id
        })
    }

    fn hand_back(&mut self) -> Id {
        self.player.table.hand_back(&mut |_| {});
        self.remember(Moment::PlayingOut)
    }
}
