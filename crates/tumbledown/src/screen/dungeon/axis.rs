//! Fitting the grid to the screen, and scrolling it.

use std::ops::Range;

/// One axis of the view.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    /// The first location in view, and how many there are.
    pub(super) first: u32,
    pub(super) count: u32,
    /// The screen cells from one centre to the next, and the cell of the first centre.
    pub(super) pitch: i32,
    origin: i32,
}

impl Axis {
    /// Fits `length` locations to the cells from `start`, and scrolls from `first` to keep `player`
    /// away from the edge.
    pub(super) fn new(
        (start, room): (u16, u16),
        least: i32,
        length: u32,
        first: Option<u32>,
        player: u32,
    ) -> Self {
        // A cell at each end is kept for the marks of a wrap.
        let usable = i32::from(room) - 2;
        let most = least + least / 2;
        let pitch = (usable / length as i32).clamp(least, most);
        let count = ((usable / pitch) as u32).clamp(1, length);
        let margin = ((count - 1) / 2).min(2);
        let first = first.unwrap_or(player.saturating_sub(count / 2));
        let first = first.clamp(
            (player + margin + 1).saturating_sub(count),
            player.saturating_sub(margin),
        );
        Self {
            first: first.min(length - count),
            count,
            pitch,
            origin: i32::from(start) + (i32::from(room) - pitch * count as i32) / 2 + pitch / 2,
        }
    }

    pub(super) fn indices(self) -> Range<u32> {
        self.first..self.first + self.count
    }

    pub(super) fn centre(self, index: u32) -> Option<i32> {
        self.indices()
            .contains(&index)
            .then(|| self.origin + (index - self.first) as i32 * self.pitch)
    }
}
