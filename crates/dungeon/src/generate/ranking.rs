//! A random order of passages or locations that needs no memory.
//!
//! Every constant and every step here decides seeded results, so none of them can change.

use tumbledown_dice::Stream;

/// A keyed permutation of the numbers below [`Ranking::RANKS`].
///
/// Because no two numbers share a rank, "the lightest passage" and "the lowest hundred" never meet
/// a tie, and work can be done in any order. The rounds use only 32-bit arithmetic, which vectors
/// do well; their multipliers are those of Chris Wellons's `triple32` hash.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ranking([u32; 3]);

impl Ranking {
    pub(super) const RANKS: u32 = 1 << 31;

    pub(super) fn new(mut stream: Stream) -> Self {
        Self(std::array::from_fn(|_| (stream.next_u64() >> 33) as u32))
    }

    #[inline(always)]
    pub(super) fn rank(self, number: u32) -> u32 {
        let round = |bits: u32, key: u32, multiplier: u32| {
            (bits ^ bits >> 15 ^ key).wrapping_mul(multiplier) % Self::RANKS
        };
        let bits = round(number, self.0[0], 0xED5A_D4BB);
        let bits = round(bits, self.0[1], 0xAC4C_1B51);
        round(bits, self.0[2], 0x3184_8BAB)
    }
}
