//! Where each location stands, off the lattice.
//!
//! Locations that passages join from west to east share a row of squares, so that their corridors
//! are straight. Each such run slides north or south on its own, and likewise across. An anchor
//! stays [`GAP`] squares from the three that are next to it on each side. That keeps any two
//! anchors, and any two corridors that do not meet, at least so far apart.

use tumbledown_dice::Stream;
use tumbledown_dungeon::{Direction, Position};

use super::{
    excavation::{DigSite, index_of},
    sizes::RoomSides,
};
use crate::{chance::PlanDraws, ground::Ground, square::Spot};

/// Room for two closets and the wall between them.
const GAP: i32 = 4;

/// Room for half a closet, a doorway and the border.
const MARGIN: i32 = 3;

const SWEEPS: usize = 6;

/// Returns each location's anchor, row by row. The start's is `stairs`, if there are any.
pub(super) fn place(
    site: &DigSite<'_>,
    ground: &Ground,
    stairs: Option<Spot>,
    stream: &mut Stream,
) -> Vec<Spot> {
    let (grid, start) = (site.dungeon.grid(), site.dungeon.start());
    let unroomed = |position| {
        // Solid rock keeps its share, so that an outline keeps its shape.
        let side = if site.dungeon.exits(position).count() == 0 {
            5
        } else {
            2
        };
        RoomSides {
            width: side,
            height: side,
        }
    };
    let mut sizes: Vec<_> = grid.positions().map(unroomed).collect();
    for (&cave, &size) in site.network.caves.iter().zip(&site.sizes) {
        sizes[index_of(grid, cave)] = size;
    }
    let (rows, cols) = (grid.rows() as usize, grid.cols() as usize);
    let at = |row: usize, col: usize| Position::new(row as u32, col as u32);
    let ys = AnchorAxis {
        lines: rows,
        across: cols,
        squares: ground.height as i32,
        joins_next: &|row, col| site.dungeon.exits(at(row, col)).contains(Direction::East),
        wanted: &|row, col| sizes[row * cols + col].height,
        pin: stairs.map(|spot| (start.row as usize, start.col as usize, spot.y as i32)),
    }
    .spread(stream);
    let xs = AnchorAxis {
        lines: cols,
        across: rows,
        squares: ground.width as i32,
        joins_next: &|col, row| site.dungeon.exits(at(row, col)).contains(Direction::South),
        wanted: &|col, row| sizes[row * cols + col].width,
        pin: stairs.map(|spot| (start.col as usize, start.row as usize, spot.x as i32)),
    }
    .spread(stream);
    let anchor = |position: Position| {
        let (row, col) = (position.row as usize, position.col as usize);
        Spot::new(xs[col * rows + row] as u32, ys[row * cols + col] as u32)
    };
    grid.positions().map(anchor).collect()
}

/// One coordinate of every anchor. For `y`, a line is a row and a place in it is a column.
struct AnchorAxis<'a> {
    lines: usize,
    across: usize,
    squares: i32,
    /// Whether a passage joins a place in a line to the next place, or round to the first.
    joins_next: &'a dyn Fn(usize, usize) -> bool,
    /// The squares that a place in a line would like along this axis.
    wanted: &'a dyn Fn(usize, usize) -> i32,
    /// The line, place and coordinate of an anchor that must not move.
    pin: Option<(usize, usize, i32)>,
}

/// Places in one line that share their coordinate.
struct Alignment {
    line: usize,
    first: usize,
    length: usize,
    /// How far it sits from where its neighbours would have it.
    lean: i32,
}

impl AnchorAxis<'_> {
    /// Returns the coordinates, line by line.
    fn spread(&self, stream: &mut Stream) -> Vec<i32> {
        let line = |line| std::iter::repeat_n(self.evenly(line), self.across);
        let mut coordinates: Vec<_> = (0..self.lines).flat_map(line).collect();
        let mut runs = self.runs(stream);
        runs.retain(|run| {
            let is_in_run =
                |(line, place, _)| line == run.line && self.places(run).any(|at| at == place);
            !self.pin.is_some_and(is_in_run)
        });
        for _ in 0..SWEEPS {
            for run in &runs {
                let coordinate = self.settle(run, &coordinates);
                for place in self.places(run) {
                    coordinates[run.line * self.across + place] = coordinate;
                }
            }
            runs.reverse();
        }
        coordinates
    }

    /// Spaces the lines evenly on each side of the pin, which the floor above left room for.
    fn evenly(&self, line: usize) -> i32 {
        let (first, last) = ((0, MARGIN), (self.lines - 1, self.squares - 1 - MARGIN));
        let (from, to) = match self.pin {
            Some((pinned, _, coordinate)) if line == pinned => return coordinate,
            Some((pinned, _, coordinate)) if line < pinned => (first, (pinned, coordinate)),
            Some((pinned, _, coordinate)) => ((pinned, coordinate), last),
            None => (first, last),
        };
        from.1
            + ((to.1 - from.1) as u64 * (line - from.0) as u64 / (to.0 - from.0).max(1) as u64)
                as i32
    }

    fn runs(&self, stream: &mut Stream) -> Vec<Alignment> {
        let mut runs = Vec::new();
        for line in 0..self.lines {
            let ends = (0..self.across).filter(|&place| !(self.joins_next)(line, place));
            let mut ends: Vec<_> = ends.collect();
            if ends.is_empty() {
                ends.push(0);
            }
            let mut before = ends[ends.len() - 1];
            for end in ends {
                runs.push(Alignment {
                    line,
                    first: before + 1,
                    length: (end + self.across - before - 1) % self.across + 1,
                    lean: stream.within(-1..=1),
                });
                before = end;
            }
        }
        runs
    }

    fn places(&self, run: &Alignment) -> impl Iterator<Item = usize> {
        (run.first..run.first + run.length).map(|place| place % self.across)
    }

    /// Returns where `run` shares the space on each side fairly, as far as the gaps allow.
    fn settle(&self, run: &Alignment, coordinates: &[i32]) -> i32 {
        let (mut least, mut most) = (MARGIN, self.squares - 1 - MARGIN);
        let (mut pull, mut weight) = (0, 0);
        for place in self.places(run) {
            let near = place.saturating_sub(1)..=(place + 1).min(self.across - 1);
            let line = |line: usize| &coordinates[line * self.across..][..self.across];
            let (mut before, mut after) = ((0, 0), (self.squares - 1, 0));
            if let Some(previous) = run.line.checked_sub(1) {
                least = (line(previous)[near.clone()].iter())
                    .fold(least, |least, at| least.max(at + GAP));
                before = (line(previous)[place], (self.wanted)(previous, place));
            }
            if run.line + 1 < self.lines {
                let next = run.line + 1;
                most = (line(next)[near].iter()).fold(most, |most, at| most.min(at - GAP));
                after = (line(next)[place], (self.wanted)(next, place));
            }
            let own = (self.wanted)(run.line, place);
            let shares = [before.1, after.1].map(|other| i64::from(other + own + 3));
            // In sixteenths of a square, so that the sum is rounded once.
            let fair = 16 * i64::from(before.0)
                + 16 * i64::from(after.0 - before.0) * shares[0] / (shares[0] + shares[1]);
            pull += fair * i64::from(own);
            weight += i64::from(own);
        }
        (((pull / weight + 8) / 16) as i32 + run.lean).clamp(least, most)
    }
}
