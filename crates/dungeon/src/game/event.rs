//! What a command brings about, or why it is refused.

use super::command::Loot;
use crate::{Direction, Gems, MAX_SHOT, Position};

/// Something that happened. No event tells of a location that the player has not visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player went one location.
    Moved {
        /// The way that the player went.
        direction: Direction,
        /// Where the player now is.
        to: Position,
    },
    /// The player picked things up.
    Took {
        /// The gems, which may be none.
        gems: Gems,
        /// The arrows, which may be none.
        arrows: u64,
    },
    /// The player shot an arrow.
    Shot(Shot),
    /// The player walked in on a wounded monster and lived.
    Spared,
    /// A thief took all the player's gems and ran.
    Robbed {
        /// What the thief took.
        gems: Gems,
        /// The exit by which the thief left.
        fled: Direction,
    },
    /// A thief found no gems to take, and stays.
    NothingToSteal,
    /// The player found a thief's hiding place and took back these gems. That thief is gone.
    Recovered(Gems),
    /// The player died, which ends the game.
    Died(Death),
    /// The player left from the end, which wins the game.
    Left,
}

/// What became of an arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shot {
    /// A wall stopped it short.
    HitWall,
    /// It came down in a cave with no living monster.
    Missed,
    /// It hit an unhurt monster.
    Wounded,
    /// It hit a wounded monster.
    Killed,
}

/// How the player died.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Death {
    /// A monster ate the player.
    Eaten,
    /// The player fell into a pit.
    Fell,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The game goes on.
    Unfinished,
    /// The player left from the end.
    Won,
    /// The player died.
    Dead(Death),
}

/// Why a command was not carried out. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// There is no exit that way.
    #[error("there is a wall to the {0}")]
    Wall(Direction),
    /// None of what was asked for lies here.
    #[error("there {} here to take", match .0 { Loot::Everything => "is nothing".to_owned(), loot => format!("are no {loot}") })]
    NothingToTake(Loot),
    /// The player has no arrow to shoot.
    #[error("you have no arrows")]
    NoArrows,
    /// The distance is not from 1 to [`MAX_SHOT`].
    #[error("an arrow flies 1 to {MAX_SHOT} caves, not {0}")]
    OutOfRange(u8),
    /// The player is not at the end.
    #[error("there is no way out here")]
    NotAtEnd,
    /// The player has won or died.
    #[error("the game is over")]
    GameOver,
    /// The system refused the memory to record another location.
    #[error("there is not enough memory to go on")]
    OutOfMemory,
}
