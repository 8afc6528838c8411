//! Digging a draft out of the rock.

use std::cmp::Reverse;

use tumbledown_dice::Stream;
use tumbledown_dungeon::Direction;

use super::{
    block::{DraftBlock, DraftSpot, axis},
    brief::{Allotment, Brief},
    chamber::{Chamber, Form},
    draft::{FloorDraft, Hallway},
    joining::Joints,
    shell::{Bolt, Shell},
};
use crate::{
    chance::{Hills, PlanDraws},
    floor::Floor,
    ground::{Ground, Plot},
    layout::caverns::can_change,
    room::{LinkKind, Room},
    square::{Spot, Square},
};

struct Quarry {
    ground: Ground,
    /// The part of the draft that the ground covers.
    whole: DraftBlock,
    is_wide: bool,
}

/// Returns `None` if the boss's room is not the largest, or over a fifth of the floor is corridor.
pub(super) fn carve(
    draft: &FloorDraft<'_>,
    joints: &Joints<'_>,
    brief: &Brief<'_>,
    allotment: &Allotment<'_>,
    stream: &mut Stream,
) -> Option<Shell> {
    let blocks = draft.chambers.iter().map(|chamber| chamber.block);
    let whole = blocks.reduce(DraftBlock::joined)?.grown(5);
    let [width, height] = whole.sides().map(|side| side as u32);
    let mut quarry = Quarry {
        ground: Ground::solid(width, height),
        whole,
        is_wide: brief.corridor > 1,
    };
    draft
        .chambers
        .iter()
        .zip(1..)
        .for_each(|(chamber, number)| quarry.dig_room(chamber, number));

    let (mut bolts, mut secret_doors) = (Vec::new(), Vec::new());
    for &(hallway, kind) in &joints.dug {
        let [near, far] = quarry.dig_hallway(
            hallway,
            hallway.rooms.map(|room| draft.chambers[room].is_natural),
        );
        match kind {
            LinkKind::Secret => {
                quarry.ground.fit_door(near, Square::SecretDoor);
                secret_doors.push(near);
            }
            LinkKind::Locked => {
                // A handout shows a plain door wherever masons would have hung one.
                if !quarry.is_wide && !quarry.ground.at(far).natural {
                    quarry.ground.at_mut(far).square = Square::Door;
                }
                bolts.push((far, quarry.ground.fit_door(far, Square::LockedDoor)));
            }
            _ => quarry.hang_doors(hallway, [near, far]),
        }
    }
    let softness = Hills::new(stream, 3);
    for (chamber, number) in draft
        .chambers
        .iter()
        .zip(1..)
        .filter(|(chamber, _)| chamber.is_natural)
    {
        quarry.erode(chamber, number, softness, stream);
    }

    let last = allotment.axis - 1;
    let [start, end] = [(0, Direction::West), (last, draft.chambers[last].facing)]
        .map(|(room, way)| quarry.furthest(&draft.chambers[room], room as u32 + 1, way));
    let holder =
        |&room: &usize| quarry.furthest(&draft.chambers[room], room as u32 + 1, Direction::North);
    let locks = bolts
        .into_iter()
        .zip(joints.holders.iter().map(holder))
        .map(|((door, was_floor), holder)| Bolt {
            door,
            was_floor,
            holder,
        })
        .collect();
    let room = |(chamber, number): (&Chamber<'_>, u32)| Room {
        number,
        shape: chamber.shape(),
        facing: (!chamber.is_natural).then_some(chamber.facing),
        role: chamber.role.map(str::to_owned),
        ..Room::default()
    };
    let mut floor = Floor::new(
        quarry.ground,
        draft.chambers.iter().zip(1..).map(room).collect(),
        start,
        None,
    );
    floor.end = Some(end);
    floor.gate = (allotment.floor == 1 && floor.square(start.offset(-1, 0)) == Square::Rock)
        .then_some(Direction::West);
    floor.measure();

    let corridors = floor
        .bounds()
        .spots()
        .filter(|&spot| floor.ground.at(spot).is_corridor())
        .count() as u32;
    let is_drawn = |room: usize| matches!(draft.chambers[room].footprint.0, Form::Drawn(_));
    let is_dwarfed = |(index, room): (usize, &Room)| {
        index == last || is_drawn(index) || is_drawn(last) || room.area < floor.rooms[last].area
    };
    let is_sound = 4 * corridors <= floor.rooms.iter().map(|room| room.area).sum()
        && (!allotment.has_boss || floor.rooms.iter().enumerate().all(is_dwarfed));
    is_sound.then_some(Shell {
        floor,
        locks,
        secret_doors,
    })
}

impl Quarry {
    fn spot(&self, [x, y]: DraftSpot) -> Spot {
        Spot::new(
            (x - self.whole.low[0]) as u32,
            (y - self.whole.low[1]) as u32,
        )
    }

    fn dig_room(&mut self, chamber: &Chamber<'_>, number: u32) {
        let is_drawn = matches!(chamber.footprint.0, Form::Drawn(_));
        for cell in chamber
            .block
            .cells()
            .filter(|&cell| chamber.at(cell) != Square::Rock)
        {
            let (spot, square) = (
                self.spot(cell),
                if self.is_wide && !is_drawn {
                    Square::Floor
                } else {
                    chamber.at(cell)
                },
            );
            *self.ground.at_mut(spot) = Plot {
                square,
                natural: chamber.is_natural,
                fixed: false,
                room: number,
            };
        }
    }

    /// Digs a hallway, and returns where a door could stand at each end. A cavern takes over its part
    /// of a straight one, for erosion to widen, and leaves only a neck.
    fn dig_hallway(&mut self, hallway: &Hallway, is_natural: [bool; 2]) -> [Spot; 2] {
        let [near, far] = hallway.doorways;
        let along = usize::from(near[1] != far[1]);
        let neck = match is_natural {
            _ if hallway.legs.len() > 1 => None,
            [true, true] => Some(near[along].midpoint(far[along])),
            [true, false] => Some(far[along]),
            [false, true] => Some(near[along]),
            [false, false] => None,
        };
        let neck = neck.filter(|_| hallway.length > 1);
        for cell in hallway.legs.iter().flat_map(|leg| leg.cells()) {
            let side = neck
                .filter(|&neck| cell[along] != neck)
                .map(|neck| usize::from((cell[along] - neck) * (far[along] - near[along]) > 0));
            let spot = self.spot(cell);
            self.ground.dig(
                spot,
                side.map_or(0, |side| hallway.rooms[side] as u32 + 1),
                side.is_some() || is_natural == [true; 2],
            );
        }
        hallway.doorways.map(|mut doorway| {
            doorway[along] = neck.unwrap_or(doorway[along]);
            self.spot(doorway)
        })
    }

    /// Hangs a door at one end of most built hallways, and at both ends of some long ones.
    fn hang_doors(&mut self, hallway: &Hallway, doorways: [Spot; 2]) {
        let ends: &[usize] = match hallway.luck {
            _ if self.is_wide || self.ground.at(doorways[0]).natural => &[],
            ..20 => &[],
            20..55 if hallway.length >= 3 => &[0, 1],
            luck => &[luck % 2],
        };
        ends.iter()
            .for_each(|&end| self.ground.at_mut(doorways[end]).square = Square::Door);
    }

    /// Wears a rectangle to a ragged oval, by steps that neither join nor part anything.
    fn erode(&mut self, chamber: &Chamber<'_>, number: u32, softness: Hills, stream: &mut Stream) {
        let (block, slant) = (chamber.block, stream.within(-70..=70));
        let hardness = |(cell, spot): (DraftSpot, Spot)| {
            let [x, y] = [0, 1].map(|axis| {
                (2 * cell[axis] - block.low[axis] - block.high[axis]) * 100 / block.sides()[axis]
            });
            (x * x + y * y + x * y * slant / 100) / 100
                - 15
                - 7 * softness.at(spot.x, spot.y) as i32 / 5
        };
        let mut squares = Vec::from_iter(
            block
                .grown(2)
                .cells()
                .map(|cell| (hardness((cell, self.spot(cell))), self.spot(cell))),
        );
        squares.sort_by_key(|&(hardness, _)| Reverse(hardness));
        let ground = &mut self.ground;
        let mut filled = 0;
        // Filling could narrow the way through, which a wide corridor must not be.
        for _ in 0..if self.is_wide { 0 } else { 2 } {
            for &(_, spot) in squares.iter().take_while(|square| square.0 > 0) {
                if ground.at(spot).room == number && can_change(ground, spot) {
                    *ground.at_mut(spot) = Plot::ROCK;
                    filled += 1;
                }
            }
        }
        // It gains no more than it lost, so that no cavern outgrows the boss's.
        let mut allowance = if self.is_wide {
            2 * block.sides()[0]
        } else {
            filled
        };
        for &(hardness, spot) in squares.iter().rev() {
            let is_own = |near: &Spot| ground.at(*near).room == number;
            let is_apart = spot
                .beside()
                .iter()
                .all(|near| is_own(near) || ground.at(*near).is_rock());
            // An inside corner is soft too, which turns each arm into a funnel.
            let is_soft = hardness < 0
                || spot.beside().iter().filter(|near| is_own(near)).count() >= 2
                    && softness.at(spot.x, spot.y) > 45
                || self.is_wide && softness.at(spot.x, spot.y) > 55;
            if allowance > 0
                && is_soft
                && is_apart
                && ground.at(spot).is_rock()
                && can_change(ground, spot)
            {
                ground.dig(spot, number, true);
                allowance -= 1;
            }
        }
        for (_, spot) in squares {
            if !self.is_wide && ground.at(spot).room == number && stream.percent(4) {
                ground.raise_pillar(spot);
            }
        }
    }

    /// Returns the square of a room's floor that is furthest along its middle towards `way`.
    fn furthest(&self, chamber: &Chamber<'_>, number: u32, way: Direction) -> Spot {
        let middle = self.spot(chamber.block.middle());
        let target = middle.toward(way, chamber.block.sides()[axis(way).0] / 2 + 3);
        let floor = chamber.block.grown(2).cells().map(|cell| self.spot(cell));
        let floor = floor.filter(|&spot| {
            self.ground.at(spot).room == number && self.ground.at(spot).square == Square::Floor
        });
        let is_by_a_door = |spot: Spot| {
            spot.beside()
                .iter()
                .any(|&near| self.ground.at(near).is_corridor())
        };
        floor
            .min_by_key(|&spot| {
                (
                    is_by_a_door(spot),
                    spot.x.abs_diff(target.x).pow(2) + spot.y.abs_diff(target.y).pow(2),
                )
            })
            .unwrap_or(middle)
    }
}
