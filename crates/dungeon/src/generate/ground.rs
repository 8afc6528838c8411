//! Where passages can be dug: the grid, less its solid rock.

use crate::{
    Direction, Error, Grid, Outline, Shape, Wrap,
    maze::{Cell, Maze},
    memory,
};

impl Maze {
    /// Makes the maze in which every location is `cell`.
    pub(super) fn filled(grid: Grid, cell: Cell) -> Result<Self, Error> {
        let cells = memory::filled(cell, grid.locations() as usize)?;
        Ok(Self { grid, cells })
    }
}

/// The open part of a grid, which is all one piece.
pub(super) struct OpenGrid {
    /// The maze in which every possible passage is open.
    pub(super) possible: Maze,
    pub(super) locations: u64,
    /// How many possible passages a spanning tree leaves out.
    pub(super) spare_passages: u64,
}

impl OpenGrid {
    pub(super) fn new(grid: Grid, shape: Option<&Shape>) -> Result<Self, Error> {
        let mut possible = Maze::filled(grid, Cell(0b1111))?;
        close_edges(&mut possible);
        let mut locations = grid.locations();
        if let Some(shape) = shape {
            check_size(grid, shape)?;
            let rock = grid.positions().filter(|&at| !shape.contains(grid, at));
            for index in rock.map(|position| grid.index(position)) {
                possible.wall_in(index);
                locations -= 1;
            }
            check_one_piece(&possible, shape)?;
        }
        let passages = [Direction::East, Direction::South]
            .map(|way| possible.count(|cell| cell.has(way.bit())));
        Ok(Self {
            spare_passages: passages[0] + passages[1] + 1 - locations.max(1),
            possible,
            locations,
        })
    }

    /// Returns the possible passages, each numbered twice its western or northern location, plus
    /// one if it runs south.
    pub(super) fn passages(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.possible.cells).flat_map(|(index, cell)| {
            let east = cell.has(Direction::East.bit()).then_some(2 * index);
            let south = cell.has(Direction::South.bit()).then_some(2 * index + 1);
            east.into_iter().chain(south)
        })
    }
}

impl Outline {
    /// Returns whether its open places are all joined, by their sides or across edges that `wrap`.
    pub fn is_one_piece(&self, wrap: Wrap) -> bool {
        let shape = Shape::Drawn(self.clone());
        Grid::new(self.rows(), self.cols(), wrap)
            .is_ok_and(|grid| OpenGrid::new(grid, Some(&shape)).is_ok())
    }
}

fn close_edges(Maze { grid, cells }: &mut Maze) {
    let cols = grid.cols() as usize;
    let close = |cell: &mut Cell, way: Direction| cell.0 &= !way.bit();
    if !grid.wraps(Direction::East) {
        for row in cells.chunks_mut(cols) {
            close(&mut row[0], Direction::West);
            close(&mut row[cols - 1], Direction::East);
        }
    }
    if !grid.wraps(Direction::South) {
        let last_row = cells.len() - cols;
        for col in 0..cols {
            close(&mut cells[col], Direction::North);
            close(&mut cells[last_row + col], Direction::South);
        }
    }
}

fn check_size(grid: Grid, shape: &Shape) -> Result<(), Error> {
    let (rows, cols) = (grid.rows(), grid.cols());
    match shape {
        Shape::Drawn(drawn) if (drawn.rows(), drawn.cols()) != (rows, cols) => {
            let size = format!("{} x {}", drawn.rows(), drawn.cols());
            let why = format!("it is {size}, and the grid is {rows} x {cols}");
            Err(Error::BadOutline(why))
        }
        _ => Ok(()),
    }
}

fn check_one_piece(possible: &Maze, shape: &Shape) -> Result<(), Error> {
    let grid = possible.grid;
    let mut open = grid.positions().filter(|&at| shape.contains(grid, at));
    let Some(one) = open.next() else {
        return Ok(());
    };
    let reached = possible.reach(grid.index(one))?;
    match open.find(|&other| !reached.has_reached(grid.index(other))) {
        Some(other) => Err(Error::BadOutline(format!(
            "it is in pieces, with no way from {one} to {other}"
        ))),
        None => Ok(()),
    }
}
