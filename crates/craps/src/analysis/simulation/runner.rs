//! Sessions played the fast way: by remembered steps, and by the interpreter when memory runs out.

use std::ops::{ControlFlow, RangeInclusive};

use fearless_simd::Level;
use tumbledown_dice::Seed;

use super::{
    interpreter::{Counts, Course, Interpreter},
    lanes::Lanes,
    link::{Link, Links},
    strands::Strands,
};
use crate::{
    Diagnostic,
    analysis::automaton::{Automaton, DONE, Id, START, ThrowEffect},
    diagnostic::Mistake,
    session::{DiceLanes, Ending, LANES, Plan, SessionDice},
    table::Money,
};

/// Links are emptied into the counts after this many rolls, long before one could overflow.
const ROLLS_A_FLUSH: u32 = 1 << 30;

/// Remembered steps that take more than this are slow to reach, and strands are quicker.
const LEAST_FOR_STRANDS: usize = 6 << 20;

/// Where a session stands.
#[derive(Clone, Copy)]
enum SessionPlace {
    /// In this ready state.
    Ready(Id),
    /// With the roll of this slot thrown, and not yet settled.
    Thrown(usize),
    /// In this settled state, after the throw of a slot if it came by one.
    Settled(Id, Option<(usize, ThrowEffect)>),
    /// Before a turn, in no known state. The automaton's player is all there is to go on with.
    Unknown,
    Ended(Ending),
}

/// Plays sessions of one plan on one thread, and learns as it goes.
pub(super) struct Runner<'a> {
    plan: &'a Plan,
    level: Level,
    dice: DiceLanes,
    lanes: Lanes,
    automaton: Automaton<'a>,
    /// Past this many bytes, a step that is not known is left to the interpreter.
    budget: usize,
    links: Links,
    unflushed_rolls: u32,
    /// By turn: how often it was taken.
    taken: Vec<u64>,
    interpreter: Interpreter<'a>,
    /// Whether the strategy has strands, once that has been worth finding out.
    strands: Option<Option<Strands<'a>>>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(plan: &'a Plan, seed: &Seed, budget: usize) -> Self {
        let automaton = Automaton::new(plan);
        Self {
            plan,
            level: Level::new(),
            dice: DiceLanes::new(SessionDice::new(seed, plan.dice())),
            lanes: Lanes::default(),
            links: Links::new(automaton.alphabet.len()),
            automaton,
            budget,
            unflushed_rolls: 0,
            taken: Vec::new(),
            interpreter: Interpreter::new(plan),
            strands: None,
        }
    }

    /// Plays `sessions`, and tells `ended` of each as it ends, which is in no fixed order.
    ///
    /// If the strategy has a mistake, it returns the earliest session to show it, after playing all
    /// before that one. If `ended` breaks, it gives up at once.
    #[inline]
    pub(super) fn play(
        &mut self,
        mut sessions: RangeInclusive<u64>,
        mut ended: impl FnMut(u64, Ending, &Course) -> ControlFlow<()>,
    ) -> Result<(), (u64, Diagnostic)> {
        if self.bytes() >= LEAST_FOR_STRANDS.min(self.budget) {
            self.strands.get_or_insert_with(|| Strands::new(self.plan));
        }
        let mut failure: Option<(u64, Diagnostic)> = None;
        // By lane: its session. The two masks have a bit for each lane.
        let (mut playing, mut busy, mut stopped) = ([0; LANES], 0_u32, (1_u32 << LANES) - 1);
        loop {
            while stopped != 0 {
                let lane = stopped.trailing_zeros() as usize % LANES;
                let (place, mut course) = if busy & 1 << lane != 0 {
                    let (slot, course) = self.lanes.leave(lane);
                    (SessionPlace::Thrown(slot), course)
                } else if failure.is_none()
                    && let Some(session) = sessions.next()
                {
                    if let Some(Some(strands)) = &mut self.strands
                        && let Some((ending, mut course)) = strands.play(self.dice.alone(session))
                    {
                        self.close(&mut course);
                        match ended(session, ending, &course) {
                            ControlFlow::Continue(()) => continue,
                            ControlFlow::Break(()) => return Ok(()),
                        }
                    }
                    self.dice.start(lane, session);
                    playing[lane] = session;
                    (SessionPlace::Settled(START, None), Course::default())
                } else {
                    self.lanes.rest(lane);
                    stopped &= stopped - 1;
                    continue;
                };
                busy &= !(1 << lane);
                let session = playing[lane];
                match self.advance(lane, place, &mut course) {
                    Ok(None) => (busy, stopped) = (busy | 1 << lane, stopped & (stopped - 1)),
                    Ok(Some(ending)) => {
                        self.close(&mut course);
                        if ended(session, ending, &course).is_break() {
                            return Ok(());
                        }
                    }
                    Err(_)
                        if failure
                            .as_ref()
                            .is_some_and(|(earlier, _)| *earlier < session) => {}
                    Err(mistake) => {
                        failure = Some((session, self.explain(mistake, session, &course)))
                    }
                }
            }
            if busy == 0 {
                return failure.map_or(Ok(()), Err);
            }
            let letters = &self.automaton.alphabet.letters;
            stopped = self
                .lanes
                .follow(self.level, &mut self.links, letters, &mut self.dice);
        }
    }

    /// Returns how each of `sessions` went. One that shows a mistake has `None`, as later ones may.
    pub(super) fn play_in_order(
        &mut self,
        sessions: RangeInclusive<u64>,
    ) -> Vec<Option<(Ending, Course)>> {
        let (first, mut played) = (*sessions.start(), vec![None; sessions.clone().count()]);
        let _mistake = self.play(sessions, |session, ending, course| {
            played[(session - first) as usize] = Some((ending, *course));
            ControlFlow::Continue(())
        });
        played
    }

    /// Returns the counts over all the sessions played.
    pub(super) fn into_counts(mut self) -> Counts {
        self.flush();
        for (turn, taken) in self.taken.into_iter().enumerate() {
            for counter in self.automaton.counters(turn as u32) {
                self.interpreter.counts.remarks[counter] += taken;
            }
        }
        if let Some(Some(strands)) = self.strands {
            strands.add_to(&mut self.interpreter.counts);
        }
        self.interpreter.counts
    }

    #[inline]
    fn close(&mut self, course: &mut Course) {
        course.require(self.plan.rules().minimum());
        self.unflushed_rolls += course.rolls;
        if self.unflushed_rolls > ROLLS_A_FLUSH {
            self.flush();
        }
    }

    #[cold]
    fn explain(&self, mistake: Mistake, session: u64, course: &Course) -> Diagnostic {
        let detail = format!(" of session {session}");
        self.plan
            .program
            .explain(mistake, course.rolls + 1, &detail)
    }

    fn flush(&mut self) {
        self.unflushed_rolls = 0;
        self.links.empty_counts(|slot, turn, times| {
            if let Some(throw) = self.automaton.known_throw(slot) {
                self.taken[turn as usize] += u64::from(times);
                self.interpreter.counts.wager(throw.wagered, times);
            }
        });
    }
}

/// Taking one session through the steps that no link covers.
impl Runner<'_> {
    /// Plays on from `place` until the session is back in its lane, or has ended in the way returned.
    #[inline]
    fn advance(
        &mut self,
        lane: usize,
        mut place: SessionPlace,
        course: &mut Course,
    ) -> Result<Option<Ending>, Mistake> {
        loop {
            place = match place {
                SessionPlace::Ready(state) => {
                    let first = state as usize * self.automaton.alphabet.len();
                    if self.lanes.enter(lane, first, course, &self.plan.bounds) {
                        return Ok(None);
                    }
                    SessionPlace::Thrown(self.roll(lane, state))
                }
                SessionPlace::Thrown(slot) => {
                    let (throw, is_known) = self.settle(slot, course);
                    course.count_roll(throw.seven_out);
                    match is_known {
                        true => SessionPlace::Settled(throw.to, Some((slot, throw))),
                        false => SessionPlace::Unknown,
                    }
                }
                SessionPlace::Settled(state, last) => self.take_turn(lane, state, last, course)?,
                SessionPlace::Unknown => self.interpret(lane, course)?,
                SessionPlace::Ended(ending) => return Ok(Some(ending)),
            };
        }
    }

    fn bytes(&self) -> usize {
        self.automaton.bytes() + self.links.bytes()
    }

    fn is_full(&self) -> bool {
        self.automaton.out_of_memory || self.bytes() >= self.budget
    }

    /// Throws the dice of `lane` in a ready state, and returns the slot.
    #[inline]
    fn roll(&mut self, lane: usize, state: Id) -> usize {
        let alphabet = &self.automaton.alphabet;
        state as usize * alphabet.len() + usize::from(alphabet.letters[self.dice.roll_index(lane)])
    }

    /// Settles the roll of `slot`. Returns the throw, and whether it leads to a known state.
    #[inline]
    fn settle(&mut self, slot: usize, course: &mut Course) -> (ThrowEffect, bool) {
        let (throw, is_known) = match self.automaton.known_throw(slot) {
            Some(throw) => (throw, true),
            None => self.learn_throw(slot, course.net),
        };
        course.settle(throw.gain, self.links.first[slot].expected());
        self.interpreter.counts.wager(throw.wagered, 1);
        (throw, is_known)
    }

    #[cold]
    fn learn_throw(&mut self, slot: usize, net: Money) -> (ThrowEffect, bool) {
        let (remember, expectation) = (!self.is_full(), &mut self.interpreter.expectation);
        let before = expectation.before_roll(&self.automaton.ready_player(slot, net).table);
        let throw = self.automaton.throw(slot, remember);
        self.links.grow(self.automaton.slots());
        let after = expectation.after_roll(&self.automaton.player.table);
        self.links.expect(slot, before - after);
        (throw, remember)
    }

    #[inline]
    fn take_turn(
        &mut self,
        lane: usize,
        state: Id,
        last: Option<(usize, ThrowEffect)>,
        course: &mut Course,
    ) -> Result<SessionPlace, Mistake> {
        let (bounds, width) = (&self.plan.bounds, self.automaton.alphabet.len());
        if let Some(ending) = bounds.reached(course.shooters, course.rolls, course.net) {
            if self.automaton.known_play_out(state).is_none() && self.is_full() {
                return Ok(self.lose_track(state, course));
            }
            let state = self.automaton.play_out(state);
            self.play_out(lane, state, course);
            return Ok(SessionPlace::Ended(ending));
        }
        let id = match self.automaton.turns.find(state, course.net) {
            Some(id) => id,
            None if self.is_full() => return Ok(self.lose_track(state, course)),
            None => {
                let id = self.automaton.turn(state, course.net)?;
                self.taken.resize(self.automaton.turns.len(), 0);
                self.links.grow(self.automaton.slots());
                id
            }
        };
        let turn = &self.automaton.turns[id];
        let ready = turn.to;
        self.taken[id as usize] += 1;
        course.require(turn.need);
        if let Some(ending) = turn.ending {
            self.play_out(lane, ready, course);
            return Ok(SessionPlace::Ended(ending));
        }
        // A turn for a single net would seldom be met again.
        if let Some((slot, throw)) = last
            && turn.lowest < turn.highest
            && let expected = self.links.first[slot].expected()
            && let Some(link) = Link::new(throw, turn, bounds, width, expected)
        {
            self.links.insert(slot, id, link, !self.is_full());
        }
        Ok(SessionPlace::Ready(ready))
    }

    fn lose_track(&mut self, state: Id, course: &Course) -> SessionPlace {
        self.automaton.settled_player(state, course.net);
        SessionPlace::Unknown
    }

    /// Plays on in the interpreter until the session ends or comes back to a known state.
    ///
    /// Looking for one takes time, so it looks after the first turn, and then at each come-out,
    /// which is where most systems start again.
    #[inline(never)]
    fn interpret(&mut self, lane: usize, course: &mut Course) -> Result<SessionPlace, Mistake> {
        let mut is_first = true;
        loop {
            let (player, dice) = (&mut self.automaton.player, || self.dice.roll(lane));
            if let ControlFlow::Break(ending) = self.interpreter.turn(player, course)? {
                self.interpreter.play_out(player, dice, course);
                return Ok(SessionPlace::Ended(ending));
            }
            if (is_first || player.table.point().is_none())
                && let Some(state) = self.automaton.recall()
            {
                return Ok(SessionPlace::Ready(state));
            }
            let (player, roll) = (&mut self.automaton.player, self.dice.roll(lane));
            self.interpreter.roll(player, roll, course);
            is_first = false;
        }
    }

    #[inline]
    fn play_out(&mut self, lane: usize, mut state: Id, course: &mut Course) {
        while state != DONE {
            let slot = self.roll(lane, state);
            let (throw, is_known) = self.settle(slot, course);
            if !is_known {
                let (player, dice) = (&mut self.automaton.player, || self.dice.roll(lane));
                return self.interpreter.play_out(player, dice, course);
            }
            state = throw.to;
        }
    }
}

#[cfg(test)]
mod tests;
