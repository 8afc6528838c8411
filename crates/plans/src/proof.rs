//! The proof that a floor can be finished, by walking it square by square.

use std::collections::{HashMap, HashSet};

use crate::{
    floor::Floor,
    square::{Spot, Square},
    things::Thing,
};

/// Where a party can get to.
pub(crate) struct Walked<'a> {
    floor: &'a Floor,
    reached: Vec<bool>,
    /// The locked doors at which it is stopped.
    shut: HashSet<Spot>,
}

impl Walked<'_> {
    pub(crate) fn has(&self, spot: Spot) -> bool {
        self.floor.bounds().contains(spot) && self.reached[self.floor.ground.index(spot)]
    }
}

impl Floor {
    /// Walks from the start over the squares that it `allows`, and opens each lock whose key it finds.
    pub(crate) fn reach(&self, allows: impl Fn(Spot) -> bool) -> Walked<'_> {
        let mut doors_of: HashMap<Spot, Vec<Spot>> = HashMap::new();
        self.locks
            .iter()
            .for_each(|lock| doors_of.entry(lock.key).or_default().push(lock.door));
        let mut reached = vec![false; self.bounds().width as usize * self.bounds().height as usize];
        let (mut shut, mut unlocked, mut next) = (HashSet::new(), HashSet::new(), vec![self.start]);
        while let Some(spot) = next.pop() {
            let square = self.square(spot);
            if square.is_solid() || reached[self.ground.index(spot)] || !allows(spot) {
                continue;
            }
            if square == Square::LockedDoor && !unlocked.contains(&spot) {
                shut.insert(spot);
                continue;
            }
            reached[self.ground.index(spot)] = true;
            next.extend(self.neighbours(spot));
            for door in doors_of.remove(&spot).unwrap_or_default() {
                unlocked.insert(door);
                next.extend(shut.take(&door));
            }
        }
        Walked {
            floor: self,
            reached,
            shut,
        }
    }

    /// Proves that every room, every thing and the end can be reached, or says what cannot.
    pub(crate) fn prove(&self) -> Result<(), String> {
        let reach = self.reach(|_| true);
        if let Some(lock) = self
            .locks
            .iter()
            .find(|lock| reach.shut.contains(&lock.door))
        {
            let room = self
                .room_at(lock.key)
                .map(|room| format!(", in room {},", room.number));
            return Err(format!(
                "the key at {}{} cannot be reached without passing its own lock at {}",
                lock.key,
                room.unwrap_or_default(),
                lock.door
            ));
        }
        if let Some(room) = self
            .rooms
            .iter()
            .find(|room| !self.floor_of(room).any(|spot| reach.has(spot)))
        {
            return Err(format!("room {} is cut off from the way in", room.number));
        }
        if let Some(end) = self.end.filter(|&end| !reach.has(end)) {
            return Err(format!("the stairs at {end} are cut off from the way in"));
        }
        match self.items().find(|item| !reach.has(item.spot())) {
            Some(item) => Err(format!(
                "the {} at {} is cut off from the way in",
                item.kind.name().escape_debug(),
                item.spot()
            )),
            None => Ok(()),
        }
    }

    /// Returns where a party gets to that finds no secret door and enters no room with a pit.
    pub(crate) fn plain_reach(&self) -> Walked<'_> {
        self.reach(|spot| {
            self.square(spot) != Square::SecretDoor
                && !self.room_at(spot).is_some_and(|room| room.has(&Thing::Pit))
        })
    }
}
