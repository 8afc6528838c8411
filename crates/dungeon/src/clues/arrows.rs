//! What arrows tell: where they hit or missed, and which smells a kill has outdated.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    notes::{Arrow, Clues},
    proof::Proof,
};
use crate::{Direction, Hazard, Position, Shot, game::Flight};

impl Clues {
    /// Returns what arrows did, wherever they can be followed to their last cave. If that is out of
    /// sight, the position is the first unvisited place on the way, which may be a tunnel that
    /// leads to it. A kill hides any other arrow in the same place.
    pub fn arrow_marks(&self) -> BTreeMap<Position, Shot> {
        let mut marks = BTreeMap::new();
        for arrow in &self.arrows {
            if let Some(place) = self.target(arrow) {
                let mark = marks.entry(self.grid.position(place)).or_insert(arrow.shot);
                if *mark != Shot::Killed {
                    *mark = arrow.shot;
                }
            }
        }
        marks
    }

    /// Returns the visited places whose smell, as last noticed, came at least in part from a monster
    /// that is known to have died since.
    pub fn stale_smells(&self) -> BTreeSet<Position> {
        if let Some(survey) = self.survey() {
            return survey.stale.positions().collect();
        }
        let smelly = |place: &u32| self.visits[place].senses.smell().is_some();
        let position = |place| self.grid.position(place);
        if self.left(Hazard::Monster) == 0 {
            return self
                .visits
                .keys()
                .copied()
                .filter(smelly)
                .map(position)
                .collect();
        }
        let mut stale = BTreeSet::new();
        for arrow in self.arrows.iter().filter(|it| it.shot == Shot::Killed) {
            let Flight::Lands(lair) = self.follow(arrow) else {
                continue;
            };
            let within_two = self
                .neighbours(lair)
                .flat_map(|(_, next)| self.witnesses(next).map(|(place, _)| place).chain([next]));
            let before = |place: &u32| {
                self.visits
                    .get(place)
                    .is_some_and(|it| it.turn < arrow.turn)
            };
            stale.extend(within_two.filter(before).filter(smelly).map(position));
        }
        stale
    }

    pub(super) fn note_arrow(&mut self, direction: Direction, distance: u8, shot: Shot) {
        let arrow = Arrow {
            from: self.here,
            direction,
            distance,
            shot,
            lair: self.proved_lair(direction, distance),
            turn: self.turn,
        };
        self.arrows.push(arrow);
        let Some(place) = self.target(&arrow) else {
            return;
        };
        let Some(mut evidence) = self.frontier.get(&place).copied() else {
            return;
        };
        // If the place is a tunnel the arrow flew on, but then it holds no hazard anyway.
        let (no_pit, no_monster) = match shot {
            Shot::HitWall => (None, None),
            Shot::Missed => (None, Some(Proof::ArrowMissed)),
            Shot::Wounded => (Some(Proof::ArrowHit), None),
            Shot::Killed => (Some(Proof::ArrowHit), Some(Proof::ArrowKilled)),
        };
        evidence.no_pit = evidence.no_pit.or(no_pit);
        evidence.no_monster = no_monster.or(evidence.no_monster);
        evidence.wounded = shot == Shot::Wounded;
        self.record(place, evidence);
        self.seek_pits_round(place);
    }

    pub(super) fn follow(&self, arrow: &Arrow) -> Flight {
        let exits = |place| self.exits(place);
        Flight::of(
            self.grid,
            exits,
            arrow.from,
            arrow.direction,
            arrow.distance,
        )
    }

    /// Returns the place where an arrow came down, if that place is a cave.
    pub(super) fn target(&self, arrow: &Arrow) -> Option<u32> {
        match self.follow(arrow) {
            Flight::Lands(place) | Flight::OutOfSight { place, caves: 1 } => Some(place),
            Flight::Stopped | Flight::OutOfSight { .. } => arrow.lair,
        }
    }
}
