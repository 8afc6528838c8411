//! Numbers as people type them, and as they like to read them.
//!
//! Each parser serves both as a flag's `value_parser` and at a prompt. `T` must be the flag's type.

mod decimal;

use std::{fmt::Display, ops::RangeInclusive};

use crate::failure::{Failure, Result};
use decimal::{Decimal, Unit};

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
        within(cents, &range, dollars)
    }
}

/// Parses a whole percentage from 0 to 100, such as `20` or `20%`.
pub fn percent<T: TryFrom<u64>>(typed: &str) -> Result<T> {
    let percent = Decimal::parse(typed, &[Unit::None, Unit::Percent])?.scaled(0);
    let percent = percent.ok_or_else(|| {
        Failure::wrong("it must be a whole percentage").help("write a fifth as 20 or 20%")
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

/// Writes a number with thousands separators: `-1,234,567` or `1,234.5`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let first = text.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let digits = text[first..].bytes().take_while(u8::is_ascii_digit).count();
    for from_end in (3..digits).step_by(3) {
        text.insert(first + digits - from_end, ',');
    }
    text
}

/// Writes cents as dollars: `$1,250` or `-$0.50`.
pub fn dollars(cents: impl Into<i128>) -> String {
    let cents = cents.into();
    let sign = if cents < 0 { "-" } else { "" };
    let whole = grouped(cents.unsigned_abs() / 100);
    match cents.unsigned_abs() % 100 {
        0 => format!("{sign}${whole}"),
        part => format!("{sign}${whole}.{part:02}"),
    }
}

/// Writes a count of things whose plural ends in `s`: `1 game` or `1,000 games`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
