//! Thieves that the player has met, and where stolen gems may be.

use std::collections::BTreeSet;

use crate::{Direction, Gems, Grid};

#[derive(Clone, Copy, Debug)]
pub(super) struct Robbery {
    gems: Gems,
    pub(super) lair: u32,
    pub(super) fled: Direction,
    pub(super) turn: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Thefts {
    /// The robberies that no recovery has been matched with.
    pub(super) unsolved: Vec<Robbery>,
    pub(super) latest: Option<Robbery>,
    robberies: u64,
    gems_missing: u64,
    /// The caves of thieves who found nothing to steal, and stayed.
    pub(super) lurkers: BTreeSet<u32>,
}

impl Thefts {
    pub(super) fn note_robbery(&mut self, gems: Gems, lair: u32, fled: Direction, turn: u64) {
        let robbery = Robbery {
            gems,
            lair,
            fled,
            turn,
        };
        self.unsolved.push(robbery);
        self.latest = Some(robbery);
        self.robberies += 1;
        self.gems_missing = self.gems_missing.saturating_add(gems.total());
    }

    pub(super) fn note_recovery(&mut self, gems: Gems, hideout: u32, grid: Grid) {
        let here = grid.position(hideout);
        let distance = |robbery: &Robbery| {
            let lair = grid.position(robbery.lair);
            lair.row.abs_diff(here.row) + lair.col.abs_diff(here.col)
        };
        let alike = self
            .unsolved
            .iter()
            .enumerate()
            .filter(|(_, it)| it.gems == gems);
        if let Some((number, _)) = alike.min_by_key(|(_, it)| distance(it)) {
            self.unsolved.remove(number);
        }
        self.gems_missing = self.gems_missing.saturating_sub(gems.total());
        if self.gems_missing == 0 {
            self.unsolved.clear();
            self.latest = None;
        }
    }

    pub(super) fn note_lurker(&mut self, place: u32, is_there: bool) {
        if is_there {
            self.lurkers.insert(place);
        } else {
            self.lurkers.remove(&place);
        }
    }

    pub(super) fn cornered(&self) -> u64 {
        self.robberies - self.unsolved.len() as u64
    }
}
