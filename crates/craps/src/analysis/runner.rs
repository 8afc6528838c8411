//! Sessions played the fast way: a look-up for each roll, and the interpreter when memory runs out.

use super::{
    automaton::{Automaton, DONE, Id, START, Throw},
    interpreter::{self, Course},
    remark,
};
use crate::{
    Diagnostic,
    diagnostic::Mistake,
    session::{Dice, Ending, PAIRS, Plan, SessionDice},
    table::Money,
};

/// A throw and the turn after it, in half a cache line. Amounts are in cents.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Link {
    /// Where the links of the next ready state start.
    next: u32,
    turn: Id,
    seven_out: u32,
    gain: i32,
    wagered: i32,
    need: i32,
    /// The nets for which the turn holds and no limit on money is reached.
    lowest: i32,
    highest: i32,
}

impl Link {
    /// No net follows this link.
    const UNKNOWN: Self = Self {
        next: 0,
        turn: 0,
        seven_out: 0,
        gain: 0,
        wagered: 0,
        need: 0,
        lowest: 1,
        highest: 0,
    };
}

/// Plays sessions of one plan on one thread, and learns as it goes.
pub(super) struct Runner<'a> {
    plan: &'a Plan,
    dice: SessionDice,
    automaton: Automaton<'a>,
    /// Past this many bytes, a session that needs a new step is finished by the interpreter.
    budget: usize,
    /// By ready state and roll.
    links: Vec<Link>,
    /// By turn: how often it was taken.
    taken: Vec<u64>,
    /// The remarks that the interpreter counted.
    counters: Vec<u64>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(plan: &'a Plan, dice: SessionDice, budget: usize) -> Self {
        Self {
            plan,
            dice,
            automaton: Automaton::new(plan),
            budget,
            links: Vec::new(),
            taken: Vec::new(),
            counters: vec![0; remark::counters(&plan.program)],
        }
    }

    /// Plays session number `session`.
    pub(super) fn play(&mut self, session: u64) -> Result<(Ending, Course), Diagnostic> {
        let mut course = Course::default();
        let ending = self
            .follow(&mut self.dice.of(session), &mut course)
            .map_err(|mistake| {
                let detail = format!(" of session {session}");
                self.plan
                    .program
                    .explain(mistake, course.rolls + 1, &detail)
            })?;
        course.require(self.plan.rules().minimum());
        Ok((ending, course))
    }

    /// Returns the counters of remarks, over all the sessions played.
    pub(super) fn into_counters(mut self) -> Vec<u64> {
        for (turn, taken) in self.automaton.turns.iter().zip(self.taken) {
            for &counter in &turn.counters {
                self.counters[counter as usize] += taken;
            }
        }
        self.counters
    }

    fn is_full(&self) -> bool {
        self.automaton.bytes + size_of_val(&self.links[..]) >= self.budget
    }

    fn follow(&mut self, dice: &mut Dice, course: &mut Course) -> Result<Ending, Mistake> {
        let plan = self.plan;
        let mut settled = START;
        let mut last: Option<(usize, Throw)> = None;
        loop {
            if let Some(ending) = plan
                .bounds
                .reached(course.shooters, course.rolls, course.net)
            {
                if self.automaton.known_play_out(settled).is_none() && self.is_full() {
                    break;
                }
                let state = self.automaton.play_out(settled);
                self.play_out(state, dice, course);
                return Ok(ending);
            }
            let id = match self.automaton.known_turn(settled, course.net) {
                Some(id) => id,
                None if self.is_full() => break,
                None => self.learn_turn(settled, course.net)?,
            };
            let turn = &self.automaton.turns[id as usize];
            let (ready, ending) = (turn.to, turn.ending);
            self.taken[id as usize] += 1;
            course.require(turn.need);
            if let Some(ending) = ending {
                self.play_out(ready, dice, course);
                return Ok(ending);
            }
            if let Some((slot, throw)) = last {
                self.links[slot] = self.link(throw, id, course.net).unwrap_or(Link::UNKNOWN);
            }

            let slot = self.race(ready, dice, course);
            let (ready, pair) = ((slot / PAIRS) as Id, slot % PAIRS);
            if self.automaton.known_throw(ready, pair).is_none() && self.is_full() {
                let (player, throw) = self.automaton.try_throw(ready, pair, course.net);
                course.settle(throw.gain, throw.wagered);
                course.count_roll(throw.seven_out);
                return interpreter::finish(plan, player, dice, course, &mut self.counters);
            }
            let throw = self.automaton.throw(ready, pair);
            course.settle(throw.gain, throw.wagered);
            course.count_roll(throw.seven_out);
            (settled, last) = (throw.to, Some((slot, throw)));
        }
        let player = self.automaton.settled_player(settled, course.net);
        interpreter::finish(plan, player, dice, course, &mut self.counters)
    }

    #[cold]
    fn learn_turn(&mut self, settled: Id, net: Money) -> Result<Id, Mistake> {
        let id = self.automaton.turn(settled, net)?;
        self.taken.resize(self.automaton.turns.len(), 0);
        self.links
            .resize(self.automaton.ready_count() * PAIRS, Link::UNKNOWN);
        Ok(id)
    }

    /// Joins a throw to the turn that followed it at `net`, unless an amount is too large.
    #[inline]
    fn link(&self, throw: Throw, id: Id, net: Money) -> Option<Link> {
        let (turn, bounds) = (&self.automaton.turns[id as usize], &self.plan.bounds);
        let exact = |money: Money| i32::try_from(money.cents()).ok();
        let near = |cents: i64| cents.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        exact(net)?;
        Some(Link {
            next: turn.to * PAIRS as u32,
            turn: id,
            seven_out: throw.seven_out.into(),
            gain: exact(throw.gain)?,
            wagered: exact(throw.wagered)?,
            need: exact(turn.need)?,
            lowest: near(turn.lowest.cents().max(bounds.floor.cents() + 1)),
            highest: near(turn.highest.cents().min(bounds.win.cents() - 1)),
        })
    }

    /// Follows links until a roll needs more than that, and returns the slot of that roll.
    #[inline]
    fn race(&mut self, ready: Id, dice: &mut Dice, course: &mut Course) -> usize {
        // Copies, so that the loop runs in registers.
        let (mut own_dice, mut own) = (dice.clone(), *course);
        let (links, taken) = (&self.links[..], &mut self.taken[..]);
        let bounds = &self.plan.bounds;
        let (mut shooters_left, mut rolls_left) =
            (bounds.shooters - own.shooters, bounds.rolls - own.rolls);
        let (mut first, mut wagered) = (ready as usize * PAIRS, 0);
        let slot = loop {
            let slot = first + own_dice.pair();
            let link = &links[slot];
            let net = own.net.cents() + i64::from(link.gain);
            if net < link.lowest.into()
                || net > link.highest.into()
                || shooters_left == link.seven_out
                || rolls_left == 1
            {
                break slot;
            }
            own.settle(Money::from_cents(link.gain.into()), Money::ZERO);
            own.require(Money::from_cents(link.need.into()));
            wagered += i64::from(link.wagered);
            taken[link.turn as usize] += 1;
            shooters_left -= link.seven_out;
            rolls_left -= 1;
            first = link.next as usize;
        };
        own.wagered += i128::from(wagered);
        (own.shooters, own.rolls) = (bounds.shooters - shooters_left, bounds.rolls - rolls_left);
        (*dice, *course) = (own_dice, own);
        slot
    }

    #[inline]
    fn play_out(&mut self, mut state: Id, dice: &mut Dice, course: &mut Course) {
        while state != DONE {
            let pair = dice.pair();
            if self.automaton.known_throw(state, pair).is_none() && self.is_full() {
                let (player, throw) = self.automaton.try_throw(state, pair, course.net);
                course.settle(throw.gain, throw.wagered);
                return interpreter::play_out(player, dice, course);
            }
            let throw = self.automaton.throw(state, pair);
            course.settle(throw.gain, throw.wagered);
            state = throw.to;
        }
    }
}

#[cfg(test)]
mod tests;
