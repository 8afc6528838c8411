//! What a player could have known before a fatal step.

use super::{hint::Advice, notes::Clues};
use crate::{
    Death, Hazard,
    puzzle::{PlaceSet, PuzzleSurvey},
};

impl Clues {
    /// Judges the step from here to `place` by what was known before it.
    pub(super) fn look_back(&self, place: u32, death: Death) -> String {
        let evidence = self.frontier.get(&place).copied().unwrap_or_default();
        if let Some(survey) = self.survey().filter(|_| !evidence.wounded) {
            return self.look_back_in_puzzle(&survey, place, death);
        }
        let warning = match (death, evidence.pit) {
            (Death::Fell, Some(draught)) => {
                return format!(
                    "You could have known: the draught at {draught} could come from nowhere else."
                );
            }
            (Death::Eaten, _) if evidence.wounded => {
                return "You could have known: a wounded monster still eats you half the time."
                    .to_owned();
            }
            (Death::Fell, None) => "draught",
            (Death::Eaten, _) => "strong smell",
        };
        let hint = self.hint();
        let instead = hint.place().map(|it| it.to_string()).unwrap_or_default();
        let unproved = format!("The {warning} was a warning, and nothing proved that step safe.");
        match hint.advice() {
            Advice::Step => {
                let other = hint.place().map(|it| self.frontier[&self.grid.index(it)]);
                let why = other
                    .unwrap_or_default()
                    .why_safe(self.grid.position(place));
                format!("{unproved} You had no need to guess: {instead} was safe, because {why}.")
            }
            Advice::Shoot => {
                format!("{unproved} You could have shot an arrow first, into {instead}.")
            }
            Advice::Take => format!("{unproved} You had yet to pick up what lay at {instead}."),
            Advice::Chase | Advice::Leave | Advice::Guess => match self.commands_to_leave() {
                Some(_) => {
                    format!("{unproved} It could not have been known, but you could have left.")
                }
                None => format!("{unproved} It could not have been known: only a guess was left."),
            },
        }
    }

    fn look_back_in_puzzle(&self, survey: &PuzzleSurvey, place: u32, death: Death) -> String {
        let hazard = match death {
            Death::Fell => Hazard::Pit,
            Death::Eaten => Hazard::Monster,
        };
        if let Some(exposed) = survey.expose(hazard, PlaceSet::of(self.grid.position(place))) {
            return format!("You could have known. {}", exposed.proof());
        }
        let hint = self.hint();
        let instead = match (hint.advice(), hint.deduction()) {
            (_, Some(it)) => format!("You had no need to guess. {}", it.proof()),
            (Advice::Step, None) => "You had yet to smell the air again after a kill.".to_owned(),
            (Advice::Take, None) => "You had yet to pick up what you left lying.".to_owned(),
            (Advice::Guess, None) => "Only a guess was left.".to_owned(),
            (_, None) => "You could have left.".to_owned(),
        };
        format!("Nothing proved that step safe. {instead}")
    }
}
