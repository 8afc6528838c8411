//! The whole map as one picture, for SVG and PNG.

use tumbledown_dungeon::Grid;
use tumbledown_pictures::{Canvas, Paint, Picture, Point};

use crate::{
    drawing::{Map, Palette, Sheet, Terrain, Window},
    scene::Scene,
};

/// The narrowest picture that has room for the longest legend.
const NARROWEST: f64 = 800.0;

/// The measurements of the picture, in pixels. They depend on the grid alone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Poster {
    cell_size: f64,
    /// How much the lettering is enlarged, so that it can be read when the whole map is in view.
    zoom: f64,
    width: f64,
    height: f64,
}

impl Poster {
    /// Returns a cell size that keeps a small map on a screen, and a large one legible.
    pub(crate) fn suitable_cell_size(grid: Grid) -> u32 {
        (2_560 / grid.rows().max(grid.cols())).clamp(32, 144)
    }

    pub(crate) fn new(grid: Grid, cell_size: u32) -> Self {
        let cell_size = f64::from(cell_size);
        let [width, height] = [grid.cols(), grid.rows()].map(|count| f64::from(count) * cell_size);
        let zoom = (width / 900.0)
            .min(height / 300.0)
            .max(cell_size / 128.0)
            .clamp(1.0, 8.0);
        let (beside, above_and_below) = Sheet::SURROUND;
        Self {
            cell_size,
            zoom,
            width: (width + beside * zoom).max(NARROWEST * zoom).ceil(),
            height: (height + above_and_below * zoom).ceil(),
        }
    }

    /// Returns the width and height.
    pub(crate) fn pixels(self) -> [f64; 2] {
        [self.width, self.height]
    }

    pub(crate) fn draw(self, scene: Scene<'_>, palette: Palette) -> Picture {
        let (title, caption) = (scene.title(), scene.caption());
        let mut canvas = Canvas::new(self.width, self.height, &format!("{title}: {caption}"));
        canvas.rect(canvas.bounds(), Paint::fill(palette.paper));
        let sheet = Sheet {
            map: &Map::new(scene),
            window: &Window::whole(scene.grid()),
            terrain: Terrain::new(palette, self.cell_size, scene.grid().locations()),
            page_width: self.width / self.zoom,
            cell_size: self.cell_size / self.zoom,
        };
        canvas.group(Point::default(), self.zoom, |canvas| {
            sheet.draw(canvas, title, &caption);
        });
        canvas.finish()
    }
}
