//! How large a plan can be.

use std::ops::RangeInclusive;

/// The most locations on all the floors of a plan together.
pub const MAX_LOCATIONS: u64 = 250_000;

/// The most floors in a plan.
pub const MAX_FLOORS: u32 = 20;

/// The squares that a maze's corridors can measure across.
pub const CORRIDOR_WIDTHS: RangeInclusive<u32> = 1..=8;
