//! Drawing facts from what has been seen, one grade of reasoning at a time.

use super::{
    facts::{Because, Facts, HAZARDS, Inference},
    grade::Grade,
    places::PlaceSet,
    survey::{PuzzleSurvey, PuzzleWarning, WarningKind},
};
use crate::Hazard;

/// The facts that follow from a survey.
#[derive(Debug)]
pub(super) struct Reasoner<'a> {
    pub(super) survey: &'a PuzzleSurvey,
    pub(super) warnings: &'a [PuzzleWarning],
    tunnels: PlaceSet,
    pub(super) facts: Facts,
    /// Each step so far, if they are being kept.
    pub(super) trail: Option<Vec<Inference>>,
}

impl<'a> Reasoner<'a> {
    /// Starts from what is `known` already, and what single clues show at a glance.
    pub(super) fn new(
        survey: &'a PuzzleSurvey,
        warnings: &'a [PuzzleWarning],
        known: Facts,
        keeps_trail: bool,
    ) -> Self {
        let (visited, passages) = (survey.visited, &survey.passages);
        let seen = Facts::safe(visited - survey.occupied)
            | Facts::filled(Hazard::Monster, survey.occupied);
        let mut reasoner = Self {
            survey,
            warnings,
            tunnels: survey.known_tunnels(),
            facts: known | seen,
            trail: keeps_trail.then(Vec::new),
        };
        let no_pit = |places| Facts::absent(Hazard::Pit, places);
        let no_monster = |places| Facts::absent(Hazard::Monster, places);
        let mut glance = |because, gives| reasoner.infer(because, Facts::default(), gives);
        glance(
            Because::Arrow,
            no_pit(survey.hit) | no_monster(survey.emptied),
        );
        glance(
            Because::NoDraught,
            no_pit(passages.beyond(visited - survey.draughts)),
        );
        if survey.counts[Hazard::Monster as usize] == 0 {
            glance(Because::AllDead, no_monster(survey.grid));
        }
        let mild = visited - survey.strong;
        glance(Because::NoStrongSmell, no_monster(passages.beyond(mild)));
        let two_from_odourless = passages.beyond(passages.beyond(mild - survey.faint));
        glance(Because::NoSmell, no_monster(two_from_odourless));
        reasoner
    }

    /// Returns the places ahead that are proved safe.
    pub(super) fn steps(&self) -> PlaceSet {
        self.survey.frontier() & self.facts.safe_places()
    }

    /// Returns the places ahead that are proved to hold a monster.
    pub(super) fn targets(&self) -> PlaceSet {
        self.survey.frontier() & self.facts.with(Hazard::Monster)
    }

    /// Returns whether there is neither a step nor a shot next door.
    pub(super) fn is_held_up(&self) -> bool {
        (self.steps() | self.targets()).is_empty()
    }

    /// Draws all that follows by the reasoning of `grade`, suppositions aside.
    pub(super) fn think(&mut self, grade: Grade) {
        // What was really seen cannot contradict itself.
        let _ = self.follow_through(grade);
    }

    /// Makes up to `most` suppositions that fail, draws what follows, and returns whether any did.
    pub(super) fn suppose(&mut self, most: usize) -> bool {
        let refutations = Vec::from_iter(self.refutations().take(most));
        let has_learnt = !refutations.is_empty();
        for step in refutations {
            self.infer(step.because, step.needs, step.gives);
        }
        if has_learnt {
            self.think(Grade::Two);
        }
        has_learnt
    }

    /// Tries each hazard in each place ahead, and returns those that meet a contradiction.
    pub(super) fn refutations(&self) -> impl Iterator<Item = Inference> {
        let (frontier, known) = (self.survey.frontier(), self.facts);
        let suspects = HAZARDS.into_iter().flat_map(move |hazard| {
            let open = frontier - known.with(hazard) - known.without(hazard);
            open.each().map(move |place| (hazard, place))
        });
        suspects.filter_map(move |(hazard, place)| {
            let mut trial = Reasoner {
                facts: known | Facts::filled(hazard, place),
                trail: self.trail.as_ref().map(|_| Vec::new()),
                ..*self
            };
            let contradiction = trial.follow_through(Grade::Two).err()?;
            let trail = trial.trail.unwrap_or_default();
            let (mut steps, needs) = Inference::leading_to(contradiction.needs, &trail);
            steps.push(contradiction);
            Some(Inference {
                because: Because::Supposed(hazard, steps),
                needs: needs & known,
                gives: Facts::absent(hazard, place),
            })
        })
    }

    /// Applies the rules of `grade` until nothing more follows, or returns the contradiction.
    fn follow_through(&mut self, grade: Grade) -> Result<(), Inference> {
        loop {
            let before = self.facts;
            self.trace_warnings(grade)?;
            if self.facts == before && grade > Grade::One {
                self.infer(Because::Tunnel, Facts::default(), Facts::safe(self.tunnels));
                self.count(Hazard::Pit)?;
                self.count(Hazard::Monster)?;
            }
            if self.facts == before {
                return Ok(());
            }
        }
    }

    /// Blames each warning that has no suspect to spare.
    fn trace_warnings(&mut self, grade: Grade) -> Result<(), Inference> {
        for &warning in self.warnings {
            let hazard = warning.hazard();
            let (found, cleared) = (self.facts.with(hazard), self.facts.without(hazard));
            if warning.sources.meets(found) {
                self.limit_to_one(warning)?;
                continue;
            }
            let (mut suspects, mut needed) = (warning.sources - cleared, 1);
            let (mut because, mut range) = (Because::OnlySource(warning), warning.sources);
            let mut counted = PlaceSet::NONE;
            if warning.kind == WarningKind::StrongSmell {
                let pair = warning.two_away - cleared;
                range |= warning.two_away;
                if grade > Grade::One && pair.has_several() && self.is_too_few_for(pair) {
                    (because, range) = (Because::TooFewForAPair(warning), warning.sources);
                    counted = found - pair;
                } else if pair.has_several() && suspects.is_empty() {
                    (suspects, needed) = (pair, 2);
                } else if pair.has_several() {
                    continue;
                }
            }
            if !suspects.has_several() || (needed == 2 && suspects.len() == 2) {
                let needs =
                    Facts::absent(hazard, range & cleared) | Facts::present(hazard, counted);
                if suspects.is_empty() {
                    return Err(Inference::contradiction(because, needs));
                }
                self.infer(because, needs, Facts::filled(hazard, suspects));
            }
        }
        Ok(())
    }

    /// Clears the other places two steps from a faint smell, once its monster is found.
    fn limit_to_one(&mut self, smell: PuzzleWarning) -> Result<(), Inference> {
        if smell.kind == WarningKind::FaintSmell {
            let passages = &self.survey.passages;
            let surely_two_away = passages.beyond(passages.beyond(smell.at));
            let found = surely_two_away & self.facts.with(Hazard::Monster);
            let needs = Facts::present(Hazard::Monster, found);
            if found.has_several() {
                return Err(Inference::contradiction(Because::OnlyOne(smell), needs));
            } else if !found.is_empty() {
                let others = Facts::absent(Hazard::Monster, surely_two_away - found);
                self.infer(Because::OnlyOne(smell), needs, others);
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn infer(&mut self, because: Because, needs: Facts, gives: Facts) {
        if let Some(trail) = &mut self.trail {
            let gives = gives - self.facts;
            trail.extend((gives != Facts::default()).then_some(Inference {
                because,
                needs,
                gives,
            }));
        }
        self.facts = self.facts | gives;
    }
}
