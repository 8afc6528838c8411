//! The one grammar of typed numbers, read exactly.

use crate::failure::{Failure, Result};

/// What may stand between groups of three digits.
const SEPARATORS: [char; 7] = [',', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];

/// Words and letters that multiply by a power of ten. The words come first, being longer.
const MAGNITUDES: [(&str, i64); 9] = [
    ("thousand", 3),
    ("million", 6),
    ("billion", 9),
    ("trillion", 12),
    ("k", 3),
    ("m", 6),
    ("b", 9),
    ("g", 9),
    ("t", 12),
];

/// The sign written with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    None,
    Dollars,
    Percent,
}

/// A number as `significand * 10^exponent`, where the significand does not end in 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Decimal {
    significand: i128,
    exponent: i64,
    unit: Unit,
}

impl Decimal {
    /// Reads a number that carries one of `units`.
    pub(super) fn parse(typed: &str, units: &[Unit]) -> Result<Self> {
        let typed = typed.trim().to_lowercase();
        let negative = typed.starts_with(['-', '−']);
        let rest = typed.strip_prefix(['-', '−', '+']).unwrap_or(&typed);
        let (rest, unit) = take_unit(rest);
        let (rest, power) = take_power(rest.trim()).ok_or_else(not_a_number)?;
        let (whole, fraction) = rest.split_once('.').unwrap_or((rest, ""));
        let digits = [whole, fraction]
            .concat()
            .replace(SEPARATORS, "")
            .replace('_', "");
        if !is_digits(&digits) || fraction.contains(SEPARATORS) || fraction.contains('_') {
            return Err(not_a_number());
        }
        if !units.contains(&unit) {
            return Err(
                Failure::wrong("it is the wrong kind of number").with_hint("leave out the $ or %")
            );
        }
        // Half the world writes a thousand as 1.000, and one and a half as 1,5.
        let could_be_thousands = power.is_none() && fraction.len() == 3 && leads_groups(whole);
        if could_be_thousands || !is_well_grouped(whole) {
            return Err(
                Failure::wrong("it is ambiguous, as it could be read two ways")
                    .with_hint("write thousands as 1,500 or 1500, and decimals as 1.5"),
            );
        }

        let significant = digits.trim_end_matches('0');
        let zeros = digits.len() - significant.len();
        let size = significant.bytes().fold(0_i128, |size, digit| {
            size.saturating_mul(10)
                .saturating_add((digit - b'0').into())
        });
        Ok(Self {
            significand: if negative { -size } else { size },
            exponent: power.unwrap_or(0) + zeros as i64 - fraction.len() as i64,
            unit,
        })
    }

    pub(super) fn unit(self) -> Unit {
        self.unit
    }

    /// Returns the number times `10^places`, if that is whole. Huge numbers stay huge.
    pub(super) fn scaled(self, places: u32) -> Option<i128> {
        if self.significand == 0 {
            return Some(0);
        }
        let exponent = u64::try_from(self.exponent + i64::from(places)).ok()?;
        let factor = 10_i128.saturating_pow(exponent.min(64) as u32);
        Some(self.significand.saturating_mul(factor))
    }
}

fn not_a_number() -> Failure {
    Failure::wrong("it is not a number").with_hint("write it like 25, 1,000, 1e6 or 2M")
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn take_unit(text: &str) -> (&str, Unit) {
    if let Some(rest) = text.strip_prefix('$').or_else(|| text.strip_suffix('$')) {
        (rest, Unit::Dollars)
    } else if let Some(rest) = text.strip_suffix('%') {
        (rest, Unit::Percent)
    } else {
        (text, Unit::None)
    }
}

/// Splits off any `e6`, `M` or `million`. Returns `None` if an exponent is not a number.
fn take_power(text: &str) -> Option<(&str, Option<i64>)> {
    for (word, power) in MAGNITUDES {
        if let Some(rest) = text.strip_suffix(word) {
            return Some((rest.trim_end(), Some(power)));
        }
    }
    match text.split_once('e') {
        Some((rest, power)) => Some((rest, Some(power.parse::<i32>().ok()?.into()))),
        None => Some((text, None)),
    }
}

/// Returns whether `group` could stand before the first thousands separator.
fn leads_groups(group: &str) -> bool {
    (1..=3).contains(&group.len()) && !group.starts_with('0')
}

fn is_well_grouped(whole: &str) -> bool {
    match whole.split_once(SEPARATORS) {
        Some((first, rest)) => {
            leads_groups(first)
                && rest
                    .split(SEPARATORS)
                    .all(|group| group.len() == 3 && is_digits(group))
        }
        None => true,
    }
}
