//! One command of a game, and what came of it, for a program that plays.

use serde::Serialize;
use tumbledown_dungeon::{Gems, Hazard, Position, Refusal, Smell};
use tumbledown_request::{Failure, Result};

use super::{aids::refused, game::AdventureGame, typed::Typed};
use crate::wording;

/// The place where the player stands.
#[derive(Serialize)]
struct Here {
    #[serde(flatten)]
    position: Position,
    exits: Vec<&'static str>,
    is_end: bool,
    gems: Gems,
    arrows: u64,
    hazard: Option<&'static str>,
    smell: Option<&'static str>,
    draught: bool,
    text: String,
}

#[derive(Serialize)]
struct HintReport {
    commands: Vec<String>,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<u8>,
}

impl AdventureGame {
    /// Carries out a typed command or aid, and tells what happened. A refusal is a failure.
    pub fn turn(&mut self, line: &str) -> Result<Vec<String>> {
        let told = match line.parse()? {
            Typed::Aid(aid) => self.try_aid(aid)?,
            Typed::Command(command) => match self.obey(&[command]) {
                (_, Some(why)) => return Err(Failure::wrong(why)),
                (events, None) => events.iter().map(wording::event).collect(),
            },
            Typed::Map => return Ok(self.sketch()),
            Typed::Look | Typed::Inventory | Typed::Help | Typed::Quit => {
                return Err(Failure::wrong("that changes nothing in the game")
                    .with_hint("read the game's attributes instead"));
            }
        };
        Ok(told.into_iter().map(|(_, words)| words).collect())
    }

    /// Returns all that the player can see and notice, as JSON.
    pub fn here(&self) -> impl Serialize + use<> {
        let (here, senses) = (self.game().here(), self.game().senses());
        let lines = wording::description(self.game()).into_iter();
        Here {
            position: here.position(),
            exits: here.exits().iter().map(|way| way.name()).collect(),
            is_end: here.is_end(),
            gems: here.treasure(),
            arrows: here.arrows(),
            hazard: here.hazard().map(Hazard::name),
            smell: senses.smell().map(smell_key),
            draught: senses.draught(),
            text: Vec::from_iter(lines.map(|(_, words)| words)).join("\n"),
        }
    }

    /// Gives a hint as JSON, with the commands that follow it, and counts it.
    pub fn advice(&mut self) -> Result<impl Serialize + use<>> {
        if !self.is_unfinished() {
            return Err(refused(Refusal::GameOver));
        }
        let hint = self.hint();
        Ok(HintReport {
            commands: hint.commands.iter().map(ToString::to_string).collect(),
            text: hint.text,
            stage: hint.stage,
        })
    }
}

pub(crate) fn smell_key(smell: Smell) -> &'static str {
    match smell {
        Smell::Faint => "faint",
        Smell::Strong => "strong",
    }
}
