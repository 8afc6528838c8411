//! Xoshiro256++, several streams at once.

use fearless_simd::prelude::*;

/// One generator in each 64-bit element of a vector.
pub(super) struct Generators<S: Simd>([S::u64s; 4]);

impl<S: Simd> Generators<S> {
    /// Starts each element's generator from the state that `state` gives for it.
    #[inline(always)]
    pub(super) fn new(simd: S, state: impl Fn(usize) -> [u64; 4]) -> Self {
        Self([0, 1, 2, 3].map(|word| S::u64s::from_fn(simd, |element| state(element)[word])))
    }

    /// Draws a word from each generator, and returns their bytes, least significant first.
    #[inline(always)]
    pub(super) fn next_bytes(&mut self) -> S::u8s {
        let [a, b, c, d] = self.0;
        let words = rotate_left::<S>(a + d, 23) + a;
        let (c, d) = (c ^ a, d ^ b);
        self.0 = [a ^ d, b ^ c, c ^ (b << 17), rotate_left::<S>(d, 45)];
        if cfg!(target_endian = "big") {
            words.swap_bytes()
        } else {
            words
        }
        .to_bytes()
    }
}

#[inline(always)]
fn rotate_left<S: Simd>(words: S::u64s, bits: u32) -> S::u64s {
    (words << bits) | (words >> (64 - bits))
}
