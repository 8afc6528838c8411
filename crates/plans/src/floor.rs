//! One floor of a plan.

use std::sync::Arc;

use tumbledown_dungeon::{Direction, Dungeon};

use crate::{
    ground::{Ground, Plot},
    room::{Passage, Room},
    square::{Bounds, Spot, Square},
    things::{Item, Lock, Piece},
};

/// One dungeon laid out on squares.
#[derive(Clone, Debug)]
pub struct Floor {
    /// The players' floor has none, nor an end.
    pub(crate) dungeon: Option<Dungeon>,
    pub(crate) ground: Ground,
    /// Whether a step off each side comes back on the opposite one, clockwise from north.
    pub(crate) wraps: [bool; 4],
    pub(crate) start: Spot,
    pub(crate) end: Option<Spot>,
    pub(crate) has_floor_above: bool,
    pub(crate) has_floor_below: bool,
    pub(crate) rooms: Vec<Room>,
    pub(crate) passages: Vec<Passage>,
    pub(crate) furniture: Vec<Piece>,
    pub(crate) items: Vec<Item>,
    pub(crate) locks: Vec<Lock>,
    /// The squares that the locks changed, as they were before.
    pub(crate) before_locking: Vec<(Spot, Plot)>,
    /// How each secret door is opened, in the order of their spots.
    pub(crate) secret_doors: Vec<(Spot, Arc<str>)>,
}

impl Floor {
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

    fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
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

    /// Returns the dungeon that it lays out. Only the players' floor has none.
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

    /// Returns the scenery.
    pub fn furniture(&self) -> &[Piece] {
        &self.furniture
    }

    /// Returns the hazards, treasure, arrows and keys.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Returns the locks, in the order in which the players meet them.
    pub fn locks(&self) -> &[Lock] {
        &self.locks
    }

    /// Returns the floor as a handout may show it. It has no end, items or locks. A passage with a
    /// secret door is rock from end to end, since a corridor that stops dead would give it away, and
    /// so is whatever lies only behind it. The rooms that remain are numbered afresh, so that no gap
    /// tells of another.
    pub fn as_players_see_it(&self) -> Self {
        let mut unlocked = self.ground.clone();
        for &(spot, plot) in &self.before_locking {
            *unlocked.at_mut(spot) = plot;
        }
        let doorways = self.passages.iter().flat_map(|passage| passage.doorways);
        let mut hidden =
            Vec::from_iter(doorways.filter(|&spot| self.square(spot) == Square::SecretDoor));
        while let Some(spot) = hidden.pop() {
            if unlocked.at(spot).room == 0 && !unlocked.at(spot).is_rock() {
                *unlocked.at_mut(spot) = Plot::ROCK;
                hidden.extend(self.neighbours(spot));
            }
        }
        let mut ground = Ground::solid(unlocked.width, unlocked.height);
        let mut reached = vec![self.start];
        while let Some(spot) = reached.pop() {
            let plot = unlocked.at(spot);
            if ground.at(spot).is_rock() && !plot.is_rock() {
                *ground.at_mut(spot) = plot;
                reached.extend(self.neighbours(spot));
            }
        }

        let is_seen = |spot: Spot| !ground.at(spot).is_rock();
        let (mut rooms, mut numbers) = (Vec::new(), vec![0; self.rooms.len() + 1]);
        for room in self.rooms.iter().filter(|room| is_seen(room.spot)) {
            let number = rooms.len() as u32 + 1;
            numbers[room.number as usize] = number;
            // The master's spot steps aside for the stairs down.
            let is_floor =
                |&spot: &Spot| crate::furnishing::is_floor_of(&ground, spot, room.number);
            let floor = room.bounds.spots().filter(is_floor);
            let spot = floor.min_by_key(|spot| spot.steps_to(room.bounds.middle()));
            rooms.push(Room {
                number,
                spot: spot.unwrap_or(room.spot),
                ..room.clone()
            });
        }
        let (mut passages, mut furniture) = (self.passages.clone(), self.furniture.clone());
        passages.retain(|passage| passage.doorways.into_iter().all(is_seen));
        furniture.retain(|piece| is_seen(piece.spot));
        for passage in &mut passages {
            passage.rooms = passage.rooms.map(|number| numbers[number as usize]);
        }
        for spot in ground.bounds().spots() {
            let plot = ground.at_mut(spot);
            plot.room = numbers[plot.room as usize];
        }
        Self {
            dungeon: None,
            ground,
            end: None,
            has_floor_below: false,
            rooms,
            passages,
            furniture,
            items: Vec::new(),
            locks: Vec::new(),
            before_locking: Vec::new(),
            secret_doors: Vec::new(),
            ..*self
        }
    }
}
