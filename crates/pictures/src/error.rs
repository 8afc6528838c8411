//! Why a picture could not be read or converted.

/// Why a picture could not be read or converted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not SVG, or the picture has no area.
    #[error("not a usable SVG picture: {0}")]
    Svg(String),
    /// The PNG would pass [`MAX_SIDE`](crate::MAX_SIDE) or [`MAX_PIXELS`](crate::MAX_PIXELS), or
    /// have no pixels.
    #[error("a PNG cannot measure {width} x {height} pixels")]
    Size {
        /// The width that was asked for, in pixels.
        width: u64,
        /// The height that was asked for, in pixels.
        height: u64,
    },
    /// No font that could be found has these characters, which would be drawn as boxes.
    #[error("no font has the characters {0}")]
    NoFont(String),
    /// There is too little memory for the pixels.
    #[error("there is not enough memory to draw the picture")]
    OutOfMemory,
    /// The PNG or PDF encoder failed.
    #[error("the picture could not be encoded: {0}")]
    Encoding(String),
    /// The progress callback asked to stop.
    #[error("drawing the picture was cancelled")]
    Cancelled,
}
