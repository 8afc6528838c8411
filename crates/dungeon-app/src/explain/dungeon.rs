//! The dungeon's errors, with the flags that mend them.

use tumbledown_dungeon::{Error, MIN_DISTANCE, Seed};
use tumbledown_request::Failure;

/// Adds the way out to an error that does not depend on the seed.
pub(crate) fn failure(error: Error) -> Failure {
    explain(error, None)
}

/// Adds the way out, and names a seed that the user has not seen if the error depends on its layout.
pub(crate) fn explain(error: Error, unseen: Option<&Seed>) -> Failure {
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
        Error::InRock { .. } => "`dungeon debug-map` shows the open ground".to_owned(),
        Error::BadOutline(_) => {
            "join the pieces, or scale a picture to more --rows and --cols".to_owned()
        }
        Error::TooManyFairPits { most, .. } => {
            format!(
                "use --pits {most} or fewer, a higher --interconnectivity, less --treasure, or a larger grid"
            )
        }
        Error::TooLargeForNoGuess { .. } => {
            "use fewer --rows or --cols, or go without --no-guess".to_owned()
        }
        Error::GuessNeeded { .. } | Error::GemsInPit(_) => {
            "make the dungeon with --no-guess, or solve it without --blind".to_owned()
        }
        Error::TooNarrow => "use another --algorithm, or a wider grid".to_owned(),
        Error::OutsideGrid { .. } => "a position is ROW,COL, each counted from 0".to_owned(),
        Error::NoWin | Error::SearchGaveUp => {
            "leave a way round the pits, with two arrows before each monster on it".to_owned()
        }
        _ => return Failure::wrong(error),
    };
    match (&error, unseen) {
        (Error::GuessNeeded { .. } | Error::GemsInPit(_), Some(seed)) => {
            Failure::unmet(format!("with --seed {seed}, {error}")).with_hint(help)
        }
        (
            Error::GuessNeeded { .. }
            | Error::GemsInPit(_)
            | Error::OutOfMemory
            | Error::NoWin
            | Error::SearchGaveUp,
            _,
        ) => Failure::unmet(error).with_hint(help),
        (
            Error::TooManyHazards { .. }
            | Error::TooManyFairPits { .. }
            | Error::InTunnel { .. }
            | Error::PinTooClose { .. }
            | Error::DistanceNotFound { .. },
            Some(seed),
        ) => Failure::wrong(format!("with --seed {seed}, {error}")).with_hint(help),
        _ => Failure::wrong(error).with_hint(help),
    }
}

/// Says why the level called `name` could not be loaded.
pub(crate) fn explain_level(error: &Error, name: &str) -> Failure {
    let message = format!("cannot load the level {name}: {error}");
    let hint = match error {
        Error::OutOfMemory => return Failure::unmet(message).with_hint("use a smaller level"),
        Error::TooLarge { .. } => "use a smaller level, or generate it from its seed",
        Error::NewerLevel(_) => "open it with a newer tumbledown",
        Error::InTunnel {
            nearest_cave: Some(cave),
            ..
        } => &format!("the nearest cave is at {cave}"),
        _ => "mend the file; `tumbledown dungeon debug-map --json` prints a sound one",
    };
    Failure::wrong(message).with_hint(hint)
}
