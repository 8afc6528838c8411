//! Rock, floors and walls, painted in layers.

use tumbledown_pictures::{Canvas, Color, Coord, Paint, Path};

use super::{
    hatching,
    outline::{CELL, CaveOutline},
};
use crate::art::palette::Palette;

/// The locations that share a path. Renderers slow down on very long ones, and on very many.
pub(super) const BATCH: usize = 128;

/// The radius of the colour around a marked cave.
const GLOW: f64 = 61.0;

/// How floors and walls are painted at one scale.
#[derive(Clone, Copy, Debug)]
pub(super) struct CavePainter {
    pub(super) palette: Palette,
    wall: f64,
    pen_work: bool,
}

impl CavePainter {
    /// Pen work needs a cell of this many pixels to be seen.
    const CLOSE: f64 = 36.0;

    /// Pen work makes a file several times larger, which is too much past this many locations.
    const FEW: u64 = 5_000;

    /// Suits the painting to `locations` that each measure `cell_size` pixels.
    pub(super) fn new(mut palette: Palette, cell_size: f64, locations: u64) -> Self {
        let pen_work = cell_size >= Self::CLOSE && locations <= Self::FEW;
        if !pen_work && !palette.tinted {
            // With no hatching, something else has to tell the rock from the floor.
            palette.rock = palette.floor.mix(palette.ink, 0.09);
        }
        Self {
            palette,
            wall: (0.8 * CELL / cell_size).max(3.0),
            pen_work,
        }
    }

    /// Paints `outlines` on rock that is already there, and colours the rock around the `marked`
    /// caves so that they can be found at a glance.
    pub(super) fn draw(
        self,
        canvas: &mut Canvas,
        outlines: impl Iterator<Item = CaveOutline> + Clone,
        marked: &[(Coord, Color)],
    ) {
        let (palette, tinted) = (self.palette, self.palette.tinted);
        let (rock, hatching, floor, ink) =
            (palette.rock, palette.hatching, palette.floor, palette.ink);
        let layer = |canvas: &mut Canvas, paint: Paint, shape: fn(&CaveOutline, &mut Path)| {
            let mut outlines = outlines.clone().peekable();
            while outlines.peek().is_some() {
                let mut path = Path::new();
                outlines
                    .by_ref()
                    .take(BATCH)
                    .for_each(|outline| shape(&outline, &mut path));
                canvas.path(&path, paint);
            }
        };

        if self.pen_work && tinted {
            layer(
                canvas,
                Paint::line(rock.mix(hatching, 0.2), 19.0).flat_ends(),
                walls,
            );
        }
        for &(center, color) in marked {
            let color = if tinted { color } else { rock.mix(ink, 0.3) };
            for ring in (1..=12).map(f64::from) {
                let (radius, strength) = (GLOW - 1.3 * ring, ring / 13.0);
                canvas.path(
                    &Path::ellipse(center, radius, radius),
                    Paint::fill(rock.mix(color, strength)),
                );
            }
        }
        if self.pen_work {
            layer(canvas, Paint::line(hatching, 0.9), hatching::hatch);
        }
        layer(canvas, Paint::fill(floor), CaveOutline::floor);
        if self.pen_work && tinted {
            layer(canvas, Paint::line(floor.mix(rock, 0.5), 4.0), shadows);
            let stone = Paint::fill(floor.mix(rock, 0.6)).outlined(rock.mix(hatching, 0.4), 0.5);
            layer(canvas, stone, hatching::pebbles);
        }
        layer(canvas, Paint::line(ink, self.wall), walls);
    }
}

fn walls(outline: &CaveOutline, path: &mut Path) {
    outline.walls().iter().for_each(|wall| wall.trace(path));
}

fn shadows(outline: &CaveOutline, path: &mut Path) {
    outline
        .walls()
        .iter()
        .for_each(|wall| wall.inset(2.0).trace(path));
}
