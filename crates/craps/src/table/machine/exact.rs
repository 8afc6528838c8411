//! Exact fractions from their remainders.
//!
//! Fractions grow at every step of a long calculation, and reducing them is slow. Their remainders
//! modulo a prime never grow. So the calculation is done once for each of several primes, the
//! remainders are put together by the Chinese remainder theorem, and Euclid's algorithm finds the one
//! small fraction that has them.

use std::mem;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};
use rustc_hash::FxHashMap;

use super::elimination::Arithmetic;

/// A fraction is believed once its terms are this many bits smaller than the primes could tell
/// apart. A wrong one is that small by a chance of 2^-64.
const MARGIN: usize = 32;

/// Arithmetic modulo a prime below 2^31.
pub(super) struct Modulo {
    prime: u64,
    /// A machine has few different chances of staying in a state.
    inverses: FxHashMap<u64, u64>,
}

impl Modulo {
    /// Returns `part / whole`, unless the prime divides `whole`.
    pub(super) fn share(&mut self, part: u128, whole: u128) -> Option<u64> {
        let [part, whole] = [part, whole].map(|term| (term % u128::from(self.prime)) as u64);
        Some(part * self.inverse(whole)? % self.prime)
    }

    fn inverse(&mut self, value: u64) -> Option<u64> {
        let prime = self.prime as i64;
        let invert = || (value as i64).extended_gcd(&prime).x.rem_euclid(prime) as u64;
        (value != 0).then(|| *self.inverses.entry(value).or_insert_with(invert))
    }

    fn of(&self, number: &BigInt) -> u64 {
        (number % self.prime).to_u64().unwrap_or_default()
    }
}

impl Arithmetic for Modulo {
    type Value = u64;

    fn add_product(&self, sum: u64, one: u64, other: u64) -> u64 {
        (sum + one * other) % self.prime
    }

    fn visits(&mut self, stay: u64) -> Option<u64> {
        self.inverse((self.prime + 1 - stay) % self.prime)
    }
}

/// Returns the fractions whose remainders `calculate` gives, unless they need over `most` primes.
pub(super) fn fractions(
    most: usize,
    calculate: impl Fn(&mut Modulo) -> Option<Vec<u64>>,
) -> Option<Vec<BigRational>> {
    let is_prime = |&odd: &u64| {
        (3..=odd.isqrt())
            .step_by(2)
            .all(|by| !odd.is_multiple_of(by))
    };
    let primes = (1 << 29..1 << 30).rev().map(|half| 2 * half + 1);
    let (mut modulus, mut numbers, mut next_try) = (BigInt::one(), Vec::new(), 3);
    for (count, prime) in (1..=most).zip(primes.filter(is_prime)) {
        let inverses = FxHashMap::default();
        let mut modulo = Modulo { prime, inverses };
        let Some(remainders) = calculate(&mut modulo) else {
            continue;
        };
        let inverse = modulo.inverse(modulo.of(&modulus))?;
        numbers.resize(remainders.len(), BigInt::zero());
        for (number, remainder) in numbers.iter_mut().zip(remainders) {
            *number += &modulus * modulo.product(remainder + prime - modulo.of(number), inverse);
        }
        modulus *= prime;
        if count >= next_try || count == most {
            next_try = count + count.div_ceil(3);
            let found = numbers.iter().rev().map(|it| fraction(it, &modulus));
            if let Some(mut found) = found.collect::<Option<Vec<_>>>() {
                found.reverse();
                return Some(found);
            }
        }
    }
    None
}

/// Returns the fraction with small terms that is `number` modulo `modulus`, if there is one.
fn fraction(number: &BigInt, modulus: &BigInt) -> Option<BigRational> {
    let largest = modulus.sqrt() >> MARGIN;
    let mut earlier = (modulus.clone(), BigInt::zero());
    let mut terms = (number.clone(), BigInt::one());
    while terms.0 > largest {
        let (times, rest) = earlier.0.div_rem(&terms.0);
        let next = (rest, &earlier.1 - times * &terms.1);
        earlier = mem::replace(&mut terms, next);
    }
    (terms.1.abs() <= largest).then(|| BigRational::new(terms.0, terms.1))
}
