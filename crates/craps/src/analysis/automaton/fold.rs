//! Folding together the states that pay and move alike, such as a point of 6 and a point of 8.
//!
//! Two states are alike if at every net they pay the same and go on, with the same chances, to
//! states that are alike. That is found by learning every step, and then splitting groups of states
//! until none splits. It assumes nothing about the strategy or the dice. A folded automaton gives
//! the same chances, but no longer says which roll did what, so a simulation cannot use it.

use std::{iter, ops::Range};

use num_integer::gcd;

use super::{Automaton, DONE, Id, START, interner::Interner};
use crate::table::Money;

/// The most times that every group is looked at, and the most steps that are looked at in all.
const MOST_SPLITTINGS: usize = 40;
const MOST_LOOKS: usize = 8_000_000;

/// A state of any kind. Ready states and play-outs share their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AnyState {
    Ready(Id),
    PlayOut(Id),
    Settled(Id),
}

impl AnyState {
    fn place(self) -> usize {
        match self {
            Self::Ready(id) | Self::PlayOut(id) => 2 * id as usize,
            Self::Settled(id) => 2 * id as usize + 1,
        }
    }
}

/// Steps with the same effect, to states that are alike, add their weights.
///
/// A throw weighs its ways. A turn is two steps, of 1 at the net where it begins and of -1 where it
/// has ended, so that neighbouring turns which do the same come to one.
#[derive(Clone, Copy)]
struct WeighedStep {
    effect: Id,
    /// Its place among the states found.
    to: u32,
    weight: i128,
}

/// A walk over every state that can be reached at any net.
#[derive(Default)]
pub(crate) struct Survey {
    /// The greatest common divisor of the gains so far, in cents. No other nets come up.
    grid: i64,
    found: Vec<AnyState>,
    /// By [`AnyState::place`]: its place among those found.
    places: Vec<Option<u32>>,
    effects: Interner,
    steps: Vec<WeighedStep>,
    /// The steps of each state that has been walked.
    walked: Vec<Range<usize>>,
}

impl Survey {
    /// Learns steps for as long as it `may_go_on`. Returns whether it has them all.
    ///
    /// It gets no further than a mistake in the strategy, which may never come up in play.
    pub(crate) fn advance(
        &mut self,
        automaton: &mut Automaton,
        may_go_on: impl Fn(&Automaton) -> bool,
    ) -> bool {
        self.find(AnyState::Settled(START));
        while let Some(&state) = self.found.get(self.walked.len()) {
            let (first, grid) = (self.steps.len(), self.grid);
            match state {
                _ if !may_go_on(automaton) => return false,
                AnyState::PlayOut(DONE) => {}
                AnyState::Ready(id) => self.walk_throws(automaton, id, AnyState::Settled),
                AnyState::PlayOut(id) => self.walk_throws(automaton, id, AnyState::PlayOut),
                AnyState::Settled(id) if self.walk_turns(automaton, id, &may_go_on) => {}
                AnyState::Settled(_) => return false,
            }
            self.walked.push(first..self.steps.len());
            if self.grid != grid {
                self.walked.clear();
                self.steps.clear();
            }
        }
        true
    }

    /// Returns the cents between the nets that it has looked at.
    pub(crate) fn grid(&self) -> i64 {
        self.grid
    }

    fn find(&mut self, state: AnyState) -> u32 {
        self.places
            .resize(self.places.len().max(state.place() + 1), None);
        *self.places[state.place()].get_or_insert_with(|| {
            self.found.push(state);
            self.found.len() as u32 - 1
        })
    }

    fn note(&mut self, effect: &[i64], to: AnyState, weight: i128) {
        let (effect, to) = (self.effects.intern(effect).0, self.find(to));
        self.steps.push(WeighedStep { effect, to, weight });
    }

    fn walk_throws(&mut self, automaton: &mut Automaton, state: Id, next: fn(Id) -> AnyState) {
        for letter in 0..automaton.alphabet.len() {
            let throw = automaton.learned_throw(state, letter);
            let (gain, ways) = (throw.gain.cents(), automaton.alphabet.rolls[letter].1);
            let effect = [gain, throw.wagered.cents(), throw.seven_out.into()];
            self.note(&effect, next(throw.to), ways as i128);
            self.grid = gcd(self.grid, gain);
        }
    }

    fn walk_turns(
        &mut self,
        automaton: &mut Automaton,
        state: Id,
        may_go_on: impl Fn(&Automaton) -> bool,
    ) -> bool {
        self.note(&[], AnyState::PlayOut(automaton.play_out(state)), 1);
        let (bounds, grid) = (automaton.plan.bounds, self.grid);
        let penniless = -automaton.settled_player(state, Money::ZERO).table.cash();
        // Until something has been won or lost, the only net is zero.
        let above = |net: i64| match grid {
            0 if net < 0 => 0,
            0 => i64::MAX,
            _ => (net.div_euclid(grid) + 1) * grid,
        };
        let mut net = above((penniless.cents() - 1).max(bounds.floor.cents()));
        while net < bounds.win.cents() {
            let id = automaton.turn(state, Money::from_cents(net)).ok();
            let Some(turn) = id
                .filter(|_| may_go_on(automaton))
                .map(|id| &automaton.turns[id])
            else {
                return false;
            };
            let end = above(turn.highest.cents()).min(bounds.win.cents());
            let (to, ending) = match turn.ending {
                Some(ending) => (AnyState::PlayOut(turn.to), ending as i64),
                None => (AnyState::Ready(turn.to), -1),
            };
            for (edge, weight) in [(net, 1), (end, -1)] {
                let effect = [edge, ending, turn.counters.into(), turn.need.cents()];
                self.note(&effect, to, weight);
            }
            net = end;
        }
        true
    }

    /// Returns the group of each state found. Groups are numbered as their first members come.
    ///
    /// A strategy that counts can make groups split one at a time for very long, and has none.
    fn groups(&self) -> Option<Vec<Id>> {
        let kind = |(place, state): (usize, &AnyState)| match state {
            // What has not been walked may be like nothing else.
            _ if place >= self.walked.len() => 3 + place as Id,
            AnyState::Settled(_) => 0,
            AnyState::Ready(_) => 1,
            AnyState::PlayOut(_) => 2,
        };
        let (mut groups, mut count) = (Vec::from_iter(self.found.iter().enumerate().map(kind)), 0);
        let (mut steps, mut words) = (Vec::new(), Vec::new());
        for _ in 0..MOST_SPLITTINGS.min(MOST_LOOKS / (1 + self.steps.len())) {
            let mut behaviours = Interner::default();
            let regroup = |(&group, own): (&Id, Range<usize>)| {
                let whither = |step: &WeighedStep| {
                    i64::from(step.effect) << 32 | i64::from(groups[step.to as usize])
                };
                steps.clear();
                let own = self.steps[own].iter();
                steps.extend(own.map(|step| (whither(step), step.weight)));
                steps.sort_unstable_by_key(|step| step.0);
                words.clear();
                words.push(group.into());
                for same in steps.chunk_by(|one, other| one.0 == other.0) {
                    let (whither, weight) = (same[0].0, same.iter().map(|it| it.1).sum::<i128>());
                    if weight != 0 {
                        words.extend([whither, weight as i64, (weight >> 64) as i64]);
                    }
                }
                behaviours.intern(&words).0
            };
            let walked = self.walked.iter().cloned().chain(iter::repeat(0..0));
            groups = groups.iter().zip(walked).map(regroup).collect();
            if behaviours.len() == count {
                return Some(groups);
            }
            count = behaviours.len();
        }
        None
    }

    /// Sends every step to the first state of its group. Returns the share that is left.
    pub(crate) fn fold(&self, automaton: &mut Automaton) -> f64 {
        let Some(groups) = self.groups() else {
            return 1.0;
        };
        let mut firsts = Vec::new();
        for (&group, state) in groups.iter().zip(&self.found) {
            if group as usize == firsts.len() {
                firsts.push((state.place() / 2) as Id);
            }
        }
        let send = |to: &mut Id, kind: fn(Id) -> AnyState| {
            if let Some(&Some(place)) = self.places.get(kind(*to).place()) {
                *to = firsts[groups[place as usize] as usize];
            }
        };
        let letters = automaton.alphabet.len();
        for &state in &self.found {
            let (id, next): (_, fn(Id) -> AnyState) = match state {
                AnyState::Ready(id) => (id, AnyState::Settled),
                AnyState::PlayOut(id) => (id, AnyState::PlayOut),
                AnyState::Settled(_) => continue,
            };
            let throws = automaton.throws[id as usize * letters..][..letters].iter_mut();
            throws.flatten().for_each(|throw| send(&mut throw.to, next));
        }
        let play_outs = automaton.play_outs.iter_mut().flatten();
        (automaton.turns.destinations().chain(play_outs)).for_each(|to| send(to, AnyState::Ready));
        firsts.len() as f64 / groups.len() as f64
    }
}
