//! Exports that cannot be made, with the flags that would fix them.

use tumbledown_maps::Error;
use tumbledown_request::Failure;

/// Adds the way out.
pub(crate) fn explain(error: Error) -> Failure {
    let help = match &error {
        Error::NoPlayerView => "leave out --view player, or write another format, such as .tmj",
        Error::OutOfRange { allowed, .. } => {
            let least = allowed.start();
            // Twenty pixels are those of one square, so there can be no fewer.
            let or = (*least > 20).then_some(", or fewer --squares");
            &format!("use --cell-size {least} or more{}", or.unwrap_or_default())
        }
        Error::TooLarge {
            cell_size: None,
            squares: None,
            grid: None,
            ..
        } => "use fewer --rooms, --rows, --cols or --floors, or write .svg",
        Error::TooLarge {
            cell_size,
            squares,
            grid,
            ..
        } => {
            let ways = [
                cell_size.map(|pixels| format!("--cell-size {pixels}")),
                squares.map(|squares| format!("--squares {squares}")),
                grid.map(|(rows, cols)| format!("--rows {rows} --cols {cols}")),
            ];
            let ways: Vec<_> = ways.into_iter().flatten().collect();
            &format!("the most that fits is {}", ways.join(", or "))
        }
        Error::Picture(tumbledown_pictures::Error::NoFont(_)) => {
            "give a TrueType or OpenType font that has them with --font FILE, or write .svg"
        }
        Error::OwnTiles(_) => "mend the terrain set of the --tileset in Tiled",
        Error::NeedsPlan(_) => {
            "add --rooms 12 for an adventure, --plan maze for the walls as they are, or --plan rooms"
        }
        _ => return Failure::unmet(error).with_hint("try a smaller --cell-size"),
    };
    Failure::wrong(error).with_hint(help)
}
