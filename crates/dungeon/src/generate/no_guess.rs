//! Placing hazards and arrows so that a player who never sees the map has no need to guess.
//!
//! The two dangers are kept apart. Pits go only where draughts alone lead a player round them, and
//! a monster behind any exit can then be shot, so it is enough that the arrows never run out.

mod arrows;
mod pits;

use std::sync::Arc;

use tumbledown_dice::Seed;

use super::{
    hazards::{Hazards, Quota},
    work::Work,
};
use crate::{
    Dungeon, Error, Hazard,
    maze::{Cell, Maze},
};

impl Hazards {
    pub(super) fn place_fairly(
        &self,
        dungeon: &mut Dungeon,
        seed: &Seed,
        work: Work,
    ) -> Result<(), Error> {
        let (start, end) = (dungeon.start, dungeon.end);
        let maze = &mut Arc::make_mut(&mut dungeon.contents).maze;
        let is_cave = |cell: Cell| cell.is_cave() && cell.exits().count() > 0;
        let mut caves: Vec<u32> = maze.find(is_cave).filter(|&it| it != start).collect();

        let later = self.required_after_pits();
        let wanted = match self.pits {
            Quota::Exactly(count) => count,
            Quota::UpTo(count) => count.min((caves.len() as u64).saturating_sub(later)),
        };
        let is_bare = |&cave: &u32| cave != end && !maze[cave].has(Cell::TREASURE);
        let bare: Vec<u32> = caves.iter().copied().filter(is_bare).collect();
        let pits = pits::choose(maze, start, &bare, wanted, seed, work)?;
        let (asked, most) = (wanted, pits.len() as u64);
        if most < self.pits.required() {
            return Err(Error::TooManyFairPits { asked, most });
        }
        put(maze, Hazard::Pit, &pits);

        caves.retain(|&cave| maze[cave].hazard().is_none());
        let [monsters, thieves] = self.fit_after_pits(caves.len() as u64)?;
        seed.stream("no-guess monsters").shuffle(&mut caves);
        caves.sort_by_key(|&cave| cave != end);
        let (lairs, others) = caves.split_at_mut(monsters as usize);
        seed.stream("no-guess thieves").shuffle(others);
        put(maze, Hazard::Monster, lairs);
        put(maze, Hazard::Thief, &others[..thieves as usize]);
        if monsters > 0 {
            arrows::supply(dungeon, self.arrows, seed)?;
        }
        Ok(())
    }
}

fn put(maze: &mut Maze, hazard: Hazard, caves: &[u32]) {
    for &cave in caves {
        maze[cave].0 |= Cell::hazard_flag(hazard);
    }
}
