//! The order in which a dungeon is made.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use tumbledown_dice::Seed;

use super::{
    ends::{EndFinder, Ends},
    hazards::Hazards,
    texture::Texture,
    treasure::{self, Percent},
    work::{self, Work},
};
use crate::{
    Dungeon, Error, Grid, MAX_NO_GUESS_LOCATIONS, MIN_DISTANCE, Position,
    dungeon::StockedMaze,
    maze::{Cell, Maze},
    stock::Stock,
};

/// The search for a layout stops after this many, or after this many locations in all.
const MOST_LAYOUTS: u64 = 4_000;
const MOST_LOCATIONS_TRIED: u64 = 40_000_000;

/// Settings with nothing left to fill in.
pub(super) struct Blueprint {
    pub(super) grid: Grid,
    pub(super) texture: Texture,
    pub(super) extra: u64,
    pub(super) distance: u64,
    pub(super) start: Option<Position>,
    pub(super) end: Option<Position>,
    pub(super) farthest: bool,
    pub(super) treasure: Percent,
    pub(super) hazards: Hazards,
    pub(super) no_guess: bool,
}

/// Walls, with their count of caves and two that are far enough apart.
struct DugMaze {
    maze: Maze,
    caves: u64,
    ends: Ends,
}

impl Blueprint {
    /// Makes the walls and the ends, then the treasure, then the hazards. Each step has its own
    /// streams, and changes nothing that an earlier one decided.
    pub(super) fn build(&self, seed: &Seed, work: Work) -> Result<Dungeon, Error> {
        self.check()?;
        let DugMaze {
            mut maze,
            caves,
            ends: Ends { start, end },
        } = self.lay_out(seed, work)?;
        treasure::flag_caves(&mut maze, caves, self.treasure, seed, work)?;
        let mut dungeon = Dungeon {
            seed: Some(seed.clone()),
            start,
            end,
            interconnectivity: self.extra,
            grade: None,
            captions: Arc::default(),
            contents: Arc::new(StockedMaze {
                maze,
                gems: Stock::generated(seed),
                arrows: Stock::generated(seed),
            }),
        };
        if self.no_guess {
            self.hazards.place_fairly(&mut dungeon, seed, work)?;
        } else {
            self.hazards.place(&mut dungeon, caves, seed, work)?;
        }
        Ok(dungeon)
    }

    /// Refuses what no layout could satisfy.
    fn check(&self) -> Result<(), Error> {
        let Self {
            grid,
            extra,
            distance,
            ..
        } = *self;
        if self.no_guess && grid.locations() > MAX_NO_GUESS_LOCATIONS {
            return Err(Error::TooLargeForNoGuess {
                rows: grid.rows(),
                cols: grid.cols(),
            });
        }
        let most = self.texture.spare_passages();
        if extra > most {
            return Err(Error::TooInterconnected {
                rows: grid.rows(),
                cols: grid.cols(),
                asked: extra,
                most,
            });
        }
        if distance < MIN_DISTANCE {
            return Err(Error::DistanceTooShort(distance));
        }
        // A shortest path has no short cuts, so every passage that is not on it touches a location
        // that is not on it. Each of those has at most three more than it needs to be joined.
        if distance
            > self
                .texture
                .locations()
                .saturating_sub(1 + extra.div_ceil(3))
        {
            return Err(self.impossible());
        }
        let mut pins = [self.start, self.end].into_iter().flatten();
        pins.try_for_each(|pin| grid.checked_index(pin).map(drop))
    }

    fn impossible(&self) -> Error {
        Error::DistanceImpossible {
            rows: self.grid.rows(),
            cols: self.grid.cols(),
            interconnectivity: self.extra,
            distance: self.distance,
        }
    }

    /// Tries layouts until one has two caves far enough apart, and a cave at each pin.
    fn lay_out(&self, seed: &Seed, work: Work) -> Result<DugMaze, Error> {
        let farthest = AtomicU64::new(0);
        let attempt =
            |number, work: Work| self.try_layout(number, seed, &farthest, work).transpose();
        let found = attempt(0, work).or_else(|| self.try_further(work, attempt));
        match found {
            Some(Err(refusal @ Error::InTunnel { .. })) => {
                let spoilt = |layout: &Result<_, _>| {
                    matches!(
                        layout,
                        Err(Error::InTunnel { .. } | Error::PinTooClose { .. })
                    )
                };
                let unspoilt = |number, work: Work| attempt(number, work).filter(|it| !spoilt(it));
                self.try_further(work, unspoilt).unwrap_or(Err(refusal))
            }
            Some(found) => found,
            None if self.has_one_layout() => Err(self.impossible()),
            None => Err(Error::DistanceNotFound {
                distance: self.distance,
                layouts: self.most_layouts(),
                farthest: farthest.into_inner(),
            }),
        }
    }

    /// With every passage open, each layout is the same.
    fn has_one_layout(&self) -> bool {
        self.extra == self.texture.spare_passages()
    }

    fn most_layouts(&self) -> u64 {
        match self.has_one_layout() {
            true => 1,
            false => (MOST_LOCATIONS_TRIED / self.grid.locations()).clamp(1, MOST_LAYOUTS),
        }
    }

    /// Returns the first thing that `attempt` finds among the layouts after the first.
    fn try_further<T: Send>(
        &self,
        work: Work,
        attempt: impl Fn(u32, Work) -> Option<T> + Send + Sync,
    ) -> Option<T> {
        let (locations, layouts) = (self.grid.locations(), self.most_layouts());
        let tried = AtomicU64::new(1);
        work::first(1..layouts as u32, |number| {
            let done = tried.fetch_add(1, Ordering::Relaxed) * locations;
            let progress = &|more, _| (work.progress)(done + more, layouts * locations);
            attempt(number, Work { progress, ..work })
        })
    }

    /// Makes one layout. If its caves are too near, it raises `farthest` to their greatest distance.
    fn try_layout(
        &self,
        number: u32,
        seed: &Seed,
        farthest: &AtomicU64,
        work: Work,
    ) -> Result<Option<DugMaze>, Error> {
        let maze = self.texture.dig(seed, number, self.extra, work)?;
        let caves = maze.count(Cell::is_cave);
        let mut finder = EndFinder {
            maze: &maze,
            is_tree: self.extra == 0,
            caves,
            distance: self.distance,
            stream: seed.streams("start and end").stream(number.into()),
        };
        let mut seen = 0;
        let Some(ends) = finder.find(&mut seen)? else {
            farthest.fetch_max(seen, Ordering::Relaxed);
            return Ok(None);
        };
        let mut ends = finder.pin(ends, self.start, self.end)?;
        if self.farthest {
            ends = finder.stretch(ends, [self.start.is_some(), self.end.is_some()])?;
        }
        Ok(Some(DugMaze { maze, caves, ends }))
    }
}
