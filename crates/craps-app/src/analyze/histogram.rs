//! The final nets as bars in a terminal.

use std::iter;

use tumbledown_craps::{analysis::Summary, session::Plan, table::Money};
use tumbledown_request::columns::columns;

use super::phrases::chance;

const MOST_BARS: i64 = 14;
const LONGEST_BAR: f64 = 44.0;

/// The share of sessions at each end that is gathered into one bar.
const TAIL: f64 = 0.005;

pub(super) fn lines(plan: &Plan, summary: &Summary) -> Vec<String> {
    let distribution = summary.distribution();
    let solvent = distribution
        .points()
        .iter()
        .filter(|(net, _)| *net >= plan.broke_below());
    let nets: Vec<(i64, f64)> = solvent
        .map(|(net, chance)| (net.cents(), *chance))
        .collect();
    let mut bars = Vec::new();
    if summary.p_broke() > 0.0 {
        bars.push(("broke".to_owned(), summary.p_broke()));
    }
    if nets.len() <= MOST_BARS as usize {
        let alone =
            |&(cents, chance): &(i64, f64)| (format!("{:+}", Money::from_cents(cents)), chance);
        bars.extend(nets.iter().map(alone));
    } else if let (Some(&(lowest, _)), Some(&(highest, _))) = (nets.first(), nets.last()) {
        let [low, high] = [TAIL, 1.0 - TAIL].map(|share| {
            distribution
                .percentile(share)
                .cents()
                .clamp(lowest, highest)
        });
        let step = lattice(&nets);
        let width = bar_width(high - low, step);
        // A bar ends on a multiple of the width, so none holds both a gain and a loss.
        let bar_of = |cents: i64| (cents - 1).div_euclid(width);
        let (first, last) = (bar_of(low), bar_of(high));
        for bar in first..=last {
            let inside = nets
                .iter()
                .filter(|(cents, _)| bar_of(*cents).clamp(first, last) == bar);
            let from = if bar == first {
                lowest
            } else {
                bar * width + step
            };
            let to = if bar == last {
                highest
            } else {
                (bar + 1) * width
            };
            let [from, to] = [from, to].map(Money::from_cents);
            let label = if from == to {
                format!("{to:+}")
            } else {
                format!("{from:+} to {to:+}")
            };
            let label = match (
                bar_of(lowest) < bar && bar == first,
                bar < bar_of(highest) && bar == last,
            ) {
                (true, false) => format!("{to:+} or less"),
                (false, true) => format!("{from:+} or more"),
                _ => label,
            };
            bars.push((label, inside.map(|(_, chance)| chance).sum()));
        }
    }
    // One empty bar shows a gap as well as many do.
    bars.dedup_by(|later, earlier| {
        let is_gap = later.1 == 0.0 && earlier.1 == 0.0;
        if is_gap {
            earlier.0 = "…".to_owned();
        }
        is_gap
    });
    let tallest = bars.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
    let row = |(label, share): (String, f64)| {
        vec![format!("  {label}"), chance(share), bar(share / tallest)]
    };
    columns(&bars.into_iter().map(row).collect::<Vec<_>>(), &[2])
}

/// Returns the largest round number of cents that divides every net.
fn lattice(nets: &[(i64, f64)]) -> i64 {
    let round = (0..15)
        .rev()
        .flat_map(|power| [5, 2, 1].map(|digit| digit * 10_i64.pow(power)));
    round
        .into_iter()
        .find(|step| nets.iter().all(|(cents, _)| cents % step == 0))
        .unwrap_or(1)
}

/// Returns a round width that holds a whole number of steps, or else bars would rise and fall in turn.
fn bar_width(range: i64, step: i64) -> i64 {
    let tens = iter::successors(Some(1_i64), |ten| ten.checked_mul(10));
    let mut round = tens.flat_map(|ten| [1, 2, 5].map(|digit| ten.saturating_mul(digit)));
    round
        .find(|width| width % step == 0 && range / width < MOST_BARS)
        .unwrap_or(i64::MAX)
}

fn bar(share: f64) -> String {
    let eighths = (share * LONGEST_BAR * 8.0).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
