//! The panel of final results: a row for each strategy, on one axis of dollars.

use tumbledown_pictures::{Canvas, Color, Font, Paint, Path, Rect};

use super::{
    Outcomes,
    axis::Axis,
    histogram::{Histogram, Span},
    style::{self, AXIS, FAINT, GREY, GRID, INK, LABEL, LEFT, NOTE, PLOT_LEFT, RIGHT, Series},
};
use crate::numbers::dollars;

const HEAD: f64 = 62.0;
const FOOT: f64 = 72.0;
const PLOT_RIGHT: f64 = 840.0;
const BROKE_LEFT: f64 = 872.0;

/// Rows share a vertical scale unless that would flatten one to less than this share of its height.
const FLATTEST: f64 = 0.25;

fn row_height(strategies: usize) -> f64 {
    (300.0 / strategies.max(1) as f64).max(104.0).round()
}

pub(super) fn height(strategies: usize) -> f64 {
    HEAD + row_height(strategies) * strategies as f64 + FOOT
}

pub(super) fn draw(canvas: &mut Canvas, top: f64, strategies: &[Outcomes]) {
    style::heading(canvas, top, "Where sessions end");
    legend(canvas, top + 28.0);

    let span = Span::of(strategies);
    let histograms: Vec<_> = strategies
        .iter()
        .map(|one| Histogram::new(&one.nets, span))
        .collect();
    let peaks = histograms
        .iter()
        .map(Histogram::peak)
        .filter(|&peak| peak > 0.0);
    let tallest = peaks.clone().fold(0.0, f64::max);
    let shared = peaks.clone().all(|peak| peak >= FLATTEST * tallest);

    let margin = 1.5 * span.bar_width() as f64;
    let money = Axis {
        values: (span.low as f64 - margin, span.high as f64 + margin),
        pixels: (PLOT_LEFT, PLOT_RIGHT),
    };
    let height = row_height(strategies.len());
    let row_top = |index: usize| top + HEAD + height * index as f64;
    money_axis(canvas, money, row_top(0), row_top(strategies.len()), shared);
    for (index, (outcomes, histogram)) in strategies.iter().zip(&histograms).enumerate() {
        let row = Row {
            series: Series(index),
            outcomes,
            histogram,
            money,
            top: row_top(index),
            base: row_top(index + 1) - 12.0,
        };
        row.summary(canvas);
        row.bars(
            canvas,
            if shared { tallest } else { histogram.peak() },
            span,
        );
        row.tails(canvas, span);
        row.mean(canvas);
        row.broke(canvas);
    }
}

fn legend(canvas: &mut Canvas, baseline: f64) {
    let mut x = PLOT_LEFT;
    for (words, color) in [("Behind or even", pale(GREY)), ("Ahead", GREY)] {
        canvas.rect(
            Rect::new(x, baseline - 11.0, 12.0, 12.0),
            Paint::fill(color),
        );
        canvas.text((x + 18.0, baseline), words, LABEL);
        x += LABEL.width(words) + 40.0;
    }
    canvas.path(&pointer(x + 6.0, baseline - 9.0), Paint::fill(INK));
    canvas.text((x + 18.0, baseline), "Average of all sessions", LABEL);
    canvas.text((BROKE_LEFT, baseline), "Went broke", LABEL.bold());
    canvas.text((BROKE_LEFT, baseline + 17.0), "not in the bars", NOTE);
}

fn money_axis(canvas: &mut Canvas, money: Axis, top: f64, bottom: f64, shared: bool) {
    let widest = [money.values.0, money.values.1].map(|end| LABEL.width(&signed(whole(end))));
    for tick in money.ticks(widest[0].max(widest[1]) + 12.0, 1.0) {
        let x = money.place(tick);
        let paint = if tick == 0.0 { AXIS } else { GRID };
        canvas.path(&Path::line([(x, top + 14.0), (x, bottom)]), paint);
        canvas.text((x, bottom + 16.0), &signed(tick), LABEL.centered());
    }
    let scales = if shared {
        ""
    } else {
        " Each row has its own scale of heights."
    };
    let caption = format!("Money won or lost. A bar's height is its share of sessions.{scales}");
    canvas.text(
        ((PLOT_LEFT + PLOT_RIGHT) / 2.0, bottom + 40.0),
        &caption,
        NOTE.centered(),
    );
}

struct Row<'a> {
    series: Series,
    outcomes: &'a Outcomes,
    histogram: &'a Histogram,
    money: Axis,
    top: f64,
    base: f64,
}

impl Row<'_> {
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
        canvas.text(
            (x, y + 36.0),
            &format!("Average {}", signed(self.outcomes.mean)),
            LABEL,
        );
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
            let (x, y) = (self.money.place(bar.center), heights.place(bar.chance));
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
        canvas.path(
            &Path::line([(PLOT_LEFT, self.base), (PLOT_RIGHT, self.base)]),
            AXIS,
        );
    }

    /// Names what lies off either end, unless it is too rare to show as a tenth of a percent.
    fn tails(&self, canvas: &mut Canvas, span: Span) {
        let y = self.top + 32.0;
        let Histogram { below, above, .. } = *self.histogram;
        if below >= 0.001 {
            let words = format!(
                "← {} below {}",
                style::percent(below),
                signed(span.low as f64)
            );
            canvas.text((PLOT_LEFT, y), &words, NOTE);
        }
        if above >= 0.001 {
            let words = format!(
                "{} above {} →",
                style::percent(above),
                signed(span.high as f64)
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

fn pale(color: Color) -> Color {
    color.mix(Color::WHITE, 0.55)
}

/// Returns a small triangle that points up at (`x`, `y`).
fn pointer(x: f64, y: f64) -> Path {
    Path::polygon([(x, y), (x + 6.0, y + 9.0), (x - 6.0, y + 9.0)])
}

/// Drops the cents from an amount that is large enough for its axis to have none.
fn whole(cents: f64) -> f64 {
    if cents.abs() < 500.0 {
        cents
    } else {
        (cents / 100.0).round() * 100.0
    }
}

fn signed(cents: f64) -> String {
    let cents = cents.round() as i64;
    let sign = ["−", "", "+"][(cents.signum() + 1) as usize];
    format!("{sign}{}", dollars(cents.unsigned_abs()))
}
