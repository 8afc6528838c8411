//! Numbers as people type them.
//!
//! Each parser serves both for a flag and at a prompt.

use std::ops::RangeInclusive;

use tumbledown_notation::{Decimal, NumberError, Unit, grouped};

use crate::failure::{Failure, Result};

/// The most that any amount of money can be: $10^12.
pub const MOST_CENTS: u64 = 100_000_000_000_000;

/// Returns a parser of whole numbers in `range`, such as `1,000,000`, `1e6` or `2M`.
pub fn count<T: TryFrom<u64>>(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<T> + Clone {
    move |typed| {
        let count = with_unit(typed, Unit::None)?.scaled(0);
        let count = count.ok_or_else(|| Failure::wrong("it must be a whole number"))?;
        within(count, &range, grouped)
    }
}

/// Returns a parser of dollars, such as `$25`, `12.50` or `2k`. It gives cents, in `range`.
pub fn cents<T: TryFrom<u64>>(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<T> + Clone {
    move |typed| {
        let cents = with_unit(typed, Unit::Dollars)?.scaled(2);
        let cents = cents.ok_or_else(|| Failure::wrong("money is counted in whole cents"))?;
        within(cents, &range, |cents| match cents % 100 {
            0 => format!("${}", grouped(cents / 100)),
            odd => format!("${}.{odd:02}", grouped(cents / 100)),
        })
    }
}

/// Parses a whole percentage from 0 to 100, such as `20` or `20%`.
pub fn percent<T: TryFrom<u64>>(typed: &str) -> Result<T> {
    let percent = with_unit(typed, Unit::Percent)?.scaled(0);
    let percent = percent.ok_or_else(|| {
        Failure::wrong("it must be a whole percentage").with_hint("write a fifth as 20 or 20%")
    })?;
    within(percent, &(0..=100), |percent| format!("{percent}%"))
}

/// Parses any number, such as `-3`, `$1,000` or `2.5%`, exactly: as a numerator and a power of ten
/// to divide it by.
pub fn fraction(typed: &str) -> Result<(i64, i64)> {
    exactly(Decimal::parse(typed)?)
}

/// Parses as [`fraction`] does a number that never runs to thousands, so that `1.125` is plain.
pub fn small(typed: &str) -> Result<(i64, i64)> {
    exactly(Decimal::parse_small(typed)?)
}

fn exactly(number: Decimal) -> Result<(i64, i64)> {
    let fit = |(above, below): (i128, i128)| Some((above.try_into().ok()?, below.try_into().ok()?));
    (number.fraction().and_then(fit)).ok_or_else(|| Failure::wrong("it has too many digits"))
}

/// Reads a number that is bare, or else written with `unit`.
fn with_unit(typed: &str, unit: Unit) -> Result<Decimal> {
    let number = Some(Decimal::parse(typed)?).filter(|it| [Unit::None, unit].contains(&it.unit()));
    number.ok_or_else(|| {
        Failure::wrong("it is the wrong kind of number").with_hint("leave out the $ or %")
    })
}

impl From<NumberError> for Failure {
    fn from(error: NumberError) -> Self {
        Self::wrong(&error).with_hint(error.help())
    }
}

fn within<T: TryFrom<u64>>(
    number: i128,
    range: &RangeInclusive<u64>,
    show: impl Fn(i128) -> String,
) -> Result<T> {
    let (least, most) = (i128::from(*range.start()), i128::from(*range.end()));
    if number < least {
        let least = show(least);
        return Err(Failure::wrong(format!("it must be at least {least}")));
    }
    let allowed = u64::try_from(number).ok().filter(|_| number <= most);
    let fitted = allowed.and_then(|number| T::try_from(number).ok());
    fitted.ok_or_else(|| Failure::wrong(format!("it is over the limit of {}", show(most))))
}
