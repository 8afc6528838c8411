//! Exact arithmetic for strategies.

use std::{cmp::Ordering, num::NonZeroI64};

use crate::table::Money;

/// An exact fraction, as the strategy language counts. An amount of money is a number of dollars.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    // Fractions are reduced only when they would otherwise overflow, which keeps division off the
    // common path. The denominator is positive.
    numerator: i64,
    denominator: NonZeroI64,
}

const ONE: NonZeroI64 = NonZeroI64::new(1).unwrap();
const HUNDRED: NonZeroI64 = NonZeroI64::new(100).unwrap();

impl Number {
    /// Makes a fraction, or returns `None` if the denominator is zero or the fraction is too large.
    pub fn new(numerator: i64, denominator: i64) -> Option<Self> {
        Self::reduce(numerator.into(), denominator.into())
    }

    /// Makes a fraction from wider terms, if its lowest terms fit.
    #[cold]
    pub(super) fn reduce(numerator: i128, denominator: i128) -> Option<Self> {
        let common = num_integer::gcd(numerator, denominator) * denominator.signum();
        Some(Self {
            numerator: numerator.checked_div(common)?.try_into().ok()?,
            denominator: NonZeroI64::new((denominator / common).try_into().ok()?)?,
        })
    }

    #[inline(always)]
    fn fit(numerator: i128, denominator: i128) -> Option<Self> {
        match (i64::try_from(numerator), i64::try_from(denominator)) {
            (Ok(numerator), Ok(denominator @ 1..)) => Some(Self {
                numerator,
                denominator: NonZeroI64::new(denominator)?,
            }),
            _ => Self::reduce(numerator, denominator),
        }
    }

    #[inline]
    fn wide(self) -> (i128, i128) {
        (self.numerator.into(), self.denominator.get().into())
    }

    #[inline]
    pub(super) fn is_zero(self) -> bool {
        self.numerator == 0
    }

    #[inline]
    pub(super) fn is_negative(self) -> bool {
        self.numerator < 0
    }

    #[inline]
    pub(super) fn negated(self) -> Option<Self> {
        let numerator = self.numerator.checked_neg()?;
        Some(Self { numerator, ..self })
    }

    #[inline]
    pub(super) fn plus(self, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        if b == d {
            Self::fit(a + c, b)
        } else {
            Self::fit(a * d + c * b, b * d)
        }
    }

    #[inline]
    pub(super) fn times(self, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        Self::fit(a * c, b * d)
    }

    #[inline]
    pub(super) fn over(self, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        Self::fit(a * d, b * c)
    }

    /// Returns the remainder, which has the sign of `other`.
    pub(super) fn modulo(self, other: Self) -> Option<Self> {
        self.plus(other.times(self.over(other)?.floor().into())?.negated()?)
    }

    #[inline]
    pub(super) fn floor(self) -> i64 {
        self.numerator.div_euclid(self.denominator.get())
    }

    /// Returns the numerator and the denominator, in lowest terms.
    pub(super) fn terms(self) -> [i64; 2] {
        let terms = [self.numerator, self.denominator.get()];
        terms.map(|term| term / num_integer::gcd(terms[0], terms[1]))
    }

    /// Returns the number if it is whole.
    #[inline]
    pub(super) fn whole(self) -> Option<i64> {
        match self.denominator {
            ONE => Some(self.numerator),
            denominator => (self.numerator % denominator.get() == 0).then(|| self.floor()),
        }
    }

    /// Rounds down to the cent.
    #[inline(always)]
    pub(super) fn to_money(self) -> Option<Money> {
        let cents = match (self.denominator, self.numerator.checked_mul(100)) {
            (HUNDRED, _) => self.numerator,
            (ONE, cents) => cents?,
            (denominator, Some(cents)) => cents.div_euclid(denominator.get()),
            (_, None) => {
                let (numerator, denominator) = self.wide();
                (numerator * 100).div_euclid(denominator).try_into().ok()?
            }
        };
        Some(Money::from_cents(cents))
    }

    /// Returns the nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator.get() as f64
    }
}

impl From<i64> for Number {
    #[inline]
    fn from(numerator: i64) -> Self {
        Self {
            numerator,
            denominator: ONE,
        }
    }
}

impl From<Money> for Number {
    #[inline]
    fn from(money: Money) -> Self {
        Self {
            numerator: money.cents(),
            denominator: HUNDRED,
        }
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        (a * d).cmp(&(c * b))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}
