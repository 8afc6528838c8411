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
        Error::TooFewRooms { least, .. } => {
            return Failure::wrong(error).with_hint(format!(
                "use --rooms {least} or more, or fewer --locks or --secret-doors"
            ));
        }
        Error::NoLayout { .. } => {
            "use a lower --interconnectivity, fewer --locks or more --rooms".to_owned()
        }
        Error::MazeOfRooms => {
            return Failure::wrong(error)
                .with_hint("give a maze --rows and --cols in place of --rooms");
        }
        Error::ThemeRule(_) => {
            return Failure::wrong(error)
                .with_hint("change the --theme, the --floors or the --rooms");
        }
        _ => return Failure::wrong(error),
    };
    match unseen {
        Some(seed) => Failure::wrong(format!("with --seed {seed}, {error}")).with_hint(help),
        None => Failure::wrong(error).with_hint(help),
    }
}
