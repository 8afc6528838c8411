//! The tiles: two floors, a wall for each way that rock can join, and a picture of each glyph.

use std::{collections::HashMap, sync::LazyLock};

use tumbledown_dungeon::Hazard;
use tumbledown_pictures::{Backdrop, Canvas, Coord, Paint, Path, Picture, Rect};
use tumbledown_plans::{Furniture, Spot, Square};

use super::storey::{SQUARE, Storey};
use crate::{
    area::AROUND,
    art::{
        glyph::{DoorKind, Glyph, Glyphs},
        palette::Palette,
        shapes::{block, disc, strokes},
    },
    scene::{TileFacts, Tileset},
};

const COLUMNS: u32 = 12;

static IDS: LazyLock<HashMap<PlanTile, usize>> =
    LazyLock::new(|| tiles().into_iter().zip(0..).collect());

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PlanTile {
    Flagstone,
    Earth,
    /// Whether it joins rock in each of the squares [`AROUND`] it.
    Wall([bool; 8]),
    /// With its quarter turns.
    Glyph(Glyph, u8),
}

impl PlanTile {
    /// Returns the wall for rock with these neighbours. A corner counts only between two sides of rock.
    fn wall(is_rock: [bool; 8]) -> Self {
        let joins = |index: usize| {
            is_rock[index]
                && (index.is_multiple_of(2) || is_rock[index - 1] && is_rock[(index + 1) % 8])
        };
        Self::Wall(std::array::from_fn(joins))
    }

    fn facts(self) -> TileFacts {
        let (kind, joins, shows) = match self {
            Self::Flagstone | Self::Earth => ("floor", None, None),
            Self::Wall(joins) => ("wall", Some(joins), None),
            Self::Glyph(glyph, turns) => (glyph.name(), None, Some((glyph, turns))),
        };
        // A door's collision shape is that of a shut one.
        let is_solid = joins.is_some()
            || matches!(
                shows,
                Some((Glyph::Pillar | Glyph::Stalagmite | Glyph::Door(_), _))
            );
        TileFacts {
            property: ("kind", kind),
            solid: Vec::from_iter(is_solid.then_some(Rect::new(0.0, 0.0, 1.0, 1.0))),
            joins: joins.filter(|joins| joins.contains(&true)),
            shows,
        }
    }
}

pub(super) fn tileset() -> Tileset {
    Tileset {
        name: "plan",
        layers: &["floor", "walls"],
        tiles: tiles().into_iter().map(PlanTile::facts).collect(),
        draw: |palette, _| picture(palette),
        backdrop: Backdrop::Clear,
        map_property: None,
    }
}

/// Returns the id of a square's tile in the layer of floors, which is 0, or in that of walls.
pub(super) fn at(storey: &Storey<'_>, layer: usize, spot: Spot) -> Option<usize> {
    let is_rock = |(east, south)| !storey.is_open(spot.x as i32 + east, spot.y as i32 + south);
    let tile = match (layer, storey.square(spot)) {
        (0, Square::Rock) => return None,
        (0, _) if storey.floor.is_natural(spot) => PlanTile::Earth,
        (0, _) => PlanTile::Flagstone,
        (_, Square::Rock) => PlanTile::wall(AROUND.map(is_rock)),
        _ => PlanTile::Glyph(storey.pillar(spot)?, 0),
    };
    Some(IDS[&tile])
}

/// Returns every tile, in the order of their ids.
fn tiles() -> Vec<PlanTile> {
    use Glyph::*;
    let patterns = (0..=u8::MAX)
        .rev()
        .map(|bits| std::array::from_fn(|index| bits >> index & 1 == 1));
    let walls = patterns
        .filter(|&joins| PlanTile::wall(joins) == PlanTile::Wall(joins))
        .map(PlanTile::Wall);
    let turning =
        |turns: u8| move |glyph| (0..turns).map(move |turns| PlanTile::Glyph(glyph, turns));
    let upright = [
        Pillar, Stalagmite, StairsUp, StairsDown, Key, Treasure, Arrows,
    ]
    .into_iter();
    let upright = upright.chain(self::Hazard::ALL.iter().copied().map(Glyph::Hazard));
    let furniture = self::Furniture::ALL.iter().copied().map(Glyph::Furniture);
    let doors = [DoorKind::Plain, DoorKind::Locked, DoorKind::Secret].map(Door);
    ([PlanTile::Flagstone, PlanTile::Earth]
        .into_iter()
        .chain(walls))
    .chain(doors.into_iter().flat_map(turning(2)))
    .chain(upright.flat_map(turning(1)))
    .chain(furniture.chain([Gate]).flat_map(turning(4)))
    .chain([Trap, Spawn].into_iter().flat_map(turning(1)))
    .collect()
}

pub(super) fn columns_and_rows() -> [u32; 2] {
    [COLUMNS, (IDS.len() as u32).div_ceil(COLUMNS)]
}

fn picture(palette: Palette) -> Picture {
    let [width, height] = columns_and_rows().map(|tiles| f64::from(tiles) * SQUARE);
    let mut canvas = Canvas::new(width, height, "");
    for (tile, id) in tiles().into_iter().zip(0..) {
        let middle =
            Coord::new(f64::from(id % COLUMNS) + 0.5, f64::from(id / COLUMNS) + 0.5) * SQUARE;
        let square = Rect::new(0.0, 0.0, 0.0, 0.0).grown(SQUARE / 2.0);
        canvas.group(middle, 1.0, |canvas| {
            canvas.clip(square, |canvas| draw(canvas, tile, palette))
        });
    }
    canvas.finish()
}

/// Draws a tile around the origin. Its ground reaches past its sides, so that it is opaque up to them.
fn draw(canvas: &mut Canvas, tile: PlanTile, palette: Palette) {
    let Palette { floor, ink, .. } = palette;
    let rock = palette.tint(palette.rock, floor.mix(ink, 0.2));
    let ground = block(-12.0, -12.0, 24.0, 24.0);
    let joint = Paint::line(floor.mix(rock, 0.8), 1.0);
    match tile {
        PlanTile::Flagstone => {
            canvas.path(&ground, Paint::fill(floor));
            canvas.path(&block(-10.0, -10.0, 20.0, 20.0), joint);
        }
        PlanTile::Earth => {
            canvas.path(&ground, Paint::fill(floor.mix(rock, 0.22)));
            for (x, y, radius) in [
                (-5.0, -4.0, 0.9),
                (4.0, -6.5, 0.5),
                (5.5, 3.5, 0.8),
                (-2.5, 6.0, 0.5),
            ] {
                canvas.path(&disc(x, y, radius), Paint::fill(rock));
            }
        }
        PlanTile::Wall(joins) => {
            canvas.path(&ground, Paint::fill(rock));
            let (mut face, mut shading) = (Path::new(), Path::new());
            let ticks = strokes(&[
                &[(-9.0, -7.0), (-6.0, -3.0)],
                &[(-4.0, -7.0), (-2.0, -4.4)],
                &[(1.0, -7.0), (4.0, -3.0)],
                &[(6.0, -7.0), (8.0, -4.4)],
            ]);
            let (edge, corner) = (block(-12.0, -12.0, 24.0, 5.0), block(7.0, -12.0, 5.0, 5.0));
            for (index, _) in (0_u8..).zip(joins).filter(|&(_, joins)| !joins) {
                let (turns, origin) = (index / 2, Coord::default());
                if index % 2 == 0 {
                    face.add(&edge.turned(turns), origin, 1.0);
                    shading.add(&ticks.turned(turns), origin, 1.0);
                } else {
                    face.add(&corner.turned(turns), origin, 1.0);
                }
            }
            canvas.path(&shading, Paint::line(palette.hatching, 0.8));
            canvas.path(&face, Paint::fill(ink));
        }
        PlanTile::Glyph(glyph, turns) => {
            if glyph == Glyph::Furniture(Furniture::Pool) {
                canvas.path(&ground, Paint::fill(palette.water().0));
            }
            let mut glyphs = Glyphs::default();
            glyphs.add(glyph, Coord::default(), 1.0, turns);
            glyphs.draw(canvas, palette, 1.0);
        }
    }
}
