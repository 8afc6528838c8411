//! The smallest risk, for a player who has to guess.

use super::{notes::Clues, proof::Evidence};
use crate::Direction;

/// Chances are counted in sixtieths, which every share of blame divides.
const CERTAIN: usize = 60;

/// The chance of a second pit beside a draught that one already explains.
const SECOND_PIT: usize = CERTAIN / 10;

impl Clues {
    /// Returns the steps to the nearest of the places that are least likely to be fatal.
    pub(crate) fn best_guess(&self) -> Option<Vec<Direction>> {
        let places = self
            .frontier
            .iter()
            .filter(|&(&place, it)| place != self.here && it.pit.is_none());
        let mut risks: Vec<_> = places
            .map(|(&place, &it)| (self.risk(place, it), place))
            .collect();
        risks.sort_unstable();
        let way = risks
            .chunk_by(|a, b| a.0 == b.0)
            .find_map(|equals| self.way_to(|place| equals.iter().any(|&(_, it)| it == place)));
        way.map(|way| way.steps)
    }

    /// Shares the blame for each warning among the places that could have caused it.
    fn risk(&self, place: u32, evidence: Evidence) -> usize {
        let worst = |blame: &dyn Fn(u32) -> usize| {
            self.witnesses(place)
                .map(|(it, _)| blame(it))
                .max()
                .unwrap_or(0)
        };
        let pit = |draught| match self.open_draughts.contains(&draught) {
            true => CERTAIN / self.pit_suspects(draught).len().max(1),
            false => SECOND_PIT,
        };
        let monster = |smell| {
            let beside = self
                .neighbours(smell)
                .filter_map(|(_, next)| self.frontier.get(&next));
            let suspects = beside.filter(|it| it.no_monster.is_none() && it.pit.is_none());
            CERTAIN / suspects.count().max(1)
        };
        let falling = evidence.no_pit.map_or_else(|| worst(&pit), |_| 0);
        let being_eaten = match evidence.no_monster {
            Some(_) => 0,
            None if evidence.wounded => CERTAIN / 2,
            None => worst(&monster),
        };
        falling + being_eaten
    }
}
