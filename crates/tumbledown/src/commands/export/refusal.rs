//! Exports that cannot be made, with the flags that would fix them.

use std::path::Path;

use tumbledown_maps::{Error, Format};

use crate::failure::{Failure, Result};

pub(super) fn format_of(path: &Path) -> Result<Format> {
    let extension = path.extension().and_then(|extension| extension.to_str());
    extension.and_then(Format::from_extension).ok_or_else(|| {
        let known: Vec<_> = Format::ALL.iter().map(Format::to_string).collect();
        Failure::wrong(format!(
            "the name {} does not say which format to write",
            path.display()
        ))
        .help(format!("end it with one of {}", known.join(", ")))
    })
}

pub(super) fn explain(error: Error) -> Failure {
    let help = match &error {
        Error::NoPlayerView => {
            "leave out --view player, or write another format, such as .tmj".to_owned()
        }
        Error::OutOfRange { allowed, .. } => {
            format!(
                "use --cell-size {} or more, or fewer --squares",
                allowed.start()
            )
        }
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
            format!("the most that fits is {}", ways.join(", or "))
        }
        _ => return Failure::other(error).help("try a smaller --cell-size"),
    };
    Failure::wrong(error).help(help)
}
