//! A floor that has its squares and nothing in them, and turning it to lie under another.

use super::block::{DraftBlock, DraftSpot};
use crate::{
    floor::Floor,
    ground::Ground,
    square::{Spot, turned},
};

pub(crate) struct Shell {
    pub(crate) floor: Floor,
    pub(crate) locks: Vec<Bolt>,
    pub(crate) secret_doors: Vec<Spot>,
}

/// A lock whose key is still to be made.
pub(crate) struct Bolt {
    pub(crate) door: Spot,
    pub(crate) was_floor: Vec<Spot>,
    /// A square of the room that is to hold the key.
    pub(crate) holder: Spot,
}

/// Returns where `spot` is from `start`, after so many quarter turns clockwise about that.
fn turned_about(start: Spot, spot: Spot, turns: usize) -> DraftSpot {
    let offset = [
        spot.x as i32 - start.x as i32,
        spot.y as i32 - start.y as i32,
    ];
    (0..turns % 4).fold(offset, |[x, y], _| [-y, x])
}

impl Shell {
    pub(super) fn spot_turned(&self, spot: Spot, turns: usize) -> DraftSpot {
        turned_about(self.floor.start, spot, turns)
    }

    /// Returns what it would cover, measured from its start.
    pub(super) fn extent_turned(&self, turns: usize) -> DraftBlock {
        let extent = self.floor.extent();
        let corners = [
            Spot::new(extent.x, extent.y),
            Spot::new(extent.x + extent.width - 1, extent.y + extent.height - 1),
        ];
        let [one, other] = corners
            .map(|corner| self.spot_turned(corner, turns))
            .map(|cell| DraftBlock {
                low: cell,
                high: cell,
            });
        one.joined(other)
    }

    /// Turns it, lays it on ground of these `sides` with its start at `start`, and numbers its rooms.
    pub(super) fn laid(mut self, turns: usize, start: Spot, sides: [i32; 2]) -> Self {
        let (floor, mut ground) = (
            &mut self.floor,
            Ground::solid(sides[0] as u32, sides[1] as u32),
        );
        let old_start = floor.start;
        let moved = |spot| {
            let [east, south] = turned_about(old_start, spot, turns);
            start.offset(east, south)
        };
        for spot in floor
            .bounds()
            .spots()
            .filter(|&spot| !floor.ground.at(spot).is_rock())
        {
            *ground.at_mut(moved(spot)) = floor.ground.at(spot);
        }
        (floor.ground, floor.start, floor.end) = (ground, start, floor.end.map(moved));
        floor.gate = floor.gate.map(|way| turned(way, turns));
        for room in &mut floor.rooms {
            (room.area, room.facing) = (0, room.facing.map(|way| turned(way, turns)));
        }
        floor.number_as_explored();
        let bolts = self.locks.iter_mut().flat_map(|bolt| {
            [&mut bolt.door, &mut bolt.holder]
                .into_iter()
                .chain(&mut bolt.was_floor)
        });
        bolts
            .chain(&mut self.secret_doors)
            .for_each(|spot| *spot = moved(*spot));
        self
    }
}
