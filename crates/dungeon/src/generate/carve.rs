//! The passages of one layout: Kruskal's tree, built a tile at a time, and the extra passages.

use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::dispatch;

use super::{
    boruvka::{Candidate, Graph},
    lottery::Lottery,
    ranking::Ranking,
    settle::TileBuffers,
    tiling::{self, FORWARD, GridTile, Tiling},
    work::{self, Work},
};
use crate::{
    Direction, Error, Grid,
    maze::{Cell, Maze},
    memory,
};

/// Opens the spanning tree that Kruskal's algorithm keeps when it takes passages in the order of
/// `weights`, and the `extra` other passages that come first in `spares`.
pub(super) fn carve(
    grid: Grid,
    weights: Ranking,
    spares: Ranking,
    extra: u64,
    work: Work,
) -> Result<Maze, Error> {
    let mut maze = Maze::filled(grid, Cell(0))?;
    let tiling = Tiling::new(grid, work.tile_side);
    let mut borders = Graph::default();
    borders.edges = settle_tiles(&mut maze.cells, tiling, weights, work)?;
    borders.shrink(tiling.border_count(), 0, |passage| {
        tiling::open(&mut maze.cells, passage)
    })?;
    drop(borders);

    // Passages that do not exist are opened for the draw, which keeps them out of it.
    toggle_missing_passages(&mut maze);
    let lottery = Lottery {
        ranking: spares,
        winners: extra,
        entrants: grid.spare_passages(),
    };
    let is_closed = |_, cell: Cell, exit| !cell.has(exit);
    lottery.flag_each(&mut maze, is_closed, FORWARD.map(Direction::bit), work)?;
    toggle_missing_passages(&mut maze);

    open_far_ends(&mut maze);
    Ok(maze)
}

/// Opens what each tile can settle alone, and returns the edges that are left.
fn settle_tiles(
    cells: &mut [Cell],
    tiling: Tiling,
    weights: Ranking,
    work: Work,
) -> Result<Vec<Candidate>, Error> {
    let (cols, done) = (tiling.grid.cols() as usize, AtomicU64::new(0));
    let band_length = tiling.rows.span_from(0).len() * cols;
    let deferred = work::share(cells, band_length, |first, band| {
        let (mut buffers, mut deferred) = (TileBuffers::default(), Vec::new());
        for span in tiling.cols.spans() {
            let rows = tiling.rows.span_from(first / cols as u32);
            let tile = GridTile {
                tiling,
                weights,
                rows,
                cols: span.clone(),
            };
            dispatch!(work.level, _ => tile.settle(&mut buffers, &mut deferred))?;
            for (row, settled) in band.chunks_mut(cols).zip(buffers.cells.chunks(span.len())) {
                row[span.start as usize..span.end as usize].copy_from_slice(settled);
            }
            let area = buffers.cells.len() as u64;
            let done = done.fetch_add(area, Ordering::Relaxed) + area;
            work.report(done, tiling.grid.locations())?;
        }
        deferred.shrink_to_fit();
        Ok(deferred)
    })?;
    memory::joined(deferred)
}

fn toggle_missing_passages(Maze { grid, cells }: &mut Maze) {
    let cols = grid.cols() as usize;
    if !grid.wraps(Direction::East) {
        for row in cells.chunks_mut(cols) {
            row[cols - 1].0 ^= Direction::East.bit();
        }
    }
    if !grid.wraps(Direction::South) {
        for cell in cells.iter_mut().rev().take(cols) {
            cell.0 ^= Direction::South.bit();
        }
    }
}

/// Gives every exit east or south its exit back.
fn open_far_ends(Maze { grid, cells }: &mut Maze) {
    let (cols, len) = (grid.cols() as usize, cells.len());
    answer(cells, 0..len - cols, cols, Direction::South);
    answer(cells, len - cols..len, 0, Direction::South);
    answer(cells, 0..len - 1, 1, Direction::East);
    if grid.wraps(Direction::East) {
        // That led each wrap into the next row, and not back into its own.
        for row in cells.chunks_mut(cols) {
            let wraps = row[cols - 1].has(Direction::East.bit());
            row[0].0 =
                row[0].0 & !Direction::West.bit() | (u8::from(wraps) * Direction::West.bit());
        }
    }
}

/// Opens the way back in the cells from `to` on, wherever those in `from` have the exit `forward`.
#[inline(always)]
fn answer(cells: &mut [Cell], from: std::ops::Range<usize>, to: usize, forward: Direction) {
    // The two runs can overlap, and working from a copy lets the loop use vectors.
    let mut copy = [Cell(0); 256];
    for done in (0..from.len()).step_by(copy.len()) {
        let count = copy.len().min(from.len() - done);
        copy[..count].copy_from_slice(&cells[from.start + done..][..count]);
        for (cell, source) in cells[to + done..][..count].iter_mut().zip(&copy) {
            cell.0 |= u8::from(source.has(forward.bit())) * forward.opposite().bit();
        }
    }
}
