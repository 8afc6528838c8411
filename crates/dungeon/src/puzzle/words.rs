//! A deduction in words: where to look, and why it holds.

use super::{
    deduction::{Deduction, Reasoning},
    facts::{Because, Facts, HAZARDS, Inference},
    long_shot::LongShot,
    places::PlaceSet,
    survey::{PuzzleSurvey, PuzzleWarning, WarningKind},
};
use crate::{Hazard, Position};

/// What single clues show of other places is spelt out only while a proof stays this short.
const MOST_SENTENCES: usize = 5;

impl Deduction {
    /// Returns the visited places whose clues it rests on, row by row.
    pub fn clues(&self) -> impl Iterator<Item = Position> + use<> {
        self.clue_places().positions()
    }

    /// Says where to look and what kind of reasoning to try, but not what follows.
    pub fn pointer(&self) -> String {
        let clues = self.clue_places();
        let at = list(clues, "and");
        match self.reasoning {
            _ if clues.is_empty() => "Think of what your arrows have shown.".to_owned(),
            Reasoning::OneClue => format!("Look at {at}. What does it rule out?"),
            Reasoning::TwoClues if clues.has_several() => {
                format!("Put the clues at {at} together.")
            }
            Reasoning::TwoClues => format!("Look at {at}. Where can its warning come from?"),
            Reasoning::Shape => {
                format!("Look at {at}, and remember that no tunnel holds a hazard.")
            }
            Reasoning::Count => format!("Count the hazards that are left, and look at {at}."),
            Reasoning::LongShot => format!("Look at {at}. An arrow can go where you cannot."),
            Reasoning::Supposition => {
                format!(
                    "Suppose that a place ahead held a hazard, and see if the clues at {at} allow it."
                )
            }
        }
    }

    /// Gives the proof, in whole sentences. A place is named by its row and its column, as `2,3`.
    pub fn proof(&self) -> String {
        if let Some(calm) = self.calm_neighbour() {
            let at = list(calm, "and");
            return format!(
                "There is no draught and no strong smell at {at}, so no hazard is next to it."
            );
        }
        let tell = |steps: &mut dyn Iterator<Item = Inference>| {
            Vec::from_iter(steps.flat_map(|step| self.survey.tell(&step)))
        };
        let mut sentences = tell(&mut self.proof.iter().cloned());
        if sentences.len() > MOST_SENTENCES {
            sentences = tell(&mut self.main_steps());
        }
        sentences.extend(self.long_shot.map(|shot| self.survey.tell_long_shot(shot)));
        sentences.join(" ")
    }

    /// Returns the proof without what single clues show of other places.
    fn main_steps(&self) -> impl Iterator<Item = Inference> {
        let steps = self.proof.iter().cloned().map(|mut step| {
            if step.effort() == 0 {
                step.gives = step.gives & Facts::safe(self.place);
            }
            step
        });
        steps.filter(|step| step.gives != Facts::default())
    }

    /// Returns a place that vouches for this one all by itself, if there is one.
    fn calm_neighbour(&self) -> Option<PlaceSet> {
        let PuzzleSurvey {
            visited,
            draughts,
            strong,
            passages,
            ..
        } = self.survey;
        let calm = (passages.beyond(self.place) & visited) - draughts - strong;
        calm.each()
            .next()
            .filter(|_| self.reasoning == Reasoning::OneClue)
    }

    fn clue_places(&self) -> PlaceSet {
        if let Some(calm) = self.calm_neighbour() {
            return calm;
        }
        let smell = self.long_shot.map(|it| it.smell.at).unwrap_or_default();
        (self.main_steps()).fold(smell, |all, step| all | self.survey.clues_of(&step))
    }
}

impl PuzzleSurvey {
    /// Returns the visited places whose single clues give `step`, each with the places it clears.
    fn witnesses(&self, step: &Inference) -> Vec<(PlaceSet, PlaceSet)> {
        let beyond = |places| self.passages.beyond(places);
        let (able, steps) = match step.because {
            Because::NoDraught => (self.visited - self.draughts, 1),
            Because::NoStrongSmell => (self.visited - self.strong, 1),
            Because::NoSmell => (self.visited - self.strong - self.faint, 2),
            _ => return Vec::new(),
        };
        let (mut left, mut found) = (step.gives.places(), Vec::new());
        loop {
            let reach = |at| (at, (0..steps).fold(at, |it, _| beyond(it)) & left);
            // A place with no warning of the other kind can vouch for both.
            let worth = |&(at, cleared): &(PlaceSet, PlaceSet)| {
                (cleared.len(), !at.meets(self.draughts | self.strong))
            };
            match able.each().map(reach).max_by_key(worth) {
                Some((at, cleared)) if !cleared.is_empty() => {
                    found.push((at, cleared));
                    left = left - cleared;
                }
                _ => return found,
            }
        }
    }

    fn clues_of(&self, step: &Inference) -> PlaceSet {
        match &step.because {
            Because::OnlySource(it) | Because::TooFewForAPair(it) | Because::OnlyOne(it) => it.at,
            Because::Count(_, warnings) => *warnings,
            Because::Tunnel => self.passages.beyond(step.gives.places()),
            Because::Supposed(_, steps) => {
                (steps.iter()).fold(PlaceSet::NONE, |all, it| all | self.clues_of(it))
            }
            _ => PlaceSet::from_iter(self.witnesses(step).iter().map(|it| it.0.position())),
        }
    }

    fn tell(&self, step: &Inference) -> Vec<String> {
        let places = step.gives.places();
        let (all, any) = (list(places, "and"), list(places, "or"));
        let witnessed = |warning: &str, verdict: &str| {
            let sentence = |(at, cleared)| {
                let (at, cleared) = (list(at, "and"), list(cleared, "or"));
                format!("There is no {warning} at {at}, so there is no {verdict} at {cleared}.")
            };
            self.witnesses(step).into_iter().map(sentence).collect()
        };
        let nor_the_other = |hazard: Hazard| {
            let other = HAZARDS[1 - hazard as usize];
            match step.gives.without(other).is_empty() {
                true => String::new(),
                false => format!(", which leaves no room for a {other}"),
            }
        };
        let sentence = match &step.because {
            Because::NoDraught => return witnessed("draught", "pit"),
            Because::NoStrongSmell => return witnessed("strong smell", "monster"),
            Because::NoSmell => return witnessed("smell", "monster two steps away"),
            Because::Arrow if step.gives.without(Hazard::Pit).is_empty() => {
                format!("Your arrows left no monster at {any}.")
            }
            Because::Arrow if step.gives.safe_places() == places => {
                format!("You killed the monster at {all}, and a cave has only one hazard.")
            }
            Because::Arrow => format!("Your arrows have shown what is at {all}."),
            Because::AllDead => "Every monster is dead.".to_owned(),
            Because::OnlySource(it) | Because::TooFewForAPair(it) if places.is_empty() => {
                format!("Then nothing is left to cause {}.", name(it))
            }
            Because::OnlySource(it) => {
                let (hazard, warning) = (it.hazard(), capital(&name(it)));
                let verdict = match it.kind {
                    WarningKind::StrongSmell if !places.meets(it.sources) => {
                        let pair = list(it.two_away - step.needs.without(hazard), "and");
                        format!("has no monster next to it, so it needs two further off, at {pair}")
                    }
                    WarningKind::StrongSmell => {
                        format!("cannot come from two monsters further off, so one is at {all}")
                    }
                    _ => format!("can come only from a {hazard} at {all}"),
                };
                format!("{warning} {verdict}{}.", nor_the_other(hazard))
            }
            Because::TooFewForAPair(it) => format!(
                "Too few monsters are left for {} to come from two, so one is next to it, at {all}{}.",
                name(it),
                nor_the_other(Hazard::Monster)
            ),
            Because::OnlyOne(it) if places.is_empty() => {
                format!("Then two monsters would make {} strong.", name(it))
            }
            Because::OnlyOne(it) => format!(
                "{} comes from just one monster, the one at {}, so there is none at {any}.",
                capital(&name(it)),
                list(step.needs.places(), "and")
            ),
            Because::Tunnel => format!(
                "You know every side of {all}, and just two are open. That is a tunnel, which holds no hazard."
            ),
            &Because::Count(hazard, warnings) => self.tell_count(step, hazard, warnings),
            &Because::Supposed(hazard, ref steps) => {
                let other = HAZARDS[1 - hazard as usize];
                let displaces = steps.iter().any(|it| it.needs.without(other).meets(places));
                let instead = displaces.then(|| format!(", and so no {other}"));
                let opening = format!(
                    "Suppose that {all} holds a {hazard}{}.",
                    instead.unwrap_or_default()
                );
                let closing = format!("So {all} holds no {hazard}.");
                let middle = steps.iter().flat_map(|it| self.tell(it));
                return [opening]
                    .into_iter()
                    .chain(middle)
                    .chain([closing])
                    .collect();
            }
        };
        vec![sentence]
    }

    fn tell_count(&self, step: &Inference, hazard: Hazard, warnings: PlaceSet) -> String {
        let (found, count) = (step.needs.with(hazard), self.counts[hazard as usize]);
        let warning = if hazard == Hazard::Pit {
            "draught"
        } else {
            "smell"
        };
        let warned = list(warnings, "and");
        let shares = [
            (!found.is_empty()).then(|| format!("{} at {}", found.len(), list(found, "and"))),
            (warnings.len() == 1).then(|| format!("1 for the {warning} at {warned}")),
            (warnings.len() > 1).then(|| format!("1 each for the {warning}s at {warned}")),
        ];
        let shares = Vec::from_iter(shares.into_iter().flatten()).join(", and ");
        let alive = if hazard == Hazard::Monster {
            " alive"
        } else {
            ""
        };
        let there_are = match count {
            1 => format!("is only 1 {hazard}{alive}"),
            _ => format!("are only {count} {}{alive}", hazard.plural()),
        };
        match step.gives.places() {
            PlaceSet::NONE => format!("That would take {shares}, but there {there_are}."),
            spared => format!(
                "There {there_are}: {shares}. So none is at {}.",
                list(spared, "or")
            ),
        }
    }

    fn tell_long_shot(&self, shot: LongShot) -> String {
        let between = list(shot.smell.at.step(shot.way), "and");
        let cave = match shot.needs.with(Hazard::Pit).is_empty() {
            true => "gives it three exits, so it is a cave",
            false => "is a cave, since it holds a pit",
        };
        format!(
            "{} needs a monster at {}, and a way to it through {between}. That {cave}, and an arrow flies straight through a cave.",
            capital(&name(&shot.smell)),
            list(shot.monster, "and"),
        )
    }
}

/// Names a warning: `the faint smell at 2,3`.
fn name(warning: &PuzzleWarning) -> String {
    let kind = match warning.kind {
        WarningKind::Draught => "draught",
        WarningKind::FaintSmell => "faint smell",
        WarningKind::StrongSmell => "strong smell",
    };
    format!("the {kind} at {}", list(warning.at, "and"))
}

fn capital(words: &str) -> String {
    words[..1].to_uppercase() + &words[1..]
}

/// Names places by their rows and columns: `0,1 and 2,3`. A list of three or more has semicolons.
pub(crate) fn list(places: PlaceSet, joint: &str) -> String {
    let mut names = Vec::from_iter(places.positions().map(Position::short));
    let last = names.pop().unwrap_or_default();
    match names.is_empty() {
        true => last,
        false => format!("{} {joint} {last}", names.join("; ")),
    }
}
