//! The rooms that a builder knows how to draw, and one of them in its place.

use tumbledown_dungeon::Direction;

use super::block::{DraftBlock, DraftSpot, axis};
use crate::{room::RoomShape, square::Square, theme::Template};

/// The outline of a room, which is the same on both sides of its own axis unless it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form<'a> {
    Plain,
    /// With two rows of pillars.
    Nave,
    /// A nave whose head is cut to an apse.
    Basilica,
    Apse,
    Round,
    Octagon,
    Cross,
    Tee,
    /// With niches along both flanks.
    Gallery,
    Drawn(&'a Template),
}

/// A form, with its squares from its door to its head, and across.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Footprint<'a>(pub(super) Form<'a>, pub(super) i32, pub(super) i32);

use Form::{Apse, Basilica, Cross, Gallery, Nave, Octagon, Plain, Round, Tee};

type Footprints = &'static [Footprint<'static>];

pub(super) const ENTRANCES: Footprints = &[
    Footprint(Plain, 5, 5),
    Footprint(Plain, 5, 7),
    Footprint(Nave, 5, 7),
    Footprint(Plain, 5, 3),
    Footprint(Octagon, 5, 5),
    Footprint(Gallery, 7, 5),
];
pub(super) const HALLS: Footprints = &[
    Footprint(Nave, 9, 7),
    Footprint(Nave, 11, 5),
    Footprint(Nave, 9, 5),
    Footprint(Round, 7, 7),
    Footprint(Round, 9, 9),
    Footprint(Octagon, 7, 7),
    Footprint(Cross, 7, 7),
    Footprint(Cross, 9, 9),
    Footprint(Gallery, 11, 5),
    Footprint(Gallery, 7, 5),
    Footprint(Plain, 5, 7),
    Footprint(Nave, 5, 9),
    Footprint(Plain, 9, 3),
];
pub(super) const ANTECHAMBERS: Footprints = &[
    Footprint(Plain, 3, 5),
    Footprint(Plain, 3, 7),
    Footprint(Round, 5, 5),
    Footprint(Octagon, 5, 5),
    Footprint(Cross, 5, 5),
];
/// Each is larger than any other room.
pub(super) const LAIRS: Footprints = &[
    Footprint(Basilica, 13, 9),
    Footprint(Basilica, 13, 11),
    Footprint(Round, 11, 11),
    Footprint(Round, 13, 13),
    Footprint(Octagon, 11, 11),
    Footprint(Cross, 13, 13),
    Footprint(Nave, 11, 11),
];
pub(super) const WINGS: Footprints = &[
    Footprint(Plain, 3, 3),
    Footprint(Plain, 4, 3),
    Footprint(Plain, 5, 3),
    Footprint(Plain, 3, 5),
    Footprint(Plain, 5, 5),
    Footprint(Plain, 4, 5),
    Footprint(Plain, 6, 5),
    Footprint(Plain, 7, 5),
    Footprint(Plain, 5, 7),
    Footprint(Apse, 5, 5),
    Footprint(Apse, 7, 5),
    Footprint(Round, 5, 5),
    Footprint(Round, 7, 7),
    Footprint(Tee, 6, 7),
    Footprint(Gallery, 7, 5),
    Footprint(Nave, 7, 7),
    Footprint(Plain, 4, 3),
];
pub(super) const CLOSETS: Footprints = &[
    Footprint(Plain, 3, 3),
    Footprint(Plain, 4, 3),
    Footprint(Plain, 3, 5),
    Footprint(Round, 5, 5),
];
pub(super) const ROLES: Footprints = &[
    Footprint(Plain, 5, 5),
    Footprint(Plain, 7, 5),
    Footprint(Plain, 5, 7),
];

impl<'a> Footprint<'a> {
    pub(super) fn drawn(template: &'a Template) -> Self {
        Self(
            Form::Drawn(template),
            template.0.len() as i32,
            template.0[0].len() as i32,
        )
    }

    pub(super) fn area(self) -> usize {
        let squares =
            (0..self.1).flat_map(|along| (0..self.2).map(move |across| self.at(along, across)));
        squares.filter(|&square| square == Square::Floor).count()
    }

    /// Returns what fills the square so far from its door, and from its left flank.
    fn at(self, along: i32, across: i32) -> Square {
        let Self(form, length, width) = self;
        let (to_head, to_flank) = (length - 1 - along, across.min(width - 1 - across));
        let (to_end, [x, y]) = (
            along.min(to_head),
            [(along - length / 2).abs(), (across - width / 2).abs()],
        );
        let radius = width / 2;
        let is_rock = match form {
            Plain | Nave => false,
            Apse | Basilica => to_head + to_flank < width / 3,
            Round => x * x + y * y >= radius * radius + radius,
            Octagon => to_end + to_flank < width / 3,
            Cross => to_end.max(to_flank) < (width + 1) / 4,
            Tee => along < length / 2 && to_flank < (width + 1) / 4,
            Gallery => to_flank == 0 && along % 2 == 0,
            Form::Drawn(template) => return template.0[to_head as usize][across as usize],
        };
        // No pillar stands on an axis, where a door would face it.
        let is_pillar = match form {
            Nave | Basilica if length < width => to_end == 1 && y % 2 == 1 && to_flank > 0,
            Nave | Basilica => {
                to_flank == 1 + i32::from(width >= 9)
                    && x % 2 == 1
                    && along > 0
                    && to_head > 2 * i32::from(form == Basilica)
            }
            Round | Octagon | Cross if radius >= 5 => {
                [x.min(y), x.max(y)] == [(radius - 2) / 2, radius - 2] && form != Cross
                    || form == Cross && [x, y] == [2, 2]
            }
            Round => radius == 4 && [x, y] == [2, 2],
            _ => false,
        };
        match (is_rock, is_pillar) {
            (true, _) => Square::Rock,
            (false, true) => Square::Pillar,
            (false, false) => Square::Floor,
        }
    }
}

/// A line that wings are mirrored in: the coordinate that it has everywhere, and its value.
pub(super) type Mirror = (usize, i32);

/// A room in its place on a draft.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chamber<'a> {
    pub(super) footprint: Footprint<'a>,
    pub(super) block: DraftBlock,
    /// The way from its door to its head.
    pub(super) facing: Direction,
    pub(super) is_natural: bool,
    /// The locks between it and the way in.
    pub(super) ward: usize,
    /// The rooms between it and the axis, itself included.
    pub(super) remove: i32,
    pub(super) role: Option<&'a str>,
    /// Whether it keeps to the one door that it has.
    pub(super) is_sealed: bool,
    pub(super) is_vault: bool,
    /// Its reflection, and the line between them.
    pub(super) twin: Option<(usize, Mirror)>,
}

impl Chamber<'_> {
    /// Returns what fills one of the squares of its block.
    pub(super) fn at(&self, cell: DraftSpot) -> Square {
        let (along, sign) = axis(self.facing);
        let from_door = (cell[along] - self.block.edge(self.facing.opposite())) * sign;
        self.footprint
            .at(from_door, cell[1 - along] - self.block.low[1 - along])
    }

    /// Returns whether a hallway can leave by `way`, between these coordinates across it.
    pub(super) fn has_port(&self, way: Direction, across: [i32; 2]) -> bool {
        let (side, edge) = (1 - axis(way).0, self.block.edge(way));
        let is_square_on = self.footprint.0 != Round || across[0] == self.block.middle()[side];
        is_square_on
            && self.block.low[side] <= across[0]
            && across[1] <= self.block.high[side]
            && DraftBlock::spanning(way, [edge; 2], across)
                .cells()
                .all(|cell| self.at(cell) == Square::Floor)
    }

    pub(super) fn shape(&self) -> RoomShape {
        match self.footprint.0 {
            _ if self.is_natural => RoomShape::Cavern,
            Round => RoomShape::Round,
            Octagon | Apse | Basilica => RoomShape::Octagon,
            Cross => RoomShape::Cross,
            Tee => RoomShape::Tee,
            Plain | Nave | Gallery | Form::Drawn(_) => RoomShape::Rectangle,
        }
    }
}
