//! Luck that comes from a dungeon's walls alone.
//!
//! The seed is a secret, and so are the end and the treasure. A plan that drew on any of them would
//! give it away in the player's view.

use std::ops::RangeInclusive;

use tumbledown_dice::{Seed, Stream};
use tumbledown_dungeon::Dungeon;

/// Returns the seed that every choice about a floor's squares and words is drawn from.
pub(crate) fn seed_of_walls(dungeon: &Dungeon) -> Seed {
    let grid = dungeon.grid();
    let mut walls = format!("{} by {}:", grid.rows(), grid.cols());
    let letter = |position| char::from(b'a' + dungeon.exits(position).bits());
    walls.extend(grid.positions().map(letter));
    Seed::from(Seed::new(&walls).stream("plan").next_u64())
}

/// The draws that planning makes again and again.
pub(crate) trait PlanDraws {
    fn within(&mut self, range: RangeInclusive<i32>) -> i32;

    /// Returns true `percent` times in a hundred.
    fn percent(&mut self, percent: u64) -> bool;

    /// Draws an index into a list of `length`, which is not 0.
    fn index(&mut self, length: usize) -> usize;
}

impl PlanDraws for Stream {
    fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.up_to(range.end().abs_diff(*range.start()).into()) as i32
    }

    fn percent(&mut self, percent: u64) -> bool {
        self.up_to(99) < percent
    }

    fn index(&mut self, length: usize) -> usize {
        self.up_to(length as u64 - 1) as usize
    }
}

/// Deals every card once before it deals any again.
pub(crate) struct Deck<T> {
    cards: Vec<T>,
    left: usize,
}

impl<T: Clone> Deck<T> {
    pub(crate) fn new(cards: impl IntoIterator<Item = T>) -> Self {
        Self {
            cards: cards.into_iter().collect(),
            left: 0,
        }
    }

    /// Returns `None` only if the deck has no cards at all.
    pub(crate) fn deal(&mut self, stream: &mut Stream) -> Option<T> {
        if self.left == 0 {
            stream.shuffle(&mut self.cards);
            self.left = self.cards.len();
        }
        self.left = self.left.checked_sub(1)?;
        Some(self.cards[self.left].clone())
    }
}

/// Rolling hills of whole numbers, which are the same on every machine.
#[derive(Clone, Copy)]
pub(crate) struct Hills {
    key: u64,
    /// The distance from one peak or hollow to the next.
    spacing: u32,
}

impl Hills {
    pub(crate) fn new(stream: &mut Stream, spacing: u32) -> Self {
        Self {
            key: stream.next_u64(),
            spacing,
        }
    }

    /// Returns the height, from 0 to 99.
    pub(crate) fn at(self, x: u32, y: u32) -> u32 {
        let spacing = self.spacing;
        let peak = |east: u32, south: u32| {
            let place = u64::from(x / spacing + east) << 32 | u64::from(y / spacing + south);
            let mixed = (place ^ self.key).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
            (mixed >> 40) as u32 % 100
        };
        let blend = |from: u32, to: u32, share: u32| from * (spacing - share) + to * share;
        let row = |south| blend(peak(0, south), peak(1, south), x % spacing);
        blend(row(0), row(1), y % spacing) / (spacing * spacing)
    }
}
