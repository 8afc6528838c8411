//! Placing hazards and arrows so that the dungeon can be won with no luck.
//!
//! One path from the start to the end is kept free of pits. A monster on it can be shot from the
//! location before, so it is enough that two arrows for each lie on the path ahead of it.

use std::sync::Arc;

use tumbledown_dice::Seed;

use super::{lottery::Lottery, ranking::Ranking, treasure::Percent, work::Work};
use crate::{
    Direction, Dungeon, Error, Hazard,
    limits::{ARROWS_TO_KILL, STARTING_ARROWS},
    maze::Cell,
    memory,
    search::Places,
};

/// How many of a hazard are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quota {
    Exactly(u64),
    /// As many as fit, up to this.
    UpTo(u64),
}

impl Quota {
    pub(super) fn required(self) -> u64 {
        match self {
            Self::Exactly(count) => count,
            Self::UpTo(_) => 0,
        }
    }

    /// Returns how many go into `room` caves, of which later kinds will require `reserved`.
    pub(super) fn fit(self, hazard: Hazard, room: u64, reserved: u64) -> Result<u64, Error> {
        match self {
            Self::Exactly(asked) if asked > room => Err(Error::TooManyHazards {
                hazard,
                asked,
                most: room,
            }),
            Self::Exactly(count) => Ok(count),
            Self::UpTo(count) => Ok(count.min(room.saturating_sub(reserved))),
        }
    }
}

/// The hazards wanted in one dungeon.
pub(super) struct Hazards {
    pub(super) monsters: Quota,
    pub(super) pits: Quota,
    pub(super) thieves: Quota,
    /// The share of locations that hold arrows, if there are monsters.
    pub(super) arrows: Percent,
}

impl Hazards {
    /// Returns how many caves the pits must leave for the monsters and the thieves.
    pub(super) fn required_after_pits(&self) -> u64 {
        (self.monsters.required()).saturating_add(self.thieves.required())
    }

    /// Returns how many monsters and thieves go into `room` caves.
    pub(super) fn fit_after_pits(&self, room: u64) -> Result<[u64; 2], Error> {
        let monsters = (self.monsters).fit(Hazard::Monster, room, self.thieves.required())?;
        let thieves = self.thieves.fit(Hazard::Thief, room - monsters, 0)?;
        Ok([monsters, thieves])
    }

    pub(super) fn place(
        &self,
        dungeon: &mut Dungeon,
        caves: u64,
        seed: &Seed,
        work: Work,
    ) -> Result<(), Error> {
        if [self.monsters, self.pits, self.thieves] == [Quota::Exactly(0); 3] {
            return Ok(());
        }
        let (start, end) = (dungeon.start, dungeon.end);
        let maze = &mut Arc::make_mut(&mut dungeon.contents).maze;
        let path = maze.safe_path(start, end)?;
        let on_path = maze.follow(start, &path);
        let caves_ahead = on_path.clone().filter(|&it| maze[it].is_cave()).count() as u64;
        let off_path = caves - 1 - caves_ahead;

        let reserved = self.required_after_pits().saturating_sub(caves_ahead);
        let pits = self.pits.fit(Hazard::Pit, off_path, reserved)?;
        let [monsters, thieves] = self.fit_after_pits(caves - 1 - pits)?;

        let lottery = |label, winners, entrants| Lottery {
            ranking: Ranking::new(seed.stream(label)),
            winners,
            entrants,
        };
        let is_start = |index| index == start;
        if pits > 0 {
            let mut route = Places::new(maze.grid)?;
            on_path.chain([start]).for_each(|index| route.insert(index));
            let is_on_route = |index| route.contains(index);
            lottery("pits", pits, off_path).place(maze, Hazard::Pit, is_on_route, work)?;
        }
        if monsters > 0 {
            maze[end].0 |= Cell::hazard_flag(Hazard::Monster);
            let others = lottery("monsters", monsters - 1, caves - 2 - pits);
            others.place(maze, Hazard::Monster, is_start, work)?;
            let floors = maze.count(|cell| !cell.is_rock()) - pits;
            let is_floor = |cell: Cell| !cell.holds(Hazard::Pit) & !cell.is_rock();
            let heaps = lottery("arrows", self.arrows.of(floors), floors);
            heaps.flag(maze, is_floor, Cell::ARROWS, work)?;
        }
        let thieves = lottery("thieves", thieves, caves - 1 - pits - monsters);
        thieves.place(maze, Hazard::Thief, is_start, work)?;
        supply_arrows(dungeon, &path, seed)
    }
}

/// Wherever a player on `path` would meet a monster with too few arrows, leaves the missing ones
/// somewhere between it and the monster before.
fn supply_arrows(dungeon: &mut Dungeon, path: &[Direction], seed: &Seed) -> Result<(), Error> {
    let mut stream = seed.stream("needed arrows");
    let mut stretch = vec![dungeon.start];
    let mut quiver = STARTING_ARROWS + dungeon.arrows_at(dungeon.start);
    for index in dungeon.maze().follow(dungeon.start, path) {
        if dungeon.maze()[index].holds(Hazard::Monster) {
            let missing = ARROWS_TO_KILL.saturating_sub(quiver);
            if let Some(&place) = stream.choose(&stretch) {
                dungeon.add_arrows(dungeon.grid().position(place), missing)?;
            }
            quiver = quiver + missing - ARROWS_TO_KILL;
            stretch.clear();
        }
        quiver += dungeon.arrows_at(index);
        memory::push(&mut stretch, index)?;
    }
    Ok(())
}
