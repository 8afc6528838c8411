//! The dungeon's errors, with the flags that mend them.

use tumbledown_dungeon::{Error, MIN_DISTANCE, Seed};
use tumbledown_request::Failure;

/// Adds the way out to an error that does not depend on the seed.
pub(crate) fn failure(error: Error) -> Failure {
    explain(error, None)
}

/// Adds the way out, and names a seed that the user has not seen if the error depends on its layout.
pub(crate) fn explain(error: Error, unseen: Option<&Seed>) -> Failure {
    use Error::*;
    const ROOMIER: &str = "a larger grid, or a lower --interconnectivity";
    let help = match error {
        EmptyGrid { .. } => "give --rows and --cols of at least 1",
        TooLarge { .. } | OutOfMemory => "use fewer --rows or --cols",
        TooInterconnected { most, .. } => {
            &format!("use --interconnectivity {most} or less, a larger grid, or --wrap")
        }
        TooMuchTreasure(_) => "use --treasure 100 or less",
        DistanceTooShort(_) => &format!("use --min-distance {MIN_DISTANCE} or more"),
        DistanceNotFound { farthest, .. } if farthest >= MIN_DISTANCE => {
            &format!("use --min-distance {farthest} or less, {ROOMIER}")
        }
        DistanceImpossible { distance, .. } if distance > MIN_DISTANCE => {
            &format!("use a lower --min-distance, {ROOMIER}")
        }
        DistanceImpossible { .. } | DistanceNotFound { .. } => {
            "use more --rows or --cols, or a lower --interconnectivity"
        }
        PinTooClose { .. } => "move --start or --end; `dungeon debug-map` shows the caves",
        TooManyHazards { hazard, most, .. } => &format!(
            "use --{} {most} or fewer, fewer other hazards, or a larger grid",
            hazard.plural()
        ),
        InTunnel {
            nearest_cave: Some(cave),
            ..
        } => &format!("the nearest cave is at {},{}", cave.row, cave.col),
        InRock { .. } => "`dungeon debug-map` shows the open ground",
        BadOutline(_) => "join the pieces, or scale a picture to more --rows and --cols",
        TooManyFairPits { most, .. } => &format!(
            "use --pits {most} or fewer, a higher --interconnectivity, less --treasure, or a larger grid"
        ),
        TooLargeForNoGuess { .. } => "use fewer --rows or --cols, or go without --no-guess",
        GuessNeeded { .. } | GemsInPit(_) => {
            "make the dungeon with --no-guess, or solve it without --blind"
        }
        TooNarrow => "use another --algorithm, or a wider grid",
        OutsideGrid { .. } => "a position is ROW,COL, each counted from 0",
        NoWin | SearchGaveUp => {
            "leave a way round the pits, with two arrows before each monster on it"
        }
        _ => return Failure::wrong(error),
    };
    let needs_luck = matches!(error, GuessNeeded { .. } | GemsInPit(_));
    let has_no_room = matches!(error, TooManyHazards { .. } | TooManyFairPits { .. });
    let is_misplaced = matches!(
        error,
        InTunnel { .. } | PinTooClose { .. } | DistanceNotFound { .. }
    );
    let message = match unseen.filter(|_| needs_luck || has_no_room || is_misplaced) {
        Some(seed) => format!("with --seed {seed}, {error}"),
        None => error.to_string(),
    };
    match needs_luck || matches!(error, OutOfMemory | NoWin | SearchGaveUp) {
        true => Failure::unmet(message).with_hint(help),
        false => Failure::wrong(message).with_hint(help),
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
        _ => "mend the file, or export the level again as .json",
    };
    Failure::wrong(message).with_hint(hint)
}
