//! Plans that cannot be made, with the flags that would fix them.

use tumbledown_dice::Seed;
use tumbledown_plans::Error;
use tumbledown_request::Failure;

/// Adds the way out, and names a seed that the user has not seen.
pub(crate) fn explain(error: Error, unseen: Option<&Seed>) -> Failure {
    let help = match error {
        Error::TooLarge { floors: 0, .. } => "use fewer --rows or --cols".to_owned(),
        Error::TooLarge { floors, .. } => {
            format!("use --floors {floors} or fewer, or fewer --rows or --cols")
        }
        Error::TooManyLocks { most, .. } => {
            format!("use --locks {most} or fewer, a lower --interconnectivity, or --farthest")
        }
        Error::TooManySecretDoors { most, .. } => format!(
            "use --secret-doors {most} or fewer, a higher --interconnectivity, or a larger grid"
        ),
        _ => return Failure::wrong(error),
    };
    match unseen {
        Some(seed) => Failure::wrong(format!("with --seed {seed}, {error}")).with_hint(help),
        None => Failure::wrong(error).with_hint(help),
    }
}
