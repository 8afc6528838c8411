//! Scales from values to places, with ticks at round numbers.

use tumbledown_pictures::{Canvas, Path};
use tumbledown_request::wording::grouped;

use super::style::{AXIS, GRID, LABEL, NOTE};

/// A range of values laid along a range of pixels.
#[derive(Clone, Copy)]
pub(super) struct ChartAxis {
    pub(super) values: (f64, f64),
    pub(super) pixels: (f64, f64),
}

impl ChartAxis {
    /// Lays the values from zero to `most` along `pixels`.
    pub(super) fn up_to(most: f64, pixels: (f64, f64)) -> Self {
        let values = (0.0, most);
        Self { values, pixels }
    }

    pub(super) fn place(self, value: f64) -> f64 {
        let share = (value - self.values.0) / (self.values.1 - self.values.0);
        self.pixels.0 + share * (self.pixels.1 - self.pixels.0)
    }

    /// Returns round values at least `spacing` pixels apart, and at least `finest` apart in value.
    pub(super) fn ticks(self, spacing: f64, finest: f64) -> impl Iterator<Item = f64> {
        let (low, high) = self.values;
        let room = (self.pixels.1 - self.pixels.0).abs() / spacing;
        let step = round_up(((high - low) / room).max(finest));
        let (first, last) = ((low / step).ceil(), (high / step + 1e-9).floor());
        (first as i64..=last as i64).map(move |index| index as f64 * step)
    }

    /// Draws a line from `left` to `right` at each of `ticks`, with its `label`.
    pub(super) fn rule_heights(
        self,
        canvas: &mut Canvas,
        (left, right): (f64, f64),
        ticks: impl IntoIterator<Item = f64>,
        label: impl Fn(f64) -> String,
    ) {
        for tick in ticks {
            let (y, paint) = (self.place(tick), if tick == 0.0 { AXIS } else { GRID });
            canvas.path(&Path::line([(left, y), (right, y)]), paint);
            canvas.text((left - 6.0, y + 4.0), &label(tick), NOTE.right_aligned());
        }
    }

    /// Draws a line from `bottom` to `top` at each round number of rolls, with its label.
    pub(super) fn rule_rolls(self, canvas: &mut Canvas, (bottom, top): (f64, f64)) {
        for tick in self.ticks(75.0, 1.0) {
            let x = self.place(tick);
            canvas.path(&Path::line([(x, top), (x, bottom)]), GRID);
            canvas.text((x, bottom + 22.0), &grouped(tick.round()), LABEL.centered());
        }
        let middle = self.pixels.0.midpoint(self.pixels.1);
        canvas.text((middle, bottom + 44.0), "Rolls", NOTE.centered());
    }
}

/// Returns the least of 1, 2 or 5 times a power of ten that is not below `value`.
pub(super) fn round_up(value: f64) -> f64 {
    let power = 10_f64.powi(value.log10().floor() as i32);
    let mut round = [1.0, 2.0, 5.0].into_iter().map(|multiple| multiple * power);
    round.find(|&it| it >= value).unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_include_zero() {
        let axis = ChartAxis {
            values: (-430.0, 610.0),
            pixels: (0.0, 600.0),
        };
        let ticks: Vec<f64> = axis.ticks(80.0, 1.0).collect();
        assert_eq!(ticks, [-400.0, -200.0, 0.0, 200.0, 400.0, 600.0]);
    }
}
