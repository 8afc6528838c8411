//! The easiest thing that a player can prove, with its proof.

use super::{
    facts::{Because, Facts, Inference},
    grade::Grade,
    long_shot::LongShot,
    places::PlaceSet,
    reasoner::Reasoner,
    survey::PuzzleSurvey,
};
use crate::{Direction, Hazard, Position};

/// A kind of reasoning that a puzzle can need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reasoning {
    /// One clue is enough, so this is no real deduction.
    OneClue,
    /// Two or more clues are put together.
    TwoClues,
    /// A place is shown to be a tunnel, which holds no hazard.
    Shape,
    /// The hazards that are left are counted.
    Count,
    /// A monster is found beyond an unvisited cave, and shot through it.
    LongShot,
    /// A place is supposed to hold a hazard, which leads to a contradiction.
    Supposition,
}

impl Reasoning {
    /// Returns the word for it in JSON, such as `two_clues`.
    pub fn key(self) -> &'static str {
        match self {
            Self::OneClue => "one_clue",
            Self::TwoClues => "two_clues",
            Self::Shape => "shape",
            Self::Count => "count",
            Self::LongShot => "long_shot",
            Self::Supposition => "supposition",
        }
    }

    /// Returns the first grade of puzzle that can need it.
    pub fn grade(self) -> Grade {
        match self {
            Self::OneClue | Self::TwoClues => Grade::One,
            Self::Shape | Self::Count | Self::LongShot => Grade::Two,
            Self::Supposition => Grade::Three,
        }
    }
}

/// A proof that a place in a puzzle is safe, or holds a monster that can be shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub(super) survey: PuzzleSurvey,
    pub(super) place: PlaceSet,
    pub(super) reasoning: Reasoning,
    pub(super) proof: Vec<Inference>,
    pub(super) is_shot: bool,
    pub(super) long_shot: Option<LongShot>,
}

impl Deduction {
    /// Returns the place that is safe, or that holds the monster.
    pub fn place(&self) -> Position {
        self.place.position()
    }

    /// Returns the hardest kind of reasoning in it.
    pub fn reasoning(&self) -> Reasoning {
        self.reasoning
    }

    /// Returns whether it finds a monster, and not a safe place.
    pub fn is_shot(&self) -> bool {
        self.is_shot
    }

    /// For a shot past a cave, returns where to stand and which way to shoot.
    pub(crate) fn long_shot(&self) -> Option<(Position, Direction)> {
        self.long_shot.map(|it| (it.smell.at.position(), it.way))
    }

    /// Returns how many steps there are to follow in its proof.
    pub(super) fn effort(&self) -> u32 {
        self.proof.iter().map(Inference::effort).sum()
    }

    /// Returns whether it ends by noting that every pit has been found.
    pub(super) fn is_mopping_up(&self) -> bool {
        let last = self.proof.last().map(|step| &step.because);
        last == Some(&Because::Count(Hazard::Pit, PlaceSet::NONE))
    }

    fn new(survey: &PuzzleSurvey, place: PlaceSet, goal: Facts, reasoner: &Reasoner) -> Self {
        let (proof, _) = Inference::leading_to(goal, reasoner.trail.as_deref().unwrap_or_default());
        let kinds = proof.iter().map(|step| match step.because {
            Because::Tunnel => Reasoning::Shape,
            Because::Count(..) | Because::TooFewForAPair(_) => Reasoning::Count,
            Because::Supposed(..) => Reasoning::Supposition,
            _ => Reasoning::TwoClues,
        });
        Self {
            survey: *survey,
            place,
            reasoning: kinds.max().unwrap_or(Reasoning::TwoClues),
            proof,
            is_shot: reasoner.facts.with(Hazard::Monster).meets(place),
            long_shot: None,
        }
    }
}

impl PuzzleSurvey {
    /// Returns the places ahead that one clue shows to be safe.
    pub(crate) fn plainly_safe(&self) -> PlaceSet {
        let has_monsters = self.counts[Hazard::Monster as usize] > 0;
        let strong = if has_monsters {
            self.strong
        } else {
            PlaceSet::NONE
        };
        let beside_calm = self.passages.beyond(self.visited - self.draughts - strong);
        (beside_calm | (self.hit & self.emptied)) & self.frontier()
    }

    /// Returns the proof for a `place` that is [plainly safe](Self::plainly_safe).
    pub(crate) fn at_a_glance(&self, place: PlaceSet) -> Deduction {
        let reasoner = Reasoner::new(self, &[], Facts::default(), true);
        Deduction {
            reasoning: Reasoning::OneClue,
            ..Deduction::new(self, place, Facts::safe(place), &reasoner)
        }
    }

    /// Returns the deduction with the shortest proof among those of the lowest grade. A shot past a
    /// cave comes after all else that a puzzle of `grade` can need. Only monsters that are
    /// `in_reach` of the arrows that are left are looked for.
    pub(crate) fn deduce(&self, grade: Grade, in_reach: PlaceSet) -> Option<Deduction> {
        let warnings = self.warnings();
        let mut reasoner = Reasoner::new(self, &warnings, Facts::default(), true);
        Grade::ALL.into_iter().find_map(|level| {
            reasoner.think(level);
            let is_held_up = |it: &Reasoner| (it.steps() | (it.targets() & in_reach)).is_empty();
            while level == Grade::Three && is_held_up(&reasoner) && reasoner.suppose(usize::MAX) {}
            let steps = reasoner.steps().each().map(|it| (it, Facts::safe(it)));
            let targets = (reasoner.targets() & in_reach).each();
            let goals = steps.chain(targets.map(|it| (it, Facts::present(Hazard::Monster, it))));
            let near = goals.map(|(place, goal)| Deduction::new(self, place, goal, &reasoner));
            near.min_by_key(Deduction::effort).or_else(|| {
                let shots = reasoner.long_shots();
                let shots = shots.filter(|it| level >= grade && it.monster.meets(in_reach));
                let far = shots.map(|shot| {
                    let proved = Deduction::new(self, shot.monster, shot.needs, &reasoner);
                    Deduction {
                        reasoning: proved.reasoning.max(Reasoning::LongShot),
                        long_shot: Some(shot),
                        ..proved
                    }
                });
                far.min_by_key(Deduction::effort)
            })
        })
    }

    /// Returns the proof that `place` holds `hazard`, if there is one.
    pub(crate) fn expose(&self, hazard: Hazard, place: PlaceSet) -> Option<Deduction> {
        let warnings = self.warnings();
        let mut reasoner = Reasoner::new(self, &warnings, Facts::default(), true);
        reasoner.think(Grade::One);
        reasoner.think(Grade::Two);
        while reasoner.suppose(usize::MAX) {}
        let is_proved = reasoner.facts.with(hazard).meets(place);
        is_proved.then(|| Deduction::new(self, place, Facts::present(hazard, place), &reasoner))
    }

    /// Returns all that can be proved.
    pub(crate) fn facts(&self) -> Facts {
        let warnings = self.warnings();
        let mut reasoner = Reasoner::new(self, &warnings, Facts::default(), false);
        reasoner.think(Grade::Two);
        while reasoner.suppose(usize::MAX) {}
        reasoner.facts
    }

    /// Returns the cave of the monster that a shot of two caves is sure to hit, if it is.
    pub(crate) fn long_shot_target(&self, from: PlaceSet, way: Direction) -> Option<PlaceSet> {
        let warnings = self.warnings();
        let reasoner = Reasoner::new(self, &warnings, self.facts(), false);
        let mut shots = reasoner.long_shots();
        let shot = shots.find(|it| it.smell.at == from && it.way == way);
        shot.map(|it| it.monster)
    }
}
