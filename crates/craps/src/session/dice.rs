//! The dice of each numbered session. Seeded results rest on every detail here.

use std::{array, hint, sync::Arc};

use tumbledown_dice::{Seed, Stream, Streams};

use crate::{DiceModel, Roll};

/// The 36 ways that two dice can fall.
pub(crate) const ORDERED_ROLLS: [Roll; 36] = {
    let mut rolls = [Roll::new(1, 1).unwrap(); 36];
    let mut index = 0;
    while index < 36 {
        rolls[index as usize] = Roll::new(1 + index / 6, 1 + index % 6).unwrap();
        index += 1;
    }
    rolls
};

/// The dice of all the sessions of one seed.
#[derive(Clone, Debug)]
pub(crate) struct SessionDice {
    pub(super) streams: Streams,
    pub(super) loading: Option<Arc<AliasTable>>,
}

impl SessionDice {
    pub(crate) fn new(seed: &Seed, model: &DiceModel) -> Self {
        let loading = (!model.is_fair()).then(|| Arc::new(AliasTable::new(model)));
        let label = match loading {
            Some(_) => "craps loaded session",
            None => "craps session",
        };
        Self {
            streams: seed.streams(label),
            loading,
        }
    }

    /// Returns dice for the sessions of trips, which no single session of `seed` has.
    pub(crate) fn for_trips(seed: &Seed, model: &DiceModel) -> Self {
        Self {
            streams: seed.streams("craps trip"),
            ..Self::new(seed, model)
        }
    }

    /// Returns the dice of `session`, counted from 1.
    #[inline]
    pub(crate) fn of(&self, session: u64) -> Dice {
        Dice {
            stream: self.streams.stream(session),
            loading: self.loading.clone(),
        }
    }
}

/// Two dice, thrown with one draw.
#[derive(Clone, Debug)]
pub(crate) struct Dice {
    stream: Stream,
    loading: Option<Arc<AliasTable>>,
}

impl Dice {
    #[inline]
    pub(crate) fn roll(&mut self) -> Roll {
        ORDERED_ROLLS[self.roll_index()]
    }

    /// Throws the dice, and returns their place in [`ORDERED_ROLLS`].
    #[inline]
    pub(crate) fn roll_index(&mut self) -> usize {
        match &self.loading {
            None => self.stream.up_to(35) as usize,
            Some(table) => table.roll_index(self.stream.next_u64()),
        }
    }
}

/// Walker's alias method. A draw picks one of 36 equal slices, which is shared by its own roll and
/// one other. Each roll's chance is right to within 10^-15.
#[derive(Debug)]
pub(super) struct AliasTable {
    /// By slice: how much of it its own roll keeps, out of 2^64, and the roll that has the rest.
    slices: [(u64, u8); 36],
    /// The same for vectors to look up: the top byte of what is kept, the next, and the other roll.
    pub(super) bytes: [[u8; 64]; 3],
}

impl AliasTable {
    fn new(model: &DiceModel) -> Self {
        const SLICE: u128 = 1 << 52;
        let mut shares =
            ORDERED_ROLLS.map(|roll| model.ways_of(roll) * 36 * SLICE / model.all_ways());
        let mut slices = array::from_fn(|index| (0, index as u8));
        let (mut short, mut long): (Vec<usize>, Vec<usize>) =
            (0..36).partition(|&index| shares[index] < SLICE);
        while let (Some(own), Some(&other)) = (short.pop(), long.last()) {
            slices[own] = ((shares[own] << 12) as u64, other as u8);
            shares[other] -= SLICE - shares[own];
            if shares[other] < SLICE {
                short.extend(long.pop());
            }
        }
        let mut bytes = [[0; 64]; 3];
        for (slice, (kept, other)) in slices.into_iter().enumerate() {
            let [top, next, ..] = u64::to_be_bytes(kept);
            [bytes[0][slice], bytes[1][slice], bytes[2][slice]] = [top, next, other];
        }
        Self { slices, bytes }
    }

    #[inline]
    pub(super) fn roll_index(&self, draw: u64) -> usize {
        let product = u128::from(draw) * 36;
        let own = (product >> 64) as usize;
        let (kept, other) = self.slices[own];
        hint::select_unpredictable((product as u64) < kept, own, other.into())
    }
}
