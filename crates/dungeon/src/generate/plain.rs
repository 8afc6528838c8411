//! The plain twins of the fast paths, short enough to check by eye, and the tests that they agree.

use fearless_simd::Level;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{carve::carve, lottery::Lottery, ranking::Ranking, work::Work};
use crate::{
    Direction, Grid, Seed, Wrap,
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
fn plain_carve(grid: Grid, weights: Ranking, spares: Ranking, extra: u64) -> Maze {
    let mut maze = Maze::filled(grid, Cell(0)).unwrap();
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
fn plain_lottery(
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

/// Returns every set of vector instructions that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    let lesser = lesser.into_iter().flatten();
    lesser.chain([Level::fallback(), best]).collect()
}

fn rankings(seed: u64) -> [Ranking; 2] {
    ["first", "second"].map(|label| Ranking::new(Seed::from(seed).stream(label)))
}

fn assert_carves_alike(grid: Grid, seed: u64, extra: u64, tile_side: u32) {
    let [weights, spares] = rankings(seed);
    let expected = plain_carve(grid, weights, spares, extra);
    for level in levels() {
        let work = Work {
            level,
            tile_side,
            ..Work::default()
        };
        let fast = carve(grid, weights, spares, extra, work).unwrap();
        assert!(
            fast.cells == expected.cells,
            "{grid:?} differs on {level:?}"
        );
    }
}

fn grids() -> impl Strategy<Value = Grid> {
    let side = || prop_oneof![1..4_u32, 1..30_u32];
    (side(), side(), select(&Wrap::ALL[..]))
        .prop_map(|(rows, cols, wrap)| Grid::new(rows, cols, wrap).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn tiles_of_any_size_keep_the_passages_that_plain_kruskal_keeps(grid in grids(), seed: u64, percent in 0..=100_u64, tile_side in 2..12_u32) {
        assert_carves_alike(grid, seed, 0, tile_side);
        assert_carves_alike(grid, seed, grid.spare_passages() * percent / 100, tile_side);
    }

    #[test]
    fn a_lottery_chooses_what_sorting_would(grid in grids(), seed: u64, percent in 0..=100_u64, tile_side in 2..12_u32) {
        let [weights, ranking] = rankings(seed);
        let maze = plain_carve(grid, weights, weights, 0);
        let entrants = maze.count(Cell::is_cave);
        let lottery = Lottery { ranking, winners: (entrants * percent).div_ceil(100), entrants };
        let mut expected = maze.clone();
        plain_lottery(&mut expected, ranking, lottery.winners, Cell::is_cave, Cell::TREASURE);
        for level in levels() {
            let (mut fast, work) = (maze.clone(), Work { level, tile_side, ..Work::default() });
            lottery.flag(&mut fast, Cell::is_cave, Cell::TREASURE, work).unwrap();
            prop_assert_eq!(&fast.cells, &expected.cells);
        }
    }
}

#[test]
fn grids_that_are_thin_or_one_past_a_real_tile_match_plain_kruskal() {
    let side = Work::default().tile_side;
    let area = side * side;
    for (rows, cols) in [
        (side + 1, side + 1),
        (side, 2 * side + 1),
        (1, area + 1),
        (area / 3 + 1, 3),
    ] {
        for wrap in [Wrap::None, Wrap::Both] {
            let grid = Grid::new(rows, cols, wrap).unwrap();
            assert_carves_alike(grid, 7, grid.spare_passages() / 50, side);
        }
    }
}

#[test]
fn a_lottery_is_exact_when_the_last_winner_is_outside_its_first_window() {
    // One winner has a window of four places' worth of ranks, which misses it one time in 55.
    let grid = Grid::new(1, 200, Wrap::None).unwrap();
    for seed in 0..500 {
        let [ranking, _] = rankings(seed);
        let mut expected = Maze::filled(grid, Cell(0)).unwrap();
        let mut fast = expected.clone();
        plain_lottery(&mut expected, ranking, 1, |_| true, Cell::ARROWS);
        let lottery = Lottery {
            ranking,
            winners: 1,
            entrants: 200,
        };
        lottery
            .flag(&mut fast, |_| true, Cell::ARROWS, Work::default())
            .unwrap();
        assert_eq!(fast.cells, expected.cells);
    }
}

#[test]
fn the_15_trees_of_a_2_by_3_grid_have_kruskals_chances() {
    const TRIALS: u32 = 168_000;
    let grid = Grid::new(2, 3, Wrap::None).unwrap();
    let streams = Seed::from(1).streams("passages");
    let mut counts = std::collections::BTreeMap::new();
    for layout in 0..TRIALS {
        let weights = Ranking::new(streams.stream(layout.into()));
        let tree = carve(grid, weights, weights, 0, Work::default()).unwrap();
        let exits = Vec::from_iter(tree.cells.iter().map(|cell| cell.0));
        *counts.entry(exits).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 15);
    // The nine trees that use the middle passage are the likelier ones.
    for (tree, count) in counts {
        let has_middle = Cell(tree[1]).has(Direction::South.bit());
        let chance = if has_middle { 1.0 / 14.0 } else { 5.0 / 84.0 };
        let mean = f64::from(TRIALS) * chance;
        assert!(
            (f64::from(count) - mean).abs() < 4.0 * mean.sqrt(),
            "{tree:?} came {count} times"
        );
    }
}
