//! Independent random streams, and unbiased draws from them.
//!
//! Every constant and every step here decides seeded results, so none of them can change.

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};
use sha2::{Digest, Sha256};

/// The numbered streams of one seed and one purpose, such as a stream for each session.
///
/// The key is the SHA-256 of the seed's length in bytes (64 bits, little-endian), the seed and the
/// label. A stream hashes its index into each word of that key, which takes a few nanoseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streams {
    key: [u64; 4],
}

impl Streams {
    pub(crate) fn derive(seed: &str, label: &str) -> Self {
        let digest = Sha256::new()
            .chain_update((seed.len() as u64).to_le_bytes())
            .chain_update(seed)
            .chain_update(label)
            .finalize();
        Self {
            key: words(digest.into()),
        }
    }

    /// Returns stream number `index`, from its beginning.
    #[inline]
    pub fn stream(&self, index: u64) -> Stream {
        let mut state = [0; 32];
        for (word, bytes) in state.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            *bytes = mix(self.key[word] ^ mix(index ^ self.key[(word + 1) % 4])).to_le_bytes();
        }
        Stream(Xoshiro256PlusPlus::from_seed(state))
    }
}

/// A repeatable sequence of random numbers, from xoshiro256++.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// Draws 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Draws a number from 0 to `most`, both included, with no bias.
    ///
    /// This is Lemire's method: multiply, and draw again in the rare case that would favour a value.
    #[inline]
    pub fn up_to(&mut self, most: u64) -> u64 {
        let Some(count) = most.checked_add(1) else {
            return self.next_u64();
        };
        loop {
            let product = u128::from(self.next_u64()) * u128::from(count);
            let fraction = product as u64;
            if fraction >= count || fraction >= count.wrapping_neg() % count {
                return (product >> 64) as u64;
            }
        }
    }

    /// Draws one of `items`, each as likely as the others. An empty slice draws nothing.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let last = items.len().checked_sub(1)?;
        items.get(self.up_to(last as u64) as usize)
    }

    /// Puts `items` in a random order, each order as likely as the others.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.up_to(last as u64) as usize);
        }
    }

    /// Returns the generator's four words, so that a vector xoshiro256++ can continue this stream.
    #[inline]
    pub fn state(&self) -> [u64; 4] {
        words(self.0.state())
    }
}

#[inline]
fn words(bytes: [u8; 32]) -> [u64; 4] {
    let (chunks, _) = bytes.as_chunks::<8>();
    std::array::from_fn(|word| u64::from_le_bytes(chunks[word]))
}

/// The SplitMix64 finaliser: a bijection in which every input bit moves every output bit.
#[inline]
fn mix(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}
