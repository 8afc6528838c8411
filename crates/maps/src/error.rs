//! Why a dungeon could not be exported.

use std::ops::RangeInclusive;

/// Why a dungeon could not be exported. An `extension` has no dot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The player's view was asked of JSON or of a Foundry module.
    #[error("a .json file or a Foundry module is always whole, so it has no player's view")]
    NoPlayerView,
    /// The cell size, the number of squares or the floor is out of range.
    #[error("the {setting} must be from {} to {}, not {asked}", allowed.start(), allowed.end())]
    OutOfRange {
        /// The setting, in words.
        setting: &'static str,
        /// The value asked for.
        asked: u32,
        /// The values allowed.
        allowed: RangeInclusive<u32>,
    },
    /// The dungeon or the plan is past one of the format's limits.
    #[error("the {subject} is too large for .{extension}: the limit is {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// The format asked for.
        extension: &'static str,
        /// What was to be exported, with its size, in words.
        subject: String,
        /// The limit that was passed, in words.
        limit: String,
        /// The largest cell size that would fit, if any would.
        cell_size: Option<u32>,
        /// The most squares to a location that would fit, if they are at fault.
        squares: Option<u32>,
        /// The rows and columns of the largest dungeon of this shape that fits as asked, if it has no plan.
        grid: Option<(u32, u32)>,
    },
    /// The picture could not be made, as when no font has some of its text, or it was cancelled.
    #[error(transparent)]
    Picture(#[from] tumbledown_pictures::Error),
    /// A tileset of the user's own cannot be used, for the reason given.
    #[error("{0}")]
    OwnTiles(String),
    /// Text was asked of a format that holds pixels or pages.
    #[error("a file of pixels or pages cannot be made as text alone")]
    NotText,
    /// Squares were asked of a dungeon, which has none until it is planned.
    #[error("a .{0} file needs the squares of a plan")]
    NeedsPlan(&'static str),
}
