//! Built rooms: rectangles that grow until they meet a neighbour, and are then cut to a shape.

use tumbledown_dice::Stream;
use tumbledown_dungeon::{Direction, Exits};

use super::{
    excavation::{DigSite, Excavation},
    sizes::RoomSides,
};
use crate::{
    chance::PlanDraws,
    ground::Ground,
    network::RoomGraph,
    room::RoomShape,
    square::{Bounds, Spot, Square},
};

/// The size that the great hall grows towards, and the least area that will do for it.
const GREAT_HALL: RoomSides = RoomSides {
    width: 11,
    height: 11,
};
const GREAT_HALL_AREA: u32 = 72;

/// Doorways no further apart than this share one door.
const SHORT_PASSAGE: u32 = 3;

/// Grows every built room, the largest first.
pub(super) fn build(excavation: &mut Excavation, site: &DigSite<'_>, stream: &mut Stream) {
    let mut rooms = site.order.clone();
    rooms.retain(|&room| excavation.is_built(room));
    let footing = |excavation: &Excavation, room: usize| {
        let cave = site.network.caves[room];
        Footing {
            anchor: excavation.anchor(cave),
            exits: site.dungeon.exits(cave),
            reach: [1; 4],
        }
    };
    // The smallest room stays a closet, whatever space it has.
    let candidates = &rooms[..rooms.len().saturating_sub(1)];
    let great_hall = candidates.iter().enumerate().find_map(|(rank, &room)| {
        let hall = footing(excavation, room).grown(&excavation.ground, GREAT_HALL, stream);
        let Bounds { width, height, .. } = hall.bounds();
        (width * height >= GREAT_HALL_AREA).then_some((rank, hall))
    });
    if let Some((rank, hall)) = great_hall {
        let room = rooms.remove(rank);
        hall.dig(excavation, room, RoomShape::Rectangle, |_| true);
        hall.raise_colonnade(&mut excavation.ground);
    }
    for room in rooms {
        footing(excavation, room).build(excavation, room, site.sizes[room], stream);
    }
}

/// Hangs a door in every passage that leaves a built room, and often one at each end.
pub(super) fn hang_doors(excavation: &mut Excavation, network: &RoomGraph, stream: &mut Stream) {
    for (passage, mouths) in network.passages.iter().enumerate() {
        if mouths.iter().any(|mouth| excavation.is_built(mouth.room)) {
            let mut doorways = excavation.doorways[passage];
            stream.shuffle(&mut doorways);
            let both = doorways[0].steps_to(doorways[1]) > SHORT_PASSAGE && stream.percent(55);
            for &doorway in &doorways[..1 + usize::from(both)] {
                excavation.ground.at_mut(doorway).square = Square::Door;
            }
        }
    }
}

/// The rectangle that a room may fill.
#[derive(Clone, Copy)]
struct Footing {
    anchor: Spot,
    exits: Exits,
    /// The squares from the anchor to each wall, clockwise from north.
    reach: [i32; 4],
}

impl Footing {
    fn bounds(self) -> Bounds {
        let [north, east, south, west] = self.reach;
        Bounds::between(
            self.anchor.offset(-west, -north),
            self.anchor.offset(east, south),
        )
    }

    /// Returns whether a wall can move out by a square, and still have rock behind it everywhere
    /// but at the room's own corridor.
    fn can_grow(self, ground: &Ground, way: Direction) -> bool {
        let side = way as usize;
        let behind = self.anchor.toward(way, self.reach[side] + 2);
        let along = Direction::ALL[(side + 1) % 4];
        let (left, right) = (self.reach[(side + 3) % 4], self.reach[(side + 1) % 4]);
        ground.is_inside(behind, 1)
            && (-left - 1..=right + 1).all(|step| {
                let plot = ground.at(behind.toward(along, step));
                let is_doorway = step == 0 && self.exits.contains(way);
                plot.is_rock() || is_doorway && plot.room == 0 && !plot.fixed
            })
    }

    fn grown(mut self, ground: &Ground, size: RoomSides, stream: &mut Stream) -> Self {
        let mut growing = Direction::ALL.to_vec();
        while !growing.is_empty() {
            let index = stream.index(growing.len());
            let (way, side) = (growing[index], growing[index] as usize);
            let wanted = [size.height, size.width][side % 2];
            if self.reach[side] + self.reach[(side + 2) % 4] + 1 < wanted
                && self.can_grow(ground, way)
            {
                self.reach[side] += 1;
            } else {
                growing.swap_remove(index);
            }
        }
        self
    }

    /// Grows equally on every side, so that corridors meet a round room square on.
    fn grown_evenly(mut self, ground: &Ground, radius: i32) -> Self {
        while self.reach[0] < radius {
            let mut larger = self;
            for way in Direction::ALL {
                if !larger.can_grow(ground, way) {
                    return self;
                }
                larger.reach[way as usize] += 1;
            }
            self = larger;
        }
        self
    }

    fn build(self, excavation: &mut Excavation, room: usize, size: RoomSides, stream: &mut Stream) {
        if size.width == size.height && size.width >= 5 && stream.percent(75) {
            let even = self.grown_evenly(&excavation.ground, size.width / 2);
            if even.reach[0] >= 2 {
                return even.build_centered(excavation, room, stream);
            }
        }
        let footing = self.grown(&excavation.ground, size, stream);
        let Bounds { width, height, .. } = footing.bounds();
        let (short, long) = (width.min(height), width.max(height));
        let half = |side: u32| (side - 1) / 2;
        let (shape, corners, cut) = match stream.up_to(9) {
            0..=2 if short >= 4 && long >= 5 => {
                (RoomShape::Ell, 1, (half(width + 1), half(height + 1)))
            }
            3 | 4 if short >= 5 && long >= 6 => (RoomShape::Octagon, 4, (short / 3, short / 3)),
            5 if short >= 5 && long >= 7 => (RoomShape::Cross, 4, (width / 4, height / 4)),
            6 | 7 if short >= 5 => (RoomShape::Tee, 2, (width / 4, height / 3)),
            _ => (RoomShape::Rectangle, 0, (0, 0)),
        };
        let first = stream.index(4);
        let turns = (first..first + 4).map(|first| Notches {
            bounds: footing.bounds(),
            corners: std::array::from_fn(|corner| (corner + 8 - first) % 4 < corners),
            size: cut,
            slanted: shape == RoomShape::Octagon,
        });
        let mut fitting = turns.filter(|notches| footing.allows(notches));
        match fitting.next() {
            Some(notches) => footing.dig(excavation, room, shape, |spot| !notches.contains(spot)),
            None => footing.dig(excavation, room, RoomShape::Rectangle, |_| true),
        }
        let is_regular = !matches!(excavation.chambers[room].0, RoomShape::Ell | RoomShape::Tee);
        if is_regular && short >= 5 && long >= 7 && stream.percent(45) {
            footing.raise_colonnade(&mut excavation.ground);
        }
    }

    /// Builds a round or eight-sided room on the anchor.
    fn build_centered(self, excavation: &mut Excavation, room: usize, stream: &mut Stream) {
        let (anchor, radius) = (self.anchor, self.reach[0] as u32);
        let from_anchor = |spot: Spot| (spot.x.abs_diff(anchor.x), spot.y.abs_diff(anchor.y));
        if stream.percent(75) {
            self.dig(excavation, room, RoomShape::Round, |spot| {
                let (x, y) = from_anchor(spot);
                x * x + y * y < radius * radius + radius
            });
        } else {
            self.dig(excavation, room, RoomShape::Octagon, |spot| {
                let (x, y) = from_anchor(spot);
                x + y <= radius + radius / 2
            });
        }
        if radius >= 3 && stream.percent(60) {
            let out = radius as i32 - 2;
            for (east, south) in [(-out, -out), (out, -out), (out, out), (-out, out)] {
                excavation.ground.raise_pillar(anchor.offset(east, south));
            }
        }
    }

    /// Returns whether `notches` keep clear of the anchor and of the ways from it to each door.
    fn allows(self, notches: &Notches) -> bool {
        let aisle = |way: Direction| {
            (0..=self.reach[way as usize]).map(move |step| self.anchor.toward(way, step))
        };
        let mut aisles = self.exits.iter().flat_map(aisle);
        aisles.all(|spot| !spot.around().iter().any(|&near| notches.contains(near)))
    }

    fn dig(
        self,
        excavation: &mut Excavation,
        room: usize,
        shape: RoomShape,
        is_floor: impl Fn(Spot) -> bool,
    ) {
        for spot in self.bounds().spots().filter(|&spot| is_floor(spot)) {
            excavation.ground.dig(spot, room as u32 + 1, false);
        }
        excavation.chambers[room] = (shape, self.bounds());
    }

    /// Raises a row of pillars along each long wall, the same from either end.
    fn raise_colonnade(self, ground: &mut Ground) {
        let Bounds {
            x,
            y,
            width,
            height,
        } = self.bounds();
        let (long, short) = (width.max(height), width.min(height));
        let inset = if short >= 9 { 2 } else { 1 };
        for step in (inset..long.div_ceil(2))
            .step_by(2)
            .filter(|step| 2 * step + 2 != long)
        {
            for along in [step, long - 1 - step] {
                for across in [inset, short - 1 - inset] {
                    ground.raise_pillar(if width >= height {
                        Spot::new(x + along, y + across)
                    } else {
                        Spot::new(x + across, y + along)
                    });
                }
            }
        }
    }
}

/// The corners that are cut from a rectangle.
struct Notches {
    bounds: Bounds,
    /// Clockwise from the north-west.
    corners: [bool; 4],
    size: (u32, u32),
    /// Whether each is a triangle, and not a rectangle.
    slanted: bool,
}

impl Notches {
    fn contains(&self, spot: Spot) -> bool {
        let Bounds {
            x,
            y,
            width,
            height,
        } = self.bounds;
        if !self.bounds.contains(spot) {
            return false;
        }
        let (west, north) = (spot.x - x, spot.y - y);
        let (east, south) = (width - 1 - west, height - 1 - north);
        let from_corners = [(west, north), (east, north), (east, south), (west, south)];
        let mut corners = from_corners.into_iter().zip(self.corners);
        corners.any(|((across, down), cut)| {
            let slant = if self.slanted { down } else { 0 };
            cut && across + slant < self.size.0 && down < self.size.1
        })
    }
}
