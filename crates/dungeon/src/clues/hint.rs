//! What a careful player would do next, and why.

use std::fmt;

use super::{notes::Clues, proof::Finding, ways::Way};
use crate::{Command, Deduction, Direction, Hazard, Loot, Position, limits::ARROWS_TO_KILL};

/// The most steps that a hint spells out.
const MOST_STEPS_TOLD: usize = 4;

/// What a [`Hint`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Advice {
    /// Go to an unvisited place that is proved safe.
    Step,
    /// Shoot into a place that may hold a monster.
    Shoot,
    /// Pick up what was left lying.
    Take,
    /// Look for a thief in a cave that has been visited.
    Chase,
    /// Leave, since every place has been visited or is proved to be a pit, or every gem of a
    /// puzzle is found.
    Leave,
    /// Nothing: only a guess is left, or the game is over.
    Guess,
}

/// What to do next without risk. It displays as a sentence that gives the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(super) advice: Advice,
    pub(super) commands: Vec<Command>,
    pub(super) place: Option<Position>,
    pub(super) sentence: String,
    pub(super) deduction: Option<Deduction>,
}

impl Hint {
    /// Returns what it is for.
    pub fn advice(&self) -> Advice {
        self.advice
    }

    /// Returns the commands that carry it out. A guess has none.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Returns the place that it goes to or shoots at.
    pub fn place(&self) -> Option<Position> {
        self.place
    }

    /// In a puzzle, returns the reasoning behind a step or a shot, which the sentence leaves out.
    pub fn deduction(&self) -> Option<&Deduction> {
        self.deduction.as_ref()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

impl Clues {
    /// Returns the nearest proven step, or else a shot that will open one. With neither, it fetches
    /// what was left lying or stolen, and then leaves or says that only a guess is left.
    pub fn hint(&self) -> Hint {
        if self.is_over {
            return nothing_to_do("The game is over.".to_owned());
        }
        if let Some(hint) = self.hint_in_puzzle() {
            return hint;
        }
        let shoot = |finding, arrows| self.hint_to_shoot(finding, arrows);
        self.hint_to_step()
            .or_else(|| shoot(Finding::MaybeMonster, ARROWS_TO_KILL))
            .or_else(|| self.hint_to_take())
            .or_else(|| shoot(Finding::MaybeMonster, 1))
            .or_else(|| shoot(Finding::MaybeEither, 1))
            .or_else(|| self.hint_to_chase())
            .or_else(|| self.hint_to_leave())
            .unwrap_or_else(|| {
                let mut findings = self.frontier.values().map(|it| it.finding());
                let lacks = self.quiver == 0 && findings.any(|it| it == Finding::MaybeMonster);
                nothing_to_do(self.why_stuck(lacks.then_some("no")))
            })
    }

    /// Returns the commands that leave by the way out, if it has been found and can be reached.
    pub(crate) fn commands_to_leave(&self) -> Option<Vec<Command>> {
        let way = self.way_to_the_end()?;
        Some(commands(&way.steps, Some(Command::Leave)))
    }

    fn way_to_the_end(&self) -> Option<Way> {
        let end = self
            .way_out
            .filter(|&end| end == self.here || self.is_passable(end))?;
        self.way_to(|place| place == end)
    }

    fn hint_to_step(&self) -> Option<Hint> {
        let way = self.way_to_proven()?;
        let why = self.frontier[&way.goal].why_safe(self.grid.position(self.here));
        let goal = self.grid.position(way.goal);
        let sentence = format!("{}: {goal} is safe, because {why}.", go(&way.steps));
        Some(self.hint_along(&way, Advice::Step, None, sentence))
    }

    fn hint_to_shoot(&self, finding: Finding, arrows_needed: u64) -> Option<Hint> {
        if self.quiver < arrows_needed {
            return None;
        }
        let is_target = |place| {
            self.frontier
                .get(&place)
                .is_some_and(|it| it.finding() == finding)
        };
        let (way, direction) = self.way_to_shoot(is_target)?;
        let (goal, evidence) = (self.grid.position(way.goal), self.frontier[&way.goal]);
        let why = if evidence.wounded {
            "one more hit will kill the monster that is wounded".to_owned()
        } else if finding == Finding::MaybeEither {
            format!("no step is proved safe, and a hit would show that {goal} holds no pit")
        } else if self.hazards[Hazard::Pit as usize] == 0 {
            format!("no step is proved safe, and a miss or a kill will clear {goal}")
        } else {
            format!(
                "no step is proved safe, and {goal} holds no pit, so a miss or a kill will clear it"
            )
        };
        let shot = Command::Shoot {
            direction,
            distance: 1,
        };
        let sentence = format!("{}: {why}.", go_and(&way.steps, &shot.to_string()));
        Some(self.hint_along(&way, Advice::Shoot, Some(shot), sentence))
    }

    /// Returns the way to a place beside the nearest target, and the direction to shoot from there.
    pub(super) fn way_to_shoot(&self, is_target: impl Fn(u32) -> bool) -> Option<(Way, Direction)> {
        // One who stands beside a wounded monster has to step out to shoot it.
        let out_and_back = || {
            let mut ways = self.neighbours(self.here).filter(|_| is_target(self.here));
            let (out, _) = ways.find(|&(_, next)| self.is_passable(next))?;
            Some(Way {
                goal: self.here,
                steps: vec![out, out.opposite()],
            })
        };
        let elsewhere = self.way_to(|place| place != self.here && is_target(place));
        let mut way = elsewhere.or_else(out_and_back)?;
        let direction = way.steps.pop()?;
        Some((way, direction))
    }

    pub(super) fn hint_to_take(&self) -> Option<Hint> {
        self.loot.first()?;
        let is_in_reach = |place| place == self.here || self.is_passable(place);
        let way = self.way_to(|place| self.loot.contains(&place) && is_in_reach(place))?;
        let location = self.visits[&way.goal].location;
        let things = location.treasure().with_arrows(location.arrows());
        let sentence = format!(
            "{} that you left.",
            go_and(&way.steps, &format!("take the {things}"))
        );
        let take = Command::Take(Loot::Everything);
        Some(self.hint_along(&way, Advice::Take, Some(take), sentence))
    }

    fn hint_to_chase(&self) -> Option<Hint> {
        let hideout = self.likely_hideout()?;
        let way = self.way_to(|place| place == hideout)?;
        let sentence = format!(
            "{}: a thief has your gems, and you have not looked in {} since.",
            go(&way.steps),
            self.grid.position(hideout)
        );
        Some(self.hint_along(&way, Advice::Chase, None, sentence))
    }

    pub(super) fn hint_to_leave(&self) -> Option<Hint> {
        let has_wounded = self.frontier.keys().any(|&it| self.has_visited(it));
        let is_done = !has_wounded && self.findings().all(|(_, it)| it == Finding::Pit);
        let why = match self.has_every_gem {
            true => "you have every gem",
            false => is_done.then_some("you have been everywhere that you can go")?,
        };
        let way = self.way_to_the_end()?;
        let sentence = format!("{}: {why}.", go_and(&way.steps, "leave"));
        Some(self.hint_along(&way, Advice::Leave, Some(Command::Leave), sentence))
    }

    /// Says that only a guess is left, and any `shortage` of arrows that is to blame.
    pub(super) fn why_stuck(&self, shortage: Option<&str>) -> String {
        let shortage = shortage.map(|amount| format!(", and you have {amount} arrows"));
        let why = format!("no step is proved safe{}", shortage.unwrap_or_default());
        let escape = self.way_to_the_end().map(|way| {
            format!(
                " You can still leave from {}.",
                self.grid.position(way.goal)
            )
        });
        format!("Only a guess is left: {why}.{}", escape.unwrap_or_default())
    }

    pub(super) fn hint_along(
        &self,
        way: &Way,
        advice: Advice,
        last: Option<Command>,
        sentence: String,
    ) -> Hint {
        Hint {
            advice,
            commands: commands(&way.steps, last),
            place: Some(self.grid.position(way.goal)),
            sentence,
            deduction: None,
        }
    }
}

pub(super) fn nothing_to_do(sentence: String) -> Hint {
    Hint {
        advice: Advice::Guess,
        commands: Vec::new(),
        place: None,
        deduction: None,
        sentence,
    }
}

fn commands(steps: &[Direction], last: Option<Command>) -> Vec<Command> {
    steps
        .iter()
        .copied()
        .map(Command::Move)
        .chain(last)
        .collect()
}

/// Tells the way: `Go north, east, east`.
pub(super) fn go(steps: &[Direction]) -> String {
    let told: Vec<&str> = steps
        .iter()
        .take(MOST_STEPS_TOLD)
        .map(|way| way.name())
        .collect();
    let onward =
        (steps.len() > told.len()).then(|| format!(" and on, {} steps in all", steps.len()));
    format!("Go {}{}", told.join(", "), onward.unwrap_or_default())
}

/// Tells the way, if there is any to go, and then what to do.
pub(super) fn go_and(steps: &[Direction], deed: &str) -> String {
    if steps.is_empty() {
        return deed[..1].to_uppercase() + &deed[1..];
    }
    format!("{}, then {deed}", go(steps))
}
