//! One floor of a plan.

use tumbledown_dungeon::{Direction, Dungeon};

use crate::{
    ground::{Ground, Plot},
    room::{Passage, Room, RoomShape},
    square::{Bounds, Spot, Square},
    things::{Catch, Item, Lock, Piece, Unknown},
};

/// One floor of rooms and corridors, on squares.
#[derive(Clone, Debug)]
pub struct Floor {
    /// An adventure has none, and nor has the players' floor.
    pub(crate) dungeon: Option<Dungeon>,
    pub(crate) ground: Ground,
    /// Whether a step off each side comes back on the opposite one, clockwise from north.
    pub(crate) wraps: [bool; 4],
    pub(crate) start: Spot,
    pub(crate) gate: Option<Direction>,
    pub(crate) end: Option<Spot>,
    pub(crate) has_floor_above: bool,
    pub(crate) has_floor_below: bool,
    pub(crate) rooms: Vec<Room>,
    /// Worked out from the squares, by `survey`.
    pub(crate) passages: Vec<Passage>,
    pub(crate) locks: Vec<Lock>,
    pub(crate) catches: Vec<Catch>,
    pub(crate) unknown: Unknown,
    /// Those of each link, by its rooms.
    pub(crate) unknown_of_links: Vec<([u32; 2], Unknown)>,
}

impl Floor {
    /// Makes a floor that holds nothing, and is still to be surveyed.
    pub(crate) fn new(
        ground: Ground,
        rooms: Vec<Room>,
        start: Spot,
        dungeon: Option<Dungeon>,
    ) -> Self {
        let wraps = Direction::ALL.map(|way| {
            dungeon
                .as_ref()
                .is_some_and(|level| level.grid().wraps(way))
        });
        let (gate, end, has_floor_above, has_floor_below) = Default::default();
        let (passages, locks, catches, unknown, unknown_of_links) = Default::default();
        Self {
            dungeon,
            ground,
            wraps,
            start,
            gate,
            end,
            has_floor_above,
            has_floor_below,
            rooms,
            passages,
            locks,
            catches,
            unknown,
            unknown_of_links,
        }
    }

    /// Returns the smallest rectangle that holds all that is not rock.
    pub fn extent(&self) -> Bounds {
        self.ground.extent()
    }

    /// Returns the side of the start that has the gate, unless the players arrive by stairs.
    pub fn gate(&self) -> Option<Direction> {
        self.gate
    }

    /// Returns all its squares as a rectangle. Every floor of a plan has the same.
    pub fn bounds(&self) -> Bounds {
        self.ground.bounds()
    }

    /// Returns what fills `spot`, which outside the floor is rock.
    pub fn square(&self, spot: Spot) -> Square {
        self.ground.at(spot).square
    }

    /// Returns the spot one step from `spot`, whatever fills it. Off the edge that is on the opposite
    /// edge if the dungeon wraps, and otherwise `None`.
    pub fn step(&self, spot: Spot, way: Direction) -> Option<Spot> {
        let bounds = self.bounds();
        let stays = bounds.contains(spot.toward(way, 1)) || self.wraps[way as usize];
        (bounds.contains(spot) && stays).then(|| self.ground.step_round(spot, way))
    }

    pub(crate) fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        (Direction::ALL.into_iter()).filter_map(move |way| self.step(spot, way))
    }

    /// Returns each row of squares as their [symbols](Square::symbol), from the north.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let symbols = |row: &[Plot]| row.iter().map(|plot| plot.square.symbol()).collect();
        self.ground.rows().map(symbols)
    }

    /// Returns whether `spot` is the floor of a natural cavern or passage, and not of masonry.
    pub fn is_natural(&self, spot: Spot) -> bool {
        self.ground.at(spot).natural
    }

    /// Returns the square on which the players arrive.
    pub fn start(&self) -> Spot {
        self.start
    }

    /// Returns the square of the way out, or of the stairs down. Only
    /// [the players' floor](Self::as_players_see_it) has none.
    pub fn end(&self) -> Option<Spot> {
        self.end
    }

    /// Returns the dungeon that it lays out. An adventure has none, and nor has the players' floor.
    pub fn dungeon(&self) -> Option<&Dungeon> {
        self.dungeon.as_ref()
    }

    /// Returns the rooms, in the order of their numbers.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// Returns the room that `spot` is in. A door or a corridor is in none.
    pub fn room_at(&self, spot: Spot) -> Option<&Room> {
        let index = self.ground.at(spot).room.checked_sub(1)?;
        self.rooms.get(index as usize)
    }

    /// Returns the passages between the rooms.
    pub fn passages(&self) -> &[Passage] {
        &self.passages
    }

    /// Returns the scenery, room by room.
    pub fn furniture(&self) -> impl Iterator<Item = &Piece> + Clone {
        self.rooms.iter().flat_map(|room| &room.furniture)
    }

    /// Returns the creatures, traps, treasure, keys and spawns, room by room.
    pub fn items(&self) -> impl Iterator<Item = &Item> + Clone {
        self.rooms.iter().flat_map(|room| &room.items)
    }

    /// Returns the locks. Those that it was made with are in the order in which the players meet them.
    pub fn locks(&self) -> &[Lock] {
        &self.locks
    }

    /// Returns the index of the room that `spot` is in.
    pub(crate) fn room_index(&self, spot: Spot) -> Option<usize> {
        (self.ground.at(spot).room as usize).checked_sub(1)
    }

    /// Returns the squares of a room's floor, row by row.
    pub(crate) fn floor_of(&self, room: &Room) -> impl Iterator<Item = Spot> + use<'_> {
        let number = room.number;
        room.bounds.spots().filter(move |&spot| {
            self.ground.at(spot).room == number && self.square(spot) == Square::Floor
        })
    }

    /// Returns the squares of a room that nothing stands on, and that no curved wall cuts on a drawing.
    pub(crate) fn free_in(&self, room: &Room) -> Vec<Spot> {
        let is_curved = matches!(room.shape, RoomShape::Round | RoomShape::Cavern);
        let walls = |spot: Spot| {
            spot.beside()
                .into_iter()
                .filter(|&near| self.ground.at(near).is_rock())
                .count()
        };
        let taken = room
            .furniture
            .iter()
            .map(Piece::spot)
            .chain(room.items.iter().map(Item::spot));
        let taken = Vec::from_iter(taken.chain([self.start]).chain(self.end));
        self.floor_of(room)
            .filter(|spot| !taken.contains(spot) && (!is_curved || walls(*spot) < 2))
            .collect()
    }

    /// Moves a room's number to a free square near its middle. A number is wide, so one with a free
    /// square on each side is best.
    pub(crate) fn place_number(&mut self, index: usize) {
        let room = &self.rooms[index];
        let free = self.free_in(room);
        let crowding = |index: usize| {
            let is_free =
                |other: usize, east| free.get(other) == Some(&free[index].offset(east, 0));
            u32::from(!is_free(index.wrapping_sub(1), -1)) + u32::from(!is_free(index + 1, 1))
        };
        let best = (0..free.len())
            .min_by_key(|&index| 3 * crowding(index) + free[index].steps_to(room.bounds.middle()));
        if let Some(spot) = best
            .map(|index| free[index])
            .or_else(|| self.floor_of(room).next())
        {
            self.rooms[index].set_spot(spot);
        }
    }

    /// Keeps only the rooms at these indices, and numbers them in this order.
    pub(crate) fn renumber(&mut self, order: &[usize]) {
        let (mut numbers, mut rooms) = (
            vec![0; self.rooms.len() + 1],
            std::mem::take(&mut self.rooms),
        );
        for (&index, number) in order.iter().zip(1..) {
            numbers[index + 1] = number;
            self.rooms.push(Room {
                number,
                ..std::mem::take(&mut rooms[index])
            });
        }
        for spot in self.bounds().spots() {
            let plot = self.ground.at_mut(spot);
            plot.room = numbers[plot.room as usize];
        }
    }
}
