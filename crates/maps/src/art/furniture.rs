//! Furniture seen from above, within ten of the origin and with its back to the north.

use tumbledown_pictures::{Color, Paint, Path, Coord};
use tumbledown_plans::Furniture;

use super::{palette::Palette, shapes::{GlyphParts, block, disc, shape, strokes}};

fn star(points: u8, outer: f64, inner: f64) -> Path {
    Path::polygon((0..2 * points).map(|corner| {
        let (sin, cos) = (f64::from(corner) * std::f64::consts::PI / f64::from(points)).sin_cos();
        Coord::new(sin, cos) * if corner % 2 == 0 { outer } else { inner }
    }))
}

/// Returns copies of `path`, each with its place and its scale.
fn several(path: &Path, places: &[(f64, f64, f64)]) -> Path {
    let mut copies = Path::new();
    for &(x, y, scale) in places {
        copies.add(path, (x, y), scale);
    }
    copies
}

pub(super) fn parts(furniture: Furniture, palette: Palette, line: f64) -> GlyphParts {
    let ink = palette.ink.mix(palette.floor, 0.15);
    let tint = |rgb| palette.tint(Color::hex(rgb), palette.floor);
    let lined = |color| Paint::fill(color).outlined(ink, line);
    let (stone, wood, pale) = (lined(tint(0xe4dcc8)), lined(tint(0xe6cfa3)), lined(palette.floor));
    let (pen, fine, solid) = (Paint::line(ink, line), Paint::line(ink, line * 0.6), Paint::fill(ink));
    let unit = disc(0.0, 0.0, 1.0);
    match furniture {
        Furniture::Altar => vec![
            (block(-9.5, -8.0, 19.0, 14.5), pale),
            (block(-7.5, -6.5, 15.0, 9.0), stone),
            (block(-2.4, -6.5, 4.8, 11.0), lined(tint(0xc98f7c))),
            (several(&unit, &[(-5.0, -2.0, 1.0), (5.0, -2.0, 1.0)]), solid),
        ],
        Furniture::Throne => vec![
            (block(-9.0, -8.5, 18.0, 17.0), pale),
            (block(-5.8, -7.0, 11.6, 11.5), stone),
            (block(-3.2, -3.8, 6.4, 8.3), lined(tint(0xc98f7c))),
        ],
        Furniture::Anvil => vec![
            (disc(0.0, 0.0, 6.4), wood),
            (shape(&[(-7.5, -2.8), (3.0, -2.8), (9.0, 0.0), (3.0, 2.8), (-7.5, 2.8)]), solid),
        ],
        Furniture::Statues => vec![(disc(0.0, 0.0, 6.4), stone), (star(5, 5.8, 2.3), solid)],
        Furniture::Tombs => vec![
            (shape(&[(-3.2, -8.0), (3.2, -8.0), (5.4, -3.4), (3.0, 9.0), (-3.0, 9.0), (-5.4, -3.4)]), stone),
            (strokes(&[&[(0.0, -5.4), (0.0, 4.4)], &[(-2.4, -2.6), (2.4, -2.6)]]), pen),
        ],
        Furniture::Beds => vec![
            (block(-5.0, -8.0, 10.0, 17.0), pale),
            (block(-5.0, -2.0, 10.0, 11.0), wood),
            (block(-3.0, -6.4, 6.0, 2.8), fine),
        ],
        Furniture::Shelves => vec![
            (block(-9.4, -8.4, 18.8, 6.0), wood),
            (several(&strokes(&[&[(0.0, -8.0), (0.0, -4.0)]]), &[-7.0, -5.2, -3.4, 0.6, 2.4, 5.2, 7.0].map(|x| (x, 0.0, 1.0))), fine),
        ],
        Furniture::Barrels => vec![
            (disc(0.0, 0.0, 6.2), wood),
            (disc(0.0, 0.0, 4.6), fine),
            (strokes(&[&[(-1.6, -4.3), (-1.6, 4.3)], &[(1.6, -4.3), (1.6, 4.3)]]), fine),
        ],
        Furniture::Crates => vec![
            (block(-6.2, -6.2, 12.4, 12.4), wood),
            (block(-4.4, -4.4, 8.8, 8.8), fine),
            (strokes(&[&[(-4.4, 3.0), (3.0, -4.4)], &[(-3.0, 4.4), (4.4, -3.0)]]), fine),
        ],
        Furniture::Braziers => vec![
            (star(4, 7.6, 3.0), solid),
            (disc(0.0, 0.0, 4.8), stone),
            (star(7, 3.7, 1.8), Paint::fill(palette.tint(Color::hex(0xd9730d), ink))),
        ],
        // The top covers the ends of its neighbours' outlines, so that a row makes one long table.
        Furniture::Table => vec![
            (several(&unit, &[(-5.0, -7.2, 2.1), (5.0, -7.2, 2.1), (-5.0, 7.2, 2.1), (5.0, 7.2, 2.1)]), wood),
            (block(-10.0, -4.2, 20.0, 8.4), Paint::line(ink, 2.0 * line)),
            (block(-10.1, -4.2, 20.2, 8.4), Paint::fill(tint(0xe6cfa3))),
            (strokes(&[&[(-8.0, -1.4), (3.0, -1.4)], &[(-2.0, 1.5), (8.0, 1.5)]]), fine),
        ],
        Furniture::Well => vec![
            (disc(0.0, 0.0, 8.6), stone),
            (strokes(&[&[(-8.6, 0.0), (8.6, 0.0)], &[(0.0, -8.6), (0.0, 8.6)], &[(-6.0, -6.0), (6.0, 6.0)], &[(-6.0, 6.0), (6.0, -6.0)]]), fine),
            (disc(0.0, 0.0, 5.4), lined(palette.water().1)),
        ],
        Furniture::Pool => {
            let mut ripple = Path::line([(-4.0, 0.0)]);
            ripple.curve_to((-2.0, 2.2), (0.0, 0.0)).curve_to((2.0, 2.2), (4.0, 0.0));
            vec![(ripple, Paint::line(palette.water().1, line * 0.8))]
        }
        Furniture::Rubble => {
            let stones = [(-3.0, -2.4, 3.6), (4.0, 2.6, 2.5), (-2.6, 4.8, 1.7), (4.2, -4.4, 1.3), (-7.0, 2.4, 0.8)];
            vec![(several(&shape(&[(-1.0, -0.4), (-0.1, -1.0), (0.9, -0.6), (1.0, 0.5), (-0.5, 0.9)]), &stones), stone)]
        }
        Furniture::Bones => vec![
            (strokes(&[&[(-6.0, 5.5), (3.0, 2.5)], &[(-4.5, 1.0), (1.0, 7.0)]]), Paint::line(ink, line * 1.3)),
            (shape(&[(0.2, -5.0), (1.4, -7.0), (4.2, -7.0), (5.6, -5.0), (5.4, -2.8), (4.4, -2.2), (4.2, -0.6), (1.6, -0.6), (1.4, -2.2), (0.4, -2.8)]), pale),
            (several(&unit, &[(1.8, -4.0, 0.8), (4.0, -4.0, 0.8)]), solid),
        ],
        Furniture::Mushrooms => {
            let mut cap = Path::line([(-1.0, 0.1)]);
            cap.curve_to((-0.9, -0.9), (0.0, -0.9)).curve_to((0.9, -0.9), (1.0, 0.1)).close();
            let places = [(-2.8, -2.0, 4.2), (4.0, 3.0, 2.9)];
            vec![(several(&block(-0.25, 0.0, 0.5, 1.1), &places), pale), (several(&cap, &places), lined(tint(0xd9a98c)))]
        }
        Furniture::Crystals => vec![
            (shape(&[(-1.5, 6.0), (-6.0, 1.5), (-6.8, -2.4), (-3.0, -1.0), (0.0, 4.0), (3.4, -0.4), (7.0, -1.0), (6.0, 2.6), (1.5, 6.0)]), lined(tint(0xcfc4e6))),
            (shape(&[(-1.6, 6.0), (-2.6, -4.0), (0.0, -7.6), (2.6, -4.0), (1.6, 6.0)]), lined(tint(0xe2daf2))),
            (strokes(&[&[(0.0, -7.6), (0.0, 6.0)]]), fine),
        ],
        _ => vec![(block(-5.0, -5.0, 10.0, 10.0), stone)],
    }
}
