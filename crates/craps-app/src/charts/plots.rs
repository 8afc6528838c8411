//! The two panels of a chart as data, for a page that draws them itself. Places and heights are
//! shares of the plot, from 0 to 1.

use serde::Serialize;
use tumbledown_craps::table::Money;
use tumbledown_request::wording::{counted, grouped};

use super::{
    Outcomes,
    axis::Axis,
    histogram::{Histogram, Span},
    survival,
};
use crate::money::typeset;

/// The least room between two labels, which a phone needs.
const TICK_SPACING: f64 = 0.14;

/// How many points make a curve.
const MOMENTS: u64 = 100;

/// Writes a chance.
type Words = fn(f64) -> String;

/// Where sessions end.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ResultsPlot {
    rows: Vec<ResultsRow>,
    ticks: Vec<Tick>,
    /// The place of breaking even.
    zero: f64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ResultsRow {
    bars: Vec<ResultsBar>,
    /// The height of the bar for going broke.
    broke: f64,
    /// What lies beyond the ends of the axis, if enough does to matter.
    beyond: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ResultsBar {
    center: f64,
    width: f64,
    /// Over 1 for a spike that is cut short.
    height: f64,
    ahead: bool,
    reading: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Tick {
    place: f64,
    label: String,
}

/// The chance of still playing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct SurvivalPlot {
    moments: Vec<SurvivalMoment>,
    ticks: Vec<Tick>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SurvivalMoment {
    place: f64,
    label: String,
    /// Each strategy's chance, and the same in words.
    chances: Vec<(f64, String)>,
}

fn ticks(axis: Axis, label: impl Fn(f64) -> String) -> Vec<Tick> {
    let tick = |value| Tick {
        place: axis.place(value),
        label: label(value),
    };
    axis.ticks(TICK_SPACING, 1.0).map(tick).collect()
}

impl ResultsPlot {
    /// Puts `strategies` on one axis of dollars. Each row has its own scale of heights.
    pub(crate) fn of(strategies: &[Outcomes], words: Words) -> Self {
        let span = Span::of(strategies);
        let margin = 1.5 * span.bar_width() as f64;
        let money = Axis {
            values: (span.low as f64 - margin, span.high as f64 + margin),
            pixels: (0.0, 1.0),
        };
        Self {
            rows: Vec::from_iter(strategies.iter().map(|one| row(one, span, money, words))),
            ticks: ticks(money, typeset),
            zero: money.place(0.0),
        }
    }
}

fn row(outcomes: &Outcomes, span: Span, money: Axis, words: Words) -> ResultsRow {
    let histogram = Histogram::new(&outcomes.nets, span);
    let ceiling = histogram.ceiling().max(f64::MIN_POSITIVE);
    let width = histogram.width.min(2 * span.bar_width()) as f64;
    let net = |cents: i64| format!("{:+}", Money::from_cents(cents));
    let bars = histogram.bars.iter().map(|bar| ResultsBar {
        center: money.place(bar.center),
        width: money.place(money.values.0 + width),
        height: bar.chance / ceiling,
        ahead: bar.ahead,
        reading: match bar.nets {
            [low, high] if low == high => format!("{} end at {}", words(bar.chance), net(low)),
            [low, high] => format!(
                "{} end from {} to {}",
                words(bar.chance),
                net(low),
                net(high)
            ),
        },
    });
    let tails = [
        (histogram.below, "below", span.low),
        (histogram.above, "above", span.high),
    ];
    let tails = tails.into_iter().filter(|(chance, ..)| *chance >= 0.002);
    let tails =
        tails.map(|(chance, side, end)| format!("{} end {side} {}", words(chance), net(end)));
    ResultsRow {
        bars: bars.collect(),
        broke: outcomes.broke / ceiling,
        beyond: tails.reduce(|below, above| format!("{below}, and {above}")),
    }
}

impl SurvivalPlot {
    /// Returns the curves, unless one of `strategies` has none.
    pub(crate) fn of(strategies: &[Outcomes], words: Words) -> Option<Self> {
        if strategies.iter().any(|one| one.still_playing.is_empty()) {
            return None;
        }
        let lasts = strategies
            .iter()
            .map(|one| survival::last_roll(&one.still_playing));
        let last = lasts.max()?.max(1);
        let rolls = Axis {
            values: (0.0, last as f64),
            pixels: (0.0, 1.0),
        };
        let steps = last.min(MOMENTS);
        let moment = |step| {
            let roll = step * last / steps;
            let chances = strategies
                .iter()
                .map(|one| chance_after(&one.still_playing, roll));
            SurvivalMoment {
                place: rolls.place(roll as f64),
                label: format!("After {}", counted(roll, "roll")),
                chances: chances.map(|chance| (chance, words(chance))).collect(),
            }
        };
        Some(Self {
            moments: (0..=steps).map(moment).collect(),
            ticks: ticks(rolls, grouped),
        })
    }
}

/// Reads `curve` at `roll`, along a straight line between the two points that it lies between.
fn chance_after(curve: &[(u64, f64)], roll: u64) -> f64 {
    let next = curve.partition_point(|&(rolls, _)| rolls <= roll);
    let (from, before) = next.checked_sub(1).map_or((0, 1.0), |place| curve[place]);
    curve.get(next).map_or(before, |&(to, after)| {
        before + (after - before) * (roll - from) as f64 / (to - from) as f64
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bar_reads_as_the_nets_that_it_holds() {
        let outcomes = Outcomes {
            name: "flat".into(),
            nets: vec![(-1_000, 0.5), (1_000, 0.24), (100_000_000, 0.01)],
            broke: 0.25,
            mean: 0.0,
            margin: None,
            still_playing: Vec::new(),
        };
        let plot = ResultsPlot::of(&[outcomes], |chance| chance.to_string());
        let [behind, ahead] = &plot.rows[0].bars[..] else {
            panic!("not two bars")
        };
        assert_eq!(
            [&behind.reading, &ahead.reading],
            ["0.5 end at -$10", "0.24 end at +$10"]
        );
        assert!(behind.center < plot.zero && plot.zero < ahead.center);
        assert_eq!((behind.height, plot.rows[0].broke), (1.0, 0.5));
        assert_eq!(plot.rows[0].beyond.as_deref(), Some("0.01 end above +$10"));
    }
}
