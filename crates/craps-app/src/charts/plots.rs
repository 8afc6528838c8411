//! The two panels of a chart as data, for a page that draws them itself. Places and heights are
//! shares of the plot, from 0 to 1.

use serde::Serialize;
use tumbledown_request::wording::{counted, grouped};

use super::{
    axis::ChartAxis,
    histogram::{Bar, Bars, NetRange, signed},
    survival,
    system::ChartedSystem,
};
use crate::{
    chance::{brief, in_full},
    money::typeset,
};

/// The least room between two labels, which a phone needs.
const TICK_SPACING: f64 = 0.14;

/// How many points make a curve.
const MOMENTS: u64 = 100;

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
    /// Whether each of its nets loses half the bankroll or more.
    loses_half: bool,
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

fn ticks(axis: ChartAxis, label: impl Fn(f64) -> String) -> Vec<Tick> {
    let tick = |value| Tick {
        place: axis.place(value),
        label: label(value),
    };
    axis.ticks(TICK_SPACING, 1.0).map(tick).collect()
}

impl ResultsPlot {
    /// Puts `systems` on one axis of dollars. Each row has its own scale of heights.
    pub(crate) fn of(systems: &[ChartedSystem]) -> Self {
        let span = NetRange::of(systems);
        let money = span.axis((0.0, 1.0));
        Self {
            rows: Vec::from_iter(systems.iter().map(|one| row(one, span, money))),
            ticks: ticks(money, typeset),
            zero: money.place(0.0),
        }
    }
}

fn row(system: &ChartedSystem, span: NetRange, money: ChartAxis) -> ResultsRow {
    let histogram = Bars::new(&system.nets, span, span.bar_width());
    let ceiling = histogram.ceiling().max(f64::MIN_POSITIVE);
    let width = histogram.width.min(2 * span.bar_width()) as f64;
    let reading = |bar: &Bar| {
        let is_one = bar.nets[0] == bar.nets[1];
        let word = if is_one { "at" } else { "from" };
        format!("{} end {word} {}", in_full(bar.chance), bar.range())
    };
    let bars = histogram.bars.iter().map(|bar| ResultsBar {
        center: money.place(bar.center),
        width: money.place(money.values.0 + width),
        height: bar.chance / ceiling,
        ahead: bar.ahead,
        loses_half: 2 * bar.nets[1] <= -system.bankroll,
        reading: reading(bar),
    });
    let tails = [
        (histogram.below, "below", span.low),
        (histogram.above, "above", span.high),
    ];
    let tails = tails.into_iter().filter(|(chance, ..)| *chance >= 0.002);
    let tails =
        tails.map(|(chance, side, end)| format!("{} end {side} {}", in_full(chance), signed(end)));
    ResultsRow {
        bars: bars.collect(),
        beyond: tails.reduce(|below, above| format!("{below}, and {above}")),
    }
}

impl SurvivalPlot {
    /// Returns the curves, unless one of `systems` has none.
    pub(crate) fn of(systems: &[ChartedSystem]) -> Option<Self> {
        if systems.is_empty() || systems.iter().any(|one| one.still_playing.is_empty()) {
            return None;
        }
        let last = survival::last_roll(systems);
        let rolls = ChartAxis::up_to(last as f64, (0.0, 1.0));
        let steps = last.min(MOMENTS);
        let moment = |step| {
            let roll = step * last / steps;
            let chances = (systems.iter()).map(|one| chance_after(&one.still_playing, roll));
            SurvivalMoment {
                place: rolls.place(roll as f64),
                label: format!("After {}", counted(roll, "roll")),
                chances: chances.map(|chance| (chance, brief(chance))).collect(),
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
        let system = ChartedSystem {
            nets: vec![(-1_000, 0.75), (1_000, 0.24), (100_000_000, 0.01)],
            bankroll: 2_000,
            ..ChartedSystem::default()
        };
        let plot = ResultsPlot::of(&[system]);
        let [behind, ahead] = &plot.rows[0].bars[..] else {
            panic!("not two bars")
        };
        assert_eq!(
            [&behind.reading, &ahead.reading],
            ["75.00% end at -$10", "24.00% end at +$10"]
        );
        assert!(behind.center < plot.zero && plot.zero < ahead.center);
        assert!(behind.height == 1.0 && behind.loses_half && !ahead.loses_half);
        assert_eq!(plot.rows[0].beyond.as_deref(), Some("1.00% end above +$10"));
    }
}
