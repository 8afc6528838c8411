//! Numbers and letters on a map.

use tumbledown_pictures::{Canvas, Coord, Font, Paint, Path};

use super::palette::Palette;

/// Draws one end of a wrap's `label` on a disc.
pub(crate) fn wrap_label(
    canvas: &mut Canvas,
    center: Coord,
    radius: f64,
    label: &str,
    palette: Palette,
) {
    let Palette { ink, paper, .. } = palette;
    let (disc, color) = match palette.tinted {
        true => (Paint::fill(ink), palette.floor),
        false => (Paint::fill(paper).outlined(ink, radius / 10.0), ink),
    };
    canvas.path(&Path::ellipse(center, radius, radius), disc);
    let size = (1.45 / Font::new(1.0, color).bold().width(label)).min(1.2) * radius;
    centered_text(canvas, center, label, Font::new(size, color).bold());
}

pub(crate) fn centered_text(canvas: &mut Canvas, center: Coord, text: &str, font: Font) {
    let baseline = center + Coord::new(0.0, font.cap_height() / 2.0);
    canvas.text(baseline, text, font.centered());
}

/// Counts A to Z, then AA, AB and so on.
pub(crate) fn letters(index: usize) -> String {
    let mut label = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    label.push(char::from(b'A' + (index % 26) as u8));
    label
}

/// Returns our own `words`, which are in ASCII, with a capital first.
pub(crate) fn capitalized(words: &str) -> String {
    words[..1].to_uppercase() + &words[1..]
}
