//! The plain twins of the fast paths: slow, and short enough to check by eye.

use super::ranking::Ranking;
use crate::{
    Direction, Grid,
    maze::{Cell, Maze},
};

/// Lists the possible passages in order of rank.
fn passages(grid: Grid, ranking: Ranking) -> Vec<(u32, Direction)> {
    let mut passages: Vec<_> = grid
        .positions()
        .flat_map(|position| [(position, Direction::East), (position, Direction::South)])
        .filter(|&(position, direction)| grid.neighbour(position, direction).is_some())
        .map(|(position, direction)| (grid.index(position), direction))
        .collect();
    passages
        .sort_by_key(|&(index, way)| ranking.rank(2 * index + u32::from(way == Direction::South)));
    passages
}

fn open(maze: &mut Maze, index: u32, direction: Direction) {
    let other = maze.grid.step(index, direction);
    maze[index].0 |= direction.bit();
    maze[other].0 |= direction.opposite().bit();
}

fn root(parents: &mut [u32], mut index: u32) -> u32 {
    while parents[index as usize] != index {
        parents[index as usize] = parents[parents[index as usize] as usize];
        index = parents[index as usize];
    }
    index
}

/// Runs Kruskal's algorithm, then puts back the `extra` lowest of the passages set aside.
pub(super) fn carve(grid: Grid, weights: Ranking, spares: Ranking, extra: u64) -> Maze {
    let mut maze = Maze {
        grid,
        cells: vec![Cell(0); grid.locations() as usize],
    };
    let mut parents: Vec<u32> = (0..grid.locations() as u32).collect();
    for (index, direction) in passages(grid, weights) {
        let here = root(&mut parents, index);
        let there = root(&mut parents, grid.step(index, direction));
        if here != there {
            parents[here as usize] = there;
            open(&mut maze, index, direction);
        }
    }
    let mut set_aside = passages(grid, spares);
    set_aside.retain(|&(index, direction)| !maze[index].exits().contains(direction));
    for &(index, direction) in &set_aside[..extra as usize] {
        open(&mut maze, index, direction);
    }
    maze
}

/// Sets `flag` on the `count` eligible cells of the lowest rank.
pub(super) fn flag_lowest(
    maze: &mut Maze,
    ranking: Ranking,
    count: u64,
    eligible: impl Fn(Cell) -> bool + Clone,
    flag: u8,
) {
    let mut cells: Vec<u32> = maze.find(eligible).collect();
    cells.sort_by_key(|&index| ranking.rank(index));
    for &index in &cells[..count as usize] {
        maze[index].0 |= flag;
    }
}
