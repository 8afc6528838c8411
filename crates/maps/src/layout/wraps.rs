//! Matching letters on the two ends of each passage that wraps.

use tumbledown_dungeon::Direction;
use tumbledown_pictures::{Canvas, Coord};

use crate::{
    area::Area,
    art::lettering::{letters, wrap_label},
    scene::{Brush, Crossing, Scene},
};

/// Labels the ends that are in `window`, which is drawn at `corner`, `beyond` the edge of the map.
pub(super) fn label(
    canvas: &mut Canvas,
    scene: &Scene<'_>,
    (window, corner): (Area, Coord),
    brush: Brush,
    beyond: f64,
    radius: f64,
) {
    let (map, shown) = (scene.size.area.rect(1.0), window.rect(1.0));
    for (index, &Crossing { way, along }) in scene.terrain.wraps().iter().enumerate() {
        let ends = match way {
            Direction::North => [
                ((along, 0.0), (0.0, -1.0)),
                ((along, map.height), (0.0, 1.0)),
            ],
            _ => [
                ((0.0, along), (-1.0, 0.0)),
                ((map.width, along), (1.0, 0.0)),
            ],
        };
        for (end, outward) in ends {
            let (end, outward) = (Coord::from(end), Coord::from(outward));
            let last_cell = end - outward * 0.5;
            if window.contains(last_cell.x as i32, last_cell.y as i32) {
                let at = corner + (end - Coord::new(shown.x, shown.y)) * brush.cell_size;
                wrap_label(
                    canvas,
                    at + outward * beyond,
                    radius,
                    &letters(index),
                    brush.palette,
                );
            }
        }
    }
}
