//! A map on a page: a heading, a frame, rulers or a scale, and a legend.

use tumbledown_pictures::{Canvas, Coord, Font, Paint, Path, Rect};

use super::wraps;
use crate::{
    area::{Area, middle_of},
    art::{
        glyph::Glyphs,
        lettering::{capitalized, centered_text, wrap_label},
        palette::Palette,
        shapes::block,
    },
    scene::{Brush, MarkerLayer, Scene, Sight},
    size::{CellKind, MapSize},
};

pub(crate) const MARGIN: f64 = 36.0;
pub(super) const HEADING: f64 = 56.0;
pub(super) const FOOT: f64 = 46.0;

/// The room at the left of the foot for the scale.
const SCALE: f64 = 150.0;

/// The most rock between the outermost locations and the frame.
const RIM: f64 = 12.0;

/// The radius of the rings around the start and the end of a map that would lose them.
const RING: f64 = 13.0;

/// Returns the room around the framed cells. A grid's holds its rim, its wraps' labels and its rulers.
pub(super) fn border(size: MapSize) -> f64 {
    if size.cell == CellKind::Location {
        42.0
    } else {
        0.0
    }
}

/// The measurements of a map on a page of a given width.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MapSheet {
    pub(crate) size: MapSize,
    pub(crate) cell_size: f64,
    pub(crate) page_width: f64,
    /// How much everything but the map is enlarged.
    pub(crate) zoom: f64,
    pub(crate) numbers_caves: bool,
}

impl MapSheet {
    /// Returns where the framed cells of the whole floor lie, under a heading.
    pub(crate) fn whole(self) -> Rect {
        self.place(self.size.frame, (MARGIN + HEADING) * self.zoom)
    }

    /// Draws the whole floor with its heading and its foot, and returns where that ends.
    pub(crate) fn draw(
        self,
        canvas: &mut Canvas,
        scene: &Scene<'_>,
        palette: Palette,
        caption: &str,
    ) -> f64 {
        self.map(
            canvas,
            scene,
            palette,
            self.size.frame,
            (MARGIN + HEADING) * self.zoom,
        );
        let top = self.whole().bottom() / self.zoom + border(self.size) / 2.0;
        canvas.group(Coord::default(), self.zoom, |canvas| {
            self.heading(canvas, palette, scene.heading(), caption);
            if self.size.cell == CellKind::Square {
                compass(
                    canvas,
                    palette,
                    Coord::new(self.right() - 16.0, MARGIN + 28.0),
                );
                scale(
                    canvas,
                    palette,
                    Coord::new(MARGIN, top + 17.0),
                    self.cell_size / self.zoom,
                );
            }
            self.legend(canvas, scene, palette, top + 19.0);
        });
        (top + FOOT) * self.zoom
    }

    /// Draws `window` in a frame, in the middle of the page and from `top` down.
    pub(crate) fn map(
        self,
        canvas: &mut Canvas,
        scene: &Scene<'_>,
        palette: Palette,
        window: Area,
        top: f64,
    ) {
        let Self {
            cell_size,
            zoom,
            numbers_caves,
            ..
        } = self;
        let (cells, is_grid) = (
            self.place(window, top),
            self.size.cell == CellKind::Location,
        );
        let rim = if is_grid {
            (0.12 * cell_size).clamp(4.0 * zoom, RIM * zoom)
        } else {
            0.0
        };
        let (corner, brush) = (
            Coord::new(cells.x, cells.y),
            Brush {
                palette,
                cell_size,
                rim,
                numbers_caves,
            },
        );
        scene.terrain.draw(canvas, window, corner, brush);
        canvas.rect(cells.grown(rim), Paint::line(palette.ink, 0.6 * zoom));
        canvas.rect(
            cells.grown(rim + 2.6 * zoom),
            Paint::line(palette.ink, 1.4 * zoom),
        );

        if cell_size / zoom < if is_grid { RING } else { 4.0 } {
            let origin = corner - Coord::new(window.x.into(), window.y.into()) * cell_size;
            let things = scene.terrain.markers(MarkerLayer::Things);
            for thing in things.filter(|thing| window.holds(thing.spot)) {
                if let Some(color) = thing.glyph.beacon() {
                    let (middle, radius) =
                        (origin + middle_of(thing.spot) * cell_size, RING * zoom);
                    let line = Paint::line(palette.tint(color, palette.ink), radius / 5.0);
                    canvas.path(&Path::ellipse(middle, radius, radius), line);
                }
            }
        }
        let radius = (0.45 * cell_size).min(10.0 * zoom);
        wraps::label(
            canvas,
            scene,
            (window, corner),
            brush,
            rim + 0.8 * radius,
            radius,
        );
        if is_grid {
            let gap = if scene.terrain.wraps().is_empty() {
                8.0
            } else {
                21.0
            };
            self.rulers(canvas, palette, window, cells, rim + gap * zoom);
        } else if scene.sight == Sight::Master && scene.size.frame != scene.size.area.grown(1) {
            // An edit names a square by these. They stand in the rock inside the frame.
            self.rulers(canvas, palette, window, cells, -14.0 * zoom);
        }
    }

    fn place(self, window: Area, top: f64) -> Rect {
        let Rect { width, height, .. } = window.rect(self.cell_size);
        let (left, top) = (
            (self.page_width - width) / 2.0,
            top + border(self.size) * self.zoom,
        );
        Rect::new(left.round(), top.round(), width, height)
    }

    fn right(self) -> f64 {
        self.page_width / self.zoom - MARGIN
    }

    fn heading(self, canvas: &mut Canvas, palette: Palette, title: &str, caption: &str) {
        let room = self.right() - MARGIN - 50.0;
        let size = (room / Font::new(1.0, palette.ink).bold().width(title)).clamp(15.0, 27.0);
        let (large, small) = (
            Font::new(size, palette.ink).bold(),
            Font::new(11.5, palette.faded),
        );
        canvas.text(
            (MARGIN, MARGIN + 22.0),
            &large.fit(title, room + 1.0),
            large,
        );
        canvas.text((MARGIN, MARGIN + 41.0), &small.fit(caption, room), small);
    }

    /// Numbers the rows and columns of `window`, `gap` away from its `cells`: all of them if there is room.
    fn rulers(self, canvas: &mut Canvas, palette: Palette, window: Area, cells: Rect, gap: f64) {
        let font = Font::new(
            if gap < 0.0 { 8.0 } else { 10.5 } * self.zoom,
            palette.faded,
        );
        let ends = [window.x + window.width, window.y + window.height];
        let room = font.width(&ends[0].max(ends[1]).to_string()) + 10.0 * self.zoom;
        let fits =
            |&every: &i32| f64::from(every) * self.cell_size >= room && (gap > 0.0 || every >= 5);
        let every = [1, 2, 5, 10, 20].into_iter().find(fits).unwrap_or(50);
        let shown = |first: i32, end: i32| {
            let indices = (first + 2 * i32::from(gap < 0.0)..end - i32::from(gap < 0.0))
                .filter(move |index| index % every == 0);
            indices.map(move |index| {
                (
                    index.to_string(),
                    (f64::from(index - first) + 0.5) * self.cell_size,
                )
            })
        };
        for (col, across) in shown(window.x, ends[0]) {
            let at = Coord::new(cells.x + across, cells.y - gap - 4.0 * self.zoom);
            centered_text(canvas, at, &col, font);
        }
        for (row, down) in shown(window.y, ends[1]) {
            let at = (cells.x - gap, cells.y + down + font.cap_height() / 2.0);
            canvas.text(at, &row, font.right_aligned());
        }
    }

    /// Draws a sample of everything that the floor shows, from the right.
    fn legend(self, canvas: &mut Canvas, scene: &Scene<'_>, palette: Palette, y: f64) {
        let (shown, has_wraps) = (scene.terrain.legend(), !scene.terrain.wraps().is_empty());
        let count = (shown.len() + usize::from(has_wraps)) as f64;
        let pitch = ((self.right() - MARGIN - SCALE) / count).min(56.0);
        let mut x = self.right() - pitch * (count + 0.4);
        let mut entry = |canvas: &mut Canvas, label: &str| {
            x += pitch;
            canvas.text(
                (x, y + 22.0),
                &capitalized(label),
                Font::new(9.5, palette.ink).centered(),
            );
            Coord::new(x, y)
        };
        let mut glyphs = Glyphs::default();
        for (glyph, label) in shown {
            glyphs.add(glyph, entry(canvas, label), 0.95, 0);
        }
        glyphs.draw(canvas, palette, 0.85);
        if has_wraps {
            let at = entry(canvas, "A joins A");
            wrap_label(canvas, at, 8.0, "A", palette);
        }
    }
}

fn compass(canvas: &mut Canvas, Palette { ink, paper, .. }: Palette, middle: Coord) {
    const NEEDLE: f64 = 16.0;
    canvas.path(&Path::ellipse(middle, 10.0, 10.0), Paint::line(ink, 0.6));
    for (side, color) in [(3.4, ink), (-3.4, paper)] {
        let half = Path::polygon([(0.0, 0.0), (0.0, -NEEDLE), (side, -3.4)]);
        let mut rose = Path::new();
        for turns in 0..4 {
            rose.add(&half.turned(turns), middle, 1.0);
        }
        canvas.path(&rose, Paint::fill(color).outlined(ink, 0.6));
    }
    let font = Font::new(10.0, ink).bold().centered();
    canvas.text((middle.x, middle.y - NEEDLE - 3.0), "N", font);
}

/// Draws a bar of a round number of feet, for squares that measure `square`.
fn scale(canvas: &mut Canvas, palette: Palette, corner: Coord, square: f64) {
    let Palette { ink, paper, .. } = palette;
    let fits = |&squares: &u32| f64::from(squares) * square <= SCALE - 40.0;
    let lengths = [2_000, 1_000, 400, 200, 100, 40, 20, 10, 4, 2];
    let squares = lengths.into_iter().find(fits).unwrap_or(1);
    let parts = if squares == 10 { 5 } else { squares.min(4) };
    let length = f64::from(squares) * square;
    for part in 0..parts {
        let (width, color) = (length / f64::from(parts), [ink, paper][part as usize % 2]);
        let stripe = block(corner.x + width * f64::from(part), corner.y, width, 4.5);
        canvas.path(&stripe, Paint::fill(color).outlined(ink, 0.7));
    }
    let (bold, faded) = (Font::new(9.5, ink).bold(), Font::new(9.5, palette.faded));
    let feet = format!("{} ft", 5 * squares);
    canvas.text(corner + Coord::new(length + 5.0, 5.6), &feet, bold);
    canvas.text(
        corner + Coord::new(0.0, 24.0),
        "One square is 5 feet",
        faded,
    );
}
