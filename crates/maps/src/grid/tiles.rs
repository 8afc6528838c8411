//! The sixteen tiles, one for each set of exits.

use tumbledown_dungeon::{Direction, Exits, Kind, Position, Wrap};
use tumbledown_pictures::{Backdrop, Canvas, Coord, Paint, Picture, Rect};

use super::{
    outline::{CELL, CaveOutline, MOUTH},
    painter::CavePainter,
};
use crate::{
    art::palette::Palette,
    scene::{TileFacts, Tileset},
};

/// The tiles along each side of the tileset.
pub(super) const COLUMNS: u32 = 4;

/// The share of a tile that is rock on each side of a cave.
const CAVE_WALL: f64 = 0.14;

pub(super) fn tileset(wrap: Wrap) -> Tileset {
    let tile = |exits: Exits| TileFacts {
        property: ("exits", exits.as_str()),
        solid: rock(exits),
        joins: None,
        shows: None,
    };
    Tileset {
        name: "dungeon",
        layers: &["floor"],
        tiles: (0..16).map(Exits::from_bits).map(tile).collect(),
        draw,
        backdrop: Backdrop::White,
        map_property: Some(("wrap", wrap.name())),
    }
}

/// Returns the rock along each side of a tile, with a gap at each exit.
fn rock(exits: Exits) -> Vec<Rect> {
    let jamb = 0.5 - MOUTH / CELL;
    let depth = match (exits.count(), Kind::of(exits)) {
        (0, _) => return vec![Rect::new(0.0, 0.0, 1.0, 1.0)],
        (_, Kind::Tunnel) => jamb,
        _ => CAVE_WALL,
    };
    let side = |way: Direction| {
        let stretches = match exits.contains(way) {
            true => vec![(0.0, jamb), (1.0 - jamb, jamb)],
            false => vec![(0.0, 1.0)],
        };
        stretches.into_iter().map(move |(from, length)| match way {
            Direction::North => Rect::new(from, 0.0, length, depth),
            Direction::East => Rect::new(1.0 - depth, from, depth, length),
            Direction::South => Rect::new(from, 1.0 - depth, length, depth),
            Direction::West => Rect::new(0.0, from, depth, length),
        })
    };
    Direction::ALL.into_iter().flat_map(side).collect()
}

fn draw(palette: Palette, tile_size: u32) -> Picture {
    let (side, painter) = (
        f64::from(COLUMNS) * CELL,
        CavePainter::new(palette, tile_size.into(), 16),
    );
    let mut canvas = Canvas::new(side, side, "");
    canvas.rect(canvas.bounds(), Paint::fill(painter.palette.rock));
    for (exits, id) in (0..16).map(Exits::from_bits).zip(0..) {
        let position = Position::new(id / COLUMNS, id % COLUMNS);
        let corner = Coord::new(position.col.into(), position.row.into()) * CELL;
        let outline = CaveOutline::new(position, exits, corner + Coord::new(CELL, CELL) * 0.5);
        let tile = Rect::new(corner.x, corner.y, CELL, CELL);
        canvas.clip(tile, |canvas| {
            painter.draw(canvas, [outline].into_iter(), &[])
        });
    }
    canvas.finish()
}
