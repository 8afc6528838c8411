//! The player's worth, roll by roll.

use ratatui::{
    layout::Rect,
    symbols::Marker,
    widgets::{Axis, Chart, Dataset, GraphType},
};
use tumbledown_craps::table::Money;
use tumbledown_craps_app::money;

use crate::screen::frame::{CellCanvas, theme};

/// A short history is drawn at this scale, so that the line grows from the left.
const LEAST_ROLLS: usize = 20;
const MOST_POINTS: usize = 1_000;

/// Draws `history`, which starts with the bankroll, against a level line at the bankroll.
pub(super) fn draw(canvas: &mut CellCanvas, area: Rect, history: &[Money]) {
    let (Some(&start), Some(&now)) = (history.first(), history.last()) else {
        return;
    };
    // The scale always spans a tenth of the bankroll each way, so that a small change looks small.
    let tenth = Money::dollars((start.cents() / 1_000).max(1)).min(start);
    let low = history.iter().copied().fold(start - tenth, Money::min);
    let high = history.iter().copied().fold(start + tenth, Money::max);
    let last = history.len() - 1;
    let rolls = (0..last).step_by(last / MOST_POINTS + 1).chain([last]);
    let line: Vec<_> = rolls
        .map(|roll| (roll as f64, history[roll].to_f64()))
        .collect();
    let width = last.max(LEAST_ROLLS) as f64;
    let level = [(0.0, start.to_f64()), (width, start.to_f64())];
    let style = if now < start { theme::BAD } else { theme::GOOD };
    let lines = [(&level[..], theme::QUIET), (&line, style)].map(|(points, style)| {
        let line = Dataset::default()
            .marker(Marker::Braille)
            .graph_type(GraphType::Line);
        line.style(style).data(points)
    });
    let scale = Axis::default()
        .bounds([low.to_f64(), high.to_f64()])
        .style(theme::QUIET);
    // The chart would cut a wider label short, which reads as a different number.
    let labels = [low, high].map(|bound| match bound.to_string() {
        full if full.len() <= usize::from(area.width / 3) => full,
        _ => format!("${}", money::rough(bound)),
    });
    let chart = Chart::new(lines.into())
        .x_axis(Axis::default().bounds([0.0, width]))
        .y_axis(scale.labels(labels));
    canvas.render(chart, area);
}
