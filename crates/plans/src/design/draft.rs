//! A floor on the drawing board: rooms, and the hallways that could join them. Nothing on it touches
//! anything else, so whichever hallways are dug, they join only their own two rooms.

use std::collections::HashMap;

use tumbledown_dungeon::Direction;

use super::{
    block::{DraftBlock, DraftSpot, axis},
    chamber::Chamber,
};
use crate::square::turned;

/// The side of the patches by which blocks are looked up, as a power of two.
const PATCH: u32 = 4;

/// The longest hallway that is worth digging for a loop.
const LONGEST_STRAIGHT: i32 = 7;
const LONGEST_BENT: i32 = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The design needs it: it is on the axis, mirrored, or a room's only door.
    Fixed,
    /// A room was placed by it, and another way there would do as well.
    Planned,
    /// Two rooms happen to face each other.
    Spare,
}

#[derive(Clone, Debug)]
pub(super) struct Hallway {
    pub(super) rooms: [usize; 2],
    /// One if it is straight, and two if it bends.
    pub(super) legs: Vec<DraftBlock>,
    /// The square just outside each room.
    pub(super) doorways: [DraftSpot; 2],
    pub(super) length: i32,
    pub(super) purpose: Purpose,
    /// Decides its doors. Twins share it.
    pub(super) luck: usize,
}

pub(super) struct FloorDraft<'a> {
    pub(super) chambers: Vec<Chamber<'a>>,
    pub(super) hallways: Vec<Hallway>,
    corridor: i32,
    /// Nothing is built west of this, where the party comes from.
    pub(super) outer_wall: i32,
    /// Every block that is taken, with its room if it is one.
    taken: Vec<(DraftBlock, Option<usize>)>,
    patches: HashMap<DraftSpot, Vec<usize>>,
}

/// How much of a draft there was, to go back to.
#[derive(Clone, Copy)]
pub(super) struct DraftMark([usize; 3]);

fn patches(block: DraftBlock) -> impl Iterator<Item = DraftSpot> {
    DraftBlock {
        low: block.low.map(|at| at >> PATCH),
        high: block.high.map(|at| at >> PATCH),
    }
    .cells()
}

impl<'a> FloorDraft<'a> {
    pub(super) fn new(first: Chamber<'a>, corridor: i32, outer_wall: i32) -> Self {
        let (hallways, taken, patches) = Default::default();
        let mut draft = Self {
            chambers: vec![first],
            hallways,
            corridor,
            outer_wall,
            taken,
            patches,
        };
        draft.take(first.block, Some(0));
        draft
    }

    pub(super) fn mark(&self) -> DraftMark {
        DraftMark([self.chambers.len(), self.hallways.len(), self.taken.len()])
    }

    pub(super) fn go_back(&mut self, DraftMark([chambers, hallways, taken]): DraftMark) {
        self.chambers.truncate(chambers);
        self.hallways.truncate(hallways);
        for patch in self
            .taken
            .drain(taken..)
            .flat_map(|(block, _)| patches(block))
        {
            self.patches.entry(patch).or_default().pop();
        }
    }

    fn take(&mut self, block: DraftBlock, room: Option<usize>) {
        patches(block).for_each(|patch| {
            self.patches
                .entry(patch)
                .or_default()
                .push(self.taken.len())
        });
        self.taken.push((block, room));
    }

    /// Returns the room, if it is one, of each block that overlaps `block`.
    fn within(&self, block: DraftBlock) -> impl Iterator<Item = Option<usize>> {
        let near = patches(block)
            .filter_map(|patch| self.patches.get(&patch))
            .flatten();
        near.map(|&index| self.taken[index])
            .filter(move |taken| taken.0.overlaps(block))
            .map(|taken| taken.1)
    }

    fn is_clear(&self, block: DraftBlock, but: &[usize]) -> bool {
        block.low[0] >= self.outer_wall
            && self
                .within(block.grown(1))
                .all(|room| room.is_some_and(|room| but.contains(&room)))
    }

    /// Returns the first and the last coordinate across a hallway that is centred on `line`.
    fn band(&self, line: i32) -> [i32; 2] {
        [line - (self.corridor - 1) / 2, line + self.corridor / 2]
    }

    /// Adds `chamber` beyond a wall of `parent`, with a hallway of `length` along `line`, if there is
    /// space. It is centred on that line but for a `shift`.
    pub(super) fn attach(
        &mut self,
        parent: usize,
        mut chamber: Chamber<'a>,
        [line, length, shift]: [i32; 3],
        purpose: Purpose,
        luck: usize,
    ) -> Option<usize> {
        let (way, from, band) = (chamber.facing, self.chambers[parent], self.band(line));
        let (sign, index) = (axis(way).1, self.chambers.len());
        let (door, flank) = (
            from.block.edge(way) + sign * (length + 1),
            line + shift - (chamber.footprint.2 - 1) / 2,
        );
        chamber.block = DraftBlock::spanning(
            way,
            [door, door + sign * (chamber.footprint.1 - 1)],
            [flank, flank + chamber.footprint.2 - 1],
        );
        if !(from.has_port(way, band)
            && chamber.has_port(way.opposite(), band)
            && self.is_clear(chamber.block, &[]))
        {
            return None;
        }
        self.chambers.push(chamber);
        let Some(hallway) = self.straight([parent, index], way, line) else {
            self.chambers.pop();
            return None;
        };
        self.take(chamber.block, Some(index));
        self.reserve(Hallway {
            purpose,
            luck,
            ..hallway
        });
        Some(index)
    }

    fn reserve(&mut self, hallway: Hallway) {
        hallway.legs.iter().for_each(|&leg| self.take(leg, None));
        self.hallways.push(hallway);
    }

    /// Drafts spare hallways from a new room to up to `most` others of its ward, and counts them.
    pub(super) fn add_spares(
        &mut self,
        room: usize,
        parent: usize,
        most: usize,
        luck: usize,
    ) -> usize {
        let own = self.chambers[room];
        let mut near = Vec::from_iter(
            self.within(own.block.grown(LONGEST_STRAIGHT + self.corridor))
                .flatten(),
        );
        near.sort_unstable();
        near.dedup();
        near.retain(|&other| {
            other != room
                && other != parent
                && !own.is_sealed
                && !self.chambers[other].is_sealed
                && self.chambers[other].ward == own.ward
        });
        let mut added = 0;
        for other in near {
            if added < most
                && let Some(hallway) = self.shortest([other, room])
            {
                self.reserve(Hallway { luck, ..hallway });
                added += 1;
            }
        }
        added
    }

    fn shortest(&self, rooms: [usize; 2]) -> Option<Hallway> {
        let [one, other] = rooms.map(|room| self.chambers[room].block);
        let straight = Direction::ALL.into_iter().find_map(|way| {
            let side = 1 - axis(way).0;
            let (low, high) = (
                one.low[side].max(other.low[side]),
                one.high[side].min(other.high[side]),
            );
            let lines = [
                one.middle()[side],
                other.middle()[side],
                low + (high - low) / 2,
                low + 1,
                high - 1,
            ];
            lines
                .into_iter()
                .filter(|_| low <= high)
                .find_map(|line| self.straight(rooms, way, line))
        });
        let bent = || {
            Direction::ALL
                .into_iter()
                .flat_map(|way| [1, 3].map(|turns| self.bent(rooms, way, turned(way, turns))))
                .flatten()
                .min_by_key(|hallway| hallway.length)
        };
        straight
            .filter(|hallway| hallway.length <= LONGEST_STRAIGHT)
            .or_else(bent)
    }

    fn straight(&self, rooms: [usize; 2], way: Direction, line: i32) -> Option<Hallway> {
        let ([from, to], sign, band) = (
            rooms.map(|room| &self.chambers[room]),
            axis(way).1,
            self.band(line),
        );
        let ends = [
            from.block.edge(way) + sign,
            to.block.edge(way.opposite()) - sign,
        ];
        let (length, leg) = (
            (ends[1] - ends[0]) * sign + 1,
            DraftBlock::spanning(way, ends, band),
        );
        let fits = length >= 1
            && from.has_port(way, band)
            && to.has_port(way.opposite(), band)
            && self.is_clear(leg, &rooms);
        let doorways = ends.map(|end| DraftBlock::spanning(way, [end; 2], [line; 2]).low);
        fits.then(|| Hallway {
            rooms,
            legs: vec![leg],
            doorways,
            length,
            purpose: Purpose::Spare,
            luck: 0,
        })
    }

    /// Returns the hallway that leaves the middle of one room's wall by `first`, and enters the middle of the other's by `second`.
    fn bent(&self, rooms: [usize; 2], first: Direction, second: Direction) -> Option<Hallway> {
        let [from, to] = rooms.map(|room| &self.chambers[room]);
        let mut parts = Vec::new();
        for (room, out, other) in [(from, first, to), (to, second.opposite(), from)] {
            let (along, sign) = axis(out);
            let (line, bend) = (
                room.block.middle()[1 - along],
                self.band(other.block.middle()[along]),
            );
            let (doorway, [near, far]) = (
                room.block.edge(out) + sign,
                if sign > 0 { bend } else { [bend[1], bend[0]] },
            );
            let (length, leg) = (
                (near - doorway) * sign,
                DraftBlock::spanning(out, [doorway, far], self.band(line)),
            );
            if !(1..LONGEST_BENT).contains(&length) || !room.has_port(out, self.band(line)) {
                return None;
            }
            parts.push((
                leg,
                DraftBlock::spanning(out, [doorway; 2], [line; 2]).low,
                length,
            ));
        }
        let length = parts[0].2 + parts[1].2 + 1;
        let fits = length <= LONGEST_BENT
            && parts
                .iter()
                .zip(rooms)
                .all(|(part, room)| self.is_clear(part.0, &[room]));
        fits.then(|| Hallway {
            rooms,
            legs: vec![parts[0].0, parts[1].0],
            doorways: [parts[0].1, parts[1].1],
            length,
            purpose: Purpose::Spare,
            luck: 0,
        })
    }
}
