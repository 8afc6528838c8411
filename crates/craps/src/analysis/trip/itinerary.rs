//! How many sessions a trip has, and what each may risk.

use crate::table::Money;

/// The most days in a trip.
pub const MAX_DAYS: u32 = 60;

/// The most sessions in a day.
pub const MAX_PER_DAY: u32 = 24;

/// The sessions of a trip, and its limits on money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Itinerary {
    /// From 1 to [`MAX_DAYS`].
    pub days: u32,
    /// The sessions in each day, from 1 to [`MAX_PER_DAY`].
    pub per_day: u32,
    /// The most that a session starts with.
    pub buy_in: Option<Money>,
    /// The most that a day may lose.
    pub day_limit: Option<Money>,
}

impl Itinerary {
    /// Returns the bankroll of a session, on a day that has won `day_net` so far and left `wallet`.
    pub fn bankroll(&self, wallet: Money, day_net: Money) -> Money {
        let limits = [self.buy_in, self.day_limit.map(|limit| limit + day_net)];
        (limits.into_iter().flatten()).fold(wallet.min(Money::LIMIT), Money::min)
    }

    pub(super) fn sessions(&self) -> u64 {
        u64::from(self.days) * u64::from(self.per_day)
    }

    pub(super) fn is_in_range(&self) -> bool {
        let mut amounts = self.buy_in.into_iter().chain(self.day_limit);
        (1..=MAX_DAYS).contains(&self.days)
            && (1..=MAX_PER_DAY).contains(&self.per_day)
            && amounts.all(|amount| Money::ZERO < amount && amount <= Money::LIMIT)
    }
}
