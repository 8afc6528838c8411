//! One cycle of GMRES, with sweeps as its preconditioner.
//!
//! A net that wanders between two limits dies away slowly, in a few smooth shapes. Sweeps remove
//! everything else, and a least-squares fit over their results removes those shapes.

use fearless_simd::{Level, dispatch};

use super::{
    block::{self, Block, EMPTY, WIDTH},
    network::{ArrivalNetwork, CELLS_HELD_A_NODE},
};
use crate::analysis::{
    error::Overrun,
    exact::{budget::WORK_A_NODE, chain::Halt},
    memory,
};

/// The most directions in one fit.
const DIRECTIONS: usize = 12;

impl ArrivalNetwork<'_, '_> {
    /// Moves the arrivals towards the solution, and stops early if the error falls to `share` of
    /// what it was. Each direction takes `stride` sweeps. No node is followed further.
    pub(super) fn accelerate(&mut self, stride: u32, share: f64) -> Result<(), Halt> {
        let cells = self.nodes.len() * WIDTH * (DIRECTIONS + 2);
        self.chain
            .budget
            .check_cells((cells + self.nodes.len() * CELLS_HELD_A_NODE) as u64)?;
        if !memory::has_room(8 * cells + memory::MARGIN) {
            return Err(Overrun::Memory.into());
        }
        let mut solution = self.blocks();
        let mut next = self.swept(&solution, stride, true)?;
        add(&mut next, -1.0, &solution);
        let error = dot(&next, &next).sqrt();

        let (mut fit, mut directions, mut length) = (Fit::new(error), Vec::new(), error);
        while directions.len() < DIRECTIONS && length > 0.0 && fit.error() > share * error {
            next.as_flattened_mut()
                .iter_mut()
                .for_each(|cell| *cell /= length);
            // This is the system's matrix times the direction, with the sign changed.
            let mut image = self.swept(&next, stride, false)?;
            add(&mut image, -1.0, &next);
            directions.push(next);
            let overlaps = directions.iter().map(|direction| {
                let overlap = dot(&image, direction);
                add(&mut image, -overlap, direction);
                overlap
            });
            let overlaps = overlaps.collect();
            length = dot(&image, &image).sqrt();
            fit.push(overlaps, length);
            next = image;
            self.chain
                .spend(WORK_A_NODE * (self.nodes.len() * (4 + directions.len())) as u64);
        }
        for (direction, weight) in directions.iter().zip(fit.weights()) {
            add(&mut solution, -weight, direction);
        }
        for (node, block) in solution.iter().enumerate().skip(1) {
            self.set_block(node as u32, &block.map(|cell| cell.max(0.0)));
        }
        Ok(())
    }

    /// Returns what `sweeps` make of `start`, with or without the sources.
    fn swept(&mut self, start: &[Block], sweeps: u32, fed: bool) -> Result<Vec<Block>, Halt> {
        for (node, block) in start.iter().enumerate().skip(1) {
            self.set_block(node as u32, block);
        }
        let mut order: Vec<u32> = self.column_places.values().copied().collect();
        if self.drift < 0.0 {
            order.reverse();
        }
        self.stranded_by_member.resize(self.nodes.len(), 0.0);
        for _ in 0..sweeps {
            for &place in &order {
                let column = &mut self.columns[place as usize];
                self.chain.spend(column.pack(&self.nodes) + column.work());
                let (cells, sources) = (&mut self.cells[..], fed.then_some(&self.sources[..]));
                let stranded = &mut self.stranded_by_member[..];
                dispatch!(Level::new(), simd => column.update(simd, cells, sources, stranded));
            }
            self.chain.check_work()?;
        }
        Ok(self.blocks())
    }
}

/// The least-squares problem over the directions so far, kept triangular by Givens rotations.
struct Fit {
    columns: Vec<Vec<f64>>,
    /// The cosine and the sine of each rotation.
    rotations: Vec<(f64, f64)>,
    /// The right-hand side. Its last item is the error that the directions cannot remove.
    wanted: Vec<f64>,
}

impl Fit {
    fn new(error: f64) -> Self {
        Self {
            columns: Vec::new(),
            rotations: Vec::new(),
            wanted: vec![error],
        }
    }

    fn error(&self) -> f64 {
        self.wanted[self.columns.len()].abs()
    }

    /// Adds a direction whose image has these `overlaps` with the directions, and this `length` left.
    fn push(&mut self, mut overlaps: Vec<f64>, length: f64) {
        for (row, (cosine, sine)) in self.rotations.iter().enumerate() {
            let (upper, lower) = (overlaps[row], overlaps[row + 1]);
            overlaps[row] = cosine * upper + sine * lower;
            overlaps[row + 1] = cosine * lower - sine * upper;
        }
        let last = self.columns.len();
        let diagonal = (overlaps[last] * overlaps[last] + length * length).sqrt();
        if diagonal > 0.0 {
            let (cosine, sine) = (overlaps[last] / diagonal, length / diagonal);
            overlaps[last] = diagonal;
            self.wanted.push(-sine * self.wanted[last]);
            self.wanted[last] *= cosine;
            self.rotations.push((cosine, sine));
            self.columns.push(overlaps);
        }
    }

    /// Returns how much of each direction fits best.
    fn weights(mut self) -> Vec<f64> {
        self.wanted.pop();
        for (place, column) in self.columns.iter().enumerate().rev() {
            let weight = self.wanted[place] / column[place];
            for (wanted, overlap) in self.wanted.iter_mut().zip(column) {
                *wanted -= weight * overlap;
            }
            self.wanted[place] = weight;
        }
        self.wanted
    }
}

fn dot(left: &[Block], right: &[Block]) -> f64 {
    let mut sums = EMPTY;
    for (left, right) in left.iter().zip(right) {
        for lane in 0..WIDTH {
            sums[lane] += left[lane] * right[lane];
        }
    }
    block::total(&sums)
}

fn add(sum: &mut [Block], weight: f64, more: &[Block]) {
    for (sum, more) in sum.as_flattened_mut().iter_mut().zip(more.as_flattened()) {
        *sum += weight * more;
    }
}
