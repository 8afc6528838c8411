//! Numbers as people type them.
//!
//! Each parser serves both for a flag and at a prompt.

mod decimal;

use std::ops::RangeInclusive;

use decimal::{Decimal, Unit};

use crate::{
    failure::{Failure, Result},
    wording::grouped,
};

/// The most that any amount of money can be: $10^12.
pub const MOST_CENTS: u64 = 100_000_000_000_000;

/// Returns a parser of whole numbers in `range`, such as `1,000,000`, `1e6` or `2M`.
pub fn count<T: TryFrom<u64>>(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<T> + Clone {
    move |typed| {
        let count = Decimal::parse(typed, &[Unit::None])?.scaled(0);
        let count = count.ok_or_else(|| Failure::wrong("it must be a whole number"))?;
        within(count, &range, grouped)
    }
}

/// Returns a parser of dollars, such as `$25`, `12.50` or `2k`. It gives cents, in `range`.
pub fn cents<T: TryFrom<u64>>(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<T> + Clone {
    move |typed| {
        let cents = Decimal::parse(typed, &[Unit::None, Unit::Dollars])?.scaled(2);
        let cents = cents.ok_or_else(|| Failure::wrong("money is counted in whole cents"))?;
        within(cents, &range, |cents| match cents % 100 {
            0 => format!("${}", grouped(cents / 100)),
            odd => format!("${}.{odd:02}", grouped(cents / 100)),
        })
    }
}

/// Parses a whole percentage from 0 to 100, such as `20` or `20%`.
pub fn percent<T: TryFrom<u64>>(typed: &str) -> Result<T> {
    let percent = Decimal::parse(typed, &[Unit::None, Unit::Percent])?.scaled(0);
    let percent = percent.ok_or_else(|| {
        Failure::wrong("it must be a whole percentage").with_hint("write a fifth as 20 or 20%")
    })?;
    within(percent, &(0..=100), |percent| format!("{percent}%"))
}

/// Parses any number, such as `-3`, `$1,000` or `2.5%`, exactly: as a numerator and a power of ten
/// to divide it by.
pub fn fraction(typed: &str) -> Result<(i64, i64)> {
    let number = Decimal::parse(typed, &[Unit::None, Unit::Dollars, Unit::Percent])?;
    let per = if number.unit() == Unit::Percent { 2 } else { 0 };
    let exact = |places| {
        let numerator = i64::try_from(number.scaled(places)?).ok()?;
        Some((numerator, 10_i64.pow(places + per)))
    };
    (0..=16)
        .find_map(exact)
        .ok_or_else(|| Failure::wrong("it has too many digits"))
}

fn within<T: TryFrom<u64>>(
    number: i128,
    range: &RangeInclusive<u64>,
    show: impl Fn(i128) -> String,
) -> Result<T> {
    let (least, most) = (i128::from(*range.start()), i128::from(*range.end()));
    if number < least {
        return Err(Failure::wrong(format!(
            "it must be at least {}",
            show(least)
        )));
    }
    let allowed = u64::try_from(number).ok().filter(|_| number <= most);
    let fitted = allowed.and_then(|number| T::try_from(number).ok());
    fitted.ok_or_else(|| Failure::wrong(format!("it is over the limit of {}", show(most))))
}
