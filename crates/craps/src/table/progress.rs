//! What the dice have done towards the bonus bets.

use super::{bet::Bet, bet_kind::BetKind};
use crate::{Decision, Point, Total};

/// The totals 2 to 6 and 8 to 12, a bit each.
const SMALL: u16 = 0b0_0000_0111_1100;
const TALL: u16 = 0b1_1111_0000_0000;

/// The points that complete a fire bet.
pub(super) const FIRE_POINTS: usize = 6;

/// The bits of one count in [`Collected::repeats`].
const COUNT: u32 = 0b111;

/// The tallies of the fire, small, tall, all and repeater bets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Collected {
    /// A bit for each total.
    points_made: u16,
    /// A bit for each total.
    totals_seen: u16,
    /// Three bits for each total but 7: how often it has come.
    repeats: u32,
}

impl Collected {
    /// Returns the progress at which every bonus bet is complete but the fire, which has `points`.
    pub(super) fn complete_with(points: u32) -> Self {
        Self {
            points_made: (1 << points) - 1,
            totals_seen: SMALL | TALL,
            repeats: u32::MAX,
        }
    }

    /// Counts a roll. [`Collected::kept_for`] must follow, or a count would outgrow its bits.
    #[inline]
    pub(super) fn after(mut self, total: Total, decision: Decision) -> Self {
        let bit = 1 << total.get();
        self.totals_seen |= bit;
        if matches!(decision, Decision::PointMade(_)) {
            self.points_made |= bit;
        }
        self.repeats += Point::new(total.get()).map_or(0, |number| 1 << shift(number));
        self
    }

    /// Forgets whatever none of `bets` is counting, so that equal prospects are equal states.
    pub(super) fn kept_for(self, bets: impl IntoIterator<Item = Bet>) -> Self {
        bets.into_iter().fold(Self::default(), |mut kept, bet| {
            match (bet.kind(), bet.number()) {
                (BetKind::Fire, _) => kept.points_made = self.points_made,
                (BetKind::Repeater, Some(number)) => {
                    kept.repeats |= self.repeats & COUNT << shift(number);
                }
                (kind, _) => kept.totals_seen |= self.totals_seen & totals_needed(kind),
            }
            kept
        })
    }

    pub(super) fn points_made(self) -> usize {
        self.points_made.count_ones() as usize
    }

    /// Returns whether a small, tall, all or repeater bet has all that it needs.
    #[inline]
    pub(super) fn completes(self, bet: Bet) -> bool {
        match bet.number() {
            Some(number) => self.repeats_of(number) >= repeats_needed(number),
            None => totals_needed(bet.kind()) & !self.totals_seen == 0,
        }
    }

    fn repeats_of(self, number: Point) -> usize {
        (self.repeats >> shift(number) & COUNT) as usize
    }

    /// Returns how often `total` has been counted, by a tally that is kept for one bet.
    pub(super) fn times(self, total: Total) -> usize {
        let is_seen = (self.points_made | self.totals_seen) >> total.get() & 1;
        usize::from(is_seen) + Point::new(total.get()).map_or(0, |number| self.repeats_of(number))
    }

    /// Packs the tallies into 56 bits.
    pub(super) fn to_bits(self) -> u64 {
        u64::from(self.points_made)
            | u64::from(self.totals_seen) << 13
            | u64::from(self.repeats) << 26
    }

    pub(super) fn from_bits(bits: u64) -> Self {
        const TOTALS: u16 = (1 << 13) - 1;
        Self {
            points_made: bits as u16 & TOTALS,
            totals_seen: (bits >> 13) as u16 & TOTALS,
            repeats: (bits >> 26) as u32,
        }
    }
}

impl Bet {
    /// Returns how many totals complete a fire, small, tall, all or repeater bet, or `None` for a
    /// bet that collects nothing.
    pub fn totals_to_collect(self) -> Option<usize> {
        (self.kind().is_bonus()).then(|| match (self.kind(), self.number()) {
            (BetKind::Fire, _) => FIRE_POINTS,
            (_, Some(number)) => repeats_needed(number),
            (kind, None) => totals_needed(kind).count_ones() as usize,
        })
    }
}

/// Returns where the count of `number` starts in [`Collected::repeats`].
fn shift(number: Point) -> u8 {
    3 * (number.get() - 2 - u8::from(number.get() > 7))
}

fn repeats_needed(number: Point) -> usize {
    usize::from(number.total().ways()) + 1
}

fn totals_needed(kind: BetKind) -> u16 {
    match kind {
        BetKind::Small => SMALL,
        BetKind::Tall => TALL,
        BetKind::All => SMALL | TALL,
        _ => 0,
    }
}
