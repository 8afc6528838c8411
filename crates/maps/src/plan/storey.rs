//! What a view may show of one floor. All else here reads the floor through this.

use std::{borrow::Cow, collections::HashMap};

use tumbledown_dungeon::Hazard;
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

    /// Takes a floor that holds nothing but what the players may see.
    pub(super) fn seen(floor: Floor) -> Self {
        Self {
            sight: Sight::Handout,
            floor: Cow::Owned(floor),
        }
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

    /// Returns what is dug, with some rock round it.
    pub(super) fn frame(&self) -> Area {
        Area::of(self.floor.extent()).grown(3)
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
        let pieces = self.floor.furniture();
        pieces.map(|piece| {
            Marker::new(
                piece.spot(),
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

    /// Returns the steps outside the gate, if that is in sight.
    pub(super) fn porch(&self) -> Option<Marker<'_>> {
        let (start, way) = (self.floor.start(), self.floor.gate()?);
        let outside = self
            .floor
            .step(start, way)
            .filter(|_| self.square(start) != Square::Rock)?;
        Some(Marker::new(outside, Glyph::Porch, way as u8))
    }

    /// Returns the stairs, and then the items.
    pub(super) fn things(&self) -> impl Iterator<Item = Marker<'_>> {
        let floor = &self.floor;
        let (glyph, turns) = floor
            .gate()
            .map_or((Glyph::StairsUp, 0), |way| (Glyph::Gate, way as u8));
        let start = Some(Marker::new(floor.start(), glyph, turns))
            .filter(|start| self.square(start.spot) != Square::Rock);
        let end = floor
            .end()
            .map(|end| Marker::new(end, Glyph::StairsDown, 0));
        let locks: HashMap<_, _> = floor.locks().iter().map(|lock| lock.key).zip(1..).collect();
        let items = self
            .numbered_rooms()
            .iter()
            .flat_map(|room| room.items().iter().map(move |item| (room, item)));
        start
            .into_iter()
            .chain(end)
            .chain(items.map(move |(room, item)| marker(room, item, &locks)))
    }
}

fn marker<'a>(room: &'a Room, item: &'a Item, locks: &HashMap<Spot, usize>) -> Marker<'a> {
    let (glyph, particulars) = match item.thing() {
        Thing::Monster => (Glyph::Hazard(Hazard::Monster), None),
        Thing::Pit => (Glyph::Hazard(Hazard::Pit), None),
        Thing::Thief => (Glyph::Hazard(Hazard::Thief), None),
        Thing::Trap => (Glyph::Trap, None),
        Thing::Arrows => (Glyph::Arrows, item.count().map(Particulars::Arrows)),
        Thing::Key => (
            Glyph::Key,
            locks.get(&item.spot()).copied().map(Particulars::Lock),
        ),
        Thing::Treasure => {
            let gold = room
                .treasure()
                .map(|treasure| Particulars::Gold(treasure.gp));
            (Glyph::Treasure, item.gems().map(Particulars::Gems).or(gold))
        }
        _ => (Glyph::Spawn, None),
    };
    let trap = room
        .trap()
        .filter(|_| matches!(item.thing(), Thing::Trap | Thing::Pit));
    Marker {
        name: item.name().or(trap.map(|trap| &*trap.name)),
        particulars,
        spawn: (glyph == Glyph::Spawn).then_some(item),
        ..Marker::new(item.spot(), glyph, 0)
    }
}
