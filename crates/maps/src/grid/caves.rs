//! A dungeon as a scene.

use std::{cell::OnceCell, collections::BTreeSet, iter};

use tumbledown_dungeon::{Direction, Dungeon, Exits, Feature, Grid, Kind, Position};
use tumbledown_pictures::{Canvas, Coord, Paint};
use tumbledown_plans::{Spot, Square};

use super::{
    contents,
    outline::{CELL, CaveOutline},
    painter::{BATCH, CavePainter},
    sight_lines, tiles,
};
use crate::{
    area::{Area, middle_of},
    art::glyph::{Glyph, Glyphs},
    keyed::KeyedRoom,
    scene::{
        Brush, Connection, Crossing, Lazily, Marker, MarkerLayer, Particulars, Scene, Sight,
        Terrain, Tileset, Vertex, Wall,
    },
    size::{CellKind, CellSizes, MapSize},
};

struct Caves<'a> {
    dungeon: &'a Dungeon,
    sight: Sight,
    wraps: Vec<Crossing>,
    /// The caves in the order of their numbers, which is row by row.
    numbered: OnceCell<Vec<Position>>,
}

impl From<Grid> for MapSize {
    fn from(grid: Grid) -> Self {
        Self {
            cell: CellKind::Location,
            area: Area::new(0, 0, grid.cols() as i32, grid.rows() as i32),
            frame: Area::new(0, 0, grid.cols() as i32, grid.rows() as i32),
            floors: 1,
            locations: grid.locations(),
            tileset: [tiles::COLUMNS; 2],
            suits: CellSizes {
                poster: (2_560 / grid.rows().max(grid.cols())).clamp(32, 144),
                coarsest: 8,
                tile: 64,
                overview: 5.0,
                legible: 40.0,
                upright: 40.0,
                comfortable: 40.0,
                ample: 96.0,
            },
        }
    }
}

pub(crate) fn scene(dungeon: &Dungeon, sight: Sight) -> Scene<'_> {
    let (grid, seed) = (dungeon.grid(), sight.shows(dungeon.seed()));
    let size = format!("{} × {} dungeon", grid.rows(), grid.cols());
    let northern = (0..grid.cols()).map(|col| (Position::new(0, col), Direction::North, col));
    let western = (0..grid.rows()).map(|row| (Position::new(row, 0), Direction::West, row));
    let wraps = northern
        .chain(western)
        .filter(|&(at, way, _)| dungeon.exits(at).contains(way));
    let wraps = wraps.map(|(_, way, index)| Crossing {
        way,
        along: f64::from(index) + 0.5,
    });
    Scene {
        sight,
        size: grid.into(),
        floor: 1,
        title: dungeon.title(),
        caption: seed
            .map(|seed| format!("{size}, seed {seed}"))
            .unwrap_or(size),
        seed: seed.map(|seed| seed.as_str()),
        hook: "",
        creatures: Vec::new(),
        credit: None,
        notes: sight.shows(dungeon.notes()).unwrap_or_default(),
        terrain: Box::new(Caves {
            dungeon,
            sight,
            wraps: wraps.collect(),
            numbered: OnceCell::new(),
        }),
    }
}

impl Caves<'_> {
    /// Outside the grid there are none.
    fn exits(&self, spot: Spot) -> Exits {
        let here = self.dungeon.location(position(spot));
        here.map_or(Exits::from_bits(0), |here| here.exits())
    }

    fn cells(&self) -> Area {
        MapSize::from(self.dungeon.grid()).area
    }

    fn is_cave(&self, spot: Spot) -> bool {
        let exits = self.exits(spot);
        exits.count() > 0 && Kind::of(exits) == Kind::Cave
    }

    fn number(&self, spot: Spot) -> Option<u32> {
        let caves = || self.cells().spots().filter(|&spot| self.is_cave(spot));
        let numbered = self
            .numbered
            .get_or_init(|| caves().map(position).collect());
        Some(numbered.binary_search(&position(spot)).ok()? as u32 + 1)
    }

    /// Returns what is in sight at one location. Only the start is no secret.
    fn things(&self, spot: Spot) -> impl Iterator<Item = Marker<'_>> {
        let found = self.dungeon.location(position(spot)).map(|here| {
            let (gems, arrows) = (here.treasure(), here.arrows());
            let gems = (!gems.is_empty()).then_some(Particulars::Gems(gems));
            let arrows = (arrows > 0).then_some(Particulars::Arrows(arrows));
            [
                here.is_start()
                    .then_some((Feature::Start, Glyph::Start, None)),
                here.is_end().then_some((Feature::End, Glyph::End, None)),
                here.hazard()
                    .map(|kind| (Feature::Hazard(kind), Glyph::Hazard(kind), None)),
                gems.map(|_| (Feature::Treasure, Glyph::Treasure, gems)),
                arrows.map(|_| (Feature::Arrows, Glyph::Arrows, arrows)),
            ]
        });
        let found = found.unwrap_or_default().into_iter().flatten();
        let shown =
            found.filter(|&(_, glyph, _)| self.sight == Sight::Master || glyph == Glyph::Start);
        shown.map(move |(thing, glyph, particulars)| Marker {
            name: self
                .sight
                .shows(self.dungeon.name_of(thing, position(spot))),
            particulars,
            ..Marker::new(spot, glyph, 0)
        })
    }

    /// Shapes a location of `window`, whose corner is the origin. A passage that leaves it crosses the `rim`.
    fn outline(&self, spot: Spot, window: Area, rim: f64) -> CaveOutline {
        let center = (middle_of(spot) - Coord::new(window.x.into(), window.y.into())) * CELL;
        let mut outline = CaveOutline::new(position(spot), self.exits(spot), center);
        for (way, (east, south)) in
            Direction::ALL
                .into_iter()
                .zip([(0, -1), (1, 0), (0, 1), (-1, 0)])
        {
            if !window.holds(spot.offset(east, south)) {
                outline.prolong(way, rim);
            }
        }
        outline
    }
}

impl Terrain for Caves<'_> {
    fn square(&self, spot: Spot) -> Square {
        match self.exits(spot).count() {
            0 => Square::Rock,
            _ => Square::Floor,
        }
    }

    fn markers(&self, layer: MarkerLayer) -> Lazily<'_, Marker<'_>> {
        match layer {
            MarkerLayer::Things => {
                Box::new(self.cells().spots().flat_map(|spot| self.things(spot)))
            }
            MarkerLayer::Furniture | MarkerLayer::Doors => Box::new(iter::empty()),
        }
    }

    fn rooms(&self) -> Vec<KeyedRoom> {
        Vec::new()
    }

    fn vertices(&self) -> Lazily<'_, Vertex<'_>> {
        let mut numbers = 1..;
        Box::new(self.cells().spots().map(move |spot| Vertex {
            position: position(spot),
            spot,
            kind: Some(Kind::of(self.exits(spot))),
            number: self.is_cave(spot).then(|| numbers.next()).flatten(),
            name: None,
            things: self.things(spot).collect(),
        }))
    }

    fn connections(&self) -> Lazily<'_, Connection> {
        let grid = self.dungeon.grid();
        let onward = grid
            .positions()
            .flat_map(|at| [(at, Direction::East), (at, Direction::South)]);
        let open = onward.filter(|&(at, way)| self.dungeon.exits(at).contains(way));
        Box::new(open.filter_map(move |(at, way)| {
            Some(Connection {
                ends: [at, grid.neighbour(at, way)?],
                door: None,
                wraps: grid.is_on_edge(at, way),
            })
        }))
    }

    fn wraps(&self) -> &[Crossing] {
        &self.wraps
    }

    fn walls(&self, shortest: f64) -> Vec<Wall> {
        let cells = self.cells();
        let outlines = cells.spots().map(|spot| self.outline(spot, cells, 0.0));
        sight_lines::walls(outlines, shortest * CELL)
    }

    fn tileset(&self) -> Tileset {
        tiles::tileset(self.dungeon.grid().wrap())
    }

    fn tile(&self, _: usize, spot: Spot) -> Option<usize> {
        Some(self.dungeon.exits(position(spot)).bits().into())
    }

    fn legend(&self) -> Vec<(Glyph, &'static str)> {
        let things = self
            .markers(MarkerLayer::Things)
            .flat_map(|thing| thing.glyphs());
        let shown = BTreeSet::from_iter(things.chain([Glyph::Cave, Glyph::Tunnel]));
        shown
            .into_iter()
            .map(|glyph| (glyph, glyph.name()))
            .collect()
    }

    fn draw(&self, canvas: &mut Canvas, window: Area, corner: Coord, brush: Brush) {
        let painter = CavePainter::new(
            brush.palette,
            brush.cell_size,
            self.dungeon.grid().locations(),
        );
        let (palette, scale) = (painter.palette, brush.cell_size / CELL);
        let (rim, spots) = (brush.rim / scale, Vec::from_iter(window.spots()));
        let outline = |&spot: &Spot| self.outline(spot, window, rim);
        let things = spots.iter().flat_map(|&spot| self.things(spot));
        let ends = things.filter_map(|end| {
            end.glyph
                .beacon()
                .map(|color| (outline(&end.spot).center, color))
        });
        let ends = Vec::from_iter(ends);
        let draw = |canvas: &mut Canvas| {
            painter.draw(canvas, spots.iter().map(outline), &ends);
            for batch in spots.chunks(8 * BATCH) {
                let mut glyphs = Glyphs::default();
                for spot in batch {
                    let symbols =
                        Vec::from_iter(self.things(*spot).flat_map(|thing| thing.glyphs()));
                    let number = brush.numbers_caves.then(|| self.number(*spot)).flatten();
                    if number.is_some() || !symbols.is_empty() {
                        contents::furnish(
                            canvas,
                            &mut glyphs,
                            &outline(spot),
                            number,
                            &symbols,
                            palette,
                        );
                    }
                }
                glyphs.draw(canvas, palette, 1.3);
            }
        };
        canvas.group(corner, scale, |canvas| {
            let frame = Area {
                x: 0,
                y: 0,
                ..window
            }
            .rect(CELL)
            .grown(rim);
            canvas.rect(frame, Paint::fill(palette.rock));
            // Hatching outgrows a rim only on paper, where a clip costs no second set of pixels.
            match rim > 0.0 && rim < 9.0 {
                true => canvas.clip(frame, draw),
                false => draw(canvas),
            }
        });
    }
}

fn position(spot: Spot) -> Position {
    Position::new(spot.y, spot.x)
}
