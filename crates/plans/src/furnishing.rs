//! Setting out a room's furniture. Nothing here knows a secret.

use tumbledown_dice::Stream;
use tumbledown_dungeon::Direction;

use crate::{
    chance::PlanDraws,
    floor::Floor,
    ground::Ground,
    room::Room,
    square::{Spot, Square, turned},
    things::{Furniture, Piece, Unknown},
};

/// The squares of a room that furniture leaves for its number and for what it holds.
const KEPT_CLEAR: usize = 5;

impl Floor {
    /// Gives the room at `index` these `kinds` of furniture in place of its own, and none on `spared`.
    pub(crate) fn furnish(
        &mut self,
        index: usize,
        kinds: &[Furniture],
        spared: Option<Spot>,
        stream: &mut Stream,
    ) {
        self.rooms[index].furniture.clear();
        let (ground, room) = (&self.ground, &self.rooms[index]);
        // The way in from each passage stays open. A gap before a secret door would give it away.
        let leads_out = |near: &Spot| ground.at(*near).is_corridor() && !is_wall(ground, *near);
        let mut free = self.free_in(room);
        free.retain(|&spot| Some(spot) != spared && !spot.beside().iter().any(leads_out));
        let mut furnisher = Furnisher {
            ground,
            room,
            free,
            pieces: Vec::new(),
            stream,
        };
        kinds
            .iter()
            .for_each(|&furniture| furnisher.set_out(furniture));
        self.rooms[index].furniture = furnisher.pieces;
    }
}

fn is_wall(ground: &Ground, spot: Spot) -> bool {
    matches!(ground.at(spot).square, Square::Rock | Square::SecretDoor)
}

struct Furnisher<'a> {
    ground: &'a Ground,
    room: &'a Room,
    /// The squares that can still take a piece, row by row.
    free: Vec<Spot>,
    pieces: Vec<Piece>,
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
                x: spot.x,
                y: spot.y,
                back,
                unknown: Unknown::new(),
            });
        }
    }

    fn has_wall(&self, spot: Spot, way: Direction) -> bool {
        is_wall(self.ground, spot.toward(way, 1))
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
        inside.last().unwrap_or(self.room.bounds.middle())
    }

    /// Returns the sides of the room, those of the long walls first, or else its flanks first and its head last.
    fn walls(&mut self) -> [Direction; 4] {
        if let Some(head) = self.room.facing {
            return [1, 3, 2, 0].map(|turns| turned(head, turns));
        }
        let is_wide = self.room.bounds.width >= self.room.bounds.height;
        let first = usize::from(!is_wide) + 2 * self.stream.index(2);
        [0, 2, 1, 3].map(|turns| Direction::ALL[(first + turns) % 4])
    }

    fn at_the_head(&mut self, furniture: Furniture) {
        let walls = self.walls();
        if let Some(head) = self.room.facing {
            let wall = self.middle_of(head);
            let mut axis = (0..4).map(|step| wall.toward(head, -step));
            if let Some(spot) = axis.find(|spot| self.free.contains(spot)) {
                return self.put(furniture, spot, head);
            }
        }
        let is_free = |wall: &Direction| self.free.contains(&self.middle_of(*wall));
        let wall = walls.into_iter().rev().find(is_free).unwrap_or(walls[0]);
        self.near(furniture, self.middle_of(wall), 1, wall);
    }

    fn along_walls(&mut self, furniture: Furniture, every: u32, count: usize) {
        let (before, bounds) = (self.pieces.len(), self.room.bounds);
        for (rank, wall) in self.walls().into_iter().enumerate() {
            // A room on an axis has both flanks lined alike, from end to end.
            let wanted = match self.room.facing {
                Some(_) if rank < 2 => usize::MAX,
                Some(_) => before + 2,
                None => before + count,
            };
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
        let first = self.stream.index(4);
        corners.rotate_left(self.room.facing.map_or(first, |head| head as usize));
        corners
    }

    fn in_corners(&mut self, furniture: Furniture, count: usize) {
        for corner in self.corners().into_iter().take(count) {
            self.near(furniture, corner, 1, Direction::North);
        }
    }

    fn heap(&mut self, furniture: Furniture, count: usize) {
        let corner = self.corners()[self.stream.index(4)];
        self.near(furniture, corner, count, Direction::North);
    }

    fn down_the_middle(&mut self, furniture: Furniture) {
        let bounds = self.room.bounds;
        let side = if bounds.width >= bounds.height {
            Direction::North
        } else {
            Direction::West
        };
        let along = turned(side, 1);
        let reach = (bounds.width.max(bounds.height) as i32 - 3).min(6) / 2;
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
