//! Routes that pay no heed to hazards.

use crate::{Direction, Dungeon, Error, memory, search::Trail};

impl Dungeon {
    /// Returns the moves of a shortest path from the start to the end, whatever stands in the way.
    ///
    /// # Errors
    ///
    /// Fails only if memory runs out.
    pub fn shortest_path(&self) -> Result<Vec<Direction>, Error> {
        let is_end = |index| index == self.end;
        let (trail, _) = Trail::shortest(self.maze(), self.start, |_| true, is_end)?;
        trail.moves_to(self.end)
    }

    /// Returns moves from the start that visit every location and finish at the end, whatever
    /// stands in the way. They use no passage more than twice.
    ///
    /// # Errors
    ///
    /// Fails only if memory runs out.
    pub fn tour(&self) -> Result<Vec<Direction>, Error> {
        let maze = self.maze();
        let (tree, _) = Trail::shortest(maze, self.start, |_| true, |_| false)?;
        let mut trunk = tree.moves_to(self.end)?.into_iter();
        let mut moves = Vec::new();
        // Every branch is walked out and back before the next step along the trunk. The tree
        // itself tells the way back and which branch is next, so there is no stack.
        let (mut here, mut fork, mut onward) = (self.start, self.start, trunk.next());
        let mut last_branch = None;
        loop {
            let mut sides = maze.neighbours(here).map(|(way, next)| (Some(way), next));
            let branch = sides.find(|&(way, next)| {
                way > last_branch && tree.heading(next) == way && (here != fork || way != onward)
            });
            last_branch = None;
            let step = match branch {
                Some((way, _)) => way,
                None if here == fork => {
                    fork = onward.map_or(fork, |way| maze.grid.step(fork, way));
                    std::mem::replace(&mut onward, trunk.next())
                }
                None => {
                    last_branch = tree.heading(here);
                    last_branch.map(Direction::opposite)
                }
            };
            let Some(step) = step else { return Ok(moves) };
            memory::push(&mut moves, step)?;
            here = maze.grid.step(here, step);
        }
    }
}
