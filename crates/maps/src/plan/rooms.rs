//! A floor of a plan as a scene.

use std::collections::BTreeSet;

use tumbledown_dungeon::{Direction, Position};
use tumbledown_pictures::{Canvas, Coord, Picture};
use tumbledown_plans::{ATTRIBUTION, Discoveries, Plan, Room, RoomShape, Spot, Square};

use super::{
    contents, key,
    painter::FloorPainter,
    sight_lines,
    storey::{SQUARE, Storey},
    tiles,
};
use crate::{
    area::Area,
    art::glyph::{DoorKind, Glyph},
    keyed::KeyedRoom,
    scene::{
        Brush, Connection, Crossing, Lazily, Marker, MarkerLayer, Scene, Sight, Terrain, Tileset,
        Vertex, Wall,
    },
    size::{CellKind, CellSizes, MapSize},
};

struct Rooms<'a> {
    storey: Storey<'a>,
    wraps: Vec<Crossing>,
    /// What the legend calls the start and the end.
    stairs: [&'static str; 2],
}

impl From<&Plan> for MapSize {
    fn from(plan: &Plan) -> Self {
        let (top, floors) = (&plan.floors()[0], plan.floors().len() as u32);
        let (bounds, room) = (top.bounds(), top.rooms().first());
        // A narrow maze's numbers have one square each, and so need larger squares.
        let is_narrow =
            room.is_some_and(|room| room.shape() == RoomShape::Junction && room.bounds().width < 3);
        let closeness = if is_narrow { 2.0 } else { 1.0 };
        Self {
            cell: CellKind::Square,
            area: Area::of(bounds),
            frame: Area::of(bounds).grown(1),
            floors,
            locations: top
                .dungeon()
                .map_or(top.rooms().len() as u64, |level| level.grid().locations())
                * u64::from(floors),
            tileset: tiles::columns_and_rows(),
            suits: CellSizes {
                poster: (1_800 / bounds.width.max(bounds.height)).clamp(16, 56),
                coarsest: 2,
                tile: 32,
                overview: 0.0,
                legible: 6.0 * closeness,
                upright: if top.dungeon().is_some() {
                    9.5 * closeness
                } else {
                    13.0
                },
                comfortable: 9.5 * closeness,
                ample: 40.0,
            },
        }
    }
}

/// Returns the scene of one floor, counted from 1.
pub(crate) fn scene(plan: &Plan, floor: u32, sight: Sight) -> Scene<'_> {
    let (mut size, whole) = (MapSize::from(plan), &plan.floors()[floor as usize - 1]);
    let seed = sight.shows(plan.seed());
    let party = sight.shows(plan.party());
    let caption = [
        Some(sight.whose_map().to_owned()),
        (size.floors > 1).then(|| format!("Floor {floor} of {}", size.floors)),
        party.map(|party| {
            format!(
                "For a party of {} at level {}",
                party.characters(),
                party.level()
            )
        }),
        seed.map(|seed| format!("Seed {seed}")),
    ];
    let storey = Storey::new(whole, sight);
    // A designed floor is framed by what is in sight, so that no empty corner hints at a secret.
    if whole.dungeon().is_none() {
        size.frame = storey.frame();
    }
    let stairs = [
        if floor > 1 { "stairs up" } else { "way in" },
        if floor < size.floors {
            "stairs down"
        } else {
            "way out"
        },
    ];
    Scene {
        sight,
        size,
        floor,
        title: Some(plan.title()),
        caption: Vec::from_iter(caption.into_iter().flatten()).join("  ·  "),
        seed: seed.map(|seed| seed.as_str()),
        hook: sight
            .shows((floor == 1).then(|| plan.hook()))
            .unwrap_or_default(),
        notes: sight
            .shows(whole.dungeon().and_then(|level| level.notes()))
            .unwrap_or_default(),
        creatures: party
            .iter()
            .flat_map(|_| plan.creatures())
            .map(key::note)
            .collect(),
        credit: party.map(|_| ATTRIBUTION),
        terrain: Box::new(Rooms {
            wraps: crossings(&storey),
            storey,
            stairs,
        }),
    }
}

/// Draws what has been `revealed` of a floor, with nothing round it, unless that is nothing.
pub(crate) fn revealed(
    plan: &Plan,
    floor: u32,
    revealed: &Discoveries,
    brush: Brush,
) -> Option<Picture> {
    let storey = Storey::seen(plan.floors()[floor as usize - 1].as_revealed(revealed));
    storey.floor.rooms().first()?;
    let window = storey.frame();
    let frame = window.rect(brush.cell_size);
    let mut canvas = Canvas::new(frame.width, frame.height, "");
    Rooms {
        storey,
        wraps: Vec::new(),
        stairs: [""; 2],
    }
    .draw(&mut canvas, window, Coord::default(), brush);
    Some(canvas.finish())
}

/// Returns a room's cave, or else its square, which tells it from the others as well.
fn place(room: &Room) -> Position {
    room.position()
        .unwrap_or(Position::new(room.spot().y, room.spot().x))
}

fn crossings(storey: &Storey<'_>) -> Vec<Crossing> {
    let Area { width, height, .. } = storey.area();
    let northern = Vec::from_iter((0..width).filter(|&x| storey.is_open(x, -1)));
    let western = Vec::from_iter((0..height).filter(|&y| storey.is_open(-1, y)));
    let mut crossings = Vec::new();
    for (way, open) in [(Direction::North, northern), (Direction::West, western)] {
        for run in open.chunk_by(|one, next| one + 1 == *next) {
            let along = f64::from(run[0]) + run.len() as f64 / 2.0;
            crossings.push(Crossing { way, along });
        }
    }
    crossings
}

impl Terrain for Rooms<'_> {
    fn square(&self, spot: Spot) -> Square {
        self.storey.square(spot)
    }

    fn markers(&self, layer: MarkerLayer) -> Lazily<'_, Marker<'_>> {
        match layer {
            MarkerLayer::Furniture => Box::new(self.storey.furniture()),
            MarkerLayer::Doors => Box::new(self.storey.doors(self.storey.area())),
            MarkerLayer::Things => Box::new(self.storey.things()),
        }
    }

    fn rooms(&self) -> Vec<KeyedRoom> {
        key::rooms(&self.storey)
    }

    fn vertices(&self) -> Lazily<'_, Vertex<'_>> {
        let (floor, is_keyed) = (&self.storey.floor, self.storey.is_keyed());
        let mut things = vec![Vec::new(); floor.rooms().len()];
        for thing in self.storey.things() {
            if let Some(room) = floor.room_at(thing.spot) {
                things[room.number() as usize - 1].push(thing);
            }
        }
        Box::new(
            floor
                .rooms()
                .iter()
                .zip(things)
                .map(move |(room, things)| Vertex {
                    position: place(room),
                    spot: room.spot(),
                    kind: None,
                    number: is_keyed.then(|| room.number()),
                    name: is_keyed.then(|| room.name()),
                    things,
                }),
        )
    }

    fn connections(&self) -> Lazily<'_, Connection> {
        let floor = &self.storey.floor;
        Box::new(
            floor
                .passages()
                .iter()
                .filter(|passage| !passage.is_dead_end())
                .map(|passage| Connection {
                    ends: passage
                        .rooms
                        .map(|number| place(&floor.rooms()[number as usize - 1])),
                    door: [
                        None,
                        Some(DoorKind::Plain),
                        Some(DoorKind::Locked),
                        Some(DoorKind::Secret),
                    ][passage.kind as usize],
                    wraps: false,
                }),
        )
    }

    fn wraps(&self) -> &[Crossing] {
        &self.wraps
    }

    fn walls(&self, shortest: f64) -> Vec<Wall> {
        sight_lines::walls(&self.storey.undisguised(), shortest * SQUARE)
    }

    fn tileset(&self) -> Tileset {
        tiles::tileset()
    }

    fn tile(&self, layer: usize, spot: Spot) -> Option<usize> {
        tiles::at(&self.storey, layer, spot)
    }

    fn legend(&self) -> Vec<(Glyph, &'static str)> {
        let shown = self.storey.things().chain(self.markers(MarkerLayer::Doors));
        let label = |glyph: Glyph| match glyph {
            Glyph::StairsUp | Glyph::Gate => self.stairs[0],
            Glyph::StairsDown => self.stairs[1],
            Glyph::Door(DoorKind::Locked) => "locked",
            Glyph::Door(DoorKind::Secret) => "secret",
            Glyph::Spawn => "other",
            _ => glyph.name(),
        };
        let shown = BTreeSet::from_iter(shown.map(|marker| marker.glyph));
        shown
            .into_iter()
            .map(|glyph| (glyph, label(glyph)))
            .collect()
    }

    fn draw(&self, canvas: &mut Canvas, window: Area, corner: Coord, brush: Brush) {
        let painter = FloorPainter::new(brush.palette, brush.cell_size, self.storey.area());
        let origin = corner - Coord::new(window.x.into(), window.y.into()) * brush.cell_size;
        canvas.group(origin, brush.cell_size / SQUARE, |canvas| {
            painter.paint(canvas, &self.storey, window);
            contents::furnish(canvas, &self.storey, window, painter);
        });
    }
}
