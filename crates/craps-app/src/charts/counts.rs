//! Counts as bars, beside what fair dice would give.

use std::fmt::Display;

use serde::Serialize;
use tumbledown_pictures::{Canvas, Paint, Path, Picture, Rect};
use tumbledown_request::wording::grouped;

use super::{
    axis::ChartAxis,
    row::pale,
    style,
    style::{FAINT, INK, LABEL, LEFT, NOTE, RIGHT, Series},
};

const PANEL: f64 = 340.0;
const HEAD: f64 = 64.0;
const FOOT: f64 = 72.0;
const PLOT_LEFT: f64 = LEFT + 64.0;

const EXPECTED: Paint = Paint::line(INK, 2.5).flat_ends();

/// Everything that a chart of counts shows.
#[derive(Clone, Debug)]
pub struct CountChart {
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) panels: Vec<CountPanel>,
}

/// Counts of one kind of thing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct CountPanel {
    pub(crate) title: &'static str,
    pub(crate) caption: &'static str,
    pub(crate) counts: Vec<Count>,
}

/// How often one thing came.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CountBar"))]
pub(crate) struct Count {
    label: String,
    seen: u64,
    expected: f64,
    /// The least and the most that fair dice usually give.
    usual: Option<[u64; 2]>,
    /// All of that in words.
    reading: String,
}

impl Count {
    pub(crate) fn new(label: impl Display, seen: u64, expected: f64) -> Self {
        let average = grouped(format!("{expected:.1}"));
        Self {
            label: label.to_string(),
            seen,
            expected,
            usual: None,
            reading: format!("{label}: counted {}, expected {average}", grouped(seen)),
        }
    }

    pub(crate) fn usually(mut self, [least, most]: [u64; 2]) -> Self {
        self.usual = Some([least, most]);
        self.reading += &format!(", usually {} to {}", grouped(least), grouped(most));
        self
    }

    fn highest(&self) -> f64 {
        let most = self.usual.map_or(0, |[_, most]| most);
        self.expected.max(self.seen.max(most) as f64)
    }

    fn draw(&self, canvas: &mut Canvas, center: f64, width: f64, heights: ChartAxis) {
        let span = |half: f64, [low, high]: [u64; 2]| {
            let [bottom, top] = [low, high].map(|count| heights.place(count as f64));
            Rect::new(center - half, top, 2.0 * half, bottom - top)
        };
        let (wide, narrow, base) = (0.42 * width, 0.28 * width, heights.place(0.0));
        if let Some(usual) = self.usual {
            canvas.rect(span(wide, usual), Paint::fill(FAINT));
        }
        canvas.rect(span(narrow, [0, self.seen]), bar());
        let y = heights.place(self.expected);
        let mark = Path::line([(center - wide, y), (center + wide, y)]);
        canvas.path(&mark, EXPECTED);
        let above = heights.place(self.highest()) - 7.0;
        canvas.text((center, above), &grouped(self.seen), NOTE.centered());
        canvas.text((center, base + 20.0), &self.label, LABEL.bold().centered());
    }
}

fn bar() -> Paint {
    Paint::fill(pale(Series(0).color()))
}

impl CountChart {
    /// Draws the chart.
    pub fn draw(&self) -> Picture {
        let height = PANEL * self.panels.len() as f64;
        let (mut canvas, top) = style::page(&self.title, &self.subtitle, height);
        for (place, panel) in self.panels.iter().enumerate() {
            panel.draw(&mut canvas, top + PANEL * place as f64);
        }
        canvas.finish()
    }
}

impl CountPanel {
    fn draw(&self, canvas: &mut Canvas, top: f64) {
        style::heading(canvas, top, self.title);
        self.legend(canvas, top + 28.0);
        let base = top + PANEL - FOOT;
        let most = self.counts.iter().map(Count::highest).fold(1.0, f64::max);
        let heights = ChartAxis::up_to(most, (base, top + HEAD));
        let (ticks, label) = (heights.ticks(36.0, 1.0), |tick: f64| grouped(tick.round()));
        heights.rule_heights(canvas, (PLOT_LEFT, RIGHT), ticks, label);
        let width = (RIGHT - PLOT_LEFT) / self.counts.len() as f64;
        for (place, count) in self.counts.iter().enumerate() {
            let center = PLOT_LEFT + width * (place as f64 + 0.5);
            count.draw(canvas, center, width, heights);
        }
        let middle = PLOT_LEFT.midpoint(RIGHT);
        canvas.text((middle, base + 44.0), self.caption, NOTE.centered());
    }

    fn legend(&self, canvas: &mut Canvas, baseline: f64) {
        let has_ranges = self.counts.iter().any(|count| count.usual.is_some());
        let keys = [
            Some(("Counted", 12.0, bar())),
            Some(("Expected of fair dice", 2.5, Paint::fill(INK))),
            has_ranges.then_some(("Usual range", 12.0, Paint::fill(FAINT))),
        ];
        let mut x = RIGHT;
        for (words, height, paint) in keys.into_iter().flatten().rev() {
            x -= LABEL.width(words);
            canvas.text((x, baseline), words, LABEL);
            let swatch = Rect::new(x - 22.0, baseline - 5.0 - height / 2.0, 16.0, height);
            canvas.rect(swatch, paint);
            x -= 44.0;
        }
    }
}
