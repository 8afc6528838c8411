//! Reading money, and every way of writing it but the usual one, which is [`Money`]'s own.

use tumbledown_craps::table::Money;
use tumbledown_request::{
    Result,
    numbers::{self, MOST_CENTS},
    wording::{Tone, grouped},
};

/// Parses an amount of money above nothing, such as a bankroll.
pub fn parse(typed: &str) -> Result<Money> {
    numbers::cents(1..=MOST_CENTS)(typed).map(Money::from_cents)
}

/// Writes cents as dollars: `$1,250` or `-$0.50`.
pub fn dollars(cents: i64) -> String {
    Money::from_cents(cents).to_string()
}

/// Writes an amount for a flag or a link: `1250` or `0.5`.
pub(crate) fn shortest(amount: Money) -> String {
    amount.to_f64().to_string()
}

/// Writes only the first few digits, with no dollar sign: `1.2k` for $1,250, and `550` for $550.50.
pub fn rough(amount: Money) -> String {
    let (cents, mut unit, mut letters) = (amount.cents().unsigned_abs(), 100, 0);
    while cents / unit >= 1_000 {
        (unit, letters) = (unit * 1_000, letters + 1);
    }
    let sign = if amount < Money::ZERO { "-" } else { "" };
    let letter = ["", "k", "M", "B", "T"].get(letters).unwrap_or(&"+");
    match (cents / unit, cents / (unit / 10) % 10) {
        (lead @ ..10, tenths @ 1..) => format!("{sign}{lead}.{tenths}{letter}"),
        (lead, _) => format!("{sign}{lead}{letter}"),
    }
}

/// Writes an average to the cent: `$1,250.00`.
pub fn average(dollars: f64) -> String {
    let sign = if dollars <= -0.005 { "-" } else { "" };
    format!("{sign}${}", grouped(format!("{:.2}", dollars.abs())))
}

/// Writes an average gain or loss to the cent, with its sign.
pub fn average_gain(dollars: f64) -> String {
    let sign = if dollars >= 0.005 { "+" } else { "" };
    format!("{sign}{}", average(dollars))
}

/// Writes a net for a picture, with its sign: `+$40` or `−$12.50`.
pub(crate) fn typeset(cents: f64) -> String {
    format!("{:+}", Money::from_cents(cents.round() as i64)).replace('-', "−")
}

/// Returns the tone of a gain or a loss.
pub fn tone(net: Money) -> Tone {
    if net < Money::ZERO {
        Tone::Bad
    } else {
        Tone::Good
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rough_amount_keeps_its_first_digits_and_never_rounds_up() {
        let cents = [
            125_000,
            55_050,
            250,
            -99_999_900,
            100_000,
            75,
            10_i64.pow(14),
        ];
        let written = cents.map(|cents| rough(Money::from_cents(cents)));
        assert_eq!(written, ["1.2k", "550", "2.5", "-999k", "1k", "0.7", "1T"]);
    }
}
