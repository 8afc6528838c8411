//! Which monsters to kill, when no single path has arrows enough.
//!
//! Walking is free, so all that matters is the set of dead monsters: it fixes the ground that can
//! be reached, and with it the arrows. Killing a monster from afar gains nothing over killing it
//! once it is in the way. The search tries those sets depth first, and each only once.

use std::collections::HashSet;

use tumbledown_dice::{Seed, Streams};

use crate::{
    Dungeon, Error, Grid, Hazard,
    limits::{ARROWS_TO_KILL, STARTING_ARROWS},
    memory,
    search::Flood,
};

/// The work left to a search, in locations looked at.
pub(super) struct WorkLeft(u64);

impl WorkLeft {
    pub(super) fn new(grid: Grid) -> Self {
        Self(20_000_000 + 8 * grid.locations())
    }

    pub(super) fn spend(&mut self, work: u64) -> Result<(), Error> {
        self.0 = self.0.checked_sub(work).ok_or(Error::SearchGaveUp)?;
        Ok(())
    }
}

/// Returns monsters that can be killed in this order, after which the end is in reach.
pub(super) fn monsters_to_kill(
    dungeon: &Dungeon,
    budget: &mut WorkLeft,
) -> Result<Vec<u32>, Error> {
    let mut hunt = Hunt::new(dungeon)?;
    let mut stages = vec![hunt.open(dungeon.start, STARTING_ARROWS, 0, budget)?];
    let mut tried = HashSet::new();
    while hunt.states[dungeon.end as usize] != Reach::Reached {
        let stage = stages.last_mut().ok_or(Error::NoWin)?;
        budget.spend(1)?;
        if stage.untried == 0 || stage.arrows < ARROWS_TO_KILL {
            hunt.undo(stage);
            stages.pop();
            continue;
        }
        stage.untried -= 1;
        let monster = hunt.blockers[stage.untried];
        let dead = stage.dead ^ hunt.fingerprints.stream(monster.into()).next_u64();
        tried.try_reserve(1)?;
        if hunt.states[monster as usize] == Reach::Blocking && tried.insert(dead) {
            let next = hunt.open(monster, stage.arrows - ARROWS_TO_KILL, dead, budget)?;
            memory::push(&mut stages, next)?;
        }
    }
    let killed = |stage: &AfterKill| hunt.reached[stage.reached_before];
    Ok(stages[1..].iter().map(killed).collect())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Unseen,
    /// A living monster beside the ground reached.
    Blocking,
    Reached,
}

/// The position after one more kill.
struct AfterKill {
    /// A fingerprint of the set of dead monsters.
    dead: u64,
    arrows: u64,
    /// How many of the blockers are still to be tried as the next kill, from the last.
    untried: usize,
    reached_before: usize,
    blockers_before: usize,
}

struct Hunt<'a> {
    dungeon: &'a Dungeon,
    fingerprints: Streams,
    steps_to_end: Vec<u32>,
    states: Vec<Reach>,
    reached: Vec<u32>,
    blockers: Vec<u32>,
}

impl<'a> Hunt<'a> {
    fn new(dungeon: &'a Dungeon) -> Result<Self, Error> {
        let maze = dungeon.maze();
        let mut steps_to_end = memory::filled(u32::MAX, maze.cells.len())?;
        let mut flood = Flood::new(maze, dungeon.end)?;
        while !flood.front().is_empty() {
            for &index in flood.front() {
                steps_to_end[index as usize] = flood.depth() as u32;
            }
            flood.spread(|index, _| !maze[index].holds(Hazard::Pit))?;
        }
        Ok(Self {
            dungeon,
            fingerprints: Seed::from(0).streams("dead monsters"),
            steps_to_end,
            states: memory::filled(Reach::Unseen, maze.cells.len())?,
            reached: Vec::new(),
            blockers: Vec::new(),
        })
    }

    /// Takes the ground that opens up from `from`, with its arrows.
    fn open(
        &mut self,
        from: u32,
        mut arrows: u64,
        dead: u64,
        budget: &mut WorkLeft,
    ) -> Result<AfterKill, Error> {
        let maze = self.dungeon.maze();
        let (reached_before, blockers_before) = (self.reached.len(), self.blockers.len());
        self.states[from as usize] = Reach::Reached;
        memory::push(&mut self.reached, from)?;
        let mut done = reached_before;
        while let Some(&here) = self.reached.get(done) {
            done += 1;
            budget.spend(1)?;
            arrows = arrows.saturating_add(self.dungeon.arrows_at(here));
            for (_, next) in maze.neighbours(here) {
                let (state, list) = match maze[next].hazard() {
                    _ if self.states[next as usize] != Reach::Unseen => continue,
                    Some(Hazard::Pit) => continue,
                    Some(Hazard::Monster) => (Reach::Blocking, &mut self.blockers),
                    Some(Hazard::Thief) | None => (Reach::Reached, &mut self.reached),
                };
                self.states[next as usize] = state;
                memory::push(list, next)?;
            }
        }
        // The last is tried first, so the search heads for the end.
        self.blockers[blockers_before..]
            .sort_unstable_by_key(|&it| (!self.steps_to_end[it as usize], it));
        Ok(AfterKill {
            dead,
            arrows,
            untried: self.blockers.len(),
            reached_before,
            blockers_before,
        })
    }

    fn undo(&mut self, stage: &AfterKill) {
        let killed = self.reached[stage.reached_before];
        let ground = self.reached.drain(stage.reached_before..);
        for index in ground.chain(self.blockers.drain(stage.blockers_before..)) {
            self.states[index as usize] = Reach::Unseen;
        }
        self.states[killed as usize] = Reach::Blocking;
    }
}
