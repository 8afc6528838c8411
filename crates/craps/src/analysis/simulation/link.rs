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
    /// The link holds for a span of nets before the roll, none of which leads to a limit on money.
    /// The first word has the lowest in its low half, and the span in its high half. The second has
    /// the bits of what the throw is expected to gain.
    pub(super) terms: [u64; 2],
}

impl Link {
    /// Joins a throw to the turn after it, unless an amount is too large. A state has `width` slots.
    #[inline]
    pub(super) fn new(
        throw: ThrowEffect,
        turn: &KnownTurn,
        bounds: &CheckedLimits,
        width: usize,
        expected: f64,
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
        let span = u32::try_from(before(highest) + 1 - before(lowest)).ok()?;
        let lowest = i32::try_from(before(lowest)).ok()?;
        Some(Self {
            step: [next as i32, tick as i32, gain, narrow(turn.need)?],
            terms: [range(lowest, span), expected.to_bits()],
        })
    }

    #[inline(always)]
    fn holds(&self, net: i32) -> bool {
        let (lowest, span) = (self.terms[0] as i32, (self.terms[0] >> 32) as u32);
        (net.wrapping_sub(lowest) as u32) < span
    }

    #[inline(always)]
    pub(super) fn expected(&self) -> f64 {
        f64::from_bits(self.terms[1])
    }
}

fn range(lowest: i32, span: u32) -> u64 {
    u64::from(lowest as u32) | u64::from(span) << 32
}

/// The place of a spare link, counted from 1, or 0 for none.
type SparePlace = u32;

/// A further link of a slot, for another range of nets.
pub(super) struct Spare {
    pub(super) link: Link,
    /// How often it has been followed since that was last added to the counts.
    pub(super) followed: u32,
    slot: u32,
    turn: Id,
    next: SparePlace,
}

/// The links by slot.
///
/// A strategy that looks at its cash has a turn for each range of it, so a slot's first link heads
/// a chain of spares.
pub(super) struct Links {
    /// Once its throw is known, even a link that holds for no net has the expected gain.
    pub(super) first: Vec<Link>,
    /// How often each first link has been followed since that was last added to the counts.
    pub(super) followed: Vec<u32>,
    /// The turn of each first link, and its first spare.
    heads: Vec<(Id, SparePlace)>,
    spares: Vec<Spare>,
}

impl Links {
    /// The first `width` slots are no session's. Their links hold always and go nowhere, so that a
    /// lane with nothing to play can rest there.
    pub(super) fn new(width: usize) -> Self {
        let resting = Link {
            step: [0; 4],
            terms: [range(-1, 2), 0],
        };
        Self {
            first: vec![resting; width],
            followed: vec![0; width],
            heads: vec![(0, 0); width],
            spares: Vec::new(),
        }
    }

    pub(super) fn grow(&mut self, slots: usize) {
        self.first.resize(slots, Link::default());
        self.followed.resize(slots, 0);
        self.heads.resize(slots, (0, 0));
    }

    pub(super) fn bytes(&self) -> usize {
        self.first.len() * (size_of::<Link>() + 12) + size_of_val(&*self.spares)
    }

    /// Notes what the throw of `slot` is expected to gain.
    pub(super) fn expect(&mut self, slot: usize, gain: f64) {
        self.first[slot].terms[1] = gain.to_bits();
    }

    /// Returns the spare link of `slot` that holds for `net`.
    #[inline(always)]
    pub(super) fn spare_for(&mut self, slot: usize, net: i32) -> Option<&mut Spare> {
        let mut place = self.heads[slot].1.checked_sub(1)? as usize;
        while !self.spares[place].link.holds(net) {
            place = self.spares[place].next.checked_sub(1)? as usize;
        }
        Some(&mut self.spares[place])
    }

    /// Gives `slot` a link to `turn`, or widens the one that it has. If it is allowed, a new link
    /// joins the end of the chain.
    pub(super) fn insert(&mut self, slot: usize, turn: Id, link: Link, may_add: bool) {
        if self.first[slot].terms[0] == 0 || self.heads[slot].0 == turn {
            (self.first[slot], self.heads[slot].0) = (link, turn);
            return;
        }
        let (mut last, mut next, mut length) = (None, self.heads[slot].1, 1);
        while let Some(place) = (next as usize).checked_sub(1) {
            if self.spares[place].turn == turn {
                self.spares[place].link = link;
                return;
            }
            (last, next, length) = (Some(place), self.spares[place].next, length + 1);
        }
        if may_add && length < MOST_A_SLOT && self.spares.try_reserve(1).is_ok() {
            self.spares.push(Spare {
                link,
                followed: 0,
                slot: slot as u32,
                turn,
                next: 0,
            });
            let added = self.spares.len() as SparePlace;
            *last.map_or(&mut self.heads[slot].1, |last| &mut self.spares[last].next) = added;
        }
    }

    /// Tells `count` the slot and the turn of each link that has been followed, and how often.
    pub(super) fn empty_counts(&mut self, mut count: impl FnMut(usize, Id, u32)) {
        let turns = self.heads.iter().map(|&(turn, _)| turn);
        let firsts = turns.enumerate().zip(&mut self.followed);
        let spares = (self.spares.iter_mut())
            .map(|spare| ((spare.slot as usize, spare.turn), &mut spare.followed));
        for ((slot, turn), followed) in firsts.chain(spares) {
            if let times @ 1.. = mem::take(followed) {
                count(slot, turn, times);
            }
        }
    }
}
