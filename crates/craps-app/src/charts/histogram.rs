//! Final nets gathered into bars.

use num_integer::gcd;
use tumbledown_craps::table::Money;

use super::{
    axis::{ChartAxis, round_up},
    system::ChartedSystem,
};

/// About how many bars span the chart.
const BARS: usize = 90;

/// The chance beyond each end of the chart that is always worth giving up for a closer view.
const THIN_TAIL: f64 = 0.001;

/// The lowest and highest net in cents that the bars of every strategy cover. It includes zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NetRange {
    pub(super) low: i64,
    pub(super) high: i64,
}

impl NetRange {
    pub(super) fn of(systems: &[ChartedSystem]) -> Self {
        let bulks = systems.iter().filter_map(|strategy| bulk(&strategy.nets));
        let (low, high) = bulks.fold((0, 0), |all, one| (all.0.min(one.0), all.1.max(one.1)));
        let room = if low == high { 500 } else { 0 };
        let (low, high) = (low - room, high + room);
        Self { low, high }
    }

    /// Returns the width in cents of a bar, before it is fitted to a strategy's own steps.
    pub(super) fn bar_width(self) -> i64 {
        self.width_of(BARS)
    }

    /// Returns the same when there is room for only about this many `bars`.
    pub(super) fn width_of(self, bars: usize) -> i64 {
        round_up(((self.high - self.low) as f64 / bars as f64).max(1.0)) as i64
    }

    /// Lays it along `pixels`, with room for a bar at either end.
    pub(super) fn axis(self, pixels: (f64, f64)) -> ChartAxis {
        let margin = 1.5 * self.bar_width() as f64;
        let values = (self.low as f64 - margin, self.high as f64 + margin);
        ChartAxis { values, pixels }
    }
}

/// Returns the range that holds nearly all of `nets`, leaving out a far tail of up to 2% that
/// would squeeze the rest into a few bars.
fn bulk(nets: &[(i64, f64)]) -> Option<(i64, i64)> {
    let total: f64 = nets.iter().map(|(_, chance)| chance).sum();
    let within = |tail: f64| {
        let low = first_past(nets.iter(), tail * total)?;
        Some((low, first_past(nets.iter().rev(), tail * total)?))
    };
    let (wide, core) = (within(THIN_TAIL)?, within(0.02)?);
    let reach = core.1.max(0) - core.0.min(0);
    if reach == 0 {
        return Some(wide);
    }
    let near = (wide.0.max(core.0 - reach))..=(wide.1.min(core.1 + reach));
    let mut kept = nets.iter().filter(|(net, _)| near.contains(net));
    let low = kept.next()?;
    Some((low.0, kept.next_back().unwrap_or(low).0))
}

fn first_past<'a>(mut nets: impl Iterator<Item = &'a (i64, f64)>, tail: f64) -> Option<i64> {
    let mut passed = 0.0;
    let found = nets.find(|(_, chance)| {
        passed += chance;
        passed > tail
    });
    found.map(|&(net, _)| net)
}

/// The chance of ending in one range of nets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bar {
    /// The middle of the nets that the bar can hold, in cents.
    pub(super) center: f64,
    /// The lowest and the highest net that it does hold.
    pub(super) nets: [i64; 2],
    pub(super) chance: f64,
    /// Whether its nets are above zero. No bar holds both kinds.
    pub(super) ahead: bool,
}

impl Bar {
    /// Returns `-$10`, or `+$5 to +$20`.
    pub(super) fn range(&self) -> String {
        match self.nets {
            [low, high] if low == high => signed(low),
            [low, high] => format!("{} to {}", signed(low), signed(high)),
        }
    }
}

/// Writes a net of so many `cents`, with its sign.
pub(super) fn signed(cents: i64) -> String {
    format!("{:+}", Money::from_cents(cents))
}

/// One strategy's bars, and what lies beyond them.
#[derive(Debug)]
pub(super) struct Bars {
    pub(super) bars: Vec<Bar>,
    /// The width of every bar in cents.
    pub(super) width: i64,
    /// Whether each bar stands for a single net.
    pub(super) single_nets: bool,
    /// The chance of ending below the span.
    pub(super) below: f64,
    /// The chance of ending above the span.
    pub(super) above: f64,
}

impl Bars {
    /// Gathers the `nets` within `span` into bars about `wanted` cents wide.
    pub(super) fn new(nets: &[(i64, f64)], span: NetRange, wanted: i64) -> Self {
        let start = nets.partition_point(|&(net, _)| net < span.low);
        let end = start + nets[start..].partition_point(|&(net, _)| net <= span.high);
        let shown = &nets[start..end];

        // Bars that held two of a strategy's steps and three by turns would draw a false comb.
        let gaps = shown.windows(2).map(|pair| pair[1].0 - pair[0].0);
        let step = gaps.fold(0, gcd);
        let step = if step == 0 { wanted } else { step };
        let width = step * ((wanted + step / 2) / step).max(1);

        let mut bars: Vec<Bar> = Vec::new();
        for &(net, chance) in shown {
            let steps_into_bar = (net - 1).rem_euclid(width) / step;
            let center = (net - steps_into_bar * step) as f64 + (width - step) as f64 / 2.0;
            match bars.last_mut() {
                Some(bar) if bar.center == center => {
                    bar.nets[1] = net;
                    bar.chance += chance;
                }
                _ => bars.push(Bar {
                    center,
                    nets: [net; 2],
                    chance,
                    ahead: net > 0,
                }),
            }
        }
        let sum = |nets: &[(i64, f64)]| nets.iter().map(|(_, chance)| chance).sum();
        Self {
            bars,
            width,
            single_nets: width == step,
            below: sum(&nets[..start]),
            above: sum(&nets[end..]),
        }
    }

    /// Returns the chance at the top of the plot: that of the tallest bar, unless a spike, as at a
    /// stop-win, would flatten a good share of the sessions out of sight.
    pub(super) fn ceiling(&self) -> f64 {
        let mut chances: Vec<f64> = self.bars.iter().map(|bar| bar.chance).collect();
        chances.sort_by(f64::total_cmp);
        let peak = chances.last().copied().unwrap_or(0.0);
        let mut left = 0.15 * chances.iter().sum::<f64>();
        let modest = chances.into_iter().find(|chance| {
            left -= chance;
            left <= 0.0
        });
        let flattened = modest.filter(|modest| peak > 12.0 * modest);
        flattened.map_or(peak, |modest| 4.0 * modest)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn gather(nets: &[(i64, f64)], low: i64, high: i64) -> Bars {
        let span = NetRange { low, high };
        Bars::new(nets, span, span.bar_width())
    }

    #[test]
    fn an_even_spread_on_a_lattice_gives_bars_of_one_height() {
        let nets = Vec::from_iter((-299..=300).map(|steps| (steps * 1_500, 1.0 / 600.0)));
        let histogram = gather(&nets, -450_000, 450_000);
        let inner = &histogram.bars[1..histogram.bars.len() - 1];
        for bar in inner {
            assert!((bar.chance - inner[0].chance).abs() < 1e-12);
        }
    }

    #[test]
    fn a_rare_jackpot_does_not_stretch_the_chart() {
        let nets = [(-1_000, 0.5), (1_000, 0.49), (100_000_000, 0.01)];
        assert_eq!(bulk(&nets), Some((-1_000, 1_000)));
        assert_eq!(gather(&nets, -1_000, 1_000).above, 0.01);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn every_chance_is_drawn_once_and_on_its_own_side_of_zero(
            chances in prop::collection::btree_map(-300_i64..300, 0.0..1.0, 1..200),
            step in 1_i64..2_000,
            offset in 0_i64..2_000,
        ) {
            let nets: Vec<_> = chances.iter().map(|(at, &p)| (at * step + offset, p)).collect();
            let histogram = gather(&nets, -100_000, 150_000);
            for (ahead, beyond) in [(false, histogram.below), (true, histogram.above)] {
                let bars = histogram.bars.iter().filter(|bar| bar.ahead == ahead);
                let given = nets.iter().filter(|(net, _)| (*net > 0) == ahead);
                let drawn = bars.map(|bar| bar.chance).sum::<f64>() + beyond;
                prop_assert!((drawn - given.map(|(_, p)| p).sum::<f64>()).abs() < 1e-9);
            }
        }
    }
}
