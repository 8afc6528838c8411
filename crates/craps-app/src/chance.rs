//! Chances as a player would say them.

use tumbledown_request::wording::grouped;

/// Writes a chance so that a tiny one never looks like none, nor a near-certainty like certainty.
pub(crate) fn in_full(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => "0%".into(),
        ..0.005 => one_in(1.0 / chance),
        99.999_999_999.. => "100%".into(),
        99.995.. => ">99.99%".into(),
        percent => format!("{percent:.2}%"),
    }
}

/// Writes a chance to a tenth of a percent, where that does not make it none or all.
pub(crate) fn brief(chance: f64) -> String {
    match 100.0 * chance {
        percent @ 0.1..99.9 => format!("{percent:.1}%"),
        _ => in_full(chance),
    }
}

/// Writes a chance with its interval, if it has one.
pub(crate) fn within(seen: f64, ci95: Option<[f64; 2]>) -> String {
    // An interval that starts at none or ends at all has only one side.
    match (seen, ci95) {
        (_, None) => in_full(seen),
        (0.0, Some([_, high])) => format!("0% to {}", in_full(high)),
        (1.0, Some([low, _])) => format!("{} to 100%", in_full(low)),
        (_, Some([low, high])) => {
            let margin = (100.0 * (seen - low).max(high - seen)).max(0.01);
            format!("{} ±{margin:.2}%", in_full(seen))
        }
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

#[cfg(test)]
mod tests {
    use super::{brief, in_full};

    #[test]
    fn a_rare_chance_is_one_in_so_many() {
        assert_eq!(in_full(1.0 / 5_590_264_072.0), "1 in 5.59 billion");
        assert_eq!(in_full(1.0 / 46_656.0), "1 in 46,700");
        assert_eq!(in_full(1.0 / 999_999.0), "1 in 1 million");
        assert_eq!(in_full(0.000_162), "0.02%");
    }

    #[test]
    fn a_brief_chance_is_never_rounded_to_none_or_all() {
        let shown = [0.0, 0.000_2, 0.4567, 0.9999, 1.0].map(brief);
        assert_eq!(shown, ["0%", "0.02%", "45.7%", "99.99%", "100%"]);
    }
}
