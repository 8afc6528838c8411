//! Figures as a player would say them.

use tumbledown_craps::analysis::{Remark, RemarkKind};

use crate::{numbers::grouped, text};

/// Writes a chance so that a tiny one never looks like none, nor a near-certainty like certainty.
pub(super) fn chance(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => "0%".into(),
        percent if percent < 0.005 => "<0.01%".into(),
        99.999_999_999.. => "100%".into(),
        99.995.. => ">99.99%".into(),
        percent => format!("{percent:.2}%"),
    }
}

/// Writes an average to the cent.
pub(super) fn dollars(dollars: f64) -> String {
    let sign = if dollars <= -0.005 { "-" } else { "" };
    format!("{sign}${}", grouped(format!("{:.2}", dollars.abs())))
}

/// Writes an average gain or loss to the cent, with its sign.
pub(super) fn gain(gain: f64) -> String {
    let sign = if gain >= 0.005 { "+" } else { "" };
    format!("{sign}{}", dollars(gain))
}

pub(super) fn remark(remark: &Remark) -> String {
    let what = match remark.kind() {
        RemarkKind::NeverMade => "never made its bet",
        RemarkKind::ShortOfCash => "refused for lack of cash",
        RemarkKind::UnderMinimum => "refused as under the minimum",
        RemarkKind::NotUp => "refused, with no bet up to change",
        RemarkKind::Cut => "cut to the limit",
        RemarkKind::Uneven => "loses money to rounding",
        _ => "refused by the rules",
    };
    let often = match remark.times_a_session() {
        0.0 => String::new(),
        ..1e-6 => ", less than once in a million sessions".into(),
        times @ ..0.5 => format!(", once in {} sessions", grouped((1.0 / times).round())),
        times => format!(", {} times a session", grouped(format!("{times:.1}"))),
    };
    format!(
        "line {}, `{}`: {what}{often}",
        remark.line(),
        text::fit(remark.statement(), 40)
    )
}
