//! What the players may see of a floor.

use std::collections::HashSet;

use crate::{
    floor::Floor,
    ground::{Ground, Plot},
    room::Room,
    square::{Spot, Square},
};

/// What the players have found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Discoveries {
    /// The numbers of the rooms.
    pub rooms: Vec<u32>,
    /// The squares of the secret doors.
    pub doors: Vec<Spot>,
}

impl Floor {
    /// Returns the floor as a handout may show it. It has no end, things, locks or words. A passage
    /// with a secret door is rock from end to end, since a corridor that stops dead would give it
    /// away, and so is whatever lies only behind it. The rooms that remain are numbered afresh, row
    /// by row, so that their order tells nothing.
    pub fn as_players_see_it(&self) -> Self {
        let whole = self.without_secrets(&[]);
        self.showing(
            &whole,
            &self.flood(&whole, vec![self.start], |_| true, |_| true),
        )
    }

    /// Returns only the rooms that are `revealed`, with their stairs, and their corridors as far as
    /// the first door. A secret door is rock until it is revealed, and then a door.
    pub fn as_revealed(&self, revealed: &Discoveries) -> Self {
        let whole = self.without_secrets(&revealed.doors);
        let is_revealed = |number: &u32| revealed.rooms.contains(number);
        let rooms = self.rooms.iter().filter(|room| is_revealed(&room.number));
        let from = rooms.flat_map(|room| self.floor_of(room)).collect();
        let mut seen = self.flood(
            &whole,
            from,
            |plot| plot.room == 0 || is_revealed(&plot.room),
            |plot| !plot.square.is_door(),
        );
        let walked = self
            .passages
            .iter()
            .filter(|passage| passage.rooms.iter().all(is_revealed));
        let walked = walked.filter(|passage| {
            passage
                .barriers
                .iter()
                .all(|&door| !whole.at(door).is_rock())
        });
        seen.extend(self.flood(
            &whole,
            walked.map(|passage| passage.doorways[0]).collect(),
            |plot| plot.room == 0,
            |_| true,
        ));
        Self {
            end: self.end.filter(|end| seen.contains(end)),
            has_floor_below: self.has_floor_below,
            ..self.showing(&whole, &seen)
        }
    }

    /// Returns the squares of `ground` that join `from`: those that it `enters`, going on from those
    /// that it `passes`.
    fn flood(
        &self,
        ground: &Ground,
        mut from: Vec<Spot>,
        enters: impl Fn(Plot) -> bool,
        passes: impl Fn(Plot) -> bool,
    ) -> HashSet<Spot> {
        let mut reached = HashSet::new();
        while let Some(spot) = from.pop() {
            let plot = ground.at(spot);
            if !plot.is_rock() && enters(plot) && reached.insert(spot) && passes(plot) {
                from.extend(self.neighbours(spot));
            }
        }
        reached
    }

    /// Returns the ground with no trace of a lock, or of a secret door that has not been `found`.
    fn without_secrets(&self, found: &[Spot]) -> Ground {
        let mut ground = self.ground.clone();
        for lock in &self.locks {
            ground.at_mut(lock.door).square = Square::Door;
            for &spot in &lock.was_floor {
                ground.dig(spot, 0, self.is_natural(lock.door));
            }
        }
        let doors = self.catches.iter().map(|catch| catch.spot());
        let (found, hidden): (Vec<_>, Vec<_>) = doors.partition(|door| found.contains(door));
        found
            .iter()
            .for_each(|&door| ground.at_mut(door).square = Square::Door);
        hidden
            .iter()
            .for_each(|&door| *ground.at_mut(door) = Plot::ROCK);
        for mut stub in hidden.iter().flat_map(|&door| self.neighbours(door)) {
            let corridor = self.flood(&ground, vec![stub], |plot| plot.room == 0, |_| true);
            let rooms = corridor
                .iter()
                .flat_map(|&spot| self.neighbours(spot))
                .map(|near| ground.at(near).room);
            if HashSet::<u32>::from_iter(rooms.filter(|&room| room != 0)).len() < 2 {
                corridor
                    .into_iter()
                    .for_each(|spot| *ground.at_mut(spot) = Plot::ROCK);
            }
            // A corridor that goes on between other rooms loses only its branch to the door.
            while ground.at(stub).is_corridor()
                && let [onward] = Vec::from_iter(
                    self.neighbours(stub)
                        .filter(|&near| !ground.at(near).is_rock()),
                )[..]
            {
                *ground.at_mut(stub) = Plot::ROCK;
                stub = onward;
            }
        }
        ground
    }

    /// Returns a floor of the squares of `whole` that are `seen`, with their furniture.
    fn showing(&self, whole: &Ground, seen: &HashSet<Spot>) -> Self {
        let mut ground = Ground::solid(whole.width, whole.height);
        seen.iter().for_each(|&spot| {
            *ground.at_mut(spot) = Plot {
                fixed: false,
                ..whole.at(spot)
            }
        });
        let bare = |room: &Room| Room {
            number: room.number,
            row: room.row,
            col: room.col,
            shape: room.shape,
            furniture: room
                .furniture
                .iter()
                .filter(|piece| seen.contains(&piece.spot()))
                .cloned()
                .collect(),
            ..Room::default()
        };
        let mut floor = Floor::new(
            ground,
            self.rooms.iter().map(bare).collect(),
            self.start,
            None,
        );
        (floor.wraps, floor.gate, floor.has_floor_above) =
            (self.wraps, self.gate, self.has_floor_above);
        floor.measure();
        let mut order =
            Vec::from_iter((0..floor.rooms.len()).filter(|&index| floor.rooms[index].area > 0));
        order.sort_by_cached_key(|&index| {
            floor
                .floor_of(&floor.rooms[index])
                .next()
                .map(|spot| (spot.y, spot.x))
        });
        floor.renumber(&order);
        (0..order.len()).for_each(|index| floor.place_number(index));
        if !order.is_empty() {
            floor.survey();
        }
        floor
    }
}
