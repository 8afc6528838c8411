//! What helps a player to think: hints, flags, marks, and walking on where it is safe.

use std::collections::{BTreeMap, BTreeSet};

use tumbledown_dungeon::{
    Command, Direction, Event, Finding, Hazard, Loot, Outcome, Position, Refusal, Shot, Smell,
};
use tumbledown_request::{
    Failure, Result,
    wording::{Tone, sentence},
};

use super::{aid_wording as aids, game::AdventureGame, hints::HINT};
use crate::world::position;

/// The words by which a save records a flag, and marks in a puzzle. They can never change.
const FLAG: &str = "flag";
const MARKS: &str = "marks";

/// Help that a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// Give a hint, and count it.
    Hint,
    /// Walk on through proven places, picking things up, until something new is noticed.
    Explore,
    /// Go back to a visited place.
    Go(Position),
    /// Flag an unvisited place as a pit, or take its flag away.
    Flag(Position),
    /// Do the same for the place through an exit.
    FlagBeyond(Direction),
    /// Show or hide the marks on what is proved.
    Marks,
}

impl Aid {
    /// Reads a command of a save, if it is a hint, a flag or marks.
    pub(super) fn recorded_as(command: &str) -> Option<Self> {
        match command.split_once(' ') {
            Some((FLAG, place)) => position(place).ok().map(Self::Flag),
            _ if command == MARKS => Some(Self::Marks),
            _ => (command == HINT).then_some(Self::Hint),
        }
    }
}

/// What a map shows besides the places themselves. All of it comes from what the player knows.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
    /// The unvisited places that the player has flagged as pits.
    pub flags: BTreeSet<Position>,
    /// What is proved of unvisited places, if the player has asked to see it.
    pub findings: BTreeMap<Position, Finding>,
    /// What arrows did.
    pub arrows: BTreeMap<Position, Shot>,
    /// The visited places whose smell is known to be out of date.
    pub stale_smells: BTreeSet<Position>,
    /// Where the last hint pointed.
    pub hinted: Option<Position>,
    /// The visited places whose clues a hint in a puzzle rests on.
    pub clues: BTreeSet<Position>,
}

impl AdventureGame {
    /// Gives the help, and tells what came of it or why it could not be given.
    pub fn aid(&mut self, aid: Aid) -> Vec<(Tone, String)> {
        self.try_aid(aid)
            .unwrap_or_else(|why| vec![(Tone::Bad, why.to_string())])
    }

    pub(crate) fn try_aid(&mut self, aid: Aid) -> Result<Vec<(Tone, String)>> {
        if !self.is_unfinished() {
            return Err(refused(Refusal::GameOver));
        }
        let words = match aid {
            Aid::Explore => return Ok(aids::walk(&self.explore()?)),
            Aid::Hint => self.hint().text,
            Aid::Go(place) => return Ok(aids::walk(&self.go_back(place)?)),
            Aid::Flag(place) => self.toggle_flag(place)?,
            Aid::FlagBeyond(way) => {
                let place = self
                    .beyond(way)
                    .ok_or_else(|| refused(Refusal::Wall(way)))?;
                self.toggle_flag(place)?
            }
            Aid::Marks => self.toggle_marks().to_owned(),
        };
        Ok(vec![(Tone::Plain, words)])
    }

    fn toggle_flag(&mut self, place: Position) -> Result<String> {
        if !self.game().grid().contains(place) {
            return Err(Failure::wrong(sentence(format!(
                "{place} is outside the dungeon"
            ))));
        }
        if self.game().visited(place).is_some() {
            return Err(Failure::wrong("You have been there, so it needs no flag."));
        }
        let words = if self.aids.flags.remove(&place) {
            format!("You take the flag from {place}.")
        } else {
            self.aids.flags.insert(place);
            format!("You flag {place} as a pit.")
        };
        self.record(&format!("{FLAG} {}", place.short()));
        Ok(words)
    }

    /// Says why a `command` should be held back, if it steps onto a flag that is not proved wrong.
    pub fn flag_in_the_way(&self, command: Command) -> Option<String> {
        let Command::Move(way) = command else {
            return None;
        };
        let place = self.beyond(way).filter(|it| self.aids.flags.contains(it))?;
        // In a puzzle, a flag that gave way would do the player's thinking.
        let is_safe =
            !self.is_puzzle() && self.clues.findings().any(|it| it == (place, Finding::Safe));
        (!is_safe).then(|| format!("Your flag bars the way {way}. Flag it again to take it away."))
    }

    fn toggle_marks(&mut self) -> &'static str {
        self.aids.shows_proofs ^= true;
        if self.is_puzzle() {
            self.aids.hints += u64::from(self.aids.shows_proofs);
            self.record(MARKS);
        }
        match self.aids.shows_proofs {
            true if self.is_puzzle() => {
                "Marks show what is proved, until your next discovery. That counts as a hint."
            }
            true => "Marks show what is proved of each place ahead.",
            false => "The marks are off.",
        }
    }

    /// Returns whether what is proved is marked.
    pub fn shows_marks(&self) -> bool {
        self.aids.shows_proofs
    }

    /// Returns all that a map shows besides the places themselves.
    pub fn annotations(&self) -> Annotations {
        let findings = self
            .aids
            .shows_proofs
            .then(|| self.clues.findings().collect());
        let guide = self.lesson().map(|_| self.clues.hint());
        let (hinted, deduction) = match &guide {
            Some(hint) => (hint.place(), hint.deduction()),
            None => (
                self.aids.hinted,
                self.aids.unfolding.as_ref().map(|it| &it.0),
            ),
        };
        let clues = deduction.filter(|_| self.is_unfinished());
        Annotations {
            flags: self.aids.flags.clone(),
            findings: findings.unwrap_or_default(),
            arrows: self.clues.arrow_marks(),
            stale_smells: self.clues.stale_smells(),
            hinted: hinted.filter(|_| self.is_unfinished()),
            clues: clues.into_iter().flat_map(|it| it.clues()).collect(),
        }
    }

    /// Counts each hazard that the dungeon has: the monsters alive, the thieves at large, and the
    /// pits that have no flag and no mark.
    pub fn hazards_left(&self) -> Vec<(Hazard, u64)> {
        let mut pits = self.aids.flags.clone();
        if self.aids.shows_proofs {
            let proved = self.clues.findings().filter(|&(_, it)| it == Finding::Pit);
            pits.extend(proved.map(|(place, _)| place));
        }
        let left = |&(hazard, all): &(Hazard, u64)| match hazard {
            Hazard::Pit => (hazard, all.saturating_sub(pits.len() as u64)),
            _ => (hazard, self.clues.left(hazard)),
        };
        self.hazards.iter().map(left).collect()
    }

    /// It is refused if there is nothing to pick up and no proven step.
    fn explore(&mut self) -> Result<Vec<Event>> {
        /// A walk across a vast, empty dungeon stops for breath after so many events.
        const LONGEST: usize = 500;
        let mut events = Vec::new();
        self.gather(&mut events)?;
        'walk: while let Some(steps) = self.clues.way_on().filter(|_| events.len() < LONGEST) {
            let mut smell_behind = None;
            for step in steps {
                smell_behind = self.game().senses().smell();
                let happened = self.act(Command::Move(step)).map_err(refused)?;
                events.extend(&happened);
                self.gather(&mut events)?;
                if happened.len() > 1 {
                    break 'walk;
                }
            }
            let senses = self.game().senses();
            let is_smell_news =
                senses.smell() > smell_behind || senses.smell() == Some(Smell::Strong);
            let is_news = senses.draught() || is_smell_news || self.game().here().is_end();
            if is_news && !self.is_puzzle() {
                break;
            }
        }
        if events.is_empty() {
            return Err(Failure::wrong(match self.is_puzzle() {
                true => "Every way on is past a warning, so the next step is yours to work out.",
                false => "No place ahead is proved safe. A hint says what to do.",
            }));
        }
        Ok(events)
    }

    pub(super) fn gather(&mut self, events: &mut Vec<Event>) -> Result {
        if self.game().here().has_loot() {
            events.extend(self.act(Command::Take(Loot::Everything)).map_err(refused)?);
        }
        Ok(())
    }

    fn beyond(&self, way: Direction) -> Option<Position> {
        let here = self.game().here();
        let next = self.game().grid().neighbour(here.position(), way);
        next.filter(|_| here.exits().contains(way))
    }

    pub(super) fn is_unfinished(&self) -> bool {
        self.game().outcome() == Outcome::Unfinished
    }
}

pub(super) fn refused(refusal: Refusal) -> Failure {
    Failure::wrong(sentence(refusal))
}
