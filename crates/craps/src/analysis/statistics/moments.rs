//! Averages and their intervals, from sums that are exact and so the same in any order.

use num_rational::BigRational;
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, StudentsT};

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

/// Amounts are counted in thousandths of a cent.
const STEPS_A_CENT: f64 = 1e3;
const STEPS_A_DOLLAR: f64 = 100.0 * STEPS_A_CENT;

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Moments {
    pub(crate) count: u64,
    sum: i128,
    /// The sum of squares: what is left in 128 bits, and how often that overflowed.
    squares: (u128, u64),
    /// The furthest that any amount has been from zero.
    largest: u64,
}

impl Moments {
    #[inline]
    pub(crate) fn add(&mut self, cents: f64) {
        let steps = (cents * STEPS_A_CENT) as i64;
        self.merge(Self {
            count: 1,
            sum: steps.into(),
            squares: (u128::from(steps.unsigned_abs()).pow(2), 0),
            largest: steps.unsigned_abs(),
        });
    }

    #[inline]
    pub(crate) fn merge(&mut self, other: Self) {
        let (squares, carry) = self.squares.0.overflowing_add(other.squares.0);
        self.count += other.count;
        self.sum += other.sum;
        self.squares = (squares, self.squares.1 + other.squares.1 + u64::from(carry));
        self.largest = self.largest.max(other.largest);
    }

    /// Returns the average in dollars.
    pub(crate) fn mean(&self) -> f64 {
        self.sum as f64 / self.count as f64 / STEPS_A_DOLLAR
    }

    /// Returns half the width of the 95% interval on the average, or `None` for one amount.
    ///
    /// It is Student's, with room for what the sample may have missed: a kind of session that comes
    /// three times in as many goes unseen in one sample in twenty.
    pub(crate) fn margin(&self) -> Option<f64> {
        let count = self.count as f64;
        let student = StudentsT::new(0.0, 1.0, (count - 1.0).min(1e4)).ok()?;
        // The last digits of a logarithm differ between machines.
        let t = (student.inverse_cdf(0.975) * 1e4).ceil() / 1e4;
        let unseen = 3.0 * self.largest as f64 / count;
        let rounding = self.largest.min(1) as f64;
        let steps = (t * t * self.variance() / count + unseen * unseen).sqrt() + rounding;
        Some(steps / STEPS_A_DOLLAR)
    }

    fn variance(&self) -> f64 {
        let whole = |number: u128| BigRational::from_integer(number.into());
        let (count, sum) = (u128::from(self.count), whole(self.sum.unsigned_abs()));
        let squares = whole(self.squares.0) + whole(self.squares.1.into()) * whole(2).pow(128);
        let variance = (squares * whole(count) - sum.pow(2)) / whole(count * (count - 1));
        variance.to_f64().unwrap_or(f64::NAN)
    }
}

/// Returns Wilson's 95% interval on a chance that was seen as `share` of `count` trials.
pub(crate) fn chance_interval(share: f64, count: u64) -> [f64; 2] {
    let (count, pull) = (count as f64, Z * Z / count as f64);
    let reach = Z * ((share * (1.0 - share) + pull / 4.0) / count).sqrt();
    [-reach, reach].map(|side| ((share + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0))
}
