//! The inner loop of a simulation: several sessions, each following one link in every round.
//!
//! One session alone must wait for each link before it can look up the next. Side by side, the
//! look-ups overlap, and the dice and the accounts go in vectors.

use std::hint;

use fearless_simd::{Level, dispatch, i32x4, prelude::*};

use super::{
    interpreter::Course,
    link::{Links, ONE_ROLL, narrow},
};
use crate::{
    session::{CheckedLimits, DiceLanes, LANES},
    table::Money,
};

/// Each half of a clock starts so that it reaches its top bit at the limit, or after
/// [`LONGEST_STRETCH`].
const AT_A_LIMIT: u32 = 1 << 31 | 1 << 15;
const LONGEST_STRETCH: u32 = 1 << 15;

/// The sessions that are following links. Amounts are in cents.
#[derive(Default)]
#[repr(C, align(64))]
pub(super) struct Lanes {
    /// The first slot of the ready state.
    first: [i32; LANES],
    clock: [i32; LANES],
    net: [i32; LANES],
    peak: [i32; LANES],
    drawdown: [i32; LANES],
    needed: [i32; LANES],
    expected: [f64; LANES],
    /// The slot of the roll that a lane stopped at.
    stopped_at: [u32; LANES],
    /// The session's course and its clock when it entered the lane.
    entered: [(Course, u32); LANES],
}

impl Lanes {
    /// Puts a session in `lane`, at the state whose slots start at `first`. Returns whether its
    /// amounts were small enough.
    #[inline]
    pub(super) fn enter(
        &mut self,
        lane: usize,
        first: usize,
        course: &Course,
        bounds: &CheckedLimits,
    ) -> bool {
        let (Some(net), Some(peak)) = (narrow(course.net), narrow(course.peak)) else {
            return false;
        };
        let left = |limit: u32, count: u32| (limit - count).min(LONGEST_STRETCH);
        let clock = AT_A_LIMIT
            - left(bounds.rolls, course.rolls) * ONE_ROLL
            - left(bounds.shooters, course.shooters);
        (self.first[lane], self.clock[lane]) = (first as i32, clock as i32);
        (self.net[lane], self.peak[lane]) = (net, peak);
        (self.drawdown[lane], self.needed[lane]) = (0, 0);
        self.expected[lane] = course.expected;
        self.entered[lane] = (*course, clock);
        true
    }

    /// Leaves `lane` with no session.
    pub(super) fn rest(&mut self, lane: usize) {
        (self.first[lane], self.clock[lane], self.net[lane]) = (0, 0, 0);
    }

    /// Returns the slot of the roll that `lane` stopped at, and the course up to that roll.
    #[inline]
    pub(super) fn leave(&self, lane: usize) -> (usize, Course) {
        let widen = |cents: i32| Money::from_cents(cents.into());
        let (before, start) = self.entered[lane];
        let ticks = self.clock[lane] as u32 - start;
        let course = Course {
            shooters: before.shooters + ticks % ONE_ROLL,
            rolls: before.rolls + ticks / ONE_ROLL,
            net: widen(self.net[lane]),
            expected: self.expected[lane],
            peak: widen(self.peak[lane]),
            drawdown: before.drawdown.max(widen(self.drawdown[lane])),
            needed: before.needed.max(widen(self.needed[lane])),
        };
        (self.stopped_at[lane] as usize, course)
    }

    /// Follows links until some lanes come to a roll that needs more than a link. Returns them, a
    /// bit each.
    #[inline]
    pub(super) fn follow(
        &mut self,
        level: Level,
        links: &mut Links,
        letters: &[u8; 36],
        dice: &mut DiceLanes,
    ) -> u32 {
        dispatch!(level, simd => self.follow_in(simd, links, letters, dice))
    }

    #[inline(always)]
    fn follow_in<S: Simd>(
        &mut self,
        simd: S,
        links: &mut Links,
        letters: &[u8; 36],
        dice: &mut DiceLanes,
    ) -> u32 {
        let (first_links, spares) = (&mut links.first[..], &mut links.spares[..]);
        let expected = &links.expected[..first_links.len()];
        let mut stopped = 0;
        while stopped == 0 {
            let rolls = dice.roll_all(simd);
            for group in (0..LANES).step_by(4) {
                let mut steps = [i32x4::splat(simd, 0); 4];
                for (lane, step) in (group..).zip(&mut steps) {
                    let slot = self.first[lane] as u32 + u32::from(letters[rolls[lane] as usize]);
                    let mut link = &mut first_links[slot as usize];
                    let mut holds = link.holds(self.net[lane]);
                    if !holds {
                        hint::cold_path();
                        if let Some(place) = link.spare_for(self.net[lane], spares) {
                            (link, holds) = (&mut spares[place], true);
                        }
                    }
                    if holds && self.clock[lane].wrapping_add(link.tick()) as u32 & AT_A_LIMIT == 0
                    {
                        link.followed = link.followed.wrapping_add(1);
                        self.expected[lane] += expected[slot as usize];
                        *step = i32x4::load_array_ref(simd, &link.step);
                    } else {
                        hint::cold_path();
                        *step = i32x4::load_array(simd, [0, 0, 0, self.net[lane]]);
                        self.stopped_at[lane] = slot;
                        stopped |= 1 << lane;
                    }
                }
                self.take(simd, group, steps);
            }
        }
        stopped
    }

    /// Takes a step in each of the four lanes from `group` on.
    #[inline(always)]
    fn take<S: Simd>(&mut self, simd: S, group: usize, [a, b, c, d]: [i32x4<S>; 4]) {
        let (front_even, back_even) = (a.zip_low(c), a.zip_high(c));
        let (front_odd, back_odd) = (b.zip_low(d), b.zip_high(d));
        let (next, tick) = (
            front_even.zip_low(front_odd),
            front_even.zip_high(front_odd),
        );
        let (gain, need) = (back_even.zip_low(back_odd), back_even.zip_high(back_odd));

        let lanes = || group..group + 4;
        let clock = i32x4::from_slice(simd, &self.clock[lanes()]) + tick;
        let net = i32x4::from_slice(simd, &self.net[lanes()]) + gain;
        let peak = i32x4::from_slice(simd, &self.peak[lanes()]).max(net);
        let drawdown = i32x4::from_slice(simd, &self.drawdown[lanes()]).max(peak - net);
        let needed = i32x4::from_slice(simd, &self.needed[lanes()]).max(need - net);
        next.store_slice(&mut self.first[lanes()]);
        clock.store_slice(&mut self.clock[lanes()]);
        net.store_slice(&mut self.net[lanes()]);
        peak.store_slice(&mut self.peak[lanes()]);
        drawdown.store_slice(&mut self.drawdown[lanes()]);
        needed.store_slice(&mut self.needed[lanes()]);
    }
}
