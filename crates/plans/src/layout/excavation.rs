//! A floor while it is dug: its skeleton of corridors, and its doorways.

use tumbledown_dungeon::{Direction, Dungeon, Grid, Position};

use super::sizes::RoomSides;
use crate::{
    ground::Ground,
    network::{Mouth, RoomGraph, is_cave},
    room::{Room, RoomShape},
    square::{Bounds, Spot, Square},
};

/// A floor as it is dug, before anything is locked, hidden or put in it.
pub(crate) struct Excavation {
    pub(crate) ground: Ground,
    pub(super) grid: Grid,
    /// For each location, row by row, a square that is always floor.
    pub(super) anchors: Vec<Spot>,
    /// The shape and extent of each room.
    pub(crate) chambers: Vec<(RoomShape, Bounds)>,
    /// For each end of each passage, a square with rock on both sides, where a door can stand.
    pub(crate) doorways: Vec<[Spot; 2]>,
}

/// What the rooms of one floor are dug from.
pub(super) struct DigSite<'a> {
    pub(super) dungeon: &'a Dungeon,
    pub(super) network: &'a RoomGraph,
    /// The size that each room grows towards.
    pub(super) sizes: Vec<RoomSides>,
    /// The rooms, the largest first.
    pub(super) order: Vec<usize>,
}

impl Excavation {
    pub(crate) fn anchor(&self, position: Position) -> Spot {
        self.anchors[index_of(self.grid, position)]
    }

    /// Returns a room for each cave, with no words or contents yet.
    pub(crate) fn rooms(&self, network: &RoomGraph) -> Vec<Room> {
        let room =
            |((&cave, &(shape, bounds)), number): ((&Position, &(RoomShape, Bounds)), u32)| {
                let Spot { x, y } = self.anchor(cave);
                Room {
                    number,
                    row: Some(cave.row),
                    col: Some(cave.col),
                    x,
                    y,
                    shape,
                    bounds,
                    ..Room::default()
                }
            };
        network
            .caves
            .iter()
            .zip(&self.chambers)
            .zip(1..)
            .map(room)
            .collect()
    }

    /// Makes each square a block of `side` squares. A door would narrow its corridor, so it goes.
    pub(super) fn enlarged(mut self, side: u32) -> Self {
        let mut ground = Ground::solid(self.ground.width * side, self.ground.height * side);
        for spot in ground.bounds().spots() {
            let mut plot = self.ground.at(Spot::new(spot.x / side, spot.y / side));
            if plot.square == Square::Door
                || plot.square == Square::Pillar
                    && (spot.x % side, spot.y % side) != (side / 2, side / 2)
            {
                plot.square = Square::Floor;
            }
            *ground.at_mut(spot) = plot;
        }
        for spot in self
            .anchors
            .iter_mut()
            .chain(self.doorways.iter_mut().flatten())
        {
            *spot = Spot::new(spot.x * side + side / 2, spot.y * side + side / 2);
        }
        for (shape, _) in &mut self.chambers {
            if matches!(shape, RoomShape::Round | RoomShape::Octagon) {
                *shape = RoomShape::Rectangle;
            }
        }
        Self { ground, ..self }
    }

    pub(super) fn is_built(&self, room: usize) -> bool {
        self.chambers[room].0 != RoomShape::Cavern
    }

    /// Digs a corridor along every passage, and three squares by three of every room.
    pub(super) fn dig_skeleton(
        &mut self,
        site: &DigSite<'_>,
        is_natural: impl Fn(Position) -> bool,
    ) {
        for position in self.grid.positions() {
            let (anchor, natural) = (self.anchor(position), is_natural(position));
            for way in site.dungeon.exits(position).iter() {
                // Each end digs its own half, in its own manner.
                let length = self.corridor_length(position, way);
                let wraps = self.grid.is_on_edge(position, way);
                for step in 0..=if wraps { length } else { length / 2 } {
                    self.ground.dig(anchor.toward(way, step), 0, natural);
                }
                self.ground.at_mut(anchor).fixed = true;
            }
        }
        for (&cave, number) in site.network.caves.iter().zip(1..) {
            let (anchor, natural) = (self.anchor(cave), is_natural(cave));
            let core = Bounds::between(anchor.offset(-1, -1), anchor.offset(1, 1));
            for spot in core.spots() {
                self.ground.dig(spot, number, natural);
            }
            let shape = if natural {
                RoomShape::Cavern
            } else {
                RoomShape::Rectangle
            };
            self.chambers.push((shape, core));
        }
    }

    /// Counts the squares from a location's anchor to the next anchor, or to the edge if it wraps.
    pub(super) fn corridor_length(&self, position: Position, way: Direction) -> i32 {
        let anchor = self.anchor(position);
        let squares = match self.grid.neighbour(position, way) {
            Some(next) if !self.grid.is_on_edge(position, way) => {
                anchor.steps_to(self.anchor(next))
            }
            _ => match way {
                Direction::North => anchor.y,
                Direction::East => self.ground.width - 1 - anchor.x,
                Direction::South => self.ground.height - 1 - anchor.y,
                Direction::West => anchor.x,
            },
        };
        squares as i32
    }

    /// Finds the doorways once the built rooms stand, and keeps the rock beside them.
    pub(super) fn find_doorways(&mut self, site: &DigSite<'_>) {
        for &mouths in &site.network.passages {
            let built = mouths.map(|mouth| {
                let anchor = self.anchor(site.network.caves[mouth.room]);
                let outward = (1..).map(|step| anchor.toward(mouth.way, step));
                let mut outside = outward.filter(|&spot| self.ground.at(spot).room == 0);
                let doorway = outside.next().filter(|_| self.is_built(mouth.room));
                doorway.map(|spot| (spot, mouth.way))
            });
            let doorways = match built {
                [Some(one), Some(other)] => [one, other],
                [Some(only), None] | [None, Some(only)] => [only; 2],
                [None, None] => [(narrows(self, site, mouths), mouths[0].way); 2],
            };
            for (spot, way) in doorways {
                let beside = spot.beside();
                for kept in [
                    spot,
                    beside[(way as usize + 1) % 4],
                    beside[(way as usize + 3) % 4],
                ] {
                    self.ground.at_mut(kept).fixed = true;
                }
                self.ground.at_mut(spot).natural = built == [None; 2];
            }
            self.doorways.push(doorways.map(|(spot, _)| spot));
        }
    }
}

pub(super) fn index_of(grid: Grid, position: Position) -> usize {
    position.row as usize * grid.cols() as usize + position.col as usize
}

/// Returns the square at which a passage between two chambers stays one square wide.
fn narrows(excavation: &Excavation, site: &DigSite<'_>, mouths: [Mouth; 2]) -> Spot {
    let (grid, Mouth { room, way }) = (excavation.grid, mouths[0]);
    let cave = site.network.caves[room];
    let length = excavation.corridor_length(cave, way);
    let [near, far] = mouths.map(|mouth| {
        let size = site.sizes[mouth.room];
        [size.height, size.width][way as usize % 2]
    });
    let next = grid
        .neighbour(cave, way)
        .filter(|_| !grid.is_on_edge(cave, way));
    let steps = if next.is_some_and(|next| is_cave(site.dungeon, next)) {
        ((length * near + (near + far) / 2) / (near + far)).clamp(2, length - 2)
    } else {
        (near / 2 + 2).clamp(2, length - 1)
    };
    excavation.anchor(cave).toward(way, steps)
}
