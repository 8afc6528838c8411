//! Bulk simulation of the classic game: wins, losses and the longest streaks.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use tumbledown_craps::streaks;
//! use tumbledown_dice::Seed;
//!
//! let go_on = |_done, _total| ControlFlow::Continue(());
//! let summary = streaks::simulate(1_000_000, &Seed::from(1), go_on).expect("not cancelled");
//!
//! assert_eq!(summary.wins() + summary.losses(), 1_000_000);
//! assert!(summary.wins() < summary.losses());
//! ```

mod block;
mod kernel;
mod summary;
mod tables;
#[cfg(test)]
mod tests;
mod xoshiro;

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering},
};

use block::GameBlock;
use fearless_simd::Level;
#[cfg(feature = "parallel")]
use rayon::prelude::*;
pub use summary::Streaks;
use tumbledown_dice::Seed;

/// Rolls the dice for `games` games in a row, in constant memory.
///
/// The result depends on `games` and `seed` alone: not on the processor, the number of threads or
/// the release. The dice are not those of a [`Game`](crate::game::Game) with the same seed.
///
/// `progress` hears the games played so far and the games in all, every few million games and from
/// any thread. If it breaks, the simulation stops and returns `None`.
pub fn simulate(
    games: u64,
    seed: &Seed,
    progress: impl Fn(u64, u64) -> ControlFlow<()> + Sync,
) -> Option<Streaks> {
    simulate_part(games, seed, 0, 1, progress)
}

/// Plays part number `index`, from 0, of `games` cut into `parts`, for workers that share no memory.
///
/// Collecting every part in order gives what [`simulate`] does. A part may have no games, and
/// `progress` hears of its games alone.
pub fn simulate_part(
    games: u64,
    seed: &Seed,
    index: u16,
    parts: u16,
    progress: impl Fn(u64, u64) -> ControlFlow<()> + Sync,
) -> Option<Streaks> {
    let (all, parts) = (games.div_ceil(block::GAMES), u64::from(parts));
    let first_of = |part: u64| all * part.min(parts) / parts.max(1);
    let blocks = first_of(index.into())..first_of(u64::from(index) + 1);
    let games_before = |block: u64| block.saturating_mul(block::GAMES).min(games);
    let to_play = games_before(blocks.end) - games_before(blocks.start);
    let level = Level::new();
    let streams = seed.streams("games");
    let done = AtomicU64::new(0);
    let play = |index: u64| {
        let block = GameBlock::new(streams, index, games);
        let summary = kernel::play(level, &block).unwrap_or_else(|| block.play());
        let done = done.fetch_add(summary.games(), Ordering::Relaxed) + summary.games();
        progress(done, to_play).is_continue().then_some(summary)
    };
    let join = |earlier: Streaks, later| Some(earlier.then(later));

    #[cfg(feature = "parallel")]
    return blocks
        .into_par_iter()
        .map(play)
        .try_reduce(Streaks::default, join);
    #[cfg(not(feature = "parallel"))]
    blocks
        .map(play)
        .try_fold(Streaks::default(), |earlier, later| join(earlier, later?))
}
