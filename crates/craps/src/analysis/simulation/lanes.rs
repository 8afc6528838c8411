//! The inner loop of a simulation: several sessions, each following one link in every round.
//!
//! One session alone must wait for each link before it can look up the next. Side by side, the
//! look-ups overlap, and the dice and the accounts go in vectors.

use fearless_simd::{
    Level, dispatch, f64x4, i32x4, i32x8, i32x16, prelude::*, u32x8, u64x2, u64x4,
};

use super::{
    interpreter::Course,
    link::{Link, Links, ONE_ROLL, narrow},
};
use crate::{
    session::{self, CheckedLimits, DiceLanes, LANES},
    table::Money,
};

/// Each half of a clock starts so that it reaches its top bit at the limit, or after
/// [`LONGEST_STRETCH`].
const AT_A_LIMIT: u32 = 1 << 31 | 1 << 15;
const LONGEST_STRETCH: u32 = 1 << 15;

/// The lanes that share a vector.
const GROUP: usize = LANES / 2;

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
    /// The slot of the latest roll.
    slots: [i32; LANES],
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
        (self.slots[lane] as usize, course)
    }

    /// Follows links until some lanes come to a roll that needs more than a link. Returns them, a
    /// bit each.
    #[inline]
    pub(super) fn follow(
        &mut self,
        level: Level,
        links: &mut Links,
        letters: &[u8; 64],
        dice: &mut DiceLanes,
    ) -> u32 {
        dispatch!(level, simd => self.follow_in(simd, links, letters, dice))
    }

    #[inline(always)]
    fn follow_in<S: Simd>(
        &mut self,
        simd: S,
        links: &mut Links,
        letters: &[u8; 64],
        dice: &mut DiceLanes,
    ) -> u32 {
        loop {
            let letters = session::look_up(letters, dice.roll_all(simd));
            let (front, back) = letters.bitcast::<i32x16<S>>().split();
            let mut astray = self.take_first_links::<S, 0>(simd, links, front)
                | self.take_first_links::<S, GROUP>(simd, links, back);
            let mut stopped = 0;
            while astray != 0 {
                let lane = astray.trailing_zeros() as usize % LANES;
                stopped |= u32::from(!self.take_spare(lane, links)) << lane;
                astray &= astray - 1;
            }
            if stopped != 0 {
                return stopped;
            }
        }
    }

    /// Follows the first link of its slot in each lane of the group that starts at `FROM`. Returns
    /// the lanes for which it did not hold, or led to a limit. Those stay as they were, though their
    /// links have been counted.
    #[inline(always)]
    fn take_first_links<S: Simd, const FROM: usize>(
        &mut self,
        simd: S,
        links: &mut Links,
        letters: i32x8<S>,
    ) -> u32 {
        let group = || FROM..FROM + GROUP;
        let first = i32x8::from_slice(simd, &self.first[group()]);
        (first + letters).store_slice(&mut self.slots[group()]);
        let (firsts, followed) = (&links.first[..], &mut links.followed[..links.first.len()]);
        let slot = |lane: usize| self.slots[FROM + lane] as u32 as usize;
        let a = follow_pair(simd, firsts, followed, [slot(0), slot(1)]);
        let b = follow_pair(simd, firsts, followed, [slot(2), slot(3)]);
        let c = follow_pair(simd, firsts, followed, [slot(4), slot(5)]);
        let d = follow_pair(simd, firsts, followed, [slot(6), slot(7)]);
        let ((front_even, front_odd), (back_even, back_odd)) =
            (a.0.deinterleave(b.0), c.0.deinterleave(d.0));
        let ((next, gain), (tick, need)) = (
            front_even.deinterleave(back_even),
            front_odd.deinterleave(back_odd),
        );
        let ((front, front_expected), (back, back_expected)) =
            (a.1.deinterleave(b.1), c.1.deinterleave(d.1));
        let (lowest, span) = front
            .bitcast::<u32x8<S>>()
            .deinterleave(back.bitcast::<u32x8<S>>());

        let clock = i32x8::from_slice(simd, &self.clock[group()]);
        let net = i32x8::from_slice(simd, &self.net[group()]);
        let holds = (net.bitcast::<u32x8<S>>() - lowest).simd_lt(span)
            & ((clock + tick) & AT_A_LIMIT as i32).simd_eq(0);
        let net = holds.select(net + gain, net);
        let peak = i32x8::from_slice(simd, &self.peak[group()]).max(net);
        let drawdown = i32x8::from_slice(simd, &self.drawdown[group()]).max(peak - net);
        let needed = i32x8::from_slice(simd, &self.needed[group()]);
        holds
            .select(next, first)
            .store_slice(&mut self.first[group()]);
        holds
            .select(clock + tick, clock)
            .store_slice(&mut self.clock[group()]);
        net.store_slice(&mut self.net[group()]);
        peak.store_slice(&mut self.peak[group()]);
        drawdown.store_slice(&mut self.drawdown[group()]);
        holds
            .select(needed.max(need - net), needed)
            .store_slice(&mut self.needed[group()]);
        let (front, back) = holds.to_vector().widen();
        for (holds, more, from) in [
            (front, front_expected, FROM),
            (back, back_expected, FROM + 4),
        ] {
            let lanes = &mut self.expected[from..from + 4];
            let expected = f64x4::from_slice(simd, lanes);
            (expected + (more & holds.bitcast::<u64x4<S>>()).bitcast::<f64x4<S>>())
                .store_slice(lanes);
        }
        ((!holds).to_bitmask() as u32) << FROM
    }

    /// Follows a spare link in place of the first, and returns whether one held.
    #[inline(always)]
    fn take_spare(&mut self, lane: usize, links: &mut Links) -> bool {
        let (slot, net) = (self.slots[lane] as usize, self.net[lane]);
        links.followed[slot] = links.followed[slot].wrapping_sub(1);
        let Some(spare) = links.spare_for(slot, net) else {
            return false;
        };
        let [next, tick, gain, need] = spare.link.step;
        let (clock, net) = (self.clock[lane].wrapping_add(tick), net + gain);
        if clock as u32 & AT_A_LIMIT != 0 {
            return false;
        }
        spare.followed += 1;
        (self.first[lane], self.clock[lane], self.net[lane]) = (next, clock, net);
        self.peak[lane] = self.peak[lane].max(net);
        self.drawdown[lane] = self.drawdown[lane].max(self.peak[lane] - net);
        self.needed[lane] = self.needed[lane].max(need - net);
        self.expected[lane] += spare.link.expected();
        true
    }
}

/// Counts the links of two slots as followed, and returns their steps and their terms.
#[inline(always)]
fn follow_pair<S: Simd>(
    simd: S,
    links: &[Link],
    followed: &mut [u32],
    slots: [usize; 2],
) -> (i32x8<S>, u64x4<S>) {
    for slot in slots {
        followed[slot] = followed[slot].wrapping_add(1);
    }
    let (one, other) = (&links[slots[0]], &links[slots[1]]);
    (
        i32x4::load_array_ref(simd, &one.step).combine(i32x4::load_array_ref(simd, &other.step)),
        u64x2::load_array_ref(simd, &one.terms).combine(u64x2::load_array_ref(simd, &other.terms)),
    )
}
