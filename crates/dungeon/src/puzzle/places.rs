//! Sets of places and of passages in a small grid, with a bit for each.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXorAssign, Index, Sub};

use crate::{Direction, Exits, Position, limits::MAX_PUZZLE_SIDE as SIDE};

/// Some places of a puzzle. Subtracting leaves places out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlaceSet(u64);

impl PlaceSet {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn of(position: Position) -> Self {
        Self(1 << (position.row * SIDE + position.col))
    }

    pub(crate) fn grid(rows: u32, cols: u32) -> Self {
        Self((0..rows).map(|row| ((1 << cols) - 1) << (row * SIDE)).sum())
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Returns each place as a set of its own, row by row.
    pub(crate) fn each(mut self) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let first = self.first();
            self ^= first;
            (!first.is_empty()).then_some(first)
        })
    }

    pub(crate) fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Returns the position of the first place.
    pub(crate) fn position(self) -> Position {
        let bit = self.0.trailing_zeros();
        Position::new(bit / SIDE, bit % SIDE)
    }

    pub(crate) fn positions(self) -> impl Iterator<Item = Position> {
        self.each().map(Self::position)
    }

    pub(crate) fn contains(self, position: Position) -> bool {
        self.meets(Self::of(position))
    }

    /// Returns the places one step on, walls aside. Those that would leave the grid are dropped.
    pub(crate) fn step(self, way: Direction) -> Self {
        const WEST_EDGE: u64 = u64::from_le_bytes([1; 8]);
        Self(match way {
            Direction::North => self.0 >> SIDE,
            Direction::East => (self.0 << 1) & !WEST_EDGE,
            Direction::South => self.0 << SIDE,
            Direction::West => (self.0 & !WEST_EDGE) >> 1,
        })
    }
}

impl FromIterator<Position> for PlaceSet {
    fn from_iter<I: IntoIterator<Item = Position>>(positions: I) -> Self {
        let places = positions.into_iter().map(Self::of);
        places.fold(Self::NONE, BitOr::bitor)
    }
}

impl BitAnd for PlaceSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for PlaceSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for PlaceSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for PlaceSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for PlaceSet {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

/// Some passages of a puzzle. A direction indexes the places that have an exit that way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PassageSet([PlaceSet; 4]);

impl PassageSet {
    /// Returns every passage that could join two of `places`.
    pub(crate) fn among(places: PlaceSet) -> Self {
        Self(Direction::ALL.map(|way| places & places.step(way.opposite())))
    }

    /// Opens the passage from each of `places` in one direction.
    pub(crate) fn open(&mut self, places: PlaceSet, way: Direction) {
        self.0[way as usize] |= places;
        self.0[way.opposite() as usize] |= places.step(way);
    }

    /// Opens a passage that is closed, and closes one that is open.
    pub(crate) fn toggle(&mut self, place: PlaceSet, way: Direction) {
        self.0[way as usize] ^= place;
        self.0[way.opposite() as usize] ^= place.step(way);
    }

    /// Keeps the passages that have an end in `places`.
    pub(crate) fn touching(self, places: PlaceSet) -> Self {
        Self(Direction::ALL.map(|way| self[way] & (places | places.step(way.opposite()))))
    }

    /// Returns the places that one passage leads to from `places`.
    pub(crate) fn beyond(&self, places: PlaceSet) -> PlaceSet {
        let [north, east, south, west] = Direction::ALL.map(|way| (places & self[way]).step(way));
        north | east | south | west
    }

    /// Returns the places with exactly two exits.
    pub(crate) fn tunnels(&self) -> PlaceSet {
        let [north, east, south, west] = self.0.map(|places| places.0);
        let is_even = !(north ^ east ^ south ^ west);
        PlaceSet(is_even & (north | east | south) & !(north & east & south))
    }

    pub(crate) fn exits(&self, place: PlaceSet) -> Exits {
        let ways = Direction::ALL.into_iter();
        ways.filter(|&way| self[way].meets(place)).collect()
    }
}

impl Index<Direction> for PassageSet {
    type Output = PlaceSet;

    fn index(&self, way: Direction) -> &PlaceSet {
        &self.0[way as usize]
    }
}

impl BitOr for PassageSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(Direction::ALL.map(|way| self[way] | other[way]))
    }
}
