//! Ways over ground that the player has covered.

use std::collections::{HashMap, VecDeque, hash_map::Entry};

use super::{notes::Clues, thefts::Thefts};
use crate::{Direction, Kind, Position};

/// A place, and the steps that lead to it.
pub(super) struct Way {
    pub(super) goal: u32,
    pub(super) steps: Vec<Direction>,
}

impl Clues {
    /// Returns the steps to the nearest unvisited place that is proved safe, if there is one.
    ///
    /// A puzzle leaves the thinking to the player. There it leads only to a place beside one that
    /// gave no warning, or back to a smell that a kill may have changed.
    pub fn way_on(&self) -> Option<Vec<Direction>> {
        let way = match self.survey().filter(|_| !self.is_over) {
            Some(survey) => self.way_into(survey.beside_quiet() | (survey.stale - survey.occupied)),
            None => self.way_to_proven(),
        };
        way.map(|way| way.steps)
    }

    /// Returns the shortest way to `goal` through visited places that hold no hazard, if there is
    /// one. The goal itself may be unvisited.
    pub fn way_there(&self, goal: Position) -> Option<Vec<Direction>> {
        let goal = self.grid.checked_index(goal).ok()?;
        let way = self.search(self.here, &|place| place == goal, true);
        way.map(|way| way.steps)
    }

    pub(super) fn way_to_proven(&self) -> Option<Way> {
        if self.proven.is_empty() || self.is_over {
            return None;
        }
        self.way_to(|place| self.proven.contains(&place))
    }

    /// Returns the shortest way to a goal that passes no wounded monster, nor a thief if there are
    /// gems to lose and any way round.
    pub(super) fn way_to(&self, is_goal: impl Fn(u32) -> bool) -> Option<Way> {
        let is_wary = self.carries_gems && !self.thefts.lurkers.is_empty();
        let round_thieves = is_wary.then(|| self.search(self.here, &is_goal, true));
        round_thieves
            .flatten()
            .or_else(|| self.search(self.here, &is_goal, false))
    }

    pub(super) fn is_passable(&self, place: u32) -> bool {
        self.has_visited(place) && !self.frontier.contains_key(&place)
    }

    pub(super) fn search(
        &self,
        from: u32,
        is_goal: &impl Fn(u32) -> bool,
        shuns_thieves: bool,
    ) -> Option<Way> {
        let mut headings = HashMap::from([(from, None)]);
        let mut queue = VecDeque::from([from]);
        let goal = loop {
            let place = queue.pop_front()?;
            if is_goal(place) {
                break place;
            }
            let is_shunned = shuns_thieves && self.thefts.lurkers.contains(&place);
            if place != from && (is_shunned || !self.is_passable(place)) {
                continue;
            }
            for (way, next) in self.neighbours(place) {
                if let Entry::Vacant(unseen) = headings.entry(next) {
                    unseen.insert(Some(way));
                    queue.push_back(next);
                }
            }
        };
        let (mut steps, mut place) = (Vec::new(), goal);
        while let Some(heading) = headings[&place] {
            steps.push(heading);
            place = self.grid.step(place, heading.opposite());
        }
        steps.reverse();
        Some(Way { goal, steps })
    }

    /// Returns the visited cave where a thief is most likely to be hiding with the player's gems.
    pub(super) fn likely_hideout(&self) -> Option<u32> {
        let Thefts {
            unsolved, latest, ..
        } = &self.thefts;
        // Two thieves can take equal heaps, so a recovery may be matched with the wrong robbery.
        // Every hideout has stayed unentered since the latest, which makes that the last resort.
        unsolved.iter().rev().chain(latest).find_map(|robbery| {
            let may_hide = |place| {
                let visit = self.visits.get(&place).filter(|_| self.is_passable(place));
                visit.is_some_and(|it| it.turn < robbery.turn && it.location.kind() == Kind::Cave)
            };
            let first_step = self.grid.step(robbery.lair, robbery.fled);
            let from = [first_step, robbery.lair].into_iter();
            let mut found = from.filter_map(|from| self.search(from, &may_hide, false));
            found.next().map(|way| way.goal)
        })
    }
}
