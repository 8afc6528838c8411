//! One strategy's row of the results: its figures, its bars and its chance of going broke.

use tumbledown_pictures::{Canvas, Color, Font, Paint, Path, Rect};

use super::{
    Outcomes,
    axis::Axis,
    histogram::{Bar, Histogram, Span},
    style,
    style::{AXIS, FAINT, GRID, INK, LABEL, LEFT, NOTE, PLOT_LEFT, RIGHT, Series},
};
use crate::money::{dollars, typeset};

pub(super) const PLOT_RIGHT: f64 = 840.0;
pub(super) const BROKE_LEFT: f64 = 872.0;

/// One strategy, between `top` and the `base` that its bars stand on.
pub(super) struct Row<'a> {
    pub(super) series: Series,
    pub(super) outcomes: &'a Outcomes,
    pub(super) histogram: &'a Histogram,
    pub(super) money: Axis,
    pub(super) top: f64,
    pub(super) base: f64,
}

impl Row<'_> {
    /// Draws the row, with the chance `tallest` at the top of its plot.
    pub(super) fn draw(&self, canvas: &mut Canvas, tallest: f64, span: Span) {
        self.summary(canvas);
        self.bars(canvas, tallest, span);
        self.tails(canvas, span);
        self.mean(canvas);
        self.broke(canvas);
    }

    /// Returns the first baseline of the words on either side of the bars.
    fn text_top(&self) -> f64 {
        (self.top + self.base) / 2.0 - 12.0
    }

    fn summary(&self, canvas: &mut Canvas) {
        let (x, y) = (LEFT + 27.0, self.text_top());
        let font = Font::new(14.0, INK).bold();
        self.series.badge(canvas, (LEFT + 10.0, y - 5.0));
        canvas.text(
            (x, y),
            &style::fit_name(&self.outcomes.name, font, 166.0),
            font,
        );

        let ahead = self.outcomes.nets.iter().filter(|(net, _)| *net > 0);
        let ahead = style::percent(ahead.map(|(_, chance)| chance).sum());
        let bars = match self.histogram {
            Histogram { bars, .. } if bars.is_empty() => String::new(),
            Histogram {
                single_nets: true, ..
            } => "A bar for each result".to_owned(),
            Histogram { width, .. } => format!("Bars {} wide", dollars(*width)),
        };
        canvas.text((x, y + 19.0), &format!("Ahead {ahead}"), LABEL);
        let margin = self
            .outcomes
            .margin
            .map(|cents| format!(" ±{}", dollars(cents.ceil() as i64)));
        let average = format!(
            "Average {}{}",
            typeset(self.outcomes.mean),
            margin.unwrap_or_default()
        );
        canvas.text((x, y + 36.0), &average, LABEL);
        canvas.text((x, y + 53.0), &bars, NOTE);
    }

    fn bars(&self, canvas: &mut Canvas, tallest: f64, span: Span) {
        let heights = Axis {
            values: (0.0, tallest.max(1e-6)),
            pixels: (self.base, self.top + 16.0),
        };
        if !self.histogram.bars.is_empty() {
            let spacing = ((self.base - self.top) / 7.0).max(24.0);
            for tick in heights.ticks(spacing, 1e-6) {
                let y = heights.place(tick);
                canvas.path(&Path::line([(PLOT_LEFT, y), (PLOT_RIGHT, y)]), GRID);
                let label = format!("{}%", (tick * 1e6).round() / 1e4);
                canvas.text((PLOT_LEFT - 6.0, y + 4.0), &label, NOTE.right_aligned());
            }
        }
        // Results that lie far apart are spikes, not blocks that claim the nets between them.
        let cents = self.histogram.width.min(2 * span.bar_width());
        let width = self.money.place(cents as f64) - self.money.place(0.0) - 1.0;
        for bar in &self.histogram.bars {
            let (x, y) = (
                self.money.place(bar.center),
                heights.place(bar.chance.min(tallest)),
            );
            let color = if bar.ahead {
                self.series.color()
            } else {
                pale(self.series.color())
            };
            canvas.rect(
                Rect::new(x - width / 2.0, y, width, self.base - y),
                Paint::fill(color),
            );
        }
        self.spikes(canvas, tallest, width);
        canvas.path(
            &Path::line([(PLOT_LEFT, self.base), (PLOT_RIGHT, self.base)]),
            AXIS,
        );
    }

    /// Marks the bars that are taller than the plot, and states the chance of each run of them.
    fn spikes(&self, canvas: &mut Canvas, tallest: f64, width: f64) {
        let y = self.top + 26.0;
        let alike = |a: &Bar, b: &Bar| (a.chance > tallest) == (b.chance > tallest);
        for run in self
            .histogram
            .bars
            .chunk_by(alike)
            .filter(|run| run[0].chance > tallest)
        {
            let left = self.money.place(run[0].center) - width / 2.0 - 1.0;
            let right = self.money.place(run[run.len() - 1].center) + width / 2.0 + 1.0;
            canvas.path(
                &Path::line([(left, y + 2.0), (right, y - 2.0)]),
                Paint::line(Color::WHITE, 3.0),
            );
            let words = style::percent(run.iter().map(|bar| bar.chance).sum());
            let words = if run.len() == 1 {
                words
            } else {
                words + " in all"
            };
            if left > (PLOT_LEFT + PLOT_RIGHT) / 2.0 {
                canvas.text((left - 4.0, y + 1.0), &words, LABEL.bold().right_aligned());
            } else {
                canvas.text((right + 4.0, y + 1.0), &words, LABEL.bold());
            }
        }
    }

    /// Names what lies off either end, unless it is too rare to show as a tenth of a percent.
    fn tails(&self, canvas: &mut Canvas, span: Span) {
        let y = self.top + 32.0;
        let Histogram { below, above, .. } = *self.histogram;
        if below >= 0.001 {
            let words = format!(
                "← {} below {}",
                style::percent(below),
                typeset(span.low as f64)
            );
            canvas.text((PLOT_LEFT, y), &words, NOTE);
        }
        if above >= 0.001 {
            let words = format!(
                "{} above {} →",
                style::percent(above),
                typeset(span.high as f64)
            );
            canvas.text((PLOT_RIGHT, y), &words, NOTE.right_aligned());
        }
    }

    fn mean(&self, canvas: &mut Canvas) {
        let x = self.money.place(self.outcomes.mean);
        if (PLOT_LEFT..=PLOT_RIGHT).contains(&x) {
            canvas.path(&pointer(x, self.base + 1.0), Paint::fill(INK));
        }
    }

    fn broke(&self, canvas: &mut Canvas) {
        let (y, chance) = (self.text_top() + 16.0, self.outcomes.broke);
        canvas.text(
            (BROKE_LEFT, y),
            &style::percent(chance),
            Font::new(20.0, INK).bold(),
        );
        let gauge = Rect::new(BROKE_LEFT, y + 9.0, RIGHT - BROKE_LEFT, 10.0);
        canvas.rect(gauge, Paint::fill(FAINT));
        canvas.rect(
            Rect {
                width: gauge.width * chance,
                ..gauge
            },
            Paint::fill(INK),
        );
    }
}

/// Returns the colour of bars that are not ahead.
pub(super) fn pale(color: Color) -> Color {
    color.mix(Color::WHITE, 0.55)
}

/// Returns a small triangle that points up at (`x`, `y`).
pub(super) fn pointer(x: f64, y: f64) -> Path {
    Path::polygon([(x, y), (x + 6.0, y + 9.0), (x - 6.0, y + 9.0)])
}
