//! One strategy's row of the results: its figures and its bars.

use tumbledown_pictures::{Canvas, Color, Font, Paint, Path, Rect};

use super::{
    axis::ChartAxis,
    histogram::{Bar, Bars, NetRange},
    style,
    style::{INK, LABEL, LEFT, NOTE, PLOT_LEFT, RIGHT, Series},
    system::ChartedSystem,
};
use crate::{
    chance::brief,
    money::{dollars, typeset},
};

/// The room for the figures, above the top of a row.
pub(super) const FIGURES: f64 = 40.0;

/// One strategy, between `top` and the `base` that its bars stand on.
pub(super) struct BarRow<'a> {
    pub(super) series: Series,
    pub(super) system: &'a ChartedSystem,
    pub(super) histogram: &'a Bars,
    pub(super) money: ChartAxis,
    pub(super) top: f64,
    pub(super) base: f64,
}

impl BarRow<'_> {
    /// Draws the row, with the chance `tallest` at the top of its plot.
    pub(super) fn draw(&self, canvas: &mut Canvas, tallest: f64, span: NetRange) {
        self.summary(canvas);
        self.bars(canvas, tallest, span);
        self.tails(canvas, span);
        self.mean(canvas);
    }

    /// Writes its name on the left, and its figures over its bars.
    fn summary(&self, canvas: &mut Canvas) {
        let (x, y) = (LEFT + 27.0, self.top - FIGURES + 32.0);
        let font = Font::new(14.0, INK).bold();
        self.series.badge(canvas, (LEFT + 10.0, y - 5.0));
        style::name(canvas, (x, y), &self.system.name, font, 190.0);
        let bars = match self.histogram.single_nets {
            true => "A bar for each result".to_owned(),
            false => format!("Bars {} wide", dollars(self.histogram.width)),
        };
        canvas.text((x, y + 19.0), &bars, NOTE);
        let mut x = PLOT_LEFT;
        let is_crowded = self.system.figures.len() > 5;
        let gap = if is_crowded { 8.0 } else { 28.0 };
        for (name, value) in &self.system.figures {
            let (name, value) = (NOTE.fit(name, RIGHT - x), font.fit(value, RIGHT - x));
            canvas.text((x, y - 16.0), &name, NOTE);
            canvas.text((x, y), &value, font);
            let least = NOTE.width(&name).max(font.width(&value));
            x += least + gap;
        }
    }

    fn bars(&self, canvas: &mut Canvas, tallest: f64, span: NetRange) {
        let heights = ChartAxis::up_to(tallest.max(1e-6), (self.base, self.top + 16.0));
        let ticks = heights.ticks(((self.base - self.top) / 7.0).max(24.0), 1e-6);
        let percent = |tick: f64| format!("{}%", (tick * 1e6).round() / 1e4);
        heights.rule_heights(canvas, self.money.pixels, ticks, percent);
        // Results that lie far apart are spikes, not blocks that claim the nets between them.
        let cents = self.histogram.width.min(2 * span.bar_width());
        let width = self.money.place(cents as f64) - self.money.place(0.0) - 1.0;
        let color = self.series.color();
        for bar in &self.histogram.bars {
            let left = self.money.place(bar.center) - width / 2.0;
            let top = heights.place(bar.chance.min(tallest));
            let paint = Paint::fill(if bar.ahead { color } else { pale(color) });
            canvas.rect(Rect::new(left, top, width, self.base - top), paint);
        }
        self.spikes(canvas, tallest, width);
    }

    /// Marks the bars that are taller than the plot, and states the chance of each run of them.
    fn spikes(&self, canvas: &mut Canvas, tallest: f64, width: f64) {
        let y = self.top + 26.0;
        let alike = |a: &Bar, b: &Bar| (a.chance > tallest) == (b.chance > tallest);
        let runs = self.histogram.bars.chunk_by(alike);
        for run in runs.filter(|run| run[0].chance > tallest) {
            let left = self.money.place(run[0].center) - width / 2.0 - 1.0;
            let right = self.money.place(run[run.len() - 1].center) + width / 2.0 + 1.0;
            let cut = Path::line([(left, y + 2.0), (right, y - 2.0)]);
            canvas.path(&cut, Paint::line(Color::WHITE, 3.0));
            let ending = if run.len() == 1 { "" } else { " in all" };
            let words = brief(run.iter().map(|bar| bar.chance).sum()) + ending;
            if left > (PLOT_LEFT + RIGHT) / 2.0 {
                canvas.text((left - 4.0, y + 1.0), &words, LABEL.bold().right_aligned());
            } else {
                canvas.text((right + 4.0, y + 1.0), &words, LABEL.bold());
            }
        }
    }

    /// Names what lies off either end, unless it is too rare to show as a tenth of a percent.
    fn tails(&self, canvas: &mut Canvas, span: NetRange) {
        let y = self.top + 32.0;
        let Bars { below, above, .. } = *self.histogram;
        if below >= 0.001 {
            let words = format!("← {} below {}", brief(below), typeset(span.low as f64));
            canvas.text((PLOT_LEFT, y), &words, NOTE);
        }
        if above >= 0.001 {
            let words = format!("{} above {} →", brief(above), typeset(span.high as f64));
            canvas.text((RIGHT, y), &words, NOTE.right_aligned());
        }
    }

    fn mean(&self, canvas: &mut Canvas) {
        let x = self.money.place(self.system.mean);
        if (PLOT_LEFT..=RIGHT).contains(&x) {
            canvas.path(&pointer(x, self.base + 1.0), Paint::fill(INK));
        }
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
