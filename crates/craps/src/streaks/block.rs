//! Which dice a simulation rolls, and the plain way to play them.
//!
//! The games are cut into blocks, and each block into lanes that follow one another. Eight lanes
//! share a stream, and each takes one byte of every word as a roll. Every lane plays a fixed number
//! of whole games, because cutting at a number of rolls would drop long games and bias the result.
//!
//! Everything here decides seeded results, so none of it can change.

use std::iter;

use tumbledown_dice::{Stream, Streams};

use super::summary::Streaks;
use crate::{Roll, Variant};

/// The games in every block but the last.
pub(super) const GAMES: u64 = 1 << 22;
pub(super) const LANES: usize = 64;
pub(super) const LANES_A_STREAM: usize = 8;

/// Returns the dice that a random byte stands for. Each of the 36 throws has seven bytes, and the
/// four bytes left over stand for none.
///
/// A die is a three-way choice and a coin. The low two bits are the two coins, and the rest,
/// modulo 9, is the two choices.
pub(super) const fn roll(byte: u8) -> Option<Roll> {
    if byte >= 7 * 36 {
        return None;
    }
    let choices = byte / 4 % 9;
    Roll::new(
        1 + choices / 3 * 2 + byte / 2 % 2,
        1 + choices % 3 * 2 + byte % 2,
    )
}

/// A share of a simulation that can be played apart from the rest.
pub(super) struct GameBlock {
    streams: Streams,
    index: u64,
    games: u64,
}

impl GameBlock {
    /// Returns block number `index` of a simulation of `all_games`.
    pub(super) fn new(streams: Streams, index: u64, all_games: u64) -> Self {
        let games = (all_games - index * GAMES).min(GAMES);
        Self {
            streams,
            index,
            games,
        }
    }

    /// Returns the stream that `lane` takes its bytes from.
    pub(super) fn stream(&self, lane: usize) -> Stream {
        self.streams
            .stream((self.index * LANES as u64 + lane as u64) / LANES_A_STREAM as u64)
    }

    /// Returns how many games `lane` plays.
    pub(super) fn quota(&self, lane: usize) -> u32 {
        ((self.games + (LANES - 1 - lane) as u64) / LANES as u64) as u32
    }

    /// Plays the games of `lane` one by one, and yields whether each was won and its rolls.
    pub(super) fn lane(&self, lane: usize) -> impl Iterator<Item = (bool, u64)> {
        let mut stream = self.stream(lane);
        let game = move || {
            let (mut point, mut rolls) = (None, 0);
            loop {
                let byte = stream.next_u64().to_le_bytes()[lane % LANES_A_STREAM];
                let Some(roll) = roll(byte) else { continue };
                rolls += 1;
                let decision = Variant::Classic.decide(point, roll.total());
                match decision.won() {
                    Some(won) => return (won, rolls),
                    None => point = decision.point(),
                }
            }
        };
        iter::repeat_with(game).take(self.quota(lane) as usize)
    }

    /// Plays the whole block a game at a time.
    pub(super) fn play(&self) -> Streaks {
        (0..LANES)
            .flat_map(|lane| self.lane(lane))
            .map(|(won, rolls)| Streaks::of_game(won, rolls))
            .collect()
    }
}
