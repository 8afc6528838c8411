//! Repeatable roughness. It comes from the place alone, never the seed, which the player's view
//! must not give away.

use std::sync::LazyLock;

use tumbledown_dice::{Seed, Stream, Streams};
use tumbledown_dungeon::Position;
use tumbledown_pictures::Coord;

/// As much roughness as one location needs.
pub(crate) struct Noise(Stream);

impl Noise {
    pub(crate) fn at(position: Position) -> Self {
        static STREAMS: LazyLock<Streams> = LazyLock::new(|| Seed::from(0).streams("rock"));
        Self(STREAMS.stream(u64::from(position.row) << 32 | u64::from(position.col)))
    }

    /// Draws a number from `-most` to `most`.
    pub(crate) fn within(&mut self, most: f64) -> f64 {
        (f64::from(self.0.next_u64() as i32) / f64::from(i32::MAX)) * most
    }

    pub(crate) fn offset(&mut self, most: f64) -> Coord {
        Coord::new(self.within(most), self.within(most))
    }
}

/// Returns roughness from -1 to 1 on each axis, quickly enough for every corner of every square.
pub(crate) fn roughness(x: i32, y: i32, salt: u64) -> Coord {
    let mut bits = (u64::from(x as u32) << 32 | u64::from(y as u32)) ^ salt << 56;
    for _ in 0..3 {
        bits = (bits ^ bits >> 29)
            .wrapping_add(1)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    let share = |bits: u64| f64::from(bits as i16) / f64::from(i16::MAX);
    Coord::new(share(bits >> 48), share(bits >> 32))
}
