//! A roll and the turn after it, in one look-up.

use std::mem;

use crate::{
    analysis::automaton::{Id, KnownTurn, ThrowEffect},
    session::CheckedLimits,
    table::Money,
};

/// Links hold only amounts within this many cents of zero, so that a difference fits in 32 bits.
const REACH: i64 = (1 << 30) - 1;

/// A clock counts rolls in its high half, and seven-outs in its low half.
pub(super) const ONE_ROLL: u32 = 1 << 16;

/// The most links for one slot. Looking through more would take longer than finding the turn.
const MOST_A_SLOT: usize = 8;

pub(super) fn narrow(amount: Money) -> Option<i32> {
    let cents = amount.cents();
    (-REACH..=REACH).contains(&cents).then_some(cents as i32)
}

/// A throw and the turn after it, in half a cache line. Amounts are in cents.
///
/// The default holds for no net.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(32))]
pub(super) struct Link {
    /// The first slot of the next ready state, what to add to the clock, the gain, and the need.
    pub(super) step: [i32; 4],
    /// The link holds for `span` nets before the roll, from `lowest` up. None of them leads to a
    /// limit on money.
    lowest: i32,
    span: u32,
    /// How often the link has been followed since that was last added to the counts.
    pub(super) followed: u32,
    /// The place of the slot's next spare link, counted from 1.
    spare: u32,
}

impl Link {
    /// Joins a throw to the turn after it, unless an amount is too large. A state has `width` slots.
    #[inline]
    pub(super) fn new(
        throw: ThrowEffect,
        turn: &KnownTurn,
        bounds: &CheckedLimits,
        width: usize,
    ) -> Option<Self> {
        let gain = narrow(throw.gain)?;
        let before = |net: i64| net.clamp(-REACH, REACH) - i64::from(gain);
        let lowest = turn.lowest.cents().max(bounds.floor.cents() + 1);
        let highest = turn.highest.cents().min(bounds.win.cents() - 1);
        if lowest > REACH || highest < -REACH {
            return None;
        }
        let (next, tick) = (
            turn.to * width as u32,
            ONE_ROLL + u32::from(throw.seven_out),
        );
        Some(Self {
            step: [next as i32, tick as i32, gain, narrow(turn.need)?],
            lowest: before(lowest).try_into().ok()?,
            span: (before(highest) + 1 - before(lowest)).try_into().ok()?,
            ..Self::default()
        })
    }

    #[inline(always)]
    pub(super) fn holds(&self, net: i32) -> bool {
        (net.wrapping_sub(self.lowest) as u32) < self.span
    }

    #[inline(always)]
    pub(super) fn tick(&self) -> i32 {
        self.step[1]
    }

    /// Returns the place of the link that holds for `net`, among those that come after this one.
    #[inline(always)]
    pub(super) fn spare_for(&self, net: i32, spares: &[Link]) -> Option<usize> {
        let mut place = self.spare.checked_sub(1)? as usize;
        while !spares[place].holds(net) {
            place = spares[place].spare.checked_sub(1)? as usize;
        }
        Some(place)
    }
}

/// The links by slot.
///
/// A strategy that looks at its cash has a turn for each range of it, so a slot's first link heads
/// a chain of spares.
pub(super) struct Links {
    pub(super) first: Vec<Link>,
    pub(super) spares: Vec<Link>,
    /// By slot: what its throw is expected to gain, once that is known.
    pub(super) expected: Vec<f64>,
    /// The turn of each first link, and the slot and the turn of each spare.
    first_turns: Vec<Id>,
    spare_turns: Vec<(u32, Id)>,
}

impl Links {
    /// The first `width` slots are no session's. Their links hold always and go nowhere, so that a
    /// lane with nothing to play can rest there.
    pub(super) fn new(width: usize) -> Self {
        let resting = Link {
            lowest: -1,
            span: 2,
            ..Link::default()
        };
        Self {
            first: vec![resting; width],
            spares: Vec::new(),
            expected: vec![0.0; width],
            first_turns: vec![0; width],
            spare_turns: Vec::new(),
        }
    }

    pub(super) fn grow(&mut self, slots: usize) {
        self.first.resize(slots, Link::default());
        self.expected.resize(slots, 0.0);
        self.first_turns.resize(slots, 0);
    }

    pub(super) fn bytes(&self) -> usize {
        (self.first.len() + self.spares.len()) * (size_of::<Link>() + 14)
    }

    /// Gives `slot` a link to `turn`, or widens the one that it has. If it is allowed, a new link
    /// joins the end of the chain.
    pub(super) fn insert(&mut self, slot: usize, turn: Id, link: Link, may_add: bool) {
        let widen = |known: &mut Link| {
            *known = Link {
                followed: known.followed,
                spare: known.spare,
                ..link
            }
        };
        if self.first[slot].span == 0 || self.first_turns[slot] == turn {
            self.first_turns[slot] = turn;
            return widen(&mut self.first[slot]);
        }
        let (mut last, mut next, mut length) = (None, self.first[slot].spare, 1);
        while let Some(place) = (next as usize).checked_sub(1) {
            if self.spare_turns[place].1 == turn {
                return widen(&mut self.spares[place]);
            }
            (last, next, length) = (Some(place), self.spares[place].spare, length + 1);
        }
        if may_add && length < MOST_A_SLOT && self.spares.try_reserve(1).is_ok() {
            self.spares.push(link);
            self.spare_turns.push((slot as u32, turn));
            let added = self.spares.len() as u32;
            last.map_or(&mut self.first[slot], |last| &mut self.spares[last])
                .spare = added;
        }
    }

    /// Tells `count` the slot and the turn of each link that has been followed, and how often.
    pub(super) fn empty_counts(&mut self, mut count: impl FnMut(usize, Id, u32)) {
        let first = self
            .first
            .iter_mut()
            .zip(self.first_turns.iter().copied().enumerate());
        let spare_turns = self
            .spare_turns
            .iter()
            .map(|&(slot, turn)| (slot as usize, turn));
        for (link, (slot, turn)) in first.chain(self.spares.iter_mut().zip(spare_turns)) {
            if let times @ 1.. = mem::take(&mut link.followed) {
                count(slot, turn, times);
            }
        }
    }
}
