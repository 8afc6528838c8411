//! Drawing conclusions. No hazard moves and none is born, so what is once proved stays true.

use super::{
    counting,
    notes::Clues,
    proof::{Evidence, Finding, Proof},
};
use crate::{Direction, Exits, Grid, Hazard, Kind, Smell};

/// Returns whether the places round `place` that `exits` knows show it to be a tunnel.
pub(crate) fn is_known_tunnel(
    grid: Grid,
    exits: impl Fn(u32) -> Option<Exits>,
    place: u32,
) -> bool {
    let position = grid.position(place);
    let mut open = Exits::default();
    for way in Direction::ALL {
        match grid
            .neighbour(position, way)
            .map(|next| exits(grid.index(next)))
        {
            Some(None) => return false,
            Some(Some(theirs)) if theirs.contains(way.opposite()) => open.extend([way]),
            Some(Some(_)) | None => {}
        }
    }
    Kind::of(open) == Kind::Tunnel
}

impl Clues {
    pub(super) fn reason_from_first_visit(&mut self) {
        let here = self.here;
        for (_, next) in self.neighbours(here) {
            if !self.has_visited(next) {
                self.frontier.entry(next).or_default();
            }
        }
        self.examine_near(here);
        if self.visits[&here].senses.draught() {
            let suspects = self.pit_suspects(here);
            let is_explained = suspects.iter().any(|it| self.frontier[it].pit.is_some());
            self.dilemmas += u64::from(suspects.len() > 1 && !is_explained);
            if !is_explained {
                self.open_draughts.insert(here);
            }
        }
        self.seek_pits_round(here);
    }

    /// Examines the places that what is noticed at `place` can tell about.
    pub(super) fn examine_near(&mut self, place: u32) {
        // Even a wall tells of the place behind it, whose sides may now all be known.
        for next in self.grid.around(place) {
            self.examine(next);
        }
        for (_, next) in self.neighbours(place) {
            self.neighbours(next)
                .for_each(|(_, beyond)| self.examine(beyond));
        }
    }

    pub(super) fn examine_all(&mut self) {
        let places: Vec<u32> = self.frontier.keys().copied().collect();
        places.into_iter().for_each(|place| self.examine(place));
    }

    fn examine(&mut self, place: u32) {
        let Some(&known) = self.frontier.get(&place).filter(|it| it.pit.is_none()) else {
            return;
        };
        // A fresh proof comes first, since it is nearer to hand or simpler than an old one.
        let evidence = Evidence {
            no_pit: self.why_no_pit(place).or(known.no_pit),
            no_monster: self.why_no_monster(place).or(known.no_monster),
            ..known
        };
        self.record(place, evidence);
    }

    pub(super) fn record(&mut self, place: u32, evidence: Evidence) {
        self.frontier.insert(place, evidence);
        if evidence.finding() == Finding::Safe {
            if self.has_visited(place) {
                self.frontier.remove(&place);
            } else {
                self.proven.insert(place);
            }
        }
    }

    fn why_no_pit(&self, place: u32) -> Option<Proof> {
        if self.hazards[Hazard::Pit as usize] == 0 {
            return Some(Proof::NoneAtAll);
        }
        let calm = self
            .witnesses(place)
            .filter(|(_, visit)| !visit.senses.draught());
        let calm = calm.max_by_key(|(_, visit)| visit.turn);
        calm.map(|(_, visit)| Proof::NoDraught(visit.location.position()))
            .or_else(|| self.why_tunnel(place))
            .or((self.left(Hazard::Pit) == 0).then_some(Proof::AllPitsFound))
    }

    fn why_no_monster(&self, place: u32) -> Option<Proof> {
        if self.hazards[Hazard::Monster as usize] == 0 {
            return Some(Proof::NoneAtAll);
        }
        let one_step = self.witnesses(place).map(|(_, visit)| visit);
        let one_step = one_step.filter(|visit| visit.senses.smell() < Smell::of_one_monster(1));
        let two_steps = || {
            let mut visits = self
                .witnesses(place)
                .flat_map(|(next, _)| self.witnesses(next));
            let (_, visit) = visits.find(|(_, it)| it.senses.smell() < Smell::of_one_monster(2))?;
            Some(Proof::NoSmell(visit.location.position()))
        };
        let latest = one_step.max_by_key(|visit| visit.turn);
        latest
            .map(|visit| Proof::NoStrongSmell(visit.location.position()))
            .or_else(two_steps)
            .or_else(|| self.why_tunnel(place))
            .or((self.left(Hazard::Monster) == 0).then_some(Proof::AllMonstersDead))
    }

    fn why_tunnel(&self, place: u32) -> Option<Proof> {
        is_known_tunnel(self.grid, |it| self.exits(it), place).then_some(Proof::Tunnel)
    }

    /// Returns the neighbours of a visited place that are pits, or might be.
    pub(super) fn pit_suspects(&self, place: u32) -> Vec<u32> {
        let might = |next: &u32| {
            self.frontier
                .get(next)
                .is_some_and(|it| it.no_pit.is_none())
        };
        self.neighbours(place)
            .map(|(_, next)| next)
            .filter(might)
            .collect()
    }

    /// Looks for pits, now that `place` or those beside it may have been cleared of suspicion.
    pub(super) fn seek_pits_round(&mut self, place: u32) {
        let found_before = self.pits_found;
        self.blame_only_suspect(place);
        for cleared in self.grid.around(place).into_iter().chain([place]) {
            for draught in self.grid.around(cleared) {
                self.blame_only_suspect(draught);
            }
        }
        while self.clear_by_counting() {
            let draughts: Vec<u32> = self.open_draughts.iter().copied().collect();
            draughts
                .into_iter()
                .for_each(|it| self.blame_only_suspect(it));
        }
        if self.pits_found > found_before && self.left(Hazard::Pit) == 0 {
            self.examine_all();
        }
    }

    fn blame_only_suspect(&mut self, draught: u32) {
        if !self.open_draughts.contains(&draught) {
            return;
        }
        let [pit] = self.pit_suspects(draught)[..] else {
            return;
        };
        self.frontier.entry(pit).or_default().pit = Some(self.grid.position(draught));
        self.pits_found += 1;
        let explained: Vec<u32> = self.witnesses(pit).map(|(place, _)| place).collect();
        for draught in explained {
            self.open_draughts.remove(&draught);
        }
    }

    /// Clears the places that no pit is left over for, and returns whether there were any.
    fn clear_by_counting(&mut self) -> bool {
        let left = self.left(Hazard::Pit);
        if left == 0 || (self.open_draughts.len() as u64) < left {
            return false;
        }
        let draughts = self.open_draughts.iter().map(|&it| self.pit_suspects(it));
        let suspects = self
            .frontier
            .iter()
            .filter(|(_, it)| it.no_pit.is_none() && it.pit.is_none());
        let cleared = counting::cleared(draughts, suspects.map(|(&place, _)| place), left);
        for &place in &cleared {
            let evidence = Evidence {
                no_pit: Some(Proof::PitsNeededElsewhere),
                ..self.frontier[&place]
            };
            self.record(place, evidence);
        }
        !cleared.is_empty()
    }
}
