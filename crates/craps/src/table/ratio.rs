//! The ratios that bets pay.

use std::fmt;

use num_integer::gcd;

use super::money::Money;

/// A win of `win` for each `stake`. Both are small enough that no payout overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ratio {
    pub(crate) win: i64,
    pub(crate) stake: i64,
}

impl Ratio {
    pub(crate) const EVEN: Self = Self::new(1, 1);

    /// What a side bet that loses is said to pay.
    pub(crate) const LOSS: Self = Self::new(-1, 1);

    /// The largest term that a house rule may give.
    pub(crate) const LARGEST_TERM: i64 = 10_000;

    pub(crate) const fn new(win: i64, stake: i64) -> Self {
        Self { win, stake }
    }

    pub(crate) const fn inverse(self) -> Self {
        Self::new(self.stake, self.win)
    }

    pub(crate) const fn times(self, other: Self) -> Self {
        Self::new(self.win * other.win, self.stake * other.stake)
    }

    pub(crate) fn reduced(self) -> Self {
        let common = gcd(self.win, self.stake);
        Self::new(self.win / common, self.stake / common)
    }

    /// Returns this ratio of `amount`, which is in whole chips, rounded down to the chip.
    #[inline]
    pub(crate) fn of(self, amount: Money, chip: Money) -> Money {
        if self.stake == 1 {
            return Money::from_cents(amount.cents() * self.win);
        }
        let chips = (amount.cents() * self.win).div_euclid(self.stake * chip.cents());
        Money::from_cents(chips * chip.cents())
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { win, stake } = self.reduced();
        write!(f, "{win}:{stake}")
    }
}
