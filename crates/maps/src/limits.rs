//! What a file can have too much of, and finding the most that fits.

use std::ops::RangeInclusive;

use tumbledown_pictures::{MAX_PIXELS, MAX_SIDE};

use crate::size::CellKind;

/// The most sheets of map in a PDF.
pub(crate) const MAX_SHEETS: u64 = 1_000;

/// A limit that a file would pass.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Excess {
    Locations(u64),
    Pixels,
    Sheets,
    Page(CellKind),
}

impl Excess {
    pub(crate) fn in_words(self) -> String {
        match self {
            Self::Locations(most) => format!("{} locations", round(most)),
            Self::Pixels => {
                let (all, side) = (round(MAX_PIXELS), round(MAX_SIDE.into()));
                format!("{all} pixels, and {side} along a side")
            }
            Self::Sheets => format!("{} sheets of map", round(MAX_SHEETS)),
            Self::Page(CellKind::Location) => "one page for a location".to_owned(),
            Self::Page(CellKind::Square) => "one page for a square".to_owned(),
        }
    }
}

/// Returns the cell size that was `asked` for, or else the largest of the `usual` ones, at which an
/// image that measures so many `pixels` can be made.
pub(crate) fn in_pixels(
    asked: Option<u32>,
    usual: RangeInclusive<u32>,
    pixels: impl Fn(u32) -> [f64; 2],
) -> Result<u32, Excess> {
    let fits = |size| {
        let [width, height] = pixels(size);
        width.max(height) <= MAX_SIDE.into() && width * height <= MAX_PIXELS as f64
    };
    largest(asked.map_or(usual, |size| size..=size), fits).ok_or(Excess::Pixels)
}

/// Finds the largest of `values` that fits, given that every smaller one then does.
pub(crate) fn largest(values: RangeInclusive<u32>, fits: impl Fn(u32) -> bool) -> Option<u32> {
    let (mut low, mut high) = values.into_inner();
    while low < high {
        let middle = high - (high - low) / 2;
        if fits(middle) {
            low = middle
        } else {
            high = middle - 1
        }
    }
    fits(low).then_some(low)
}

/// Writes a limit, which is in whole millions or else in thousands.
fn round(limit: u64) -> String {
    match limit {
        1_000_000.. => format!("{} million", limit / 1_000_000),
        _ => format!("{},{:03}", limit / 1_000, limit % 1_000),
    }
}
