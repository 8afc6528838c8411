//! The spanning trees that are not the tiled Kruskal's.
//!
//! Every draw from a stream here decides seeded results, so their order cannot change.

use std::fmt;

use tumbledown_dice::Stream;

use super::{
    boruvka::{Candidate, Graph},
    ground::OpenGrid,
    ranking::Ranking,
    work::Work,
};
use crate::{
    Direction, Error,
    maze::{Cell, Maze},
    memory,
};

/// How the passages that join every location are chosen, which gives a dungeon its texture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Passages in a random order, each kept unless it makes a loop. It is much the fastest.
    #[default]
    Kruskal,
    /// A random walk that backs up when it is stuck: long, winding passages and few dead ends.
    Backtracker,
    /// Growth from one place, each passage drawn evenly from the frontier: short, branching ones.
    Prim,
    /// Random walks with their loops erased, which make every tree equally likely.
    Wilson,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[Self::Kruskal, Self::Backtracker, Self::Prim, Self::Wilson];

    /// Returns the name in lower case.
    pub fn name(self) -> &'static str {
        ["kruskal", "backtracker", "prim", "wilson"][self as usize]
    }

    /// Digs a spanning tree of `ground`, which has at least two locations.
    pub(super) fn dig(self, ground: &OpenGrid, stream: Stream, work: Work) -> Result<Maze, Error> {
        let mut digger = Digger {
            maze: Maze::filled(ground.possible.grid, Cell(0))?,
            joined: 1,
            ground,
            stream,
            work,
        };
        match self {
            Self::Kruskal => digger.kruskal(),
            Self::Backtracker => digger.backtracker(),
            Self::Prim => digger.prim(),
            Self::Wilson => digger.wilson(),
        }?;
        Ok(digger.maze)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// For each set of exits, twelve draws in which each of its directions comes equally often.
const ONE_OF: [[Direction; 12]; 16] = {
    let mut table = [[Direction::North; 12]; 16];
    let mut exits = 1;
    while exits < 16 {
        let (mut draw, mut way) = (0, 0);
        while draw < 12 {
            if exits & Direction::ALL[way].bit() != 0 {
                table[exits as usize][draw] = Direction::ALL[way];
                draw += 1;
            }
            way = (way + 1) % 4;
        }
        exits += 1;
    }
    table
};

/// Wilson's walks take about a dozen steps a location in a square, but in a corridor the square of
/// its length. They give up after this many, and this many more a location.
const MOST_STEPS: (u64, u64) = (1_000_000_000, 200);

struct Digger<'a> {
    ground: &'a OpenGrid,
    maze: Maze,
    /// How many locations the tree has.
    joined: u64,
    stream: Stream,
    work: Work<'a>,
}

impl Digger<'_> {
    /// Opens the passage that leads `way` from one location to another.
    #[inline]
    fn open(&mut self, from: u32, way: Direction, to: u32) -> Result<(), Error> {
        self.maze[from].0 |= way.bit();
        self.maze[to].0 |= way.opposite().bit();
        self.joined += 1;
        match self.joined.is_multiple_of(1 << 16) {
            true => self.work.report(self.joined, self.ground.locations),
            false => Ok(()),
        }
    }

    fn random_location(&mut self) -> u32 {
        let possible = &self.ground.possible;
        loop {
            let index = self.stream.up_to(possible.grid.locations() - 1) as u32;
            if !possible[index].is_rock() {
                return index;
            }
        }
    }

    /// Keeps the tree that the tiled Kruskal would, were the rock not there to be crossed.
    fn kruskal(&mut self) -> Result<(), Error> {
        let (possible, weights) = (&self.ground.possible, Ranking::new(self.stream.clone()));
        let mut nodes = memory::filled(0, possible.cells.len())?;
        for (node, index) in (0..).zip(possible.find(|cell| !cell.is_rock())) {
            nodes[index as usize] = node;
        }
        let mut graph = Graph::default();
        let count = self.ground.locations - 1 + self.ground.spare_passages;
        graph.edges.try_reserve_exact(count as usize)?;
        let candidate = |passage| Candidate {
            weight: weights.rank(passage),
            passage,
            ends: possible.ends(passage).map(|end| nodes[end as usize]),
        };
        (graph.edges).extend(self.ground.passages().map(candidate));
        drop(nodes);
        self.work.report(0, self.ground.locations)?;
        graph.shrink(self.ground.locations as u32, 0, |passage| {
            self.maze.open(passage)
        })
    }

    fn backtracker(&mut self) -> Result<(), Error> {
        // The exits of this copy lead only to locations that the walk has not reached.
        let mut fresh = Maze::filled(self.maze.grid, Cell(0))?;
        fresh.cells.copy_from_slice(&self.ground.possible.cells);
        let (mut here, mut forks) = (self.random_location(), Vec::new());
        loop {
            let around = fresh.grid.around(here);
            for way in Direction::ALL {
                fresh[around[way as usize]].0 &= !way.opposite().bit();
            }
            let exits = fresh[here].exits();
            if exits.count() == 0 {
                match std::iter::from_fn(|| forks.pop()).find(|&fork| fresh[fork] != Cell(0)) {
                    Some(fork) => here = fork,
                    None => return Ok(()),
                }
                continue;
            }
            let way = ONE_OF[usize::from(exits.bits())][self.stream.up_to(11) as usize];
            memory::push(&mut forks, here)?;
            self.open(here, way, around[way as usize])?;
            here = around[way as usize];
        }
    }

    fn prim(&mut self) -> Result<(), Error> {
        // Each is four times a location outside the tree, plus the direction that leads into it.
        let mut frontier: Vec<u32> = Vec::new();
        let mut newest = self.random_location();
        loop {
            let (around, possible) = (self.maze.grid.around(newest), self.ground.possible[newest]);
            let mut length = frontier.len();
            memory::resize_amply(&mut frontier, 0, length + 4)?;
            // Writing all four and keeping some is faster than branches that are coin tosses.
            for way in Direction::ALL {
                let next = around[way as usize];
                frontier[length] = 4 * next + way as u32;
                length += usize::from(possible.has(way.bit()) & (self.maze[next] == Cell(0)));
            }
            frontier.truncate(length);
            // A passage whose far end has since been joined is dropped when it is drawn, which
            // leaves the others equally likely.
            let passage = loop {
                let Some(last) = frontier.len().checked_sub(1) else {
                    return Ok(());
                };
                let passage = frontier.swap_remove(self.stream.up_to(last as u64) as usize);
                if self.maze[passage / 4] == Cell(0) {
                    break passage;
                }
            };
            let back = Direction::ALL[passage as usize % 4].opposite();
            newest = passage / 4;
            self.open(newest, back, self.maze.grid.step(newest, back))?;
        }
    }

    fn wilson(&mut self) -> Result<(), Error> {
        const IN_TREE: u8 = 4;
        let (possible, grid) = (&self.ground.possible, self.maze.grid);
        let wraps = grid.wraps(Direction::East) || grid.wraps(Direction::South);
        let offsets = [grid.cols().wrapping_neg(), 1, grid.cols(), u32::MAX];
        let step = |from: u32, way: usize| match wraps {
            true => grid.around(from)[way],
            false => from.wrapping_add(offsets[way]),
        };
        // The direction in which a walk last left each location. Overwriting it erases the loop.
        let mut left = memory::filled(0_u8, possible.cells.len())?;
        // Any root gives the same chances, and walks find one in the middle soonest.
        let middle = grid.rows() / 2 * grid.cols() + grid.cols() / 2;
        let root = match possible[middle].is_rock() {
            true => self.random_location(),
            false => middle,
        };
        left[root as usize] = IN_TREE;

        let (mut bits, mut steps) = (0, 0_u64);
        for first in possible.find(|cell| !cell.is_rock()) {
            let mut here = first;
            while left[here as usize] != IN_TREE {
                if steps.is_multiple_of(32) {
                    bits = self.stream.next_u64();
                    if steps.is_multiple_of(1 << 24) {
                        self.check_walks(steps)?;
                    }
                }
                let way = bits as usize % 4;
                (bits, steps) = (bits >> 2, steps + 1);
                // A step into a wall is drawn again, which leaves the others equally likely.
                if possible[here].has(Direction::ALL[way].bit()) {
                    left[here as usize] = way as u8;
                    here = step(here, way);
                }
            }
            here = first;
            while left[here as usize] != IN_TREE {
                let way = usize::from(std::mem::replace(&mut left[here as usize], IN_TREE));
                let next = step(here, way);
                self.open(here, Direction::ALL[way], next)?;
                here = next;
            }
        }
        Ok(())
    }

    fn check_walks(&self, steps: u64) -> Result<(), Error> {
        if steps > MOST_STEPS.0 + MOST_STEPS.1 * self.ground.locations {
            return Err(Error::TooNarrow);
        }
        self.work.report(self.joined, self.ground.locations)
    }
}
