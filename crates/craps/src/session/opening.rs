//! The bets that a strategy begins with.

use super::{plan::Plan, replay::Entry};
use crate::{
    Point, Roll,
    table::{Bet, Money, TableEvent},
};

/// A long hand and its seven-out, a digit a die, for a strategy that waits for something before it bets.
const HAND: [u8; 14] = [13, 23, 24, 35, 45, 46, 13, 34, 12, 24, 56, 24, 35, 34];

/// The bets that a strategy makes at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningBets {
    /// How many rolls have been thrown by then.
    pub rolls: usize,
    /// The point then, which is 4 when the first roll has set it.
    pub point: Option<Point>,
    /// Each new bet and its stake.
    pub bets: Vec<(Bet, Money)>,
}

impl Plan {
    /// Returns the first bets that the strategy makes. If those are on a come-out, it also returns
    /// any that it adds when the next roll sets a point.
    pub fn opening_bets(&self) -> Vec<OpeningBets> {
        let hands = HAND.iter().cycle().take(4 * HAND.len());
        let rolls = Vec::from_iter(hands.filter_map(|faces| Roll::new(faces / 10, faces % 10)));
        let (mut stages, mut rolls_so_far) = (Vec::<OpeningBets>::new(), 0);
        let Ok(mut replay) = self.replay_log(rolls) else {
            return stages;
        };
        while let Some(Ok(entry)) = replay.next() {
            let Entry::Turn(events) = entry else { continue };
            let is_new = |bet: &Bet| stages.iter().flat_map(|it| &it.bets).all(|it| it.0 != *bet);
            let made = events.iter().filter_map(|(_, event)| match *event {
                TableEvent::Made { bet, .. } => Some(bet).filter(is_new),
                _ => None,
            });
            let (table, made) = (replay.table(), Vec::from_iter(made));
            let bets = Vec::from_iter(table.bets().filter(|(bet, _)| made.contains(bet)));
            let is_last = !stages.is_empty() || !bets.is_empty() && table.point().is_some();
            stages.extend((!bets.is_empty()).then(|| OpeningBets {
                rolls: rolls_so_far,
                point: table.point(),
                bets,
            }));
            if is_last {
                break;
            }
            rolls_so_far += 1;
        }
        stages
    }
}
