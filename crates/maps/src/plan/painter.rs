//! A floor's rock, floor and walls, painted in layers.

use std::collections::HashSet;

use tumbledown_pictures::{Canvas, Color, Coord, Paint, Path};
use tumbledown_plans::{Furniture, RoomShape, Spot, Square};

use super::{
    storey::{SQUARE, Storey, center},
    walls::{Corner, shores, walls},
};
use crate::{
    area::Area,
    art::{
        noise::roughness,
        palette::Palette,
        pattern::{PITCH, patch_at},
    },
};

/// The squares along a side of the pieces that are painted one by one. Renderers slow down on very
/// long paths.
const PIECE: i32 = 128;

/// Where a wall's shadow falls.
const SHADOW: Coord = Coord::new(4.4, 4.4);

/// How floors and walls are painted at one scale.
#[derive(Clone, Copy, Debug)]
pub(super) struct FloorPainter {
    pub(super) palette: Palette,
    /// The length in the drawing that makes one pixel.
    pub(super) pixel: f64,
    pen_work: bool,
}

impl FloorPainter {
    /// Pen work needs a square of this many pixels to be seen.
    const CLOSE: f64 = 5.5;

    /// Pen work makes a file several times larger, which is too much past this many squares.
    const FEW: u64 = 120_000;

    /// Suits the painting to a floor that covers `area`, at `square_size` pixels to the square.
    pub(super) fn new(palette: Palette, square_size: f64, area: Area) -> Self {
        let pen_work = square_size >= Self::CLOSE && area.count() <= Self::FEW;
        Self {
            palette,
            pixel: SQUARE / square_size,
            pen_work,
        }
    }

    /// Returns the colour of the rock that is far from any wall.
    fn deep_rock(self) -> Color {
        let Palette {
            rock, floor, ink, ..
        } = self.palette;
        match (self.palette.tinted, self.pen_work) {
            (true, true) => rock.mix(floor, 0.5),
            (true, false) => rock,
            (false, true) => floor,
            (false, false) => floor.mix(ink, 0.14),
        }
    }

    pub(super) fn paint(self, canvas: &mut Canvas, storey: &Storey<'_>, area: Area) {
        for piece in area.pieces(PIECE, PIECE) {
            // Each piece covers a little of those before it, so that no seam shows.
            let frame = piece.grown(1).within(area).rect(SQUARE);
            canvas.clip(frame, |canvas| {
                canvas.rect(frame.grown(SQUARE), Paint::fill(self.deep_rock()));
                self.paint_piece(canvas, storey, piece.grown(2));
            });
        }
    }

    fn paint_piece(self, canvas: &mut Canvas, storey: &Storey<'_>, area: Area) {
        let (palette, tinted) = (self.palette, self.palette.tinted);
        let (rock, hatching, floor, ink) =
            (palette.rock, palette.hatching, palette.floor, palette.ink);
        let walls = walls(storey, area.grown(3));
        let outline = outline(&walls);
        if self.pen_work {
            let band = if tinted { rock } else { floor.mix(ink, 0.07) };
            canvas.path(&outline, Paint::line(band, 1.25 * SQUARE));
            let pen = palette.tint(hatching, ink.mix(floor, 0.15));
            canvas.path(&hatch(storey, area), Paint::line(pen, 0.85));
        }
        canvas.path(&outline, Paint::fill(floor));
        let shade = |share: f64| match tinted {
            true => floor.mix(rock.mix(hatching, 0.25), share),
            false => floor.mix(ink, share * 0.36),
        };
        if self.pen_work {
            canvas.path(&shadows(&walls), Paint::fill(shade(0.36)));
        }
        self.paint_water(canvas, storey, area);
        if self.pixel < SQUARE / 3.0 {
            let line = Paint::line(shade(0.72), (0.4 * self.pixel).max(0.55));
            canvas.path(&grid(storey, area), line.flat_ends());
        }
        if self.pen_work {
            canvas.path(
                &wear(storey, area),
                Paint::line(shade(1.0).mix(ink, 0.3), 0.55),
            );
        }
        canvas.path(
            &outline,
            Paint::line(ink, (0.9 * self.pixel).clamp(3.2, 7.0)),
        );
    }

    fn paint_water(self, canvas: &mut Canvas, storey: &Storey<'_>, area: Area) {
        let area = area.grown(3);
        let pieces = storey.floor.furniture();
        let pools =
            pieces.filter(|piece| piece.furniture == Furniture::Pool && area.holds(piece.spot()));
        let wet: HashSet<_> = pools.map(|piece| piece.spot()).collect();
        if !wet.is_empty() {
            let shores = shores(area, |x, y| wet.contains(&Spot::new(x as u32, y as u32)));
            let (water, shore) = self.palette.water();
            canvas.path(&outline(&shores), Paint::fill(water).outlined(shore, 0.9));
        }
    }
}

fn outline(loops: &[Vec<Corner>]) -> Path {
    let mut path = Path::new();
    for corners in loops {
        for corner in corners {
            path.line_to(corner.at);
        }
        path.close();
    }
    path
}

/// Returns the shadows of the walls that stand between the floor and a light in the north-west.
fn shadows(walls: &[Vec<Corner>]) -> Path {
    let mut path = Path::new();
    for corners in walls {
        let points: Vec<_> = corners
            .iter()
            .chain(corners.first())
            .map(|corner| corner.at)
            .collect();
        let casts = |from: &Coord, to: &Coord| to.x - from.x > to.y - from.y;
        for run in points.chunk_by(casts).filter(|run| run.len() > 1) {
            for point in run
                .iter()
                .copied()
                .chain(run.iter().rev().map(|&point| point + SHADOW))
            {
                path.line_to(point);
            }
            path.close();
        }
    }
    path
}

/// Returns the strokes in the rock along the walls. The floor is drawn over any that stray onto it.
fn hatch(storey: &Storey<'_>, area: Area) -> Path {
    let patches = |squares: i32| (f64::from(squares) * SQUARE / PITCH) as i32;
    let mut path = Path::new();
    for row in patches(area.y)..=patches(area.y + area.height) {
        for col in patches(area.x)..=patches(area.x + area.width) {
            let (site, strokes) = patch_at(row, col);
            if is_by_a_wall(storey, site, 13.5 + 3.5 * roughness(col, row, 0).x) {
                for [from, to] in strokes {
                    path.move_to(from).line_to(to);
                }
            }
        }
    }
    path
}

/// Returns whether `point` is within `reach` of an open square, and in the rock or near it.
fn is_by_a_wall(storey: &Storey<'_>, point: Coord, reach: f64) -> bool {
    let [x, y] = [point.x, point.y].map(|length| (length / SQUARE).floor() as i32);
    let (mut near_floor, mut near_rock) = (false, false);
    for (x, y) in Area::new(x - 1, y - 1, 3, 3).squares() {
        let gap = |length: f64, index: i32| {
            ((length - (f64::from(index) + 0.5) * SQUARE).abs() - SQUARE / 2.0).max(0.0)
        };
        let distance = Coord::new(gap(point.x, x), gap(point.y, y)).distance(Coord::default());
        if storey.is_open(x, y) {
            near_floor |= distance < reach;
        } else {
            near_rock |= distance < 5.0;
        }
    }
    near_floor && near_rock
}

/// Returns the lines between the open squares.
fn grid(storey: &Storey<'_>, area: Area) -> Path {
    let is_slanted = |(x, y): (i32, i32)| {
        let room = storey.floor.room_at(Spot::new(x as u32, y as u32));
        room.is_some_and(|room| room.shape() == RoomShape::Octagon)
    };
    let parts = |one: (i32, i32), other: (i32, i32)| {
        let [this, that] = [one, other].map(|(x, y)| storey.is_open(x, y));
        this && that || this != that && (is_slanted(one) || is_slanted(other))
    };
    let mut path = Path::new();
    let (columns, rows) = (area.x..=area.x + area.width, area.y..=area.y + area.height);
    for (lines, steps, is_upright) in [
        (rows.clone(), columns.clone(), false),
        (columns, rows, true),
    ] {
        let square = |line, step| {
            if is_upright {
                (line, step)
            } else {
                (step, line)
            }
        };
        let corner = |(x, y): (i32, i32)| Coord::new(x.into(), y.into()) * SQUARE;
        for line in lines {
            let mut start = None;
            for step in steps.clone() {
                if step < *steps.end() && parts(square(line, step), square(line - 1, step)) {
                    start.get_or_insert(step);
                } else if let Some(start) = start.take() {
                    path.move_to(corner(square(line, start)))
                        .line_to(corner(square(line, step)));
                }
            }
        }
    }
    path
}

/// Returns the cracks in paved floors, and the grit on natural ones.
fn wear(storey: &Storey<'_>, area: Area) -> Path {
    let mut path = Path::new();
    for spot in area
        .spots()
        .filter(|&spot| storey.floor.square(spot) == Square::Floor)
    {
        let (x, y) = (spot.x as i32, spot.y as i32);
        let (luck, nudge) = (roughness(x, y, 8).x, |salt| roughness(x, y, salt));
        if storey.floor.is_natural(spot) && luck > 0.45 {
            let heap = center(spot) + nudge(9) * 3.0;
            for salt in 10..if luck > 0.8 { 13 } else { 11 } {
                let (stone, size) = (heap + nudge(salt) * 4.0, 0.3 + nudge(salt + 3).x.abs());
                let corners = [(-1.0, -0.6), (0.4, -1.0), (1.1, 0.4), (-0.4, 0.9)];
                path.add(&Path::polygon(corners), stone, size);
            }
        } else if luck > 0.92 {
            let toward = Coord::new(nudge(9).x.signum(), nudge(9).y.signum());
            let along =
                |share: f64, salt| center(spot) + toward * (7.0 * share) + nudge(salt) * 2.0;
            path.move_to(center(spot) + Coord::new(toward.x * 10.0, toward.y * 5.0));
            path.line_to(along(0.7, 10))
                .line_to(along(0.4, 11))
                .line_to(along(-0.1, 12));
            path.move_to(along(0.7, 10))
                .line_to(along(0.9, 13) - Coord::new(toward.x * 5.0, 0.0));
        }
    }
    path
}
