//! Exact fractions of any size.

use std::fmt;

use num_rational::BigRational;
use num_traits::ToPrimitive;

/// An exact fraction. It displays in lowest terms, always with a denominator: `7/495`, `0/1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(pub(super) BigRational);

impl Fraction {
    /// Returns the nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::NAN)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}", self.0.numer(), self.0.denom()))
    }
}
