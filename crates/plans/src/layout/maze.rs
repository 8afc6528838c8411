//! The plain maze: a square block for each location, and a gap in the wall for each passage.

use tumbledown_dungeon::{Direction, Dungeon, Position};

use super::excavation::Excavation;
use crate::{
    ground::Ground,
    network::RoomGraph,
    room::RoomShape,
    square::{Bounds, Spot},
};

pub(super) fn dig(
    mut ground: Ground,
    dungeon: &Dungeon,
    network: &RoomGraph,
    corridor: u32,
) -> Excavation {
    let (grid, last) = (dungeon.grid(), corridor as i32 - 1);
    let corner = |at: Position| Spot::new(at.col * (corridor + 1) + 1, at.row * (corridor + 1) + 1);
    let block = |corner: Spot| Bounds::between(corner, corner.offset(last, last));
    let anchor = |position| corner(position).offset(last / 2, last / 2);
    for position in grid.positions() {
        for way in dungeon.exits(position).iter() {
            let blocks = [corner(position), corner(position).toward(way, 1)].map(block);
            for spot in blocks.into_iter().flat_map(Bounds::spots) {
                ground.dig(spot, 0, false);
            }
        }
    }
    let chambers = network.caves.iter().zip(1..).map(|(&cave, number)| {
        for spot in block(corner(cave)).spots() {
            ground.dig(spot, number, false);
        }
        ground.at_mut(anchor(cave)).fixed = true;
        (RoomShape::Junction, block(corner(cave)))
    });
    let chambers = chambers.collect();
    let doorways = network.passages.iter().map(|mouths| {
        mouths.map(|mouth| {
            let to_wall = match mouth.way {
                Direction::North | Direction::West => last / 2,
                Direction::East | Direction::South => last - last / 2,
            };
            anchor(network.caves[mouth.room]).toward(mouth.way, to_wall + 1)
        })
    });
    Excavation {
        ground,
        grid,
        anchors: grid.positions().map(anchor).collect(),
        chambers,
        doorways: doorways.collect(),
    }
}
