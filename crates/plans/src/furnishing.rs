//! Naming each room and setting out its furniture. Nothing here knows a secret.

use tumbledown_dice::Stream;
use tumbledown_dungeon::Direction;

use crate::{
    chance::{Deck, PlanDraws},
    ground::Ground,
    layout::Excavation,
    network::RoomGraph,
    room::{Room, RoomShape},
    square::{Spot, Square},
    theme::{RoomEntry, RoomSize, Tables},
    things::{Furniture, Piece},
};

/// The squares of a room that furniture leaves for its number and for what it holds.
const KEPT_CLEAR: usize = 5;

/// Returns the rooms and their furniture, room by room.
pub(crate) fn furnish(
    excavation: &Excavation,
    network: &RoomGraph,
    tables: &Tables,
    stream: &mut Stream,
) -> (Vec<Room>, Vec<Piece>) {
    let mut decks = [&tables.rooms, &tables.caverns]
        .map(|entries| RoomSize::ALL.map(|size| deck(entries, size)));
    let (mut junctions, mut features) = (Deck::new(&tables.junctions), Deck::new(&tables.features));
    let (ground, mut rooms, mut pieces) = (&excavation.ground, Vec::new(), Vec::new());
    for ((&position, &(shape, bounds)), number) in
        network.caves.iter().zip(&excavation.chambers).zip(1..)
    {
        let mut free: Vec<_> = bounds
            .spots()
            .filter(|&spot| is_floor_of(ground, spot, number))
            .collect();
        let area = free.len() as u32;
        let entry = match shape {
            RoomShape::Junction => junctions.deal(stream),
            _ => decks[usize::from(shape == RoomShape::Cavern)][RoomSize::of(area) as usize]
                .deal(stream),
        };
        let entry = entry.expect("a theme has rooms of every kind");
        let room = Room {
            number,
            position,
            shape,
            bounds,
            spot: excavation.anchor(position),
            area,
            name: entry.name.clone(),
            text: entry.text.clone(),
            feature: stream
                .percent(45)
                .then(|| features.deal(stream).cloned())
                .flatten(),
        };
        // The anchor may become stairs, and the way in from each passage stays open.
        let leads_out = |near: &Spot| ground.at(*near).room == 0 && !ground.at(*near).is_rock();
        free.retain(|&spot| spot != room.spot && !spot.beside().iter().any(leads_out));
        free.retain(|&spot| is_whole(ground, &room, spot));
        let mut furnisher = Furnisher {
            ground,
            room: &room,
            free,
            pieces: &mut pieces,
            stream,
        };
        entry
            .furniture
            .iter()
            .for_each(|&furniture| furnisher.set_out(furniture));
        rooms.push(room);
    }
    (rooms, pieces)
}

/// Returns the entries that suit a room of `size`, or all of them if none does.
fn deck(entries: &[RoomEntry], size: RoomSize) -> Deck<&RoomEntry> {
    let suits = |entry: &RoomEntry| entry.size.is_none_or(|own| own == size);
    let none_suits = !entries.iter().any(suits);
    Deck::new(entries.iter().filter(|entry| none_suits || suits(entry)))
}

pub(crate) fn is_floor_of(ground: &Ground, spot: Spot, room: u32) -> bool {
    let plot = ground.at(spot);
    plot.room == room && plot.square == Square::Floor
}

/// Returns whether a square is whole on a drawing, where a curved or slanted wall may cut it.
pub(crate) fn is_whole(ground: &Ground, room: &Room, spot: Spot) -> bool {
    let walls = spot
        .beside()
        .into_iter()
        .filter(|&near| ground.at(near).is_rock());
    match room.shape {
        RoomShape::Round | RoomShape::Cavern => walls.count() < 2,
        _ => true,
    }
}

struct Furnisher<'a> {
    ground: &'a Ground,
    room: &'a Room,
    /// The squares that can still take a piece, row by row.
    free: Vec<Spot>,
    pieces: &'a mut Vec<Piece>,
    stream: &'a mut Stream,
}

impl Furnisher<'_> {
    fn set_out(&mut self, furniture: Furniture) {
        use Furniture::*;

        let area = self.room.area as usize;
        match furniture {
            Altar | Throne | Anvil => self.at_the_head(furniture),
            Statues => self.along_walls(furniture, 2, (area / 10).clamp(1, 8)),
            Tombs | Beds => self.along_walls(furniture, 2, (area / 4).min(12)),
            Shelves => self.along_walls(furniture, 1, (area / 3).min(16)),
            Barrels | Crates => self.heap(furniture, (area / 5).clamp(2, 7)),
            Braziers => self.in_corners(furniture, if area > 30 { 4 } else { 2 }),
            Table => self.down_the_middle(furniture),
            Well => self.near(furniture, self.room.bounds.middle(), 1, Direction::North),
            Pool => self.heap(furniture, area * 2 / 5),
            Rubble | Bones | Mushrooms | Crystals => {
                self.scatter(furniture, (area / 9).clamp(1, 7))
            }
        }
    }

    fn put(&mut self, furniture: Furniture, spot: Spot, back: Direction) {
        let index = self.free.iter().position(|&free| free == spot);
        if let Some(index) = index.filter(|_| self.free.len() > KEPT_CLEAR) {
            self.free.remove(index);
            self.pieces.push(Piece {
                furniture,
                spot,
                back,
            });
        }
    }

    fn has_wall(&self, spot: Spot, way: Direction) -> bool {
        self.ground.at(spot.toward(way, 1)).is_rock()
    }

    /// Fills the `count` free squares that are nearest to `target`.
    fn near(&mut self, furniture: Furniture, target: Spot, count: usize, back: Direction) {
        let mut nearest = self.free.clone();
        nearest.sort_by_key(|spot| {
            spot.x.abs_diff(target.x).pow(2) + spot.y.abs_diff(target.y).pow(2)
        });
        for spot in nearest.into_iter().take(count) {
            self.put(furniture, spot, back);
        }
    }

    /// Returns the square in the middle of a wall.
    fn middle_of(&self, wall: Direction) -> Spot {
        let inward = (0..).map(|step| self.room.bounds.middle().toward(wall, step));
        let inside = inward.take_while(|&spot| self.ground.at(spot).room == self.room.number);
        inside.last().unwrap_or(self.room.spot)
    }

    /// Returns the sides of the room, those of the long walls first.
    fn walls(&mut self) -> [Direction; 4] {
        let is_wide = self.room.bounds.width >= self.room.bounds.height;
        let first = usize::from(!is_wide) + 2 * self.stream.index(2);
        [0, 2, 1, 3].map(|turns| Direction::ALL[(first + turns) % 4])
    }

    fn at_the_head(&mut self, furniture: Furniture) {
        let walls = self.walls();
        let is_free = |wall: &Direction| self.free.contains(&self.middle_of(*wall));
        let wall = walls.into_iter().rev().find(is_free).unwrap_or(walls[0]);
        self.near(furniture, self.middle_of(wall), 1, wall);
    }

    fn along_walls(&mut self, furniture: Furniture, every: u32, count: usize) {
        let (wanted, bounds) = (self.pieces.len() + count, self.room.bounds);
        for wall in self.walls() {
            for spot in self.free.clone() {
                let along = [spot.x - bounds.x, spot.y - bounds.y][wall as usize % 2];
                if self.pieces.len() < wanted
                    && self.has_wall(spot, wall)
                    && (along + 1) % every == 0
                {
                    self.put(furniture, spot, wall);
                }
            }
        }
    }

    fn corners(&mut self) -> [Spot; 4] {
        let bounds = self.room.bounds;
        let (corner, east, south) = (
            Spot::new(bounds.x, bounds.y),
            bounds.width as i32 - 1,
            bounds.height as i32 - 1,
        );
        let mut corners =
            [(0, 0), (east, 0), (east, south), (0, south)].map(|(x, y)| corner.offset(x, y));
        corners.rotate_left(self.stream.index(4));
        corners
    }

    fn in_corners(&mut self, furniture: Furniture, count: usize) {
        for corner in self.corners().into_iter().take(count) {
            self.near(furniture, corner, 1, Direction::North);
        }
    }

    fn heap(&mut self, furniture: Furniture, count: usize) {
        let corner = self.corners()[0];
        self.near(furniture, corner, count, Direction::North);
    }

    fn down_the_middle(&mut self, furniture: Furniture) {
        let (bounds, [side, _, along, _]) = (self.room.bounds, self.walls());
        let reach = (bounds.width.max(bounds.height) as i32 - 3) / 2;
        let line = |shift| {
            (-reach..=reach)
                .map(move |step| bounds.middle().toward(side, shift).toward(along, step))
        };
        let clear = [0, 1, -1]
            .into_iter()
            .find(|&shift| line(shift).all(|spot| self.free.contains(&spot)));
        match clear {
            Some(shift) => line(shift).for_each(|spot| self.put(furniture, spot, side)),
            None => self.near(furniture, bounds.middle(), 1, side),
        }
    }

    fn scatter(&mut self, furniture: Furniture, count: usize) {
        for _ in 0..count {
            if let Some(&spot) = self.stream.choose(&self.free) {
                let back = Direction::ALL[self.stream.index(4)];
                self.put(furniture, spot, back);
            }
        }
    }
}
