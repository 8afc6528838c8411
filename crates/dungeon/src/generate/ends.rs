//! Choosing the start and the end.

use tumbledown_dice::Stream;

use crate::{
    Error, Position,
    maze::{Cell, Maze},
    search::Flood,
};

/// Up to this many caves, every one is tried as the start. No more than 41 locations lie within
/// four steps of one, so with more caves any start has an end five steps away: at the usual
/// distance the search misses nothing.
const FEW_CAVES: u64 = 41;

/// With more caves, how many are tried, each the farthest from the last. In a tree the second is
/// already one of the farthest pair.
const SWEEPS: usize = 4;
const SWEEPS_OF_A_TREE: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ends {
    pub(super) start: u32,
    pub(super) end: u32,
}

/// What a search from one cave found.
enum OtherEnd {
    /// A random cave that is far enough away.
    Found(u32),
    /// The farthest cave, which is too near.
    TooNear { cave: u32, distance: u64 },
}

/// Looks for caves that are at least `distance` steps apart.
pub(super) struct EndFinder<'a> {
    pub(super) maze: &'a Maze,
    pub(super) is_tree: bool,
    pub(super) caves: u64,
    pub(super) distance: u64,
    pub(super) stream: Stream,
}

impl EndFinder<'_> {
    /// Finds a random pair, or raises `farthest` to the greatest distance that it saw.
    pub(super) fn find(&mut self, farthest: &mut u64) -> Result<Option<Ends>, Error> {
        let maze = self.maze;
        let mut starts: Vec<u32> = if self.caves <= FEW_CAVES {
            maze.find(Cell::is_cave).collect()
        } else {
            self.random_cave(self.caves, |_| true).into_iter().collect()
        };
        self.stream.shuffle(&mut starts);
        let sweeps = if self.is_tree {
            SWEEPS_OF_A_TREE
        } else {
            SWEEPS
        };
        let mut tried = 0;
        while let Some(start) = starts.pop() {
            tried += 1;
            match self.other_end(start)? {
                OtherEnd::Found(end) => return Ok(Some(Ends { start, end })),
                OtherEnd::TooNear { cave, distance } => {
                    *farthest = distance.max(*farthest);
                    if self.caves > FEW_CAVES && tried < sweeps {
                        starts.push(cave);
                    }
                }
            }
        }
        Ok(None)
    }

    /// Moves the ends to their pins. An end without a pin moves only if it is now too near.
    pub(super) fn pin(
        &mut self,
        ends: Ends,
        start: Option<Position>,
        end: Option<Position>,
    ) -> Result<Ends, Error> {
        let cave = |thing, pin: Option<_>| pin.map(|pin| self.maze.cave_for(thing, pin));
        let start = cave("the start", start).transpose()?;
        let (start, end) = match (start, cave("the end", end).transpose()?) {
            (None, None) => return Ok(ends),
            (Some(start), None) => (start, self.keep_or_move(ends.end, start)?),
            (None, Some(end)) => (self.keep_or_move(ends.start, end)?, end),
            (Some(start), Some(end)) => match self.too_near(start, end)? {
                Some(farthest) => return Err(self.refusal(start, farthest)),
                None => (start, end),
            },
        };
        Ok(Ends { start, end })
    }

    /// Moves the ends that are not pinned as far apart as a few sweeps can find.
    pub(super) fn stretch(&self, mut ends: Ends, pinned: [bool; 2]) -> Result<Ends, Error> {
        let mut greatest = 0;
        // The end and the start take turns to move to the cave that is farthest from the other.
        for sweep in 0..SWEEPS {
            let (from, moving, is_pinned) = match sweep % 2 {
                0 => (ends.start, &mut ends.end, pinned[1]),
                _ => (ends.end, &mut ends.start, pinned[0]),
            };
            if !is_pinned {
                let (cave, distance) = self.farthest_cave(from)?;
                if distance <= greatest {
                    break;
                }
                (*moving, greatest) = (cave, distance);
            }
        }
        Ok(ends)
    }

    fn farthest_cave(&self, from: u32) -> Result<(u32, u64), Error> {
        let (mut flood, mut farthest) = (Flood::new(self.maze, from)?, (from, 0));
        while !flood.front().is_empty() {
            let cave = flood.front().iter().find(|&&it| self.maze[it].is_cave());
            farthest = cave.map_or(farthest, |&cave| (cave, flood.depth()));
            flood.spread(|_, _| true)?;
        }
        Ok(farthest)
    }

    fn keep_or_move(&mut self, cave: u32, pin: u32) -> Result<u32, Error> {
        if self.too_near(pin, cave)?.is_none() {
            return Ok(cave);
        }
        match self.other_end(pin)? {
            OtherEnd::Found(cave) => Ok(cave),
            OtherEnd::TooNear { distance, .. } => Err(self.refusal(pin, distance)),
        }
    }

    fn refusal(&self, pin: u32, farthest: u64) -> Error {
        Error::PinTooClose {
            position: self.maze.grid.position(pin),
            distance: self.distance,
            farthest,
        }
    }

    /// Returns the distance between two locations if it is too short.
    fn too_near(&self, from: u32, to: u32) -> Result<Option<u64>, Error> {
        let mut flood = Flood::new(self.maze, from)?;
        while flood.depth() < self.distance {
            if flood.has_reached(to) {
                return Ok(Some(flood.depth()));
            }
            flood.spread(|_, _| true)?;
        }
        Ok(None)
    }

    fn other_end(&mut self, from: u32) -> Result<OtherEnd, Error> {
        let maze = self.maze;
        let mut flood = Flood::new(maze, from)?;
        let (mut beyond, mut cave, mut distance) = (self.caves, from, 0);
        loop {
            for &near in flood.front().iter().filter(|&&index| maze[index].is_cave()) {
                beyond -= 1;
                (cave, distance) = (near, flood.depth());
            }
            if beyond == 0 || flood.depth() + 1 == self.distance {
                let found = self.random_cave(beyond, |index| !flood.has_reached(index));
                return Ok(found.map_or(OtherEnd::TooNear { cave, distance }, OtherEnd::Found));
            }
            flood.spread(|_, _| true)?;
        }
    }

    /// Draws one of the `count` wanted caves, each as likely as the others.
    fn random_cave(&mut self, count: u64, wanted: impl Fn(u32) -> bool) -> Option<u32> {
        let (maze, last) = (self.maze, count.checked_sub(1)?);
        // Guessing is instant unless such caves are rare, and then counting them off always works.
        (0..64)
            .map(|_| self.stream.up_to(maze.grid.locations() - 1) as u32)
            .find(|&index| maze[index].is_cave() && wanted(index))
            .or_else(|| {
                let mut caves = maze.find(Cell::is_cave).filter(|&index| wanted(index));
                caves.nth(self.stream.up_to(last) as usize)
            })
    }
}
