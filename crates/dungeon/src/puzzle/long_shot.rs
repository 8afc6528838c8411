//! Shooting a monster that no visited place is next to.

use super::{
    facts::Facts,
    places::PlaceSet,
    reasoner::Reasoner,
    survey::{PuzzleWarning, WarningKind},
};
use crate::{Direction, Hazard};

/// A monster that an arrow is sure to hit by flying through one unvisited cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LongShot {
    pub(super) smell: PuzzleWarning,
    pub(super) way: Direction,
    pub(super) monster: PlaceSet,
    pub(super) needs: Facts,
}

impl Reasoner<'_> {
    /// Returns the monsters that can be shot through a cave.
    pub(super) fn long_shots(&self) -> impl Iterator<Item = LongShot> {
        let (passages, facts) = (&self.survey.passages, &self.facts);
        let smells = self
            .warnings
            .iter()
            .filter(|it| it.hazard() == Hazard::Monster);
        smells.flat_map(move |&smell| {
            let range = smell.range();
            let suspects = range - facts.without(Hazard::Monster);
            // A smell that needs every suspect shows that there is a way to each.
            let needed = if smell.kind == WarningKind::FaintSmell {
                1
            } else {
                2
            };
            let is_settled = (suspects - smell.two_away).is_empty() && suspects.len() == needed;
            Direction::ALL.into_iter().filter_map(move |way| {
                let between = (smell.at & passages[way]).step(way) - self.survey.visited;
                let monster = between.step(way) & suspects & facts.with(Hazard::Monster);
                if !is_settled || monster.meets(self.survey.frontier()) || monster.is_empty() {
                    return None;
                }
                // With the way to the monster, a second known exit makes three.
                let pit = match passages.exits(between).count() {
                    1 => Some(between & facts.with(Hazard::Pit)).filter(|it| !it.is_empty())?,
                    _ => PlaceSet::NONE,
                };
                Some(LongShot {
                    smell,
                    way,
                    monster,
                    needs: Facts::absent(Hazard::Monster, range - suspects)
                        | Facts::present(Hazard::Pit, pit),
                })
            })
        })
    }
}
