//! The states of a plan and the steps between them, learned by playing each step once.
//!
//! States alternate. A *ready* state waits for the dice, and a throw takes it to a *settled* state.
//! That waits for the strategy, whose turn takes it to a ready state. The player's net is no part of
//! a state: a throw adds to it, and a turn holds for a range of it.

mod alphabet;
mod fold;
mod interner;
mod turns;

pub(super) use alphabet::Alphabet;
pub(super) use fold::Survey;
pub(super) use turns::{Id, KnownTurn};

use self::{interner::Interner, turns::Turns};
use super::{memory, report::remark};
use crate::{
    Decision,
    diagnostic::Mistake,
    session::{self, Plan},
    strategy::{Moment, StrategyRun},
    table::Money,
};

/// The settled state in which every session starts.
pub(crate) const START: Id = 0;

/// The ready state of a play-out that has nothing left on the table.
pub(crate) const DONE: Id = 0;

/// What one roll does to a ready state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ThrowEffect {
    /// A settled state; or, in a play-out, the next ready state.
    pub(crate) to: Id,
    pub(crate) seven_out: bool,
    pub(crate) gain: Money,
    pub(crate) wagered: Money,
}

/// Guesses at the range of a turn stop once this many more have been wrong than right.
const MOST_WRONG: i32 = 64;

/// What is known about one trail.
#[derive(Clone, Copy)]
struct Sightings {
    /// The least and the most cash that a turn with it has started from.
    cash: [Money; 2],
    wrong_guesses: i32,
}

pub(crate) struct Automaton<'a> {
    plan: &'a Plan,
    pub(crate) alphabet: Alphabet,
    /// The player whom every step is tried on.
    pub(crate) player: StrategyRun,
    scratch: Vec<i64>,
    /// The counters that the latest turn added to.
    counted: Vec<i64>,
    ready_states: Interner,
    settled_states: Interner,
    counter_lists: Interner,
    trails: Interner,
    /// By trail.
    sightings: Vec<Sightings>,
    throws: Vec<Option<ThrowEffect>>,
    /// By settled state: the play-out that follows if a limit ends the session there.
    play_outs: Vec<Option<Id>>,
    pub(crate) turns: Turns,
    /// When the memory in use passes this, the system is asked whether it has more.
    next_check: usize,
    /// Whether the system has no more memory to give.
    pub(crate) out_of_memory: bool,
    /// The work of learning so far, in steps of the interpreter.
    pub(crate) steps: u64,
}

impl<'a> Automaton<'a> {
    pub(crate) fn new(plan: &'a Plan) -> Self {
        let mut automaton = Self {
            plan,
            alphabet: Alphabet::new(plan.program.needs_both_dice(), plan.dice()),
            player: plan.program.start.clone(),
            scratch: Vec::new(),
            counted: Vec::new(),
            ready_states: Interner::default(),
            settled_states: Interner::default(),
            counter_lists: Interner::default(),
            trails: Interner::default(),
            sightings: Vec::new(),
            throws: Vec::new(),
            play_outs: Vec::new(),
            turns: Turns::default(),
            next_check: 1 << 20,
            out_of_memory: false,
            steps: 0,
        };
        automaton.ready_states.intern(&[]);
        automaton.throws.resize(automaton.alphabet.len(), None);
        automaton.remember(Moment::BeforeTurn);
        automaton
    }

    pub(crate) fn ready_count(&self) -> usize {
        self.ready_states.len()
    }

    pub(crate) fn slots(&self) -> usize {
        self.ready_count() * self.alphabet.len()
    }

    /// Returns about how much memory is in use.
    pub(crate) fn bytes(&self) -> usize {
        let lists = [
            &self.ready_states,
            &self.settled_states,
            &self.counter_lists,
            &self.trails,
        ];
        let tables = size_of_val(&*self.throws)
            + size_of_val(&*self.play_outs)
            + size_of_val(&*self.sightings);
        lists.map(Interner::bytes).iter().sum::<usize>() + tables + self.turns.bytes()
    }

    /// Returns the counters of remarks that a turn adds one to.
    pub(crate) fn counters(&self, turn: Id) -> impl Iterator<Item = usize> {
        let counters = self.counter_lists.words(self.turns[turn].counters);
        counters.map(|counter| counter as usize)
    }

    /// Returns the player in a settled state, with this net.
    pub(crate) fn settled_player(&mut self, state: Id, net: Money) -> &mut StrategyRun {
        self.scratch.clear();
        self.scratch.extend(self.settled_states.words(state));
        self.player
            .load(&self.plan.program.mentions, &self.scratch, net);
        &mut self.player
    }

    /// Returns the ready state that the player is in, if it is known.
    pub(crate) fn recall(&mut self) -> Option<Id> {
        self.save(Moment::BeforeRoll);
        self.ready_states.find(&self.scratch)
    }

    fn save(&mut self, moment: Moment) {
        self.player
            .save(&self.plan.program.mentions, moment, &mut self.scratch);
        self.steps += 8 + self.scratch.len() as u64 / 2;
    }

    /// Returns the id of the state that the player is in.
    fn remember(&mut self, moment: Moment) -> Id {
        if self.bytes() > self.next_check {
            // Any of the tables may be about to double, and so may what is built on them.
            self.out_of_memory = !memory::has_room(2 * (self.bytes() + memory::MARGIN));
            self.next_check = self.bytes() + (1 << 20);
        }
        if moment == Moment::PlayingOut && self.player.table.on_table() == Money::ZERO {
            return DONE;
        }
        self.save(moment);
        if moment == Moment::BeforeTurn {
            let (id, _) = self.settled_states.intern(&self.scratch);
            self.play_outs.resize(self.settled_states.len(), None);
            return id;
        }
        let (id, _) = self.ready_states.intern(&self.scratch);
        self.throws.resize(self.slots(), None);
        id
    }

    /// A *slot* is a ready state times the length of the alphabet, plus a letter.
    #[inline]
    pub(crate) fn known_throw(&self, slot: usize) -> Option<ThrowEffect> {
        self.throws[slot]
    }

    /// Returns what a roll does to a ready state, which it learns if need be.
    pub(crate) fn learned_throw(&mut self, state: Id, letter: usize) -> ThrowEffect {
        let slot = state as usize * self.alphabet.len() + letter;
        self.known_throw(slot).unwrap_or_else(|| {
            self.ready_player(slot, Money::ZERO);
            self.throw(slot, true)
        })
    }

    /// Returns the player who waits for the roll of `slot`, with this net.
    pub(crate) fn ready_player(&mut self, slot: usize, net: Money) -> &StrategyRun {
        self.scratch.clear();
        self.scratch
            .extend(self.ready_states.words((slot / self.alphabet.len()) as Id));
        self.player
            .load(&self.plan.program.mentions, &self.scratch, net);
        &self.player
    }

    /// Plays the roll of `slot` on the [ready player](Self::ready_player). Unless it is to be
    /// remembered, the throw leads nowhere, and the player is all there is to go on with.
    #[cold]
    pub(crate) fn throw(&mut self, slot: usize, remember: bool) -> ThrowEffect {
        let (roll, _) = self.alphabet.rolls[slot % self.alphabet.len()];
        let settlement = self.player.roll(roll, &mut |_| {});
        let to = match Moment::of(&self.scratch) {
            _ if !remember => DONE,
            Moment::PlayingOut => self.remember(Moment::PlayingOut),
            _ => self.remember(Moment::BeforeTurn),
        };
        let throw = ThrowEffect {
            to,
            seven_out: settlement.decision == Decision::SevenOut,
            gain: settlement.gain,
            wagered: settlement.wagered,
        };
        self.throws[slot] = remember.then_some(throw);
        throw
    }

    #[inline]
    pub(crate) fn turn(&mut self, state: Id, net: Money) -> Result<Id, Mistake> {
        match self.turns.find(state, net) {
            Some(id) => Ok(id),
            None => self.learn_turn(state, net),
        }
    }

    fn learn_turn(&mut self, state: Id, net: Money) -> Result<Id, Mistake> {
        let (turn, cash) = self.play_turn(state, net)?;
        let trail = turn.followed_cash.then(|| {
            self.write_trail();
            self.trails.intern(&self.scratch).0
        });
        let learned = KnownTurn {
            lowest: net - turn.leeway.less,
            highest: net + turn.leeway.more,
            to: match turn.ending {
                Some(_) => self.hand_back(),
                None => self.remember(Moment::BeforeRoll),
            },
            ending: turn.ending,
            need: turn.need,
            counters: self.counter_lists.intern(&self.counted).0,
        };
        let id = self.turns.learn(state, net, learned, trail);
        if let Some(trail) = trail {
            self.stretch(state, id, trail, net, cash);
        }
        Ok(id)
    }

    /// Runs the strategy from a settled state. Returns its turn, and the cash that it started with.
    fn play_turn(&mut self, state: Id, net: Money) -> Result<(session::Turn, Money), Mistake> {
        let cash = self.settled_player(state, net).table.cash();
        self.counted.clear();
        let turn = self.plan.turn(&mut self.player, |site, event| {
            self.counted
                .extend(remark::counter(site, event).map(|counter| counter as i64));
        })?;
        self.steps += turn.steps as u64;
        Ok((turn, cash))
    }

    fn write_trail(&mut self) {
        self.scratch.clear();
        self.scratch
            .extend(self.player.trail.iter().map(|amount| amount.cents()));
    }

    #[inline]
    pub(crate) fn known_play_out(&self, state: Id) -> Option<Id> {
        self.play_outs[state as usize]
    }

    /// Returns the play-out that follows when a limit ends the session in a settled state.
    pub(crate) fn play_out(&mut self, state: Id) -> Id {
        self.known_play_out(state).unwrap_or_else(|| {
            self.settled_player(state, Money::ZERO);
            let id = self.hand_back();
            self.play_outs[state as usize] = Some(id);
            id
        })
    }

    fn hand_back(&mut self) -> Id {
        self.player.table.hand_back(&mut |_| {});
        self.remember(Moment::PlayingOut)
    }
}

/// Widening a turn whose amounts follow cash, without waiting for each net to come up.
impl Automaton<'_> {
    /// Widens the turn `id`, which has just left `trail` from this `net` and this `cash`.
    ///
    /// A stake of 1% is $9 from $900 to $999.99 in every state. So the cash at which a trail has
    /// been seen in other states is a good guess for this one, and playing the turn there checks it.
    fn stretch(&mut self, state: Id, id: Id, trail: Id, net: Money, cash: Money) {
        if self.sightings.len() == trail as usize {
            self.sightings.push(Sightings {
                cash: [cash; 2],
                wrong_guesses: 0,
            });
        }
        let seen = &mut self.sightings[trail as usize];
        seen.cash = [seen.cash[0].min(cash), seen.cash[1].max(cash)];
        let (seen, turn) = (*seen, self.turns[id].clone());
        let room = self.turns.room(state, id);
        let Some(room) = room.filter(|_| turn.ending.is_none() && seen.wrong_guesses < MOST_WRONG)
        else {
            return;
        };
        for other_cash in seen.cash {
            let guess = (net + other_cash - cash).clamp(*room.start(), *room.end());
            if (turn.lowest..=turn.highest).contains(&guess) {
                continue;
            }
            let right = self.goes_the_same_way(state, guess, turn.to, trail);
            if right {
                self.turns.stretch(state, id, guess);
            }
            let wrong = &mut self.sightings[trail as usize].wrong_guesses;
            *wrong = (*wrong + if right { -1 } else { 1 }).max(-MOST_WRONG);
        }
    }

    fn goes_the_same_way(&mut self, state: Id, net: Money, to: Id, trail: Id) -> bool {
        let Ok((turn, _)) = self.play_turn(state, net) else {
            return false;
        };
        self.write_trail();
        if turn.ending.is_some() || self.trails.find(&self.scratch) != Some(trail) {
            return false;
        }
        self.save(Moment::BeforeRoll);
        self.ready_states.words(to).eq(self.scratch.iter().copied())
    }
}
