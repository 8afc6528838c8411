//! The player's notes as the survey of a puzzle, and the hints that follow from it.

use super::{
    hint::{Advice, Hint, go, go_and, nothing_to_do},
    notes::Clues,
    ways::Way,
};
use crate::{
    Command, Deduction, Direction, Hazard, Shot, Smell,
    game::Flight,
    limits::ARROWS_TO_KILL,
    puzzle::{PlaceSet, PuzzleSurvey, list},
};

impl Clues {
    /// Returns all that has been seen, if this is a puzzle.
    pub(super) fn survey(&self) -> Option<PuzzleSurvey> {
        self.grade?;
        let mut survey = PuzzleSurvey {
            grid: PlaceSet::grid(self.grid.rows(), self.grid.cols()),
            counts: [
                self.left(Hazard::Monster),
                self.hazards[Hazard::Pit as usize],
            ]
            .map(|it| it as u32),
            ..PuzzleSurvey::default()
        };
        for (&index, visit) in &self.visits {
            let place = self.only(index);
            let if_so = |is_so: bool| if is_so { place } else { PlaceSet::NONE };
            survey.visited |= place;
            survey.occupied |= if_so(!self.is_passable(index));
            survey.draughts |= if_so(visit.senses.draught());
            survey.faint |= if_so(visit.senses.smell() == Some(Smell::Faint));
            survey.strong |= if_so(visit.senses.smell() == Some(Smell::Strong));
            for way in visit.location.exits().iter() {
                survey.passages.open(place, way);
            }
        }
        survey.hit = self.shot_at(&[Shot::Wounded, Shot::Killed]);
        survey.emptied = self.shot_at(&[Shot::Missed, Shot::Killed]);
        for arrow in self.arrows.iter().filter(|it| it.shot == Shot::Killed) {
            let range = match (self.follow(arrow), arrow.lair) {
                (Flight::Lands(lair), _) | (_, Some(lair)) => {
                    survey.in_smelling_range(self.only(lair))
                }
                (_, None) => survey.grid,
            };
            let before = self.visits.values().filter(|it| it.turn < arrow.turn);
            let before = PlaceSet::from_iter(before.map(|it| it.location.position()));
            survey.stale |= before & range & (survey.faint | survey.strong);
        }
        Some(survey)
    }

    /// In a puzzle, returns the cave of the monster that a shot from here is proved to hit.
    pub(super) fn proved_lair(&self, way: Direction, distance: u8) -> Option<u32> {
        let (survey, here) = (self.survey()?, self.only(self.here));
        let lair = match distance {
            1 => (here & survey.passages[way]).step(way) & survey.facts().with(Hazard::Monster),
            2 => survey.long_shot_target(here, way)?,
            _ => return None,
        };
        lair.positions().next().map(|it| self.grid.index(it))
    }

    /// Returns the way to the nearest of `places`.
    pub(super) fn way_into(&self, places: PlaceSet) -> Option<Way> {
        self.way_to(|place| places.meets(self.only(place)))
    }

    /// In a puzzle, returns the easiest thing to do next.
    pub(super) fn hint_in_puzzle(&self) -> Option<Hint> {
        let (survey, grade) = self.survey().zip(self.grade)?;
        let wounded = self.shot_at(&[Shot::Wounded]);
        let in_reach = match self.quiver {
            0 => PlaceSet::NONE,
            1..ARROWS_TO_KILL => wounded,
            _ => survey.grid,
        };
        let plain = self.way_into(survey.plainly_safe());
        let plain = plain.map(|way| survey.at_a_glance(self.only(way.goal)));
        let hint = (plain.and_then(|it| self.hint_from(it, wounded)))
            .or_else(|| self.hint_to_smell_again(&survey))
            .or_else(|| self.hint_from(survey.deduce(grade, in_reach)?, wounded))
            .or_else(|| self.hint_to_take())
            .or_else(|| self.hint_to_leave());
        Some(hint.unwrap_or_else(|| {
            let lacks_arrows = survey.deduce(grade, survey.grid).is_some();
            nothing_to_do(self.why_stuck(lacks_arrows.then_some("too few")))
        }))
    }

    fn hint_from(&self, deduction: Deduction, wounded: PlaceSet) -> Option<Hint> {
        let (place, name) = (deduction.place(), deduction.place().short());
        let is_at = |goal| move |place| self.grid.position(place) == goal;
        let mut hint = if deduction.is_shot() {
            let ((way, direction), distance) = match deduction.long_shot() {
                Some((from, direction)) => ((self.way_to(is_at(from))?, direction), 2),
                None => (self.way_to_shoot(is_at(place))?, 1),
            };
            let shot = Command::Shoot {
                direction,
                distance,
            };
            let again = (!wounded.contains(place)).then_some(shot);
            let deed = format!("{shot}{}", again.map_or("", |_| ", twice"));
            let sentence = format!("{}: a monster is at {name}.", go_and(&way.steps, &deed));
            let mut hint = self.hint_along(&way, Advice::Shoot, Some(shot), sentence);
            hint.commands.extend(again);
            hint
        } else {
            let way = self.way_to(is_at(place))?;
            let sentence = format!("{}: {name} is safe.", go(&way.steps));
            self.hint_along(&way, Advice::Step, None, sentence)
        };
        (hint.place, hint.deduction) = (Some(place), Some(deduction));
        Some(hint)
    }

    /// Leads round every smell that a kill may have changed, while there are monsters to find.
    fn hint_to_smell_again(&self, survey: &PuzzleSurvey) -> Option<Hint> {
        let stale = survey.worth_smelling_again();
        let mut tour = self
            .way_into(stale)
            .filter(|_| self.left(Hazard::Monster) > 0)?;
        let (mut from, mut left) = (tour.goal, stale - self.only(tour.goal));
        while let Some(leg) = self.search(from, &|it| left.meets(self.only(it)), false) {
            (from, left) = (leg.goal, left - self.only(leg.goal));
            tour.steps.extend(leg.steps);
        }
        let sentence = format!(
            "A monster has died since you were at {}. Go back and smell the air again, as explore does.",
            list(stale, "and")
        );
        Some(self.hint_along(&tour, Advice::Step, None, sentence))
    }

    /// Returns where arrows came down with one of these `results`.
    fn shot_at(&self, results: &[Shot]) -> PlaceSet {
        let arrows = self.arrows.iter().filter(|it| results.contains(&it.shot));
        let targets = arrows.filter_map(|arrow| self.target(arrow));
        targets.map(|place| self.grid.position(place)).collect()
    }

    fn only(&self, place: u32) -> PlaceSet {
        PlaceSet::of(self.grid.position(place))
    }
}
