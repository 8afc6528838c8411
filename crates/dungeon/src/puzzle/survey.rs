//! All that a player has seen of a puzzle, and the warnings that are still of use.

use super::places::{PassageSet, PlaceSet};
use crate::Hazard;

/// All that a player has seen of a puzzle. Nothing here tells of an unvisited place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleSurvey {
    pub(crate) grid: PlaceSet,
    pub(crate) visited: PlaceSet,
    /// The exits of the visited places.
    pub(crate) passages: PassageSet,
    pub(crate) draughts: PlaceSet,
    pub(crate) faint: PlaceSet,
    pub(crate) strong: PlaceSet,
    /// Where a smell may have come from a monster that has died since.
    pub(crate) stale: PlaceSet,
    /// Where an arrow hit a monster.
    pub(crate) hit: PlaceSet,
    /// Where an arrow missed or killed.
    pub(crate) emptied: PlaceSet,
    /// The visited caves in which a wounded monster lives.
    pub(crate) occupied: PlaceSet,
    /// How many monsters are alive, and how many pits there are, indexed by [`Hazard`].
    pub(crate) counts: [u32; 2],
}

/// The three things that can be noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WarningKind {
    Draught,
    FaintSmell,
    StrongSmell,
}

/// A draught or a smell, with the places that it could come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PuzzleWarning {
    pub(super) kind: WarningKind,
    pub(super) at: PlaceSet,
    /// The places where one hazard would explain it.
    pub(super) sources: PlaceSet,
    /// For a smell, the places that are, or may be, two steps away.
    pub(super) two_away: PlaceSet,
}

impl PuzzleWarning {
    /// Returns every place from which a hazard could add to it.
    pub(super) fn range(&self) -> PlaceSet {
        match self.kind {
            WarningKind::StrongSmell => self.sources | self.two_away,
            WarningKind::Draught | WarningKind::FaintSmell => self.sources,
        }
    }

    pub(super) fn hazard(&self) -> Hazard {
        match self.kind {
            WarningKind::Draught => Hazard::Pit,
            WarningKind::FaintSmell | WarningKind::StrongSmell => Hazard::Monster,
        }
    }
}

impl PuzzleSurvey {
    /// Returns the places that can be stepped into but are not yet safely passed.
    pub(crate) fn frontier(&self) -> PlaceSet {
        (self.passages.beyond(self.visited) - self.visited) | self.occupied
    }

    /// Returns the unvisited places beside one that gave no warning at all.
    pub(crate) fn beside_quiet(&self) -> PlaceSet {
        let quiet = self.visited - self.draughts - self.faint - self.strong;
        self.passages.beyond(quiet) - self.visited
    }

    /// Returns the places that are one or two steps from `places`, or may be.
    pub(crate) fn in_smelling_range(&self, places: PlaceSet) -> PlaceSet {
        let passages = self.possible_passages();
        let near = passages.beyond(places);
        near | passages.beyond(near)
    }

    /// Returns the places with a stale smell that could tell something new if it were smelt again.
    pub(crate) fn worth_smelling_again(&self) -> PlaceSet {
        (self.stale - self.occupied) & self.in_smelling_range(self.grid - self.visited)
    }

    /// Returns the unvisited places whose four sides are known, and show them to be tunnels.
    pub(super) fn known_tunnels(&self) -> PlaceSet {
        let unvisited = self.grid - self.visited;
        let has_unknown_side = PassageSet::among(unvisited).beyond(unvisited);
        (unvisited - has_unknown_side) & self.passages.tunnels()
    }

    /// Returns the warnings that are up to date.
    pub(super) fn warnings(&self) -> Vec<PuzzleWarning> {
        let (passages, mut warnings) = (self.possible_passages(), Vec::with_capacity(32));
        let of_use = self.in_smelling_range((self.grid - self.visited) | self.occupied);
        for (kind, places) in [
            (WarningKind::Draught, self.draughts),
            (WarningKind::FaintSmell, self.faint - self.stale),
            (WarningKind::StrongSmell, self.strong - self.stale),
        ] {
            warnings.extend((places & of_use).each().map(|at| {
                let beside = passages.beyond(at);
                let two_away = passages.beyond(beside) - at;
                let sources = match kind {
                    WarningKind::Draught => beside,
                    WarningKind::FaintSmell => two_away,
                    WarningKind::StrongSmell => beside | at,
                };
                PuzzleWarning {
                    kind,
                    at,
                    sources,
                    two_away,
                }
            }));
        }
        warnings
    }

    /// Any two unvisited places that are side by side may be joined.
    fn possible_passages(&self) -> PassageSet {
        self.passages | PassageSet::among(self.grid - self.visited)
    }
}
