//! Profit against rolls: a line for each strategy.

use serde::Serialize;
use tumbledown_craps::table::Money;
use tumbledown_pictures::{Path, Picture};

use super::{
    axis::ChartAxis,
    style,
    style::{LABEL, LEFT, NOTE, RIGHT, Series},
};
use crate::money::typeset;

/// A longer run is cut into this many stretches, and only the extremes of each are kept.
const STRETCHES: usize = 700;

const PLOT_LEFT: f64 = 310.0;
const LEGEND_LINE: f64 = 16.5;
const FOOT: f64 = 72.0;

/// Everything that a chart of profits shows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ProfitChart {
    /// One line, cut short if it is too long.
    pub title: String,
    /// The terms and the dice, wrapped if they are too long.
    pub subtitle: String,
    /// The strategies, in the order shown.
    pub lines: Vec<ProfitLine>,
}

/// One strategy's profit as the rolls go by.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ProfitLine {
    name: String,
    /// The name and the value of each figure in its legend.
    #[serde(skip)]
    figures: Vec<(String, String)>,
    /// Rolls from 0, each with the profit after it in dollars, and that in words.
    points: Vec<(usize, f64, String)>,
}

impl ProfitLine {
    /// Makes the line for the profit after each roll. However long, it keeps every peak in sight.
    pub(crate) fn new(name: &str, profits: &[Money], figures: Vec<(String, String)>) -> Self {
        let length = profits.len().div_ceil(STRETCHES).max(1);
        let mut places: Vec<usize> = Vec::new();
        for first in (0..profits.len()).step_by(length) {
            let stretch = first..profits.len().min(first + length);
            places.extend(stretch.clone().min_by_key(|&place| profits[place]));
            places.extend(stretch.max_by_key(|&place| profits[place]));
        }
        places.extend(profits.len().checked_sub(1));
        places.sort_unstable();
        places.dedup();
        let points = places.into_iter().map(|place| (place + 1, profits[place]));
        let points = [(0, Money::ZERO)].into_iter().chain(points);
        let point = |(roll, net): (_, Money)| (roll, net.to_f64(), format!("{net:+}"));
        Self {
            name: name.to_owned(),
            figures,
            points: points.map(point).collect(),
        }
    }

    fn last(&self) -> &(usize, f64, String) {
        self.points.last().expect("a line has its start")
    }
}

impl ProfitChart {
    /// Draws the chart.
    pub fn draw(&self) -> Picture {
        let figures = self.lines.first().map_or(0, |line| line.figures.len());
        let legend = LEGEND_LINE * (figures + 3) as f64;
        let height = (legend * self.lines.len() as f64).max(380.0);
        let (mut canvas, top) = style::page(&self.title, &self.subtitle, 56.0 + height + FOOT);
        style::heading(&mut canvas, top, "Profit so far");
        let top = top + 56.0;
        let all = self.lines.iter().flat_map(|line| &line.points);
        let (low, high) = all.fold((-1.0_f64, 1.0_f64), |(low, high), point| {
            (low.min(point.1), high.max(point.1))
        });
        let margin = 0.04 * (high - low);
        let longest = self.lines.iter().map(|line| line.last().0).max();
        let longest = longest.unwrap_or(0).max(1) as f64;
        let rolls = ChartAxis::up_to(longest, (PLOT_LEFT, RIGHT - 24.0));
        let money = ChartAxis {
            values: (low - margin, high + margin),
            pixels: (top + height, top),
        };
        rolls.rule_rolls(&mut canvas, money.pixels);
        let dollars = |tick: f64| typeset(100.0 * tick);
        money.rule_heights(&mut canvas, rolls.pixels, money.ticks(44.0, 1.0), dollars);

        let place =
            |&(roll, net, _): &(usize, f64, String)| (rolls.place(roll as f64), money.place(net));
        for (index, line) in self.lines.iter().enumerate() {
            // The line turns too often to be drawn thick.
            let paint = Series(index).line(1.5);
            canvas.path(&Path::line(line.points.iter().map(place)), paint);
        }
        for (index, line) in self.lines.iter().enumerate() {
            let (series, y) = (Series(index), top + 8.0 + legend * index as f64);
            series.badge(&mut canvas, (LEFT + 10.0, y));
            let (x, end) = (LEFT + 27.0, typeset(100.0 * line.last().1));
            style::name(&mut canvas, (x, y + 4.5), &line.name, LABEL.bold(), 160.0);
            canvas.text((x, y + 21.0), &format!("Ends at {end}"), LABEL);
            for (row, (name, value)) in line.figures.iter().enumerate() {
                let baseline = y + 21.0 + LEGEND_LINE * (row + 1) as f64;
                canvas.text((x, baseline), name, NOTE);
                canvas.text((PLOT_LEFT - 70.0, baseline), value, LABEL.right_aligned());
            }
            let (x, y) = place(line.last());
            series.badge(&mut canvas, (x + 12.0, y));
        }
        canvas.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_is_thinned_and_keeps_its_peak_its_trough_and_its_end() {
        let mut profits = vec![Money::dollars(1); 100_000];
        (profits[41_234], profits[41_235], profits[99_999]) =
            [900, -700, 5].map(Money::dollars).into();
        let line = ProfitLine::new("spike", &profits, Vec::new());
        let kept: Vec<_> = line.points.iter().map(|point| (point.0, point.1)).collect();
        assert!(kept.len() < 1_500);
        for point in [(41_235, 900.0), (41_236, -700.0), (100_000, 5.0)] {
            assert!(kept.contains(&point), "{point:?}");
        }
    }
}
