//! Why a plan could not be made.

use crate::limits::{CORRIDOR_WIDTHS, MAX_FLOORS, ROOMS};

/// Why a plan could not be made, read or edited, or a theme read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The floors together pass [`MAX_LOCATIONS`](crate::MAX_LOCATIONS).
    #[error("a plan can have 250,000 locations in all, not {locations}")]
    #[non_exhaustive]
    TooLarge {
        /// The locations on all the floors.
        locations: u64,
        /// The most floors of this size that would fit, which may be none.
        floors: u32,
    },
    /// There is no floor, or there are more than [`MAX_FLOORS`].
    #[error("a plan can have from 1 to {MAX_FLOORS} floors, not {0}")]
    Floors(usize),
    /// The width of the corridors is outside [`CORRIDOR_WIDTHS`].
    #[error(
        "a corridor can be from {least} to {most} squares wide, not {0}",
        least = CORRIDOR_WIDTHS.start(),
        most = CORRIDOR_WIDTHS.end()
    )]
    Corridor(u32),
    /// Too few passages bar the way to the end.
    #[error("floor {floor} has room for {}, not {asked}", counted(*most, "lock"))]
    #[non_exhaustive]
    TooManyLocks {
        /// The floor with the fewest such passages, from 1.
        floor: usize,
        /// The locks asked for.
        asked: usize,
        /// The most that fit on every floor.
        most: usize,
    },
    /// Too few passages lie off the way to the end.
    #[error("floor {floor} has room for {}, not {asked}", counted(*most, "secret door"))]
    #[non_exhaustive]
    TooManySecretDoors {
        /// The floor with the fewest such passages, from 1.
        floor: usize,
        /// The secret doors asked for.
        asked: usize,
        /// The most that fit on every floor.
        most: usize,
    },
    /// This floor, counted from 1, has another grid than the one above, or starts where that one
    /// does not end.
    #[error("floor {0} must have the grid of the floor above, and start where that one ends")]
    Stairs(usize),
    /// The rooms of a floor are outside [`ROOMS`].
    #[error("a floor can have from {least} to {most} rooms, not {0}", least = ROOMS.start(), most = ROOMS.end())]
    Rooms(usize),
    /// An adventure was asked for as a maze.
    #[error("a maze has no rooms to design")]
    MazeOfRooms,
    /// The locks, secret doors and roles of a floor need more rooms than it has.
    #[error(
        "floor {floor} needs {least} rooms for its locks, secret doors and roles, and has {asked}"
    )]
    #[non_exhaustive]
    TooFewRooms {
        /// The floor, from 1.
        floor: usize,
        /// The rooms asked for.
        asked: usize,
        /// The fewest that would do.
        least: usize,
    },
    /// No layout was found for this floor, counted from 1.
    #[error("floor {floor} has no layout with {} beside its locks, secret doors and roles", counted(*loops, "loop"))]
    #[non_exhaustive]
    NoLayout {
        /// The floor, from 1.
        floor: usize,
        /// The loops asked for.
        loops: usize,
    },
    /// The theme's roles or spawns cannot hold in this plan, for the reason given.
    #[error("{0}")]
    ThemeRule(String),
    /// A file is not a sound plan.
    #[error("{place}: {problem}")]
    #[non_exhaustive]
    Damaged {
        /// Where in the file, such as `floors[0].rooms[3]`.
        place: String,
        /// What is wrong there.
        problem: String,
    },
    /// The words of an edit are no command, for the reason given.
    #[error("{0}")]
    NotAnEdit(String),
    /// An edit was refused for the reason given, and changed nothing.
    #[error("{0}")]
    Refused(String),
    /// A theme's text is not a theme.
    #[error("line {line}: {problem}")]
    #[non_exhaustive]
    Theme {
        /// The line at fault, from 1.
        line: usize,
        /// What is wrong there.
        problem: String,
    },
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
