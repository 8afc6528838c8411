use super::{ranking::Ranking, work::Work};
use crate::{
    Error,
    maze::{Cell, Maze},
};
pub(super) struct Lottery {
    pub(super) ranking: Ranking,
    pub(super) winners: u64,
    pub(super) entrants: u64,
}
impl Lottery {
    pub(super) fn flag(
        &self,
        maze: &mut Maze,
        eligible: impl Fn(Cell) -> bool + Clone,
        flag: u8,
        _: Work,
    ) -> Result<(), Error> {
        debug_assert_eq!(maze.count(eligible.clone()), self.entrants);
        super::plain::flag_lowest(maze, self.ranking, self.winners, eligible, flag);
        Ok(())
    }
}
