//! The panel of how long sessions last: a line for each strategy.

use tumbledown_pictures::{Canvas, Coord, Path};

use super::{
    axis::ChartAxis,
    style,
    style::{LABEL, LEFT, PLOT_LEFT, RIGHT, Series},
    system::ChartedSystem,
};

const HEAD: f64 = 56.0;
const FOOT: f64 = 72.0;
const LEGEND_LINE: f64 = 24.0;
const LINE: f64 = 2.5;
const STRIPE: f64 = 12.0;

/// The panel ends where every strategy's chance of still playing has fallen to this.
const NEARLY_OVER: f64 = 0.005;

pub(super) fn height(systems: usize) -> f64 {
    HEAD + (LEGEND_LINE * systems as f64).max(240.0) + FOOT
}

pub(super) fn draw(canvas: &mut Canvas, top: f64, systems: &[ChartedSystem]) {
    style::heading(canvas, top, "Chance of still playing");
    let rolls = ChartAxis::up_to(last_roll(systems) as f64 * 1.03, (PLOT_LEFT, RIGHT));
    let chances = ChartAxis::up_to(1.0, (top + height(systems.len()) - FOOT, top + HEAD));
    rolls.rule_rolls(canvas, chances.pixels);
    let percent = |chance: f64| format!("{}%", 100.0 * chance);
    chances.rule_heights(canvas, rolls.pixels, [0.0, 0.25, 0.5, 0.75, 1.0], percent);

    let curve_of = |one: &ChartedSystem| curve(&one.still_playing, rolls, chances);
    let curves = Vec::from_iter(systems.iter().map(curve_of));
    for (index, curve) in curves.iter().enumerate() {
        // Lines that lie on top of each other share the one line, in stripes.
        let twins = |among: &[Vec<Coord>]| among.iter().filter(|other| alike(curve, other)).count();
        let [under, over] = [&curves[..index], &curves[index..]].map(|it| twins(it) as f64);
        let mut paint = Series(index).line(LINE);
        if under > 0.0 {
            paint = paint.dashed(STRIPE * over, STRIPE * under).flat_ends();
        }
        canvas.path(&Path::line(curve.iter().copied()), paint);
    }
    for (index, (strategy, curve)) in systems.iter().zip(&curves).enumerate() {
        let (series, y) = (Series(index), top + HEAD + 8.0 + LEGEND_LINE * index as f64);
        let sample = Path::line([(LEFT, y), (LEFT + 44.0, y)]);
        canvas.path(&sample, series.line(LINE));
        series.badge(canvas, (LEFT + 22.0, y));
        style::name(canvas, (LEFT + 52.0, y + 4.5), &strategy.name, LABEL, 138.0);

        // Staggered, so that lines which lie on top of each other still show every number.
        let share = 0.15 + 0.6 * (index + 1) as f64 / (systems.len() + 1) as f64;
        series.badge(canvas, along(curve, share));
    }
}

/// Returns the roll at which the panel ends.
pub(super) fn last_roll(systems: &[ChartedSystem]) -> u64 {
    let ends = systems.iter().filter_map(|one| {
        let over = one.still_playing.iter().find(|it| it.1 <= NEARLY_OVER);
        over.or(one.still_playing.last())
    });
    ends.map(|&(roll, _)| roll).fold(1, u64::max)
}

/// Returns the line's points, cut at the panel's edge and with none that a reader could not see.
fn curve(points: &[(u64, f64)], rolls: ChartAxis, chances: ChartAxis) -> Vec<Coord> {
    let place =
        |(roll, chance): (u64, f64)| Coord::new(rolls.place(roll as f64), chances.place(chance));
    let mut last = place((0, 1.0));
    let mut curve = vec![last];
    for point in points.iter().copied().map(place) {
        if point.x > RIGHT {
            curve.push(last + (point - last) * ((RIGHT - last.x) / (point.x - last.x)));
            break;
        }
        if point.distance(last) >= 0.5 {
            last = point;
            curve.push(point);
        }
    }
    curve
}

fn alike(one: &[Coord], other: &[Coord]) -> bool {
    let mut shares = (1..20).map(|twentieths| f64::from(twentieths) / 20.0);
    shares.all(|share| along(one, share).distance(along(other, share)) < 2.0)
}

/// Returns the point `share` of the way along the part of `curve` that is clear of the axis.
fn along(curve: &[Coord], share: f64) -> Coord {
    let end = curve[curve.len() - 1];
    let is_clear = |pair: &&[Coord]| pair[0].y < end.y - 2.0 || end.y == curve[0].y;
    let steps = curve.windows(2).filter(is_clear);
    let mut left = share * steps.map(|pair| pair[0].distance(pair[1])).sum::<f64>();
    for pair in curve.windows(2) {
        let length = pair[0].distance(pair[1]);
        if left < length {
            return pair[0] + (pair[1] - pair[0]) * (left / length);
        }
        left -= length;
    }
    end
}
