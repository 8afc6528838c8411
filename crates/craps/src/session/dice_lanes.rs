//! The dice of several sessions, drawn side by side in vectors. Each gets the very rolls that
//! [`SessionDice::of`] would give it.

use std::{array, hint};

use fearless_simd::{prelude::*, u8x64, u32x16, u64x8};

use super::dice::{Dice, ORDERED_ROLLS, SessionDice};
use crate::Roll;

/// The sessions in play at once.
pub(crate) const LANES: usize = 16;

/// A draw whose product with 36 leaves less than this would favour some rolls, and is made again.
const UNFAIR_BELOW: u64 = 36_u64.wrapping_neg() % 36;

/// A xoshiro256++ generator for each lane.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(crate) struct DiceLanes {
    /// By word of the generator, and then by lane.
    words: [[u64; LANES]; 4],
    dice: SessionDice,
}

impl DiceLanes {
    pub(crate) fn new(dice: SessionDice) -> Self {
        let words = dice.streams.stream(0).state().map(|word| [word; LANES]);
        Self { words, dice }
    }

    /// Gives `lane` the dice of `session`, from their beginning.
    #[inline]
    pub(crate) fn start(&mut self, lane: usize, session: u64) {
        for (lanes, word) in self
            .words
            .iter_mut()
            .zip(self.dice.streams.stream(session).state())
        {
            lanes[lane] = word;
        }
    }

    /// Returns the dice of `session`, for playing it outside the lanes.
    #[inline]
    pub(crate) fn alone(&self, session: u64) -> Dice {
        self.dice.of(session)
    }

    /// Throws the dice of one lane.
    #[inline]
    pub(crate) fn roll(&mut self, lane: usize) -> Roll {
        ORDERED_ROLLS[self.roll_index(lane)]
    }

    /// Throws the dice of one lane, and returns their place in [`ORDERED_ROLLS`].
    #[inline]
    pub(crate) fn roll_index(&mut self, lane: usize) -> usize {
        loop {
            let [a, b, c, d] = self.words.each_ref().map(|lanes| lanes[lane]);
            let draw = a.wrapping_add(d).rotate_left(23).wrapping_add(a);
            let (c, d) = (c ^ a, d ^ b);
            for (lanes, word) in
                self.words
                    .iter_mut()
                    .zip([a ^ d, b ^ c, c ^ (b << 17), d.rotate_left(45)])
            {
                lanes[lane] = word;
            }
            if let Some(index) = self.read(draw) {
                return index;
            }
        }
    }

    /// Throws the dice of every lane, and returns their places in [`ORDERED_ROLLS`].
    #[inline(always)]
    pub(crate) fn roll_all<S: Simd>(&mut self, simd: S) -> u32x16<S> {
        let draws = [self.draw::<S, 0>(simd), self.draw::<S, 8>(simd)];
        // The top 26 bits settle one of 36 slices, unless they fall right beside the line between two.
        let top = (draws[0] >> 38).narrow(draws[1] >> 38);
        let product = (top << 5) + (top << 2);
        let (mut rolls, mut is_sure) = (
            product >> 26,
            (((product + 64) ^ (product - 64)) >> 26).simd_eq(0),
        );
        if let Some(table) = &self.dice.loading {
            // The next 16 bits settle which of a slice's two rolls it is, with the same proviso.
            let [top, next, other] = &table.bytes;
            let (kept, share) = (
                look_up(top, rolls) << 8 | look_up(next, rolls),
                product << 6 >> 16,
            );
            is_sure &= (share + 1 - kept).simd_gt(2);
            rolls = share.simd_lt(kept).select(rolls, look_up(other, rolls));
        }
        if is_sure.all_true() {
            return rolls;
        }
        let draws = [draws[0].to_array(), draws[1].to_array()];
        u32x16::load_array(simd, self.read_all(draws.as_flattened()))
    }

    /// Draws for the eight lanes that start at `FROM`.
    #[inline(always)]
    fn draw<S: Simd, const FROM: usize>(&mut self, simd: S) -> u64x8<S> {
        let lanes = || FROM..FROM + 8;
        let a = u64x8::from_slice(simd, &self.words[0][lanes()]);
        let b = u64x8::from_slice(simd, &self.words[1][lanes()]);
        let c = u64x8::from_slice(simd, &self.words[2][lanes()]) ^ a;
        let d = u64x8::from_slice(simd, &self.words[3][lanes()]);
        let draw = rotate_left(a + d, 23) + a;
        let d = d ^ b;
        let next = [a ^ d, b ^ c, c ^ (b << 17), rotate_left(d, 45)];
        for (words, next) in self.words.iter_mut().zip(next) {
            next.store_slice(&mut words[lanes()]);
        }
        draw
    }

    #[inline(never)]
    fn read_all(&mut self, draws: &[u64]) -> [u32; LANES] {
        array::from_fn(|lane| {
            self.read(draws[lane]).unwrap_or_else(|| {
                hint::cold_path();
                self.roll_index(lane)
            }) as u32
        })
    }

    /// Returns the roll that a draw stands for, if any.
    #[inline(always)]
    fn read(&self, draw: u64) -> Option<usize> {
        let product = u128::from(draw) * 36;
        match &self.dice.loading {
            Some(table) => Some(table.roll_index(draw)),
            None => (product as u64 >= UNFAIR_BELOW).then_some((product >> 64) as usize),
        }
    }
}

/// Returns the byte of `table` at each of `places`.
#[inline(always)]
pub(crate) fn look_up<S: Simd>(table: &[u8; 64], places: u32x16<S>) -> u32x16<S> {
    let bytes = u8x64::load_array_ref(places.simd, table).swizzle_dyn(places.bitcast::<u8x64<S>>());
    bytes.bitcast::<u32x16<S>>() & 255
}

#[inline(always)]
fn rotate_left<S: Simd>(words: u64x8<S>, bits: u32) -> u64x8<S> {
    (words << bits) | (words >> (64 - bits))
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::DiceModel;

    #[test]
    fn a_draw_beside_the_line_between_two_rolls_is_read_as_one_lane_alone_reads_it() {
        let mut together = DiceLanes::new(SessionDice::new(&1.into(), &DiceModel::fair()));
        for line in 0..36 {
            for step in [-1 << 40, -1 << 38, -300, -1, 0, 1, 2, 300, 1 << 38, 1 << 40] {
                // With a first word of zero, the draw is the last word, rotated.
                let draw = (((line << 64) / 36_u128) as u64).wrapping_add_signed(step);
                (together.words[0][5], together.words[3][5]) = (0, draw.rotate_right(23));
                let mut alone = together.clone();
                let expected: [u32; LANES] = array::from_fn(|lane| alone.roll_index(lane) as u32);
                assert_eq!(
                    dispatch!(Level::new(), simd => together.roll_all(simd).to_array()),
                    expected
                );
                assert_eq!(together.words, alone.words);
            }
        }
    }

    #[test]
    fn loaded_dice_fall_together_as_they_do_alone() {
        for model in [
            DiceModel::sevens(63, 10).unwrap(),
            DiceModel::sevens(3, 1).unwrap(),
        ] {
            let mut together = DiceLanes::new(SessionDice::new(&1.into(), &model));
            (0..LANES).for_each(|lane| together.start(lane, lane as u64));
            let mut alone = together.clone();
            for _ in 0..30_000 {
                let expected: [u32; LANES] = array::from_fn(|lane| alone.roll_index(lane) as u32);
                assert_eq!(
                    dispatch!(Level::new(), simd => together.roll_all(simd).to_array()),
                    expected
                );
            }
        }
    }
}
