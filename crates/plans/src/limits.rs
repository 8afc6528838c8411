//! How large a plan can be.

use std::ops::RangeInclusive;

/// The most locations on all the floors of a plan together.
pub const MAX_LOCATIONS: u64 = 250_000;

/// The most floors in a plan.
pub const MAX_FLOORS: u32 = 20;

/// The squares that corridors can measure across.
pub const CORRIDOR_WIDTHS: RangeInclusive<u32> = 1..=8;

/// The rooms that a floor of an adventure can have.
pub const ROOMS: RangeInclusive<usize> = 3..=1_000;

/// The most characters in a text, and in a name or a word. Any room may have to carry them.
pub(crate) const LONGEST_TEXT: usize = 1_000;
pub(crate) const LONGEST_NAME: usize = 100;
