//! The fast twin of [`GameBlock::play`]: a lane in each byte of a vector, and no branches.

use std::array;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    block::{GameBlock, LANES, LANES_A_STREAM},
    summary::{SideStreaks, Streaks},
    tables::{DiceTables, NO_ROLL, RuleTables},
    xoshiro::Generators,
};

/// The rolls in a round. The counts of one round then fit in a byte.
const ROUND: u8 = u8::MAX;

/// Plays `block` with the instructions of `level`. Returns `None` if a streak outgrew its byte,
/// which fair dice will never see.
pub(super) fn play(level: Level, block: &GameBlock) -> Option<Streaks> {
    let states = array::from_fn(|stream| block.stream(stream * LANES_A_STREAM).state());
    let mut lanes = play_lanes(level, &states, array::from_fn(|lane| block.quota(lane)))?;
    // Playing the first few games again costs less than watching for them on every roll.
    for (lane, summary) in lanes.iter_mut().enumerate() {
        let opening = |side| block.lane(lane).take_while(|&(won, _)| won == side).count();
        summary.wins.first = opening(true) as u64;
        summary.losses.first = opening(false) as u64;
    }
    lanes.into_iter().reduce(Streaks::then)
}

/// Returns each lane's summary, all but its first streak.
pub(super) fn play_lanes(
    level: Level,
    states: &[[u64; 4]; LANES / LANES_A_STREAM],
    quotas: [u32; LANES],
) -> Option<[Streaks; LANES]> {
    let mut lanes = [Streaks::default(); LANES];
    dispatch!(level, simd => play_vectors(simd, states, &quotas, &mut lanes));
    let fits = |side: SideStreaks| side.longest < u8::MAX.into();
    let all_fit = (lanes.iter()).all(|lane| fits(lane.wins) && fits(lane.losses));
    all_fit.then_some(lanes)
}

/// Plays as many lanes at a time as the processor's vectors have bytes.
#[inline(always)]
fn play_vectors<S: Simd>(simd: S, states: &[[u64; 4]], quotas: &[u32], lanes: &mut [Streaks]) {
    let width = S::u8s::LEN;
    for first in (0..LANES).step_by(width) {
        let generators = Generators::new(simd, |stream| states[first / LANES_A_STREAM + stream]);
        Shooters::new(simd, generators)
            .play(&quotas[first..][..width], &mut lanes[first..][..width]);
    }
}

/// The wins of each lane, or its losses.
#[derive(Clone, Copy)]
struct ByteCounts<S: Simd> {
    this_round: S::u8s,
    streak: S::u8s,
    /// A streak grows by ones, so this reaches 255 before the streak can wrap.
    longest: S::u8s,
}

impl<S: Simd> ByteCounts<S> {
    /// Takes masks of the lanes whose game has just gone this way, and the other way.
    #[inline(always)]
    fn record(&mut self, this_way: S::u8s, other_way: S::u8s) {
        self.this_round -= this_way;
        self.streak = (self.streak - this_way) & !other_way;
        self.longest = self.longest.max(self.streak);
    }

    #[inline(always)]
    fn side(self, lane: usize, count: u32) -> SideStreaks {
        SideStreaks {
            count: count.into(),
            first: 0,
            last: self.streak[lane].into(),
            longest: self.longest[lane].into(),
        }
    }
}

/// A game in progress in each byte of a vector.
struct Shooters<S: Simd> {
    generators: Generators<S>,
    dice: DiceTables<S>,
    rules: RuleTables<S>,
    zero: S::u8s,
    /// Zero on the come-out.
    point: S::u8s,
    wins: ByteCounts<S>,
    losses: ByteCounts<S>,
    rolls_this_round: S::u8s,
}

impl<S: Simd> Shooters<S> {
    #[inline(always)]
    fn new(simd: S, generators: Generators<S>) -> Self {
        let zero = S::u8s::splat(simd, 0);
        let tally = ByteCounts {
            this_round: zero,
            streak: zero,
            longest: zero,
        };
        Self {
            generators,
            dice: DiceTables::new(simd),
            rules: RuleTables::new(simd),
            zero,
            point: zero,
            wins: tally,
            losses: tally,
            rolls_this_round: zero,
        }
    }

    /// Plays rounds until each lane has had its quota of games.
    #[inline(always)]
    fn play(mut self, quotas: &[u32], lanes: &mut [Streaks]) {
        let [mut wins, mut losses, mut rolls] = [[0_u32; LANES]; 3];
        loop {
            let mut allowed = self.zero;
            for (lane, allowed) in allowed.as_mut_slice().iter_mut().enumerate() {
                *allowed = (quotas[lane] - wins[lane] - losses[lane]).min(ROUND.into()) as u8;
            }
            if allowed.reduce_max() == 0 {
                break;
            }
            self.round(allowed);
            add::<S>(&mut wins, self.wins.this_round);
            add::<S>(&mut losses, self.losses.this_round);
            add::<S>(&mut rolls, self.rolls_this_round);
        }
        for (lane, summary) in lanes.iter_mut().enumerate() {
            summary.wins = self.wins.side(lane, wins[lane]);
            summary.losses = self.losses.side(lane, losses[lane]);
            summary.rolls = rolls[lane].into();
        }
    }

    /// Rolls a round, in which each lane may finish at most `allowed` games.
    #[inline(always)]
    fn round(&mut self, allowed: S::u8s) {
        self.wins.this_round = self.zero;
        self.losses.this_round = self.zero;
        self.rolls_this_round = self.zero;
        // Stopping a lane makes each roll wait for the last, so it is done only near the end.
        if allowed.reduce_min() == ROUND {
            for _ in 0..ROUND {
                let totals = self.dice.totals(self.generators.next_bytes());
                self.settle(totals);
            }
        } else {
            for _ in 0..ROUND {
                let totals = self.dice.totals(self.generators.next_bytes());
                let finished = (self.wins.this_round + self.losses.this_round).simd_eq(allowed);
                self.settle(finished.select(self.zero + NO_ROLL, totals));
            }
        }
    }

    #[inline(always)]
    fn settle(&mut self, totals: S::u8s) {
        let rules = &self.rules;
        let coming_out = self.point.simd_eq(self.zero);
        let made = self.point.simd_eq(totals).select(!self.zero, self.zero);
        let seven_out = rules.seven_out.at(totals);
        let won = coming_out.select(rules.natural.at(totals), made);
        let lost = coming_out.select(rules.craps.at(totals), seven_out);

        self.point = coming_out.select(rules.point_set.at(totals), self.point & !seven_out & !made);
        self.wins.record(won, lost);
        self.losses.record(lost, won);
        self.rolls_this_round -= rules.is_roll.at(totals);
    }
}

#[inline(always)]
fn add<S: Simd>(sums: &mut [u32; LANES], counts: S::u8s) {
    for (sum, &count) in sums.iter_mut().zip(counts.as_slice()) {
        *sum += u32::from(count);
    }
}
