//! Sessions played by a small machine for each strand of a strategy, side by side on the same dice.
//!
//! Six numbers that each count their own hits have too many states together, and few apart. Strands
//! share only the player's cash, so a session that may have run short of it is not played this way.

mod machine;

use std::{array, hint};

use self::machine::{DONE, MOST_STRANDS, StrandMachines, StrandSlot, StrandStep};
use super::interpreter::{Counts, Course};
use crate::{
    analysis::automaton::Alphabet,
    session::{Dice, Ending, Plan},
};

pub(super) struct Strands<'a> {
    plan: &'a Plan,
    letters: [u8; 64],
    machines: StrandMachines,
    /// By slot: how often its turn was taken.
    taken: Vec<u64>,
    wagered: i128,
    /// The slots of the session in play: one for each strand, turn after turn.
    trail: Vec<StrandSlot>,
}

impl<'a> Strands<'a> {
    /// Returns nothing unless the strategy comes apart into strands with few states each.
    #[cold]
    pub(super) fn new(plan: &'a Plan) -> Option<Self> {
        let alphabet = Alphabet::new(plan.program.needs_both_dice(), plan.dice());
        let machines = StrandMachines::new(plan, &alphabet)?;
        Some(Self {
            plan,
            letters: alphabet.letters,
            taken: vec![0; machines.steps.len()],
            machines,
            wagered: 0,
            trail: Vec::new(),
        })
    }

    /// Plays one session, unless the strands cannot tell how it goes.
    #[inline(never)]
    pub(super) fn play(&mut self, dice: Dice) -> Option<(Ending, Course)> {
        match self.machines.count {
            ..=4 => self.play_with::<4>(dice),
            5..=6 => self.play_with::<6>(dice),
            7..=8 => self.play_with::<8>(dice),
            _ => self.play_with::<MOST_STRANDS>(dice),
        }
    }

    /// With a fixed `COUNT`, the strands' states stay in registers. Any spare ones do nothing.
    fn play_with<const COUNT: usize>(&mut self, mut dice: Dice) -> Option<(Ending, Course)> {
        let (plan, steps) = (self.plan, &self.machines.steps[..]);
        let (bounds, minimum, bankroll) = (plan.bounds, plan.rules().minimum(), plan.bankroll());
        let (mut course, mut wagered) = (Course::default(), 0_i64);
        let mut slots: [StrandSlot; COUNT] = array::from_fn(|strand| self.machines.starts[strand]);
        let mut together = StrandStep::sum(steps, &slots);
        self.trail.clear();
        let ending = loop {
            if let Some(ending) = bounds.reached(course.shooters, course.rolls, course.net) {
                break ending;
            }
            let (need, is_exact) = together.need(minimum);
            if need - course.net > hint::select_unpredictable(is_exact, bankroll, course.needed) {
                return None;
            }
            course.require(need);
            self.trail.extend(slots);
            let letter = StrandSlot::from(self.letters[dice.roll_index()]);
            slots = slots.map(|slot| steps[usize::from(slot)].next + letter);
            together = StrandStep::sum(steps, &slots);
            course.settle(together.gain(), together.expected);
            course.count_roll(together.is_seven_out());
            wagered += together.wagered().cents();
        };
        while let play_outs = slots.map(|slot| steps[usize::from(slot)].play_out)
            && play_outs != [DONE; COUNT]
        {
            let letter = StrandSlot::from(self.letters[dice.roll_index()]);
            slots = play_outs.map(|first| first + letter);
            together = StrandStep::sum(steps, &slots);
            course.settle(together.gain(), together.expected);
            wagered += together.wagered().cents();
        }
        for &slot in &self.trail {
            self.taken[usize::from(slot)] += 1;
        }
        self.wagered += i128::from(wagered);
        Some((ending, course))
    }

    /// Adds what was counted over all the sessions played.
    pub(super) fn add_to(self, counts: &mut Counts) {
        counts.wagered += self.wagered;
        for (slot, counter) in self.machines.remarks {
            counts.remarks[counter] += self.taken[slot];
        }
    }
}
