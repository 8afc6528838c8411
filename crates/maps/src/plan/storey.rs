//! What a view may show of one floor. All else here reads the floor through this.

use std::{borrow::Cow, collections::HashMap};

use tumbledown_pictures::Coord;
use tumbledown_plans::{Floor, Item, Room, Spot, Square, Thing};

use crate::{
    area::{Area, middle_of},
    art::glyph::{DoorKind, Glyph},
    scene::{Marker, Particulars, Sight},
};

/// The side of a square in a drawing, whose origin is the floor's north-west corner.
pub(super) const SQUARE: f64 = 20.0;

/// Returns the middle of a square in a drawing.
pub(super) fn center(spot: Spot) -> Coord {
    middle_of(spot) * SQUARE
}

/// One floor of a plan as one view sees it.
#[derive(Debug)]
pub(super) struct Storey<'a> {
    sight: Sight,
    pub(super) floor: Cow<'a, Floor>,
}

impl<'a> Storey<'a> {
    pub(super) fn new(whole: &'a Floor, sight: Sight) -> Self {
        let floor = match sight {
            Sight::Master | Sight::Tabletop => Cow::Borrowed(whole),
            Sight::Handout => Cow::Owned(whole.as_players_see_it()),
        };
        Self { sight, floor }
    }

    /// Returns the floor with the doors that a tabletop's image disguises, as its walls need it.
    pub(super) fn undisguised(&self) -> Storey<'_> {
        Storey::new(&self.floor, Sight::Master)
    }

    pub(super) fn square(&self, spot: Spot) -> Square {
        match (self.floor.square(spot), self.sight) {
            (Square::SecretDoor, Sight::Tabletop) => Square::Rock,
            (Square::LockedDoor, Sight::Tabletop) => Square::Door,
            (square, _) => square,
        }
    }

    /// Returns whether the rooms are numbered and keyed. The players' are not.
    pub(super) fn is_keyed(&self) -> bool {
        self.sight == Sight::Master
    }

    pub(super) fn numbered_rooms(&self) -> &[Room] {
        self.sight
            .shows(Some(self.floor.rooms()))
            .unwrap_or_default()
    }

    pub(super) fn area(&self) -> Area {
        Area::of(self.floor.bounds())
    }

    /// Returns whether a square is anything but rock. A corridor that wraps runs on past the edge.
    pub(super) fn is_open(&self, x: i32, y: i32) -> bool {
        let Area { width, height, .. } = self.area();
        let is_dug = |x: i32, y: i32| self.square(Spot::new(x as u32, y as u32)) != Square::Rock;
        match ((0..width).contains(&x), (0..height).contains(&y)) {
            (true, true) => is_dug(x, y),
            (true, false) => is_dug(x, 0) && is_dug(x, height - 1),
            (false, true) => is_dug(0, y) && is_dug(width - 1, y),
            (false, false) => false,
        }
    }

    pub(super) fn furniture(&self) -> impl Iterator<Item = Marker<'_>> {
        let pieces = self.floor.furniture().iter();
        pieces.map(|piece| {
            Marker::new(
                piece.spot,
                Glyph::Furniture(piece.furniture),
                piece.back as u8,
            )
        })
    }

    pub(super) fn pillar(&self, spot: Spot) -> Option<Glyph> {
        match self.square(spot) {
            Square::Pillar if self.floor.is_natural(spot) => Some(Glyph::Stalagmite),
            Square::Pillar => Some(Glyph::Pillar),
            _ => None,
        }
    }

    pub(super) fn door(&self, spot: Spot) -> Option<DoorKind> {
        match self.square(spot) {
            Square::Door => Some(DoorKind::Plain),
            Square::LockedDoor => Some(DoorKind::Locked),
            Square::SecretDoor => Some(DoorKind::Secret),
            _ => None,
        }
    }

    /// Returns the doors in `area`, row by row, each turned across its passage.
    pub(super) fn doors(&self, area: Area) -> impl Iterator<Item = Marker<'_>> {
        let locks = self
            .sight
            .shows(Some(self.floor.locks()))
            .unwrap_or_default();
        let locks: HashMap<_, _> = locks.iter().map(|lock| lock.door).zip(1..).collect();
        area.within(self.area()).spots().filter_map(move |spot| {
            let glyph = Glyph::Door(self.door(spot)?);
            let is_open = |east| self.is_open(spot.x as i32 + east, spot.y as i32);
            Some(Marker {
                particulars: locks.get(&spot).copied().map(Particulars::Lock),
                ..Marker::new(spot, glyph, (is_open(-1) || is_open(1)).into())
            })
        })
    }

    /// Returns the stairs, and then the items.
    pub(super) fn things(&self) -> impl Iterator<Item = Marker<'_>> {
        let start = Marker::new(self.floor.start(), Glyph::StairsUp, 0);
        let end = self
            .floor
            .end()
            .map(|end| Marker::new(end, Glyph::StairsDown, 0));
        let items = self
            .sight
            .shows(Some(self.floor.items()))
            .unwrap_or_default();
        [start]
            .into_iter()
            .chain(end)
            .chain(items.iter().map(marker))
    }
}

fn marker(item: &Item) -> Marker<'_> {
    let (glyph, particulars) = match item.thing() {
        Thing::Hazard(hazard) => (Glyph::Hazard(hazard), None),
        Thing::Arrows(count) => (Glyph::Arrows, Some(Particulars::Arrows(count))),
        Thing::Key(lock) => (Glyph::Key, Some(Particulars::Lock(lock + 1))),
        Thing::Treasure(gems) => (Glyph::Treasure, Some(Particulars::Gems(gems))),
        _ => (Glyph::Treasure, None),
    };
    Marker {
        name: item.name(),
        particulars,
        ..Marker::new(item.spot(), glyph, 0)
    }
}
