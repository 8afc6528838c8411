//! The row of samples under a map.

use tumbledown_dungeon::{Exits, Position};
use tumbledown_pictures::{Canvas, Font, Paint, Path, Point, Rect};

use super::{
    map::{Map, wrap_label},
    outline::{CELL, Outline},
    palette::Palette,
    symbols::Stamps,
    terrain::Terrain,
};

pub(super) const HEIGHT: f64 = 52.0;
const SAMPLE: f64 = 32.0;

/// Draws a sample of everything that `map` shows, centred in `frame`.
pub(super) fn draw(canvas: &mut Canvas, frame: Rect, map: &Map<'_>, palette: Palette) {
    let count = (2 + usize::from(map.has_wraps()) + map.symbols.len()) as f64;
    let pitch = (frame.width / count).min(76.0);
    let mut x = frame.x + (frame.width - pitch * (count + 1.0)) / 2.0;
    let mut entry = |canvas: &mut Canvas, name: &str| {
        x += pitch;
        let label = name[..1].to_uppercase() + &name[1..];
        canvas.text(
            (x, frame.bottom() - 3.0),
            &label,
            Font::new(11.5, palette.ink).centered(),
        );
        Point::new(x, frame.y + SAMPLE / 2.0)
    };

    for (name, bits) in [("cave", 0b0010), ("tunnel", 0b0110)] {
        let center = entry(canvas, name);
        let sample = Outline::new(
            Position::new(0, 0),
            Exits::from_bits(bits),
            Point::default(),
        );
        let terrain = Terrain::new(palette, SAMPLE * 0.6, 1);
        canvas.group(center, SAMPLE / CELL, |canvas| {
            let swatch = Rect::new(0.0, 0.0, 0.0, 0.0).grown(CELL / 2.0);
            canvas.path(
                &Path::rounded(swatch, 14.0),
                Paint::fill(terrain.palette.rock),
            );
            terrain.draw(canvas, [sample].into_iter(), &[]);
        });
    }
    if map.has_wraps() {
        let center = entry(canvas, "A joins A");
        wrap_label(canvas, center, 11.0, "A", palette);
    }
    let mut stamps = Stamps::default();
    for &symbol in &map.symbols {
        stamps.add(symbol, entry(canvas, symbol.name()), 14.0);
    }
    stamps.draw(canvas, palette, 1.0);
}
