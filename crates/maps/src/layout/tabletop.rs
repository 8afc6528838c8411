//! The image of a virtual tabletop: exactly the map's cells, with nothing round them.

use std::ops::RangeInclusive;

use tumbledown_pictures::{Canvas, Coord, Picture};

use super::wraps;
use crate::{
    art::palette::Palette,
    limits::{Excess, in_pixels},
    options::ExportOptions,
    scene::{Brush, Scene},
    size::MapSize,
};

/// Foundry loads no scene with fewer, and its importer takes the most for granted.
pub(crate) const PIXELS_PER_SQUARE: RangeInclusive<u32> = 20..=100;

/// Returns a cell size that gives each square whole pixels.
pub(crate) fn fit(options: &ExportOptions, size: MapSize) -> Result<u32, Excess> {
    let (area, squares) = (size.area, size.squares(options.squares));
    let pixels = |each: u32| {
        [area.width, area.height].map(|cells| f64::from(cells) * f64::from(each * squares))
    };
    let asked = options.cell_size.map(|cell_size| cell_size / squares);
    Ok(in_pixels(asked, PIXELS_PER_SQUARE, pixels)? * squares)
}

pub(crate) fn draw(scene: &Scene<'_>, palette: Palette, cell_size: u32) -> Picture {
    let (area, cell_size, corner) = (scene.size.area, f64::from(cell_size), Coord::default());
    let (whole, brush) = (
        area.rect(cell_size),
        Brush {
            palette,
            cell_size,
            rim: 0.0,
            numbers_caves: false,
        },
    );
    let mut canvas = Canvas::new(whole.width, whole.height, "");
    scene.terrain.draw(&mut canvas, area, corner, brush);
    // A tunnel is about a fifth of its location wide, and a corridor a whole square.
    let passage = cell_size / f64::from(scene.size.squares(5));
    wraps::label(
        &mut canvas,
        scene,
        (area, corner),
        brush,
        -0.5 * passage,
        0.4 * passage,
    );
    canvas.finish()
}
