//! A layout made by hand, and the checks that make it a dungeon.

use std::sync::Arc;

use crate::{
    Dungeon, Error, Exits, Grid, Position,
    dungeon::StockedMaze,
    maze::{Cell, Maze},
    memory,
    stock::Stock,
};

impl Dungeon {
    /// Makes an empty dungeon from the exits of each location, row by row. A place with no
    /// exits is solid rock. Stock it with
    /// [`add_treasure`](Self::add_treasure), [`add_hazard`](Self::add_hazard) and
    /// [`add_arrows`](Self::add_arrows).
    ///
    /// # Errors
    ///
    /// Names the location at fault if an exit has no match, a location cannot be reached, or the
    /// start and the end are not two caves. They may be any distance apart.
    pub fn from_exits(
        grid: Grid,
        exits: impl IntoIterator<Item = Exits>,
        start: Position,
        end: Position,
    ) -> Result<Self, Error> {
        let mut cells = Vec::new();
        for exits in exits {
            memory::push(&mut cells, Cell(exits.bits()))?;
        }
        let found = cells.len() as u64;
        if found != grid.locations() {
            return Err(Error::WrongExitCount {
                rows: grid.rows(),
                cols: grid.cols(),
                found,
            });
        }
        let maze = Maze { grid, cells };
        let passages = count_passages(&maze)?;
        check_reach(&maze, maze.location_for("the start", start)?)?;
        if start == end {
            return Err(Error::Occupied {
                thing: "the end",
                position: end,
                other: "the start",
            });
        }
        Ok(Self {
            seed: None,
            start: maze.cave_for("the start", start)?,
            end: maze.cave_for("the end", end)?,
            interconnectivity: passages + 1 - maze.count(|cell| !cell.is_rock()),
            grade: None,
            captions: Arc::default(),
            contents: Arc::new(StockedMaze {
                maze,
                gems: Stock::default(),
                arrows: Stock::default(),
            }),
        })
    }
}

/// Counts the passages, checking that each has two ends.
fn count_passages(maze: &Maze) -> Result<u64, Error> {
    let mut ends = 0;
    for (position, cell) in maze.grid.positions().zip(&maze.cells) {
        for direction in cell.exits().iter() {
            let Some(neighbour) = maze.grid.neighbour(position, direction) else {
                return Err(Error::ExitOffGrid {
                    position,
                    direction,
                });
            };
            if !maze[maze.grid.index(neighbour)]
                .exits()
                .contains(direction.opposite())
            {
                return Err(Error::OneWayExit {
                    position,
                    direction,
                    neighbour,
                });
            }
            ends += 1;
        }
    }
    Ok(ends / 2)
}

fn check_reach(maze: &Maze, start: u32) -> Result<(), Error> {
    let flood = maze.reach(start)?;
    match maze
        .find(|cell| !cell.is_rock())
        .find(|&index| !flood.has_reached(index))
    {
        Some(index) => Err(Error::Unreachable(maze.grid.position(index))),
        None => Ok(()),
    }
}
