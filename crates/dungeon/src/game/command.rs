//! What a player can do, and how it is spelled.

use std::{fmt, str::FromStr};

use crate::{Direction, Gem, MAX_SHOT};

/// Something that the player does.
///
/// It displays as a player would type it, and parses in any letter case: `north` or `n`, `take`,
/// `take rubies`, `shoot east 2`, `leave`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Go one location.
    Move(Direction),
    /// Pick up what lies here.
    Take(Loot),
    /// Shoot an arrow.
    Shoot {
        /// The way that it sets off.
        direction: Direction,
        /// How many caves it flies, from 1 to [`MAX_SHOT`].
        distance: u8,
    },
    /// Leave the dungeon from its end, which wins.
    Leave,
}

/// What to pick up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loot {
    /// All the gems and arrows.
    Everything,
    /// All the gems.
    Treasure,
    /// The gems of one kind.
    Gems(Gem),
    /// The arrows.
    Arrows,
}

impl fmt::Display for Loot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Everything => "everything",
            Self::Treasure => "gems",
            Self::Gems(gem) => gem.plural(),
            Self::Arrows => "arrows",
        })
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(direction) => write!(f, "{direction}"),
            Self::Take(Loot::Everything) => f.write_str("take"),
            Self::Take(loot) => write!(f, "take {loot}"),
            Self::Shoot {
                direction,
                distance,
            } => write!(f, "shoot {direction} {distance}"),
            Self::Leave => f.write_str("leave"),
        }
    }
}

/// Why text is not a [`Command`]. Each message shows the right form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCommandError {
    /// The first word is no command.
    #[error("the commands are north, east, south, west, take, shoot and leave")]
    Unknown,
    /// A move has no direction, or more than one.
    #[error("a move goes one step: north, east, south or west")]
    Move,
    /// `take` names something that is never found.
    #[error("you can take diamonds, rubies, sapphires or arrows, or just take")]
    Take,
    /// `shoot` lacks its direction or its distance.
    #[error("a shot needs a direction and 1 to {MAX_SHOT} caves, as in: shoot east 2")]
    Shoot,
}

impl FromStr for Command {
    type Err = ParseCommandError;

    fn from_str(typed: &str) -> Result<Self, ParseCommandError> {
        let typed = typed.to_lowercase();
        let words: Vec<&str> = typed.split_whitespace().collect();
        match words[..] {
            ["leave"] => Ok(Self::Leave),
            ["take"] => Ok(Self::Take(Loot::Everything)),
            ["take", word] => loot(word).map(Self::Take).ok_or(ParseCommandError::Take),
            ["take", ..] => Err(ParseCommandError::Take),
            ["shoot", way, caves] => direction(way)
                .zip(caves.parse().ok())
                .map(|(direction, distance)| Self::Shoot {
                    direction,
                    distance,
                })
                .ok_or(ParseCommandError::Shoot),
            ["shoot", ..] => Err(ParseCommandError::Shoot),
            ["go" | "move", way] => direction(way)
                .map(Self::Move)
                .ok_or(ParseCommandError::Move),
            ["go" | "move", ..] => Err(ParseCommandError::Move),
            [way] => direction(way)
                .map(Self::Move)
                .ok_or(ParseCommandError::Unknown),
            [way, ..] if direction(way).is_some() => Err(ParseCommandError::Move),
            _ => Err(ParseCommandError::Unknown),
        }
    }
}

fn direction(word: &str) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|way| word == way.name() || word == &way.name()[..1])
}

fn loot(word: &str) -> Option<Loot> {
    match word {
        "all" | "everything" => Some(Loot::Everything),
        "gem" | "gems" | "treasure" => Some(Loot::Treasure),
        "arrow" | "arrows" => Some(Loot::Arrows),
        _ => Gem::ALL
            .into_iter()
            .find(|gem| word == gem.name() || word == gem.plural())
            .map(Loot::Gems),
    }
}
