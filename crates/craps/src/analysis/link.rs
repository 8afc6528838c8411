//! The inner loop of a simulation: a roll and the turn after it, in one look-up.

use super::{
    automaton::Throw,
    interpreter::Course,
    turns::{Id, Turn},
};
use crate::{
    session::{Bounds, Dice},
    table::Money,
};

/// Rolls are counted in the high half of a word and seven-outs in the low half. Each count starts
/// so that it reaches the top bit of its half at the limit.
const AT_A_LIMIT: u64 = 1 << 63 | 1 << 31;
const ONE_ROLL: u64 = 1 << 32;

/// A throw and the turn after it, in half a cache line. Amounts are in cents.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Link {
    /// Where the links of the next ready state start.
    next: u32,
    seven_out: u32,
    gain: i32,
    need: i32,
    /// The link holds for `span` nets from `lowest` up. None of them reaches a limit on money.
    lowest: i32,
    span: u32,
    pub(super) turn: Id,
    /// How often the link has been followed since that was last added to the counts.
    pub(super) followed: u32,
}

impl Link {
    pub(super) const UNKNOWN: Self = Self {
        next: 0,
        seven_out: 0,
        gain: 0,
        need: 0,
        lowest: 0,
        span: 0,
        turn: 0,
        followed: 0,
    };

    /// Joins a throw to the turn `id`, unless an amount is too large. A state has `width` links.
    #[inline]
    pub(super) fn new(
        throw: Throw,
        id: Id,
        turn: &Turn,
        bounds: &Bounds,
        width: usize,
    ) -> Option<Self> {
        let lowest = turn
            .lowest
            .cents()
            .max(bounds.floor.cents() + 1)
            .max(i32::MIN.into());
        let highest = turn
            .highest
            .cents()
            .min(bounds.win.cents() - 1)
            .min((i32::MAX - 1).into());
        Some(Self {
            next: turn.to * width as u32,
            seven_out: throw.seven_out.into(),
            gain: throw.gain.cents().try_into().ok()?,
            need: turn.need.cents().try_into().ok()?,
            lowest: lowest.try_into().ok()?,
            span: (highest + 1 - lowest).try_into().ok()?,
            turn: id,
            followed: 0,
        })
    }
}

/// Follows links, from the state whose links start at `first`, until a roll needs more than a link.
/// Returns the slot of that roll.
#[inline(never)]
pub(super) fn race(
    links: &mut [Link],
    mut first: usize,
    letters: &[u8; 36],
    bounds: &Bounds,
    dice: &mut Dice,
    course: &mut Course,
) -> usize {
    // Copies, so that the loop runs in registers.
    let (mut own_dice, mut own, letters) = (dice.clone(), *course, *letters);
    let start =
        AT_A_LIMIT - (u64::from(bounds.rolls) * ONE_ROLL + u64::from(bounds.shooters.min(1 << 30)));
    let mut clock = start + u64::from(own.rolls) * ONE_ROLL + u64::from(own.shooters);
    let slot = loop {
        let slot = first + usize::from(letters[own_dice.fall()]);
        let link = &mut links[slot];
        let above_lowest = own.net.cents() + i64::from(link.gain) - i64::from(link.lowest);
        let then = clock + ONE_ROLL + u64::from(link.seven_out);
        if above_lowest as u64 >= link.span.into() || then & AT_A_LIMIT != 0 {
            break slot;
        }
        own.settle(Money::from_cents(link.gain.into()));
        own.require(Money::from_cents(link.need.into()));
        link.followed += 1;
        (clock, first) = (then, link.next as usize);
    };
    (own.rolls, own.shooters) = (((clock - start) / ONE_ROLL) as u32, (clock - start) as u32);
    (*dice, *course) = (own_dice, own);
    slot
}
