//! The vector kernel against its plain twin, on every instruction set that the processor has.

use std::{collections::HashMap, ops::ControlFlow};

use fearless_simd::{Level, dispatch, prelude::*};
use proptest::{prelude::*, test_runner::RngSeed};
use tumbledown_dice::Seed;

use super::{
    block::{self, GameBlock, LANES},
    kernel, simulate,
    summary::Streaks,
    tables::{DiceTables, NO_ROLL},
    xoshiro::Generators,
};

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    let lesser = lesser.into_iter().flatten();
    lesser.chain([Level::fallback(), best]).collect()
}

fn block(seed: u64, index: u64, all_games: u64) -> GameBlock {
    GameBlock::new(Seed::from(seed).streams("games"), index, all_games)
}

/// Returns the longest streaks of wins and of losses, by looking at the whole series.
fn longest_streaks(outcomes: &[bool]) -> [u64; 2] {
    [true, false].map(|side| {
        let streaks = outcomes.split(|&won| won != side);
        streaks.map(|streak| streak.len() as u64).max().unwrap()
    })
}

fn reported_streaks(summary: Streaks) -> [u64; 2] {
    [summary.longest_win_streak(), summary.longest_loss_streak()]
}

fn simulated(seed: u64, games: u64) -> Streaks {
    simulate(games, &Seed::from(seed), |_, _| ControlFlow::Continue(())).unwrap()
}

#[test]
fn each_of_the_36_throws_has_seven_bytes() {
    let mut bytes = HashMap::new();
    for roll in (0..=u8::MAX).filter_map(block::roll) {
        *bytes.entry(roll).or_insert(0) += 1;
    }
    assert_eq!(bytes.into_values().collect::<Vec<_>>(), [7; 36]);
}

#[test]
fn vector_dice_read_every_byte_as_plain_dice_do() {
    fn total<S: Simd>(simd: S, byte: u8) -> u8 {
        DiceTables::new(simd).totals(S::u8s::splat(simd, byte))[0]
    }
    for level in levels() {
        for byte in 0..=u8::MAX {
            let total = dispatch!(level, simd => total(simd, byte));
            match block::roll(byte) {
                Some(roll) => assert_eq!(total, roll.total().get()),
                None => assert!((NO_ROLL..16).contains(&total)),
            }
        }
    }
}

#[test]
fn the_vector_generator_continues_the_scalar_streams() {
    fn compare<S: Simd>(simd: S) {
        let streams = Seed::from(1).streams("test");
        let mut scalar = Vec::from_iter((0..S::u64s::LEN).map(|n| streams.stream(n as u64)));
        let mut vector = Generators::new(simd, |n| scalar[n].state());
        for _ in 0..100 {
            let words = scalar.iter_mut().map(|stream| stream.next_u64());
            let bytes: Vec<u8> = words.flat_map(u64::to_le_bytes).collect();
            assert_eq!(vector.next_bytes().as_slice(), bytes);
        }
    }
    for level in levels() {
        dispatch!(level, simd => compare(simd));
    }
}

#[test]
fn the_kernel_equals_its_twin_when_lanes_are_empty_or_uneven() {
    for games in [1, 31, 33, 63, 64, 65, 64 * 255, 64 * 256 + 1] {
        let block = block(games, 0, games);
        assert_eq!(block.play().games(), games);
        for level in levels() {
            assert_eq!(kernel::play(level, &block), Some(block.play()), "{level:?}");
        }
    }
}

#[test]
fn a_streak_too_long_for_a_byte_is_left_to_the_twin() {
    // A generator whose state is zero gives only zero bytes, which are snake eyes.
    let losing = |level, games| kernel::play_lanes(level, &[[0; 4]; 8], [games; LANES]);
    for level in levels() {
        assert_eq!(losing(level, 254).unwrap()[0].longest_loss_streak(), 254);
        assert_eq!(losing(level, 300), None);
    }
}

#[test]
fn one_game_past_a_block_continues_the_same_series() {
    let games = block::GAMES + 1;
    let [whole, extra] = [0, 1].map(|index| block(5, index, games).play());
    assert_eq!((whole.games(), extra.games()), (block::GAMES, 1));
    assert_eq!(simulated(5, games), whole.then(extra));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_kernel_equals_its_twin(seed: u64, index in 0..1_000_u64, games in 1..40_000_u64) {
        let block = block(seed, index, index * block::GAMES + games);
        let plain = block.play();
        for level in levels() {
            prop_assert_eq!(kernel::play(level, &block), Some(plain), "{:?}", level);
        }
    }

    #[test]
    fn streaks_that_cross_lanes_are_counted_whole(seed: u64, games in 1..300_u64) {
        let block = block(seed, 0, games);
        let played = (0..LANES).flat_map(|lane| block.lane(lane));
        let outcomes: Vec<bool> = played.map(|(won, _)| won).collect();
        prop_assert_eq!(reported_streaks(simulated(seed, games)), longest_streaks(&outcomes));
    }

    #[test]
    fn streaks_that_cross_blocks_are_counted_whole_in_any_grouping(
        blocks in prop::collection::vec(prop::collection::vec(any::<bool>(), 0..4), 1..12),
    ) {
        let summaries = blocks.iter().map(|games| {
            let games = games.iter().map(|&won| Streaks::of_game(won, 1));
            games.fold(Streaks::default(), Streaks::then)
        });
        let forwards = summaries.clone().reduce(Streaks::then).unwrap();
        let backwards = summaries.rev().reduce(|later, earlier| earlier.then(later)).unwrap();
        prop_assert_eq!(forwards, backwards);
        prop_assert_eq!(reported_streaks(forwards), longest_streaks(&blocks.concat()));
    }
}
