//! The part of the spanning tree that one tile can settle alone.
//!
//! Two rules decide five passages in seven from their neighbours, in loops that compile to
//! vectors: the lightest passage of a location is in the tree, and the heaviest of a square is
//! not. Borůvka's algorithm takes the rest as far as it can without looking past the border.

use super::{
    boruvka::{Candidate, Graph},
    tiling::{FORWARD, GridTile, Tiling, open},
};
use crate::{Direction, Error, Position, maze::Cell, memory};

/// The weight of a passage that does not exist, or that leaves the tile's rectangle.
const ABSENT: u32 = u32::MAX;

/// In place of the lightest weight of a location that cannot choose yet. No passage has it.
const NO_CHOICE: u32 = u32::MAX - 1;

/// Working memory, reused from tile to tile. The arrays of weights have a row of padding at each
/// end, so that a neighbour is always at a fixed offset.
#[derive(Default)]
pub(super) struct TileBuffers {
    east: Vec<u32>,
    south: Vec<u32>,
    lightest: Vec<u32>,
    heaviest: Vec<u32>,
    /// The tile's locations that are on a border. Each is a frozen node, in this order.
    border: Vec<u32>,
    undecided: Vec<u8>,
    passages: Vec<u32>,
    graph: Graph,
    /// The exits that are known to be in the tree.
    pub(super) cells: Vec<Cell>,
}

impl GridTile {
    /// Leaves the settled passages in `buffers.cells`, and adds the others to `deferred`, as edges
    /// between border numbers.
    #[inline(always)]
    pub(super) fn settle(
        &self,
        buffers: &mut TileBuffers,
        deferred: &mut Vec<Candidate>,
    ) -> Result<(), Error> {
        self.weigh(buffers)?;
        self.compare(buffers)?;
        self.list_border(buffers)?;
        self.choose(buffers)?;
        self.list_undecided(buffers)?;
        let (nodes, frozen) = (buffers.graph.merge()?, buffers.border.len() as u32);
        let keep = |passage| open(&mut buffers.cells, passage);
        buffers.graph.shrink(nodes, frozen, keep)?;
        self.defer(buffers, deferred)
    }

    #[inline(always)]
    fn weigh(&self, buffers: &mut TileBuffers) -> Result<(), Error> {
        let (width, area, weights) = (self.width(), self.area(), self.weights);
        for (axis, padded) in (0..).zip([&mut buffers.east, &mut buffers.south]) {
            memory::refill(padded, ABSENT, area + 2 * width)?;
            // The last column has no passage east within the tile, nor the last row one south.
            let rows = self.rows.start..self.rows.end - axis;
            for (row, line) in rows.zip(padded[width..].chunks_exact_mut(width)) {
                let first = 2 * self.tiling.grid.index(Position::new(row, self.cols.start)) + axis;
                for (offset, weight) in line.iter_mut().enumerate() {
                    *weight = weights.rank(first + 2 * offset as u32);
                }
                if axis == 0 {
                    line[width - 1] = ABSENT;
                }
            }
        }
        Ok(())
    }

    /// Finds the lightest passage of each location, and the heaviest of the square to its south-east.
    #[inline(always)]
    fn compare(&self, buffers: &mut TileBuffers) -> Result<(), Error> {
        let (width, area) = (self.width(), self.area());
        memory::refill(&mut buffers.lightest, NO_CHOICE, area + 2 * width)?;
        memory::refill(&mut buffers.heaviest, ABSENT, area + 2 * width)?;
        let [_, west, east, _, east_below] = self.around(&buffers.east);
        let [north, _, south, south_beside, _] = self.around(&buffers.south);
        let lightest = &mut buffers.lightest[width..][..area];
        for at in 0..area {
            let least = north[at].min(east[at]).min(south[at]).min(west[at]);
            lightest[at] = least.min(NO_CHOICE);
        }
        let heaviest = &mut buffers.heaviest[width..][..area];
        for at in 0..area {
            let far_sides = south_beside[at].max(east_below[at]);
            heaviest[at] = east[at].max(south[at]).max(far_sides);
        }
        Ok(())
    }

    /// Returns a padded array as seen one step north, west, here, east and south.
    #[inline(always)]
    fn around<'a>(&self, padded: &'a [u32]) -> [&'a [u32]; 5] {
        let (width, area) = (self.width(), self.area());
        let from = |first: usize| &padded[first..][..area];
        [
            from(0),
            from(width - 1),
            from(width),
            from(width + 1),
            from(2 * width),
        ]
    }

    /// Lists the border, and stops locations with a passage that has no weight here from choosing.
    fn list_border(&self, buffers: &mut TileBuffers) -> Result<(), Error> {
        let (width, area) = (self.width() as u32, self.area() as u32);
        let border = &mut buffers.border;
        border.clear();
        border.try_reserve(2 * (self.width() + self.rows.len()))?;
        for first in (0..area).step_by(self.width()) {
            if self.tiling.rows.is_cut() && (first == 0 || first + width == area) {
                border.extend(first..first + width);
            } else if self.tiling.cols.is_cut() {
                border.push(first);
                border.extend((width > 1).then_some(first + width - 1));
            }
        }
        let wrapping = self.own_wraps().flat_map(|(_, ends)| ends);
        for local in wrapping.chain(buffers.border.iter().copied()) {
            buffers.lightest[(width + local) as usize] = NO_CHOICE;
        }
        Ok(())
    }

    /// Applies the two rules. A location's node comes after the frozen nodes of the border.
    #[inline(always)]
    fn choose(&self, buffers: &mut TileBuffers) -> Result<(), Error> {
        let (width, area, frozen) = (self.width(), self.area(), buffers.border.len());
        memory::resize(&mut buffers.cells, Cell(0), area)?;
        memory::resize(&mut buffers.undecided, 0, area)?;
        memory::resize(&mut buffers.graph.parents, 0, frozen + area)?;
        let [_, west, east, _, _] = self.around(&buffers.east);
        let [north, _, south, _, _] = self.around(&buffers.south);
        let [_, _, choice, choice_east, choice_south] = self.around(&buffers.lightest);
        let [square_north, square_west, square, _, _] = self.around(&buffers.heaviest);

        let (cells, undecided) = (&mut buffers.cells[..area], &mut buffers.undecided[..area]);
        for at in 0..area {
            let (east, south) = (east[at], south[at]);
            let keeps_east = (east == choice[at]) | (east == choice_east[at]);
            let keeps_south = (south == choice[at]) | (south == choice_south[at]);
            let drops_east = (east == square[at]) | (east == square_north[at]);
            let drops_south = (south == square[at]) | (south == square_west[at]);
            cells[at] = Cell(
                (u8::from(keeps_east) * Direction::East.bit())
                    | (u8::from(keeps_south) * Direction::South.bit()),
            );
            undecided[at] =
                u8::from(!(keeps_east | drops_east)) | u8::from(!(keeps_south | drops_south)) << 1;
        }

        let parents = &mut buffers.graph.parents[frozen..][..area];
        for at in 0..area {
            // Of two locations that choose each other, the first stays put.
            let onward = u32::from((choice[at] == east[at]) & (choice[at] != choice_east[at]))
                + u32::from((choice[at] == south[at]) & (choice[at] != choice_south[at]))
                    * width as u32;
            let back = u32::from(choice[at] == west[at])
                + u32::from(choice[at] == north[at]) * width as u32;
            parents[at] = (frozen + at) as u32 + onward - back;
        }
        for (node, &local) in buffers.border.iter().enumerate() {
            buffers.graph.parents[node] = node as u32;
            buffers.graph.parents[frozen + local as usize] = node as u32;
        }
        Ok(())
    }

    fn list_undecided(&self, buffers: &mut TileBuffers) -> Result<(), Error> {
        let (width, frozen) = (self.width() as u32, buffers.border.len() as u32);
        memory::resize(&mut buffers.passages, 0, 2 * self.area())?;
        let (passages, mut count) = (&mut buffers.passages[..], 0);
        // Writing every number and keeping only some is faster than a branch that is a coin toss.
        for (local, &undecided) in (0..).zip(&buffers.undecided) {
            passages[count] = 2 * local;
            count += usize::from(undecided & 1);
            passages[count] = 2 * local + 1;
            count += usize::from(undecided >> 1);
        }
        let weights = [
            &buffers.east[self.width()..],
            &buffers.south[self.width()..],
        ];
        let edges = &mut buffers.graph.edges;
        edges.clear();
        edges.try_reserve(count + self.width() + self.rows.len())?;
        edges.extend(passages[..count].iter().map(|&passage| {
            let (local, axis) = (passage / 2, passage as usize % 2);
            let ends = [frozen + local, frozen + local + [1, width][axis]];
            Candidate {
                weight: weights[axis][local as usize],
                passage,
                ends,
            }
        }));
        edges.extend(self.own_wraps().map(|(passage, ends)| Candidate {
            weight: self.weights.rank(self.in_grid(passage)),
            passage,
            ends: ends.map(|local| frozen + local),
        }));
        Ok(())
    }

    /// Hands on the edges that are left among the border, and those to the tiles east and south.
    fn defer(&self, buffers: &mut TileBuffers, deferred: &mut Vec<Candidate>) -> Result<(), Error> {
        let Tiling { grid, rows, cols } = self.tiling;
        for local in &mut buffers.border {
            *local = self.tiling.border_number(self.position(*local));
        }
        deferred.try_reserve(buffers.graph.edges.len() + buffers.border.len() + 1)?;
        deferred.extend(buffers.graph.edges.iter().map(|edge| Candidate {
            weight: edge.weight,
            passage: self.in_grid(edge.passage),
            ends: edge.ends.map(|node| buffers.border[node as usize]),
        }));
        let cut_axes = (0..2).zip([cols, rows]).filter(|(_, lines)| lines.is_cut());
        for passage in cut_axes.flat_map(|(axis, _)| self.leaving(axis)) {
            let here = self.position(passage / 2);
            if let Some(there) = grid.neighbour(here, FORWARD[passage as usize % 2]) {
                let passage = self.in_grid(passage);
                deferred.push(Candidate {
                    weight: self.weights.rank(passage),
                    passage,
                    ends: [here, there].map(|end| self.tiling.border_number(end)),
                });
            }
        }
        Ok(())
    }
}
