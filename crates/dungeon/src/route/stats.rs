//! Figures for choosing among levels.

use crate::{Dungeon, Error, Gems};

/// Figures for choosing among levels, from [`Dungeon::stats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    distance: u64,
    dead_ends: u64,
    junctions: u64,
    gems_on_path: Gems,
}

impl Dungeon {
    /// Measures the dungeon, in time proportional to its size.
    ///
    /// # Errors
    ///
    /// Fails only if memory runs out.
    pub fn stats(&self) -> Result<Stats, Error> {
        let (maze, path) = (self.maze(), self.shortest_path()?);
        let on_path = maze.follow(self.start, &path).chain([self.start]);
        Ok(Stats {
            distance: path.len() as u64,
            dead_ends: maze.count(|cell| cell.exits().count() == 1),
            junctions: maze.count(|cell| cell.exits().count() > 2),
            gems_on_path: on_path.map(|index| self.gems_at(index)).sum(),
        })
    }
}

impl Stats {
    /// Returns the fewest steps from the start to the end, hazards aside.
    pub fn distance(&self) -> u64 {
        self.distance
    }

    /// Returns the number of caves with one exit.
    pub fn dead_ends(&self) -> u64 {
        self.dead_ends
    }

    /// Returns the number of caves with three or four exits.
    pub fn junctions(&self) -> u64 {
        self.junctions
    }

    /// Returns the gems along [`Dungeon::shortest_path`], both ends included.
    pub fn gems_on_path(&self) -> Gems {
        self.gems_on_path
    }
}
