//! Playing a puzzle blind, to learn what reasoning it needs.

use super::{
    facts::Facts,
    grade::Grade,
    maze::PuzzleMaze,
    places::{PassageSet, PlaceSet},
    reasoner::Reasoner,
    survey::PuzzleSurvey,
};
use crate::Hazard;

/// When a player takes a shot past a cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LongShots {
    AsALastResort,
    AsSoonAsProved,
}

/// A game that is played to count its holdups: the times when no step is plain.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrialGame<'a> {
    maze: &'a PuzzleMaze,
    /// The caves that the player has come for.
    prizes: PlaceSet,
    pub(super) visited: PlaceSet,
    lairs: PlaceSet,
    known: Facts,
    /// The unseen passages that smells have proved, which a sharp player would reason from.
    proved: PassageSet,
    /// The holdups short of the last prize, by the grade of reasoning that led on.
    pub(super) holdups: [u32; 3],
    /// The holdups from which only a shot past a cave led on.
    pub(super) long_shots: u32,
}

impl<'a> TrialGame<'a> {
    pub(super) fn new(maze: &'a PuzzleMaze, prizes: PlaceSet) -> Self {
        Self {
            maze,
            prizes,
            visited: maze.start,
            lairs: PlaceSet::NONE,
            known: Facts::default(),
            proved: PassageSet::default(),
            holdups: [0; 3],
            long_shots: 0,
        }
    }

    /// Plays on as far as reasoning up to `grade` goes.
    ///
    /// At each holdup the player does all that the easiest reasoning allows, and remembers all that
    /// it proved. So another order of play would not avoid a holdup of the first two grades.
    pub(super) fn played(mut self, grade: Grade, policy: LongShots) -> Self {
        let maze = self.maze;
        while self.take_plain_steps() | maze.pits != maze.grid {
            let (survey, proved_before) = (self.survey(), self.proved);
            let warnings = survey.warnings();
            let mut reasoner = Reasoner::new(&survey, &warnings, self.known, false);
            let mut far = PlaceSet::NONE;
            let way_on = grade.and_easier().find(|&level| {
                match level {
                    Grade::Three => while reasoner.is_held_up() && reasoner.suppose(1) {},
                    _ => reasoner.think(level),
                }
                let may_shoot = level == grade || policy == LongShots::AsSoonAsProved;
                if reasoner.is_held_up() && may_shoot && grade > Grade::One {
                    for shot in reasoner.long_shots() {
                        far |= shot.monster;
                        self.proved.open(shot.monster, shot.way.opposite());
                    }
                }
                !reasoner.is_held_up() || !far.is_empty()
            });
            let Some(level) = way_on else {
                break;
            };
            if self.proved != proved_before {
                continue;
            }
            if self.has_prizes_left() {
                match far.is_empty() {
                    true => self.holdups[level as usize - 1] += 1,
                    false => self.long_shots += 1,
                }
            }
            self.lairs |= reasoner.targets() | far;
            self.known = reasoner.facts.after_killing(self.lairs);
        }
        self
    }

    /// Returns whether a game that the second grade cannot take further is beyond any one
    /// supposition too.
    pub(super) fn needs_two_suppositions(&self) -> bool {
        let survey = self.survey();
        let warnings = survey.warnings();
        let mut reasoner = Reasoner::new(&survey, &warnings, self.known, false);
        reasoner.think(Grade::Two);
        self.has_prizes_left()
            && reasoner.refutations().all(|step| {
                let known = self.known | step.gives;
                let game = Self { known, ..*self }.played(Grade::Two, LongShots::AsSoonAsProved);
                game.has_prizes_left()
            })
    }

    fn survey(&self) -> PuzzleSurvey {
        let mut survey = self.maze.survey(self.visited, self.lairs);
        survey.passages = survey.passages | self.proved;
        survey
    }

    fn has_prizes_left(&self) -> bool {
        !(self.prizes - self.visited).is_empty()
    }

    /// Goes wherever one clue or an earlier proof allows, and returns all that is then visited.
    fn take_plain_steps(&mut self) -> PlaceSet {
        let maze = self.maze;
        let whole = maze.survey(maze.grid, self.lairs);
        // With every pit found, a draught no longer calls for thought.
        let draughts = match self.known.with(Hazard::Pit) == maze.pits {
            true => PlaceSet::NONE,
            false => whole.draughts,
        };
        loop {
            self.visited = maze.flood(
                self.visited,
                maze.grid - maze.pits - draughts - whole.strong,
            ) - maze.pits;
            let ahead = maze.passages.beyond(self.visited) - self.visited;
            if !ahead.meets(self.known.safe_places()) {
                return self.visited;
            }
            self.visited |= ahead & self.known.safe_places();
        }
    }
}
