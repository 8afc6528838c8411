//! The look that all charts share, and how a strategy is known in each.

use tumbledown_pictures::{Canvas, Color, Coord, Font, Paint, Path};
use tumbledown_request::text;

pub(super) const WIDTH: f64 = 1000.0;
pub(super) const LEFT: f64 = 36.0;
pub(super) const RIGHT: f64 = WIDTH - LEFT;

/// Where the plots begin, to the right of the strategies' names.
pub(super) const PLOT_LEFT: f64 = 270.0;

pub(super) const INK: Color = Color::hex(0x1f2933);
pub(super) const GREY: Color = Color::hex(0x5f6b78);
pub(super) const FAINT: Color = Color::hex(0xe4e8ec);

pub(super) const TITLE: Font = Font::new(26.0, INK).bold();
pub(super) const SUBTITLE: Font = Font::new(15.0, GREY);
pub(super) const LABEL: Font = Font::new(13.0, INK);
pub(super) const NOTE: Font = Font::new(12.0, GREY);

pub(super) const GRID: Paint = Paint::line(FAINT, 1.0);
pub(super) const AXIS: Paint = Paint::line(GREY, 1.0);

/// Okabe and Ito's colours for colour-blind readers, less the yellow, which is lost on white.
const COLORS: [u32; 6] = [0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9];

/// A strategy's place in the chart. It has a number as well as a colour, so that nothing depends
/// on telling colours apart.
#[derive(Clone, Copy)]
pub(super) struct Series(pub(super) usize);

impl Series {
    pub(super) fn color(self) -> Color {
        Color::hex(COLORS[self.0 % COLORS.len()])
    }

    /// Lines are dashed once the colours have run out.
    pub(super) fn line(self, width: f64) -> Paint {
        let solid = Paint::line(self.color(), width);
        match self.0 < COLORS.len() {
            true => solid,
            false => solid.dashed(5.0, 6.0),
        }
    }

    pub(super) fn badge(self, canvas: &mut Canvas, center: impl Into<Coord>) {
        let center = center.into();
        let disc = Paint::fill(Color::WHITE).outlined(self.color(), 2.5);
        canvas.path(&Path::ellipse(center, 9.0, 9.0), disc);
        let font = Font::new(11.0, INK).bold().centered();
        let baseline = center.y + font.cap_height() / 2.0;
        canvas.text((center.x, baseline), &(self.0 + 1).to_string(), font);
    }
}

/// Starts a chart with its headings and `height` to spare. Returns it, and where that room begins.
pub(super) fn page(title: &str, subtitle: &str, height: f64) -> (Canvas, f64) {
    const LINE: f64 = 21.0;
    let paragraphs = subtitle.lines();
    let subtitle = Vec::from_iter(paragraphs.flat_map(|words| SUBTITLE.wrap(words, RIGHT - LEFT)));
    let top = 84.0 + LINE * subtitle.len() as f64;
    let mut canvas = Canvas::new(WIDTH, top + height, title);
    canvas.rect(canvas.bounds(), Paint::fill(Color::WHITE));
    canvas.text((LEFT, 52.0), &TITLE.fit(title, RIGHT - LEFT), TITLE);
    for (index, line) in subtitle.iter().enumerate() {
        let baseline = 78.0 + LINE * index as f64;
        let line = SUBTITLE.fit(line, RIGHT - LEFT);
        canvas.text((LEFT, baseline), &line, SUBTITLE);
    }
    (canvas, top)
}

/// Draws a panel's heading under a rule.
pub(super) fn heading(canvas: &mut Canvas, top: f64, words: &str) {
    let rule = Path::line([(LEFT, top), (RIGHT, top)]);
    canvas.path(&rule, Paint::line(INK, 1.0));
    canvas.text((LEFT, top + 28.0), words, Font::new(17.0, INK).bold());
}

/// Writes a strategy's name in at most `width`.
pub(super) fn name(canvas: &mut Canvas, at: (f64, f64), name: &str, font: Font, width: f64) {
    canvas.text(at, &fit_name(name, font, width), font);
}

/// Fits a strategy's name by cutting its middle, since paths and sweeps differ at the end.
fn fit_name(name: &str, font: Font, width: f64) -> String {
    let name = text::safe(name);
    if font.width(&name) <= width {
        return name.into_owned();
    }
    let name = text::file_name(&name);
    if font.width(name) <= width {
        return name.to_owned();
    }
    let backwards: String = name.chars().rev().collect();
    let end = font.fit(&backwards, width * 0.6);
    let start = font.fit(name, width - font.width(&end) + font.width("…"));
    start.chars().chain(end.chars().rev().skip(1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_keeps_both_ends() {
        let name = "strategies/my-own/three-point-molly-with-a-hedge unit=25";
        let fitted = fit_name(name, LABEL, 150.0);
        assert!(fitted.starts_with("three"), "{fitted}");
        assert!(fitted.ends_with("unit=25"), "{fitted}");
        assert!(LABEL.width(&fitted) <= 150.0);
    }
}
