//! What a player means by a line that they type.

use tumbledown_dungeon::{Command, ParseCommandError};
use tumbledown_request::{Failure, Result, spelling::nearest, text, wording::sentence};

use super::aids::Aid;
use crate::world::position;

const WORDS: [&str; 17] = [
    "north",
    "east",
    "south",
    "west",
    "take",
    "shoot",
    "leave",
    "go",
    "map",
    "explore",
    "hint",
    "flag",
    "marks",
    "look",
    "inventory",
    "help",
    "quit",
];

/// A line that a player typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// A command of the game.
    Command(Command),
    /// Help with thinking.
    Aid(Aid),
    /// Describe this place again.
    Look,
    /// Draw the visited places.
    Map,
    /// List what the player carries.
    Inventory,
    /// List the commands.
    Help,
    /// Stop playing.
    Quit,
}

impl std::str::FromStr for Typed {
    type Err = Failure;

    fn from_str(line: &str) -> Result<Self> {
        match line.trim().to_lowercase().as_str() {
            "explore" | "o" => Ok(Self::Aid(Aid::Explore)),
            "hint" => Ok(Self::Aid(Aid::Hint)),
            "marks" => Ok(Self::Aid(Aid::Marks)),
            typed if typed.split_whitespace().next() == Some("flag") => {
                flag(typed.trim_start_matches("flag").trim()).map(Self::Aid)
            }
            typed if typed.starts_with("go") && typed.contains(|it: char| it.is_ascii_digit()) => {
                let place = position(typed.trim_start_matches("go").trim());
                let advice = "To go back, give a row and a column, as in: go 2,5.";
                place
                    .map(|it| Self::Aid(Aid::Go(it)))
                    .map_err(|_| Failure::wrong(advice))
            }
            "map" => Ok(Self::Map),
            "look" | "l" => Ok(Self::Look),
            "inventory" | "i" => Ok(Self::Inventory),
            "help" | "h" | "?" => Ok(Self::Help),
            "quit" | "q" | "exit" => Ok(Self::Quit),
            typed => (typed.parse().map(Self::Command))
                .map_err(|error| Failure::wrong(advice(typed, error))),
        }
    }
}

fn flag(place: &str) -> Result<Aid> {
    match (place.parse(), position(place)) {
        (Ok(Command::Move(way)), _) => Ok(Aid::FlagBeyond(way)),
        (_, Ok(place)) => Ok(Aid::Flag(place)),
        _ => Err(Failure::wrong(
            "A flag needs a direction, or a row and a column, as in: flag east, or flag 2,5.",
        )),
    }
}

fn advice(typed: &str, error: ParseCommandError) -> String {
    if error != ParseCommandError::Unknown {
        return sentence(error);
    }
    let word = text::fit(typed.split_whitespace().next().unwrap_or(typed), 20);
    match nearest(&word, WORDS) {
        Some(known) if known == word => format!("Type {known} on its own."),
        Some(known) => format!("\"{word}\" is not a command. Did you mean {known}?"),
        None => format!("\"{word}\" is not a command. Type help for the list."),
    }
}
