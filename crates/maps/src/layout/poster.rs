//! A whole floor as one picture, for SVG and PNG.

use tumbledown_pictures::{Canvas, Paint, Picture};

use super::sheet::{FOOT, HEADING, MARGIN, MapSheet, border};
use crate::{art::palette::Palette, scene::Scene, size::MapSize};

/// The narrowest picture that has room for the longest legend.
const NARROWEST: f64 = 790.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Poster {
    sheet: MapSheet,
    height: f64,
}

impl Poster {
    pub(crate) fn new(size: MapSize, cell_size: u32) -> Self {
        let cell_size = f64::from(cell_size);
        let (map, borders) = (size.frame.rect(cell_size), 2.0 * border(size));
        // The lettering grows, so that it can be read when the whole map is in view.
        let zoom = (map.width / 900.0)
            .min(map.height / 300.0)
            .max(cell_size / 128.0)
            .max(1.0);
        let page_width = (map.width + (2.0 * MARGIN + borders) * zoom)
            .max(NARROWEST * zoom)
            .ceil();
        Self {
            sheet: MapSheet {
                size,
                cell_size,
                page_width,
                zoom,
                numbers_caves: false,
            },
            height: (map.height + (1.6 * MARGIN + HEADING + borders + FOOT) * zoom).ceil(),
        }
    }

    /// Returns the width and height.
    pub(crate) fn pixels(self) -> [f64; 2] {
        [self.sheet.page_width, self.height]
    }

    /// Returns the left, top, width and height of the first cell, as shares of the picture's.
    pub(crate) fn first_cell(self) -> [f64; 4] {
        let (
            [width, height],
            MapSheet {
                size, cell_size, ..
            },
        ) = (self.pixels(), self.sheet);
        let (frame, before) = (self.sheet.whole(), size.frame.rect(cell_size));
        [
            (frame.x - before.x) / width,
            (frame.y - before.y) / height,
            cell_size / width,
            cell_size / height,
        ]
    }

    pub(crate) fn draw(self, scene: &Scene<'_>, palette: Palette) -> Picture {
        let title = format!("{}: {}", scene.heading(), scene.caption);
        let mut canvas = Canvas::new(self.sheet.page_width, self.height, &title);
        canvas.rect(canvas.bounds(), Paint::fill(palette.paper));
        self.sheet.draw(&mut canvas, scene, palette, &scene.caption);
        canvas.finish()
    }
}
