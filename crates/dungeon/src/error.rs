//! Why a dungeon could not be made, changed or searched.

use std::collections::TryReserveError;

use crate::{Direction, Hazard, MIN_DISTANCE, Position, limits::MAX_PUZZLE_SIDE};

/// Why a dungeon could not be made, changed or searched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The grid has no rows or no columns.
    #[error("the {rows} x {cols} dungeon has no locations")]
    EmptyGrid {
        /// The rows asked for.
        rows: u32,
        /// The columns asked for.
        cols: u32,
    },
    /// The grid has more locations than a limit allows.
    #[error("the {rows} x {cols} dungeon is past the limit of {} million locations", most / 1_000_000)]
    TooLarge {
        /// The rows asked for.
        rows: u32,
        /// The columns asked for.
        cols: u32,
        /// The limit, in locations.
        most: u64,
    },
    /// The interconnectivity is more than the passages that the spanning tree leaves out.
    #[error("the {rows} x {cols} dungeon has room for {most} extra passage{}, not {asked}", if *most == 1 { "" } else { "s" })]
    TooInterconnected {
        /// The rows asked for.
        rows: u32,
        /// The columns asked for.
        cols: u32,
        /// The interconnectivity asked for.
        asked: u64,
        /// The highest that the grid allows.
        most: u64,
    },
    /// Treasure was asked for in more than all the caves.
    #[error("treasure can lie in 0% to 100% of the caves, not {0}%")]
    TooMuchTreasure(u32),
    /// The least distance was set below [`MIN_DISTANCE`].
    #[error(
        "the start and the end are always at least {MIN_DISTANCE} steps apart, so the least distance cannot be {0}"
    )]
    DistanceTooShort(u64),
    /// No layout of this size and interconnectivity has two caves far enough apart.
    #[error(
        "no {rows} x {cols} dungeon of interconnectivity {interconnectivity} has two caves {distance} steps apart"
    )]
    DistanceImpossible {
        /// The rows asked for.
        rows: u32,
        /// The columns asked for.
        cols: u32,
        /// The interconnectivity asked for.
        interconnectivity: u64,
        /// The least distance asked for.
        distance: u64,
    },
    /// None of the layouts tried had two caves far enough apart.
    #[error("found no two caves {distance} steps apart in {layouts} layout{}; the farthest were {farthest} apart", if *layouts == 1 { "" } else { "s" })]
    DistanceNotFound {
        /// The least distance asked for.
        distance: u64,
        /// How many layouts were tried.
        layouts: u64,
        /// The greatest distance between two caves that was seen in any of them.
        farthest: u64,
    },
    /// No cave that could be the other end is far enough from a pinned start or end.
    #[error(
        "the start and the end must be {distance} steps apart, but from {position} the other can be only {farthest} away"
    )]
    PinTooClose {
        /// The pinned position.
        position: Position,
        /// The least distance asked for.
        distance: u64,
        /// The distance to the other pin, or to the farthest cave if there is no other pin.
        farthest: u64,
    },
    /// There are too few caves for the hazards.
    #[error("this dungeon has room for {most} {}, not {asked}", if *most == 1 { hazard.name() } else { hazard.plural() })]
    TooManyHazards {
        /// The kind that does not fit. Pits are placed first, then monsters, then thieves.
        hazard: Hazard,
        /// How many were asked for.
        asked: u64,
        /// How many fit beside the kinds placed before.
        most: u64,
    },
    /// No way was found to place so many pits and leave no guess.
    #[error("found room for {most} pit{} that need{} no guess, not {asked}", if *most == 1 { "" } else { "s" }, if *most == 1 { "s" } else { "" })]
    TooManyFairPits {
        /// How many were asked for.
        asked: u64,
        /// The most that were placed. Asking for so many succeeds.
        most: u64,
    },
    /// The grid has more than [`MAX_NO_GUESS_LOCATIONS`](crate::MAX_NO_GUESS_LOCATIONS).
    #[error(
        "the {rows} x {cols} dungeon is past the limit of 10,000 locations for one that needs no guess"
    )]
    TooLargeForNoGuess {
        /// The rows asked for.
        rows: u32,
        /// The columns asked for.
        cols: u32,
    },
    /// A position is not in the grid.
    #[error("{position} is outside the grid, which has rows 0 to {} and columns 0 to {}", rows - 1, cols - 1)]
    OutsideGrid {
        /// The position at fault.
        position: Position,
        /// The rows of the grid.
        rows: u32,
        /// The columns of the grid.
        cols: u32,
    },
    /// Something that needs a cave was put in a tunnel.
    #[error("{thing} must be in a cave, but {position} is a tunnel")]
    InTunnel {
        /// What was put there, such as `the start`.
        thing: &'static str,
        /// The position at fault.
        position: Position,
        /// The cave that is the fewest steps away, if there is any cave.
        nearest_cave: Option<Position>,
    },
    /// Two things that cannot share a cave were put in one.
    #[error("{thing} cannot share {position} with {other}")]
    Occupied {
        /// What was put there, such as `a pit`.
        thing: &'static str,
        /// The position at fault.
        position: Position,
        /// What was there already.
        other: &'static str,
    },
    /// A layout does not list exits for each location.
    #[error("the {rows} x {cols} dungeon needs exits for {} locations, not {found}", u64::from(*rows) * u64::from(*cols))]
    WrongExitCount {
        /// The rows of the grid.
        rows: u32,
        /// The columns of the grid.
        cols: u32,
        /// How many sets of exits there were.
        found: u64,
    },
    /// An exit leads over an edge that does not wrap.
    #[error("{position} has an exit {direction}, over an edge that does not wrap")]
    ExitOffGrid {
        /// The position at fault.
        position: Position,
        /// The exit at fault.
        direction: Direction,
    },
    /// An exit has no exit leading back.
    #[error("{position} has an exit {direction}, but {neighbour} has no exit {}", direction.opposite())]
    OneWayExit {
        /// The position that has the exit.
        position: Position,
        /// The exit.
        direction: Direction,
        /// The position that lacks the way back.
        neighbour: Position,
    },
    /// A location is cut off.
    #[error("{0} cannot be reached from the start")]
    Unreachable(Position),
    /// The text is not a level. The message says where and why.
    #[error("{0}")]
    NotALevel(String),
    /// The level is in a later version of the format.
    #[error("this level is in version {0} of the format, and only versions 1 and 2 are known")]
    NewerLevel(u64),
    /// Every way to the end passes a pit, or a monster for which there are too few arrows.
    #[error("this dungeon cannot be won without luck")]
    NoWin,
    /// The search for a win reached its bound.
    #[error("found no win within the bound of the search, though one may exist")]
    SearchGaveUp,
    /// A player without the map cannot prove a way to every place that is not a pit.
    #[error("a guess is needed: proven steps leave {unvisited} place{} unvisited", if *unvisited == 1 { "" } else { "s" })]
    GuessNeeded {
        /// How many places, pits aside, were not reached.
        unvisited: u64,
    },
    /// No player can take every gem.
    #[error("not every gem can be taken: some lie in the pit at {0}")]
    GemsInPit(Position),
    /// The system refused the memory that the work needs.
    #[error("there is not enough memory for a dungeon of this size")]
    OutOfMemory,
    /// The progress callback asked to stop.
    #[error("cancelled")]
    Cancelled,
    /// Something was put in solid rock.
    #[error("{thing} cannot be at {position}, which is solid rock")]
    InRock {
        /// What was put there, such as `the start`.
        thing: &'static str,
        /// The position at fault.
        position: Position,
    },
    /// An outline is malformed, in pieces or of the wrong size. The message says where.
    #[error("the outline cannot be used: {0}")]
    BadOutline(String),
    /// The random walks of [`Algorithm::Wilson`](crate::Algorithm::Wilson) reached their bound.
    #[error("the dungeon is too long and narrow for the random walks of wilson")]
    TooNarrow,
    /// A dungeon cannot be played as a puzzle.
    #[error("a puzzle has at most {MAX_PUZZLE_SIDE} rows and columns, no wrapping and no thief")]
    UnfitForPuzzle,
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
