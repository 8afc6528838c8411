//! What is proved of the places of a puzzle, and the steps of a proof.

use std::ops::{BitAnd, BitOr, Sub};

use super::{places::PlaceSet, survey::PuzzleWarning};
use crate::Hazard;

/// The hazards that a puzzle has.
pub(super) const HAZARDS: [Hazard; 2] = [Hazard::Monster, Hazard::Pit];

/// Where monsters and pits are proved to be, and not to be. Subtracting leaves facts out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Facts {
    with: [PlaceSet; 2],
    without: [PlaceSet; 2],
}

impl Facts {
    /// Returns the facts that `places` hold no `hazard`.
    pub(super) fn absent(hazard: Hazard, places: PlaceSet) -> Self {
        let mut facts = Self::default();
        facts.without[hazard as usize] = places;
        facts
    }

    /// Returns the facts that `places` hold no hazard at all.
    pub(super) fn safe(places: PlaceSet) -> Self {
        let (with, without) = ([PlaceSet::NONE; 2], [places; 2]);
        Self { with, without }
    }

    /// Returns the facts that `places` hold `hazard`.
    pub(super) fn present(hazard: Hazard, places: PlaceSet) -> Self {
        let mut facts = Self::default();
        facts.with[hazard as usize] = places;
        facts
    }

    /// Returns the facts that `places` hold `hazard`, and so do not hold the other.
    pub(super) fn filled(hazard: Hazard, places: PlaceSet) -> Self {
        let mut facts = Self::present(hazard, places);
        facts.without[1 - hazard as usize] = places;
        facts
    }

    /// Returns the places that hold `hazard`.
    pub(crate) fn with(&self, hazard: Hazard) -> PlaceSet {
        self.with[hazard as usize]
    }

    /// Returns the places that do not hold `hazard`.
    pub(crate) fn without(&self, hazard: Hazard) -> PlaceSet {
        self.without[hazard as usize]
    }

    pub(super) fn safe_places(&self) -> PlaceSet {
        self.without[0] & self.without[1]
    }

    /// Returns every place that a fact is about.
    pub(super) fn places(&self) -> PlaceSet {
        self.with[0] | self.with[1] | self.without[0] | self.without[1]
    }

    /// Returns the facts that are left once the monsters in `lairs` are dead.
    pub(super) fn after_killing(self, lairs: PlaceSet) -> Self {
        (self - Self::present(Hazard::Monster, lairs)) | Self::safe(lairs)
    }

    fn zip(self, other: Self, join: impl Fn(PlaceSet, PlaceSet) -> PlaceSet) -> Self {
        Self {
            with: [0, 1].map(|it| join(self.with[it], other.with[it])),
            without: [0, 1].map(|it| join(self.without[it], other.without[it])),
        }
    }
}

impl BitOr for Facts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, BitOr::bitor)
    }
}

impl BitAnd for Facts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, BitAnd::bitand)
    }
}

impl Sub for Facts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, Sub::sub)
    }
}

/// The grounds of an [`Inference`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Because {
    NoDraught,
    NoStrongSmell,
    /// There is no smell two steps away.
    NoSmell,
    Arrow,
    AllDead,
    /// A warning has only these places left to come from.
    OnlySource(PuzzleWarning),
    /// The same, since too few monsters are left for two of them to be two steps from a smell.
    TooFewForAPair(PuzzleWarning),
    /// A faint smell is already explained, and comes from exactly one monster.
    OnlyOne(PuzzleWarning),
    Tunnel,
    /// The warnings at these places need a hazard each, and there are no more.
    Count(Hazard, PlaceSet),
    /// That hazard there would lead by these steps to a contradiction, which is the last of them.
    Supposed(Hazard, Vec<Inference>),
}

/// One step of a proof. A contradiction is a step that gives nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Inference {
    pub(super) because: Because,
    pub(super) needs: Facts,
    pub(super) gives: Facts,
}

impl Inference {
    pub(super) fn contradiction(because: Because, needs: Facts) -> Self {
        Self {
            because,
            needs,
            gives: Facts::default(),
        }
    }

    /// Returns how much there is to follow in it. What one clue shows at a glance is nothing.
    pub(super) fn effort(&self) -> u32 {
        match &self.because {
            Because::NoDraught
            | Because::NoStrongSmell
            | Because::NoSmell
            | Because::Arrow
            | Because::AllDead => 0,
            Because::Supposed(_, steps) => 1 + steps.iter().map(Self::effort).sum::<u32>(),
            _ => 1,
        }
    }

    /// Returns the steps of `trail` that lead to `goal`, each cut to what is used of it, and the
    /// facts that they take for granted.
    pub(super) fn leading_to(mut goal: Facts, trail: &[Self]) -> (Vec<Self>, Facts) {
        let mut proof = Vec::new();
        for step in trail.iter().rev() {
            let gives = step.gives & goal;
            if gives != Facts::default() {
                goal = (goal - gives) | step.needs;
                proof.push(Self {
                    gives,
                    ..step.clone()
                });
            }
        }
        proof.reverse();
        (proof, goal)
    }
}
