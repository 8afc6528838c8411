//! The panel of final results: a row for each strategy, on one axis of dollars.

use tumbledown_pictures::{Canvas, Paint, Path, Rect};

use super::{
    axis::ChartAxis,
    histogram::{Bars, NetRange},
    row::{BarRow, FIGURES, pale, pointer},
    style,
    style::{AXIS, GREY, GRID, INK, LABEL, NOTE, PLOT_LEFT, RIGHT, Series},
    system::ChartedSystem,
};
use crate::money::typeset;

const HEAD: f64 = 48.0;
const FOOT: f64 = 72.0;

/// Rows share a vertical scale unless that would flatten one to less than this share of its height.
const FLATTEST: f64 = 0.25;

fn row_height(systems: usize) -> f64 {
    (300.0 / systems.max(1) as f64).max(104.0).round() + FIGURES
}

pub(super) fn height(systems: usize) -> f64 {
    HEAD + row_height(systems) * systems as f64 + FOOT
}

pub(super) fn draw(canvas: &mut Canvas, top: f64, systems: &[ChartedSystem]) {
    style::heading(canvas, top, "Where sessions end");
    legend(canvas, top + 28.0);

    let span = NetRange::of(systems);
    let bars = |one: &ChartedSystem| Bars::new(&one.nets, span, span.bar_width());
    let histograms = Vec::from_iter(systems.iter().map(bars));
    let peaks = histograms.iter().map(Bars::ceiling).filter(|&it| it > 0.0);
    let tallest = peaks.clone().fold(0.0, f64::max);
    let shared = peaks.clone().all(|peak| peak >= FLATTEST * tallest);

    let money = span.axis((PLOT_LEFT, RIGHT));
    let height = row_height(systems.len());
    let row_top = |index: usize| top + HEAD + height * index as f64;
    let rows = (0..systems.len()).map(|index| [row_top(index) + FIGURES, row_top(index + 1)]);
    money_axis(canvas, money, &Vec::from_iter(rows), shared);
    for (index, (system, histogram)) in systems.iter().zip(&histograms).enumerate() {
        let row = BarRow {
            series: Series(index),
            system,
            histogram,
            money,
            top: row_top(index) + FIGURES,
            base: row_top(index + 1) - 12.0,
        };
        let ceiling = if shared { tallest } else { histogram.ceiling() };
        row.draw(canvas, ceiling, span);
    }
}

fn legend(canvas: &mut Canvas, baseline: f64) {
    let mut x = PLOT_LEFT;
    for (words, color) in [("Behind or even", pale(GREY)), ("Ahead", GREY)] {
        let swatch = Rect::new(x, baseline - 11.0, 12.0, 12.0);
        canvas.rect(swatch, Paint::fill(color));
        canvas.text((x + 18.0, baseline), words, LABEL);
        x += LABEL.width(words) + 40.0;
    }
    canvas.path(&pointer(x + 6.0, baseline - 9.0), Paint::fill(INK));
    canvas.text((x + 18.0, baseline), "Average of all sessions", LABEL);
}

fn money_axis(canvas: &mut Canvas, money: ChartAxis, rows: &[[f64; 2]], shared: bool) {
    let bottom = rows.last().map_or(0.0, |[_, bottom]| *bottom);
    let widest = [money.values.0, money.values.1].map(|end| LABEL.width(&typeset(whole(end))));
    for tick in money.ticks(widest[0].max(widest[1]) + 12.0, 1.0) {
        let x = money.place(tick);
        let paint = if tick == 0.0 { AXIS } else { GRID };
        for &[top, bottom] in rows {
            canvas.path(&Path::line([(x, top + 14.0), (x, bottom - 6.0)]), paint);
        }
        canvas.text((x, bottom + 16.0), &typeset(tick), LABEL.centered());
    }
    let mut caption = "Money won or lost. A bar's height is its share of sessions.".to_owned();
    caption.extend((!shared).then_some(" Each row has its own scale of heights."));
    let middle = PLOT_LEFT.midpoint(RIGHT);
    canvas.text((middle, bottom + 40.0), &caption, NOTE.centered());
}

/// Drops the cents from an amount that is large enough for its axis to have none.
fn whole(cents: f64) -> f64 {
    if cents.abs() < 500.0 {
        cents
    } else {
        (cents / 100.0).round() * 100.0
    }
}
