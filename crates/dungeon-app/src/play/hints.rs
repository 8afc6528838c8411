//! Hints, which in a puzzle come in stages.

use tumbledown_dungeon::{Command, Deduction, Reasoning};

use super::game::AdventureGame;

/// The word by which a save records a hint. Saves hold it, so it can never change.
pub(super) const HINT: &str = "hint";

/// The stage that gives the step. The two before it say where to look, and why.
const LAST_STAGE: u8 = 3;

/// As much of a hint as has been asked for.
#[derive(Debug)]
pub(super) struct ToldHint {
    pub(super) text: String,
    /// What to do, once that is told.
    pub(super) commands: Vec<Command>,
    /// From 1 to 3, if the hint comes in stages.
    pub(super) stage: Option<u8>,
}

impl AdventureGame {
    /// Gives a hint, or the next stage of one, and counts it. Hearing a step again is free.
    pub(super) fn hint(&mut self) -> ToldHint {
        let hint = self.clues.hint();
        let told = self.aids.unfolding.take();
        let told = told.filter(|(it, _)| Some(it) == hint.deduction());
        let told = told.map_or(0, |(_, stages)| stages);
        let stage = hint.deduction().map(|_| LAST_STAGE.min(told + 1));
        self.aids.unfolding = hint.deduction().cloned().zip(stage);
        self.aids.hints += u64::from(told < LAST_STAGE);
        self.record(HINT);
        let (text, commands, place) = match &self.aids.unfolding {
            Some((it, 1)) => (
                format!("{} Ask again for the reasoning.", it.pointer()),
                &[][..],
                None,
            ),
            Some((it, 2)) => (
                format!("{} Ask again for the step.", it.proof()),
                &[][..],
                None,
            ),
            _ => (hint.to_string(), hint.commands(), hint.place()),
        };
        self.aids.hinted = place.filter(|&it| it != self.game().here().position());
        ToldHint {
            text,
            commands: commands.to_vec(),
            stage,
        }
    }

    /// In a lesson, returns what the guide says: any rule, any proof, and the step.
    pub fn guidance(&self) -> Option<Vec<String>> {
        let lesson = self.lesson().filter(|_| self.is_unfinished())?;
        let hint = self.clues.hint();
        let reasoning = hint.deduction().map(Deduction::reasoning);
        let rule = lesson.rule(self.game(), reasoning);
        let is_obvious = rule.is_some() && reasoning == Some(Reasoning::OneClue);
        let proof = hint
            .deduction()
            .filter(|_| !is_obvious)
            .map(Deduction::proof);
        let has_loot = self.game().here().has_loot() && hint.deduction().is_some();
        let take = has_loot.then(|| "Take what lies here.".to_owned());
        let words = [take, rule.map(str::to_owned), proof, Some(hint.to_string())];
        Some(words.into_iter().flatten().collect())
    }

    /// Returns how many hints have been given.
    pub fn hints(&self) -> u64 {
        self.aids.hints
    }
}
