//! Money, in whole cents.

use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign, Neg, Sub, SubAssign},
};

use tumbledown_notation::grouped;

/// An amount of money in whole cents. A loss is negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Money(i64);

impl Money {
    /// No money.
    pub const ZERO: Self = Self(0);

    /// The largest bankroll, stake or limit: a million million dollars.
    pub const LIMIT: Self = Self::dollars(1_000_000_000_000);

    /// Makes an amount from cents.
    pub const fn from_cents(cents: i64) -> Self {
        Self(cents)
    }

    /// Makes an amount from whole dollars, or the nearest amount that 64 bits of cents can hold.
    pub const fn dollars(dollars: i64) -> Self {
        Self(dollars.saturating_mul(100))
    }

    /// Returns the amount in cents.
    pub const fn cents(self) -> i64 {
        self.0
    }

    /// Returns the amount in dollars, for statistics and charts.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// Rounds up to a multiple of `unit`.
    pub(crate) fn up_to_multiple_of(self, unit: Self) -> Self {
        -(-self).in_chips_of(unit)
    }

    /// Rounds down to a multiple of `chip`.
    #[inline]
    pub(crate) fn in_chips_of(self, chip: Self) -> Self {
        // Dividing by a constant is several times as fast.
        Self(
            self.0
                - if chip.0 == 100 {
                    self.0.rem_euclid(100)
                } else {
                    self.0.rem_euclid(chip.0)
                },
        )
    }
}

impl fmt::Display for Money {
    /// Writes `$1,250` or `-$0.75`. With the `+` flag, a gain has its sign too. With `#`, it is
    /// bare, as a strategy or a flag has it: `1250`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.0.signum() {
            -1 => "-",
            1 if f.sign_plus() => "+",
            _ => "",
        };
        let size = match (self.0.unsigned_abs() / 100, self.0.unsigned_abs() % 100) {
            (dollars, 0) => dollars.to_string(),
            (dollars, cents) => format!("{dollars}.{cents:02}"),
        };
        f.pad(&match f.alternate() {
            true => format!("{sign}{size}"),
            false => format!("{sign}${}", grouped(size)),
        })
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Money {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Money {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}
