//! Figures as a player would say them.

use tumbledown_craps::analysis::Remark;
use tumbledown_request::{text, wording::grouped};

/// Writes a chance so that a tiny one never looks like none, nor a near-certainty like certainty.
pub(super) fn chance(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => "0%".into(),
        ..0.005 => one_in(1.0 / chance),
        99.999_999_999.. => "100%".into(),
        99.995.. => ">99.99%".into(),
        percent => format!("{percent:.2}%"),
    }
}

/// Writes `1 in 5.59 billion`, to three figures.
fn one_in(many: f64) -> String {
    let last_figure = 10_f64.powf(many.log10().floor() - 2.0);
    let many = (many / last_figure).round() * last_figure;
    let named = |unit: f64, word| format!("1 in {} {word}", (100.0 * many / unit).round() / 100.0);
    match many {
        ..1e6 => format!("1 in {}", grouped(many)),
        ..1e9 => named(1e6, "million"),
        ..1e10 => named(1e9, "billion"),
        // What an exact answer leaves unresolved could change the figures of a rarer one.
        _ => "<1 in 10 billion".into(),
    }
}

pub(super) fn remark(remark: &Remark) -> String {
    let what = remark.kind().words();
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

#[cfg(test)]
mod tests {
    use super::chance;

    #[test]
    fn a_rare_chance_is_one_in_so_many() {
        assert_eq!(chance(1.0 / 5_590_264_072.0), "1 in 5.59 billion");
        assert_eq!(chance(1.0 / 46_656.0), "1 in 46,700");
        assert_eq!(chance(1.0 / 999_999.0), "1 in 1 million");
        assert_eq!(chance(0.000_162), "0.02%");
    }
}
