//! The dice and the rules as tables of 16 bytes, which a vector looks up in one instruction.
//!
//! Each table is worked out from the plain code, so nothing here knows a rule.

use std::array;

use fearless_simd::{prelude::*, u8x16};

use super::block;
use crate::{Decision, Point, Total, Variant};

/// This "total", and the two above it, mean that the lane did not roll.
pub(super) const NO_ROLL: u8 = 13;

/// A yes in a table. It serves as a mask, and subtracting it adds one.
const YES: u8 = u8::MAX;

/// Sixteen bytes, repeated along a vector.
#[derive(Clone, Copy)]
pub(super) struct ByteTable<S: Simd>(S::u8s);

impl<S: Simd> ByteTable<S> {
    #[inline(always)]
    fn new(simd: S, entry: impl Fn(u8) -> u8) -> Self {
        let entries: [u8; 16] = array::from_fn(|index| entry(index as u8));
        Self(S::u8s::block_splat(u8x16::from_slice(simd, &entries)))
    }

    /// Makes the table of the totals that, rolled with `point` on, have a decision that is `wanted`.
    #[inline(always)]
    fn deciding(simd: S, point: Option<Point>, wanted: Decision) -> Self {
        Self::new(simd, |total| {
            YES * u8::from(decide(point, total) == Some(wanted))
        })
    }

    /// Looks up each lane's index, which must be under 16.
    #[inline(always)]
    pub(super) fn at(self, indices: S::u8s) -> S::u8s {
        self.0.swizzle_dyn_within_blocks(indices)
    }
}

fn decide(point: Option<Point>, total: u8) -> Option<Decision> {
    Some(Variant::Classic.decide(point, Total::new(total)?))
}

/// What each total means.
pub(super) struct RuleTables<S: Simd> {
    pub(super) is_roll: ByteTable<S>,
    pub(super) natural: ByteTable<S>,
    pub(super) craps: ByteTable<S>,
    pub(super) seven_out: ByteTable<S>,
    /// The point that a come-out sets, or 0.
    pub(super) point_set: ByteTable<S>,
}

impl<S: Simd> RuleTables<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let any_point = Variant::Classic.points().next();
        let point_set = |total| decide(None, total).and_then(Decision::point);
        Self {
            is_roll: ByteTable::new(simd, |total| YES * u8::from(Total::new(total).is_some())),
            natural: ByteTable::deciding(simd, None, Decision::Natural),
            craps: ByteTable::deciding(simd, None, Decision::Craps),
            seven_out: ByteTable::deciding(simd, any_point, Decision::SevenOut),
            point_set: ByteTable::new(simd, |total| point_set(total).map_or(0, Point::get)),
        }
    }
}

/// [`block::roll`], for a vector of bytes.
///
/// The total is a part from the two coins plus a part from the choices, `byte / 4 % 9`. That
/// remainder is found a nibble at a time, as the sum of a slot for the high nibble and one for the
/// low. The last nibble's slots are set apart, at 12 to 15, so that bytes with no roll have their own.
pub(super) struct DiceTables<S: Simd> {
    high_slot: ByteTable<S>,
    low_slot: ByteTable<S>,
    choices: ByteTable<S>,
    coins: ByteTable<S>,
}

impl<S: Simd> DiceTables<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let total = |byte| block::roll(byte).map_or(NO_ROLL, |roll| roll.total().get());
        let first_byte = |slot| match slot {
            ..12 => 4 * slot,
            _ => 0xf0 + 4 * (slot - 12),
        };
        Self {
            high_slot: ByteTable::new(simd, |high| if high < 15 { 4 * high % 9 } else { 12 }),
            low_slot: ByteTable::new(simd, |low| low / 4),
            choices: ByteTable::new(simd, |slot| total(first_byte(slot))),
            coins: ByteTable::new(simd, |low| total(low % 4) - total(0)),
        }
    }

    /// Returns the total of each byte's roll, or from [`NO_ROLL`] to 15 if it has none.
    #[inline(always)]
    pub(super) fn totals(&self, bytes: S::u8s) -> S::u8s {
        let (high, low) = (bytes >> 4, bytes & 15);
        self.choices
            .at(self.high_slot.at(high) + self.low_slot.at(low))
            + self.coins.at(low)
    }
}
