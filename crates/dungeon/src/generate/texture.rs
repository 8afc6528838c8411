//! The passages of one layout, for any algorithm and outline: a spanning tree, then its loops.

use tumbledown_dice::Seed;

use super::{carve::carve, ground::OpenGrid, ranking::Ranking, trees::Algorithm, work::Work};
use crate::{Error, Grid, Shape, maze::Maze, memory};

/// How the walls are decided.
pub(super) struct Texture {
    grid: Grid,
    algorithm: Algorithm,
    braid: bool,
    /// The tiled Kruskal, which fills a rectangle and draws its own loops, needs none.
    ground: Option<OpenGrid>,
}

impl Texture {
    pub(super) fn new(
        grid: Grid,
        shape: Option<&Shape>,
        algorithm: Algorithm,
        braid: bool,
    ) -> Result<Self, Error> {
        let is_tiled = shape.is_none() && algorithm == Algorithm::Kruskal && !braid;
        let ground = (!is_tiled)
            .then(|| OpenGrid::new(grid, shape))
            .transpose()?;
        Ok(Self {
            grid,
            algorithm,
            braid,
            ground,
        })
    }

    /// Returns how many places are not solid rock.
    pub(super) fn locations(&self) -> u64 {
        (self.ground.as_ref()).map_or(self.grid.locations(), |ground| ground.locations)
    }

    /// Returns the highest interconnectivity.
    pub(super) fn spare_passages(&self) -> u64 {
        (self.ground.as_ref()).map_or(self.grid.spare_passages(), |ground| ground.spare_passages)
    }

    /// Cuts a `count` that suits the whole grid to the share of it that is open, rounding up.
    pub(super) fn in_proportion(&self, count: u64) -> u64 {
        (count * self.locations()).div_ceil(self.grid.locations())
    }

    /// Digs the layout with this `number`, and its `extra` passages.
    pub(super) fn dig(
        &self,
        seed: &Seed,
        number: u32,
        extra: u64,
        work: Work,
    ) -> Result<Maze, Error> {
        let stream = |label| seed.streams(label).stream(number.into());
        let spares = Ranking::new(stream("extra passages"));
        let weights = || Ranking::new(stream("passages"));
        let Some(ground) = &self.ground else {
            return carve(self.grid, weights(), spares, extra, work);
        };
        let mut maze = match self.algorithm {
            Algorithm::Kruskal if ground.locations == self.grid.locations() => {
                carve(self.grid, weights(), spares, 0, work)
            }
            Algorithm::Kruskal => self.algorithm.dig(ground, stream("passages"), work),
            other => other.dig(ground, stream(other.name()), work),
        }?;
        if extra > 0 {
            self.add_loops(&mut maze, ground, spares, extra as usize)?;
        }
        Ok(maze)
    }

    /// Opens the `extra` closed passages that come first. Their order does not depend on `extra`,
    /// so raising it only adds.
    fn add_loops(
        &self,
        maze: &mut Maze,
        ground: &OpenGrid,
        spares: Ranking,
        mut extra: usize,
    ) -> Result<(), Error> {
        let mut closed = memory::filled((0, 0), ground.spare_passages as usize)?;
        let passages = ground.passages().filter(|&passage| !maze.is_open(passage));
        for (entry, passage) in closed.iter_mut().zip(passages) {
            *entry = (spares.rank(passage), passage);
        }
        if self.braid {
            closed.sort_unstable();
            // A passage between two dead ends does away with both, so those go first.
            for wanted in [2, 1] {
                closed.retain(|&(_, passage)| {
                    let ends = maze.ends(passage).into_iter();
                    let dead_ends = ends.filter(|&end| maze[end].exits().count() == 1);
                    let opens = extra > 0 && dead_ends.count() == wanted;
                    if opens {
                        maze.open(passage);
                        extra -= 1;
                    }
                    !opens
                });
            }
        } else {
            closed.select_nth_unstable(extra - 1);
        }
        closed[..extra]
            .iter()
            .for_each(|&(_, passage)| maze.open(passage));
        Ok(())
    }
}
