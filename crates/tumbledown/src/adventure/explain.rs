//! The dungeon's errors, with the flags that mend them.

use tumbledown_dungeon::{Error, MIN_DISTANCE, Seed};

use crate::failure::Failure;

/// Adds the way out to an error from generating or searching a dungeon.
pub(crate) fn explain(error: Error) -> Failure {
    explain_with_seed(error, None)
}

/// Also names a seed that the user has not seen, if the error depends on the layout that it made.
pub(super) fn explain_with_seed(error: Error, unseen: Option<&Seed>) -> Failure {
    const ROOMIER: &str = "a larger grid, or a lower --interconnectivity";
    let help = match error {
        Error::EmptyGrid { .. } => "give --rows and --cols of at least 1".to_owned(),
        Error::TooLarge { .. } | Error::OutOfMemory => "use fewer --rows or --cols".to_owned(),
        Error::TooInterconnected { most, .. } => {
            format!("use --interconnectivity {most} or less, a larger grid, or --wrap")
        }
        Error::TooMuchTreasure(_) => "use --treasure 100 or less".to_owned(),
        Error::DistanceTooShort(_) => format!("use --min-distance {MIN_DISTANCE} or more"),
        Error::DistanceNotFound { farthest, .. } if farthest >= MIN_DISTANCE => {
            format!("use --min-distance {farthest} or less, {ROOMIER}")
        }
        Error::DistanceImpossible { distance, .. } if distance > MIN_DISTANCE => {
            format!("use a lower --min-distance, {ROOMIER}")
        }
        Error::DistanceImpossible { .. } | Error::DistanceNotFound { .. } => {
            "use more --rows or --cols, or a lower --interconnectivity".to_owned()
        }
        Error::PinTooClose { .. } => {
            "move --start or --end; `dungeon debug-map` shows the caves".to_owned()
        }
        Error::TooManyHazards { hazard, most, .. } => {
            format!(
                "use --{} {most} or fewer, fewer other hazards, or a larger grid",
                hazard.plural()
            )
        }
        Error::InTunnel {
            nearest_cave: Some(cave),
            ..
        } => {
            format!("the nearest cave is at {},{}", cave.row, cave.col)
        }
        Error::OutsideGrid { .. } => "a position is ROW,COL, each counted from 0".to_owned(),
        Error::NoWin | Error::SearchGaveUp => {
            "leave a way round the pits, with two arrows before each monster on it".to_owned()
        }
        _ => return Failure::wrong(error),
    };
    match (&error, unseen) {
        (Error::OutOfMemory | Error::NoWin | Error::SearchGaveUp, _) => {
            Failure::other(error).help(help)
        }
        (
            Error::TooManyHazards { .. }
            | Error::InTunnel { .. }
            | Error::PinTooClose { .. }
            | Error::DistanceNotFound { .. },
            Some(seed),
        ) => Failure::wrong(format!("with --seed {seed}, {error}")).help(help),
        _ => Failure::wrong(error).help(help),
    }
}
