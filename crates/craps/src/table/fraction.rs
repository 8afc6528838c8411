//! Exact fractions of any size.

use std::fmt;

use num_rational::BigRational;
use num_traits::ToPrimitive;

/// An exact fraction. It displays in lowest terms, always with a denominator: `7/495`, `0/1`.
///
/// One that would have thousands of digits, as only a side bet's can, is rounded, and displays as a
/// decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction {
    pub(super) value: BigRational,
    pub(super) is_rounded: bool,
}

impl Fraction {
    pub(super) fn exact(value: BigRational) -> Self {
        let is_rounded = false;
        Self { value, is_rounded }
    }

    /// Returns the nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.value.to_f64().unwrap_or(f64::NAN)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.is_rounded {
            true => format!("{:.10}", self.to_f64()),
            false => format!("{}/{}", self.value.numer(), self.value.denom()),
        })
    }
}
