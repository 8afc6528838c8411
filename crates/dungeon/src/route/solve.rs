//! The commands that win with no luck.

use std::cell::Cell;

use super::hunt::{self, WorkLeft};
use crate::{
    Command, Direction, Dungeon, Error, Game, Hazard, Location, Loot, Refusal,
    limits::ARROWS_TO_KILL, memory, search::Trail,
};

impl Dungeon {
    /// Returns commands that win with no luck: they kill each monster before entering its cave,
    /// and take whatever they pass.
    ///
    /// Every generated dungeon has such a win, found in time proportional to its size. For one
    /// changed by hand there is a search of which monsters to kill, with a bound on its work.
    ///
    /// # Errors
    ///
    /// Returns [`Error::NoWin`] if there is none, and [`Error::SearchGaveUp`] at the bound.
    pub fn solve(&self) -> Result<Vec<Command>, Error> {
        let maze = self.maze();
        let is_floor = |index| !maze[index].holds(Hazard::Pit);
        let (trail, end) = Trail::shortest(maze, self.start, is_floor, |index| index == self.end)?;
        let shortest = trail.moves_to(end.ok_or(Error::NoWin)?)?;
        drop(trail);
        let mut win = self.win_along(&shortest);
        if win == Err(Error::NoWin) {
            win = self.win_along(&maze.safe_path(self.start, self.end)?);
        }
        if win == Err(Error::NoWin) {
            win = self.win_by_hunting();
        }
        win
    }

    fn win_along(&self, path: &[Direction]) -> Result<Vec<Command>, Error> {
        let mut rehearsal = Rehearsal::new(self)?;
        rehearsal.follow(path)?;
        rehearsal.finish()
    }

    fn win_by_hunting(&self) -> Result<Vec<Command>, Error> {
        let mut budget = WorkLeft::new(self.grid());
        let mut rehearsal = Rehearsal::new(self)?;
        for monster in hunt::monsters_to_kill(self, &mut budget)? {
            while rehearsal.game.player().arrows() < ARROWS_TO_KILL {
                rehearsal.travel(None, &mut budget)?;
            }
            rehearsal.travel(Some(monster), &mut budget)?;
        }
        rehearsal.travel(Some(self.end), &mut budget)?;
        rehearsal.finish()
    }
}

/// Plays a real game and notes the commands, so that what it returns is known to win.
struct Rehearsal<'a> {
    dungeon: &'a Dungeon,
    game: Game,
    here: u32,
    commands: Vec<Command>,
}

impl<'a> Rehearsal<'a> {
    fn new(dungeon: &'a Dungeon) -> Result<Self, Error> {
        let mut rehearsal = Self {
            dungeon,
            game: Game::new(dungeon, ""),
            here: dungeon.start,
            commands: Vec::new(),
        };
        rehearsal.gather()?;
        Ok(rehearsal)
    }

    fn play(&mut self, command: Command) -> Result<(), Error> {
        match self.game.apply(command) {
            Ok(_) => memory::push(&mut self.commands, command),
            Err(Refusal::OutOfMemory) => Err(Error::OutOfMemory),
            Err(_) => Err(Error::NoWin),
        }
    }

    fn gather(&mut self) -> Result<(), Error> {
        if !self.game.here().has_loot() {
            return Ok(());
        }
        self.play(Command::Take(Loot::Everything))
    }

    fn follow(&mut self, path: &[Direction]) -> Result<(), Error> {
        for &direction in path {
            self.here = self.dungeon.grid().step(self.here, direction);
            while self.game.peek(self.here).hazard() == Some(Hazard::Monster) {
                self.play(Command::Shoot {
                    direction,
                    distance: 1,
                })?;
            }
            self.play(Command::Move(direction))?;
            self.gather()?;
        }
        Ok(())
    }

    /// Walks to `target`, or else to the nearest arrows, past no pit and no other monster.
    fn travel(&mut self, target: Option<u32>, budget: &mut WorkLeft) -> Result<(), Error> {
        let looked_at = Cell::new(0);
        let is_safe = |place: Location| matches!(place.hazard(), None | Some(Hazard::Thief));
        let passable = |index| {
            looked_at.set(looked_at.get() + 1);
            Some(index) == target || is_safe(self.game.peek(index))
        };
        let is_goal =
            |index| target.map_or_else(|| self.game.peek(index).arrows() > 0, |it| it == index);
        let (trail, goal) = Trail::shortest(self.dungeon.maze(), self.here, passable, is_goal)?;
        // Clearing a trail's memory is far cheaper, for each location, than looking at one.
        budget.spend(looked_at.get() + self.dungeon.grid().locations() / 1_000)?;
        self.follow(&trail.moves_to(goal.ok_or(Error::NoWin)?)?)
    }

    fn finish(mut self) -> Result<Vec<Command>, Error> {
        self.play(Command::Leave)?;
        Ok(self.commands)
    }
}
