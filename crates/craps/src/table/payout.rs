//! From a ratio to money: commission, rounding and limits.

use num_integer::gcd;

use super::{
    bet::Bet,
    bet_kind::BetKind,
    money::Money,
    ratio::Ratio,
    ruling::Ruling,
    settings::{HouseRules, Rounding},
    verdict::true_odds,
};
use crate::{Point, Roll, Total};

/// A commission of 100%, in hundredths of a percent.
pub(crate) const WHOLE: i64 = 10_000;

impl HouseRules {
    /// Returns the commission on `bet` as a share of its stake, before rounding.
    pub(super) fn commission_rate(&self, bet: Bet) -> Ratio {
        let rate = Ratio::new(self.commission, WHOLE);
        match (bet.kind(), bet.number()) {
            (BetKind::Buy, _) => rate,
            (BetKind::Lay, Some(number)) => rate.times(true_odds(number).inverse()),
            _ => Ratio::new(0, 1),
        }
    }

    /// Returns the commission on `stake` in whole chips, and at least one.
    #[inline(always)]
    pub(super) fn commission(&self, bet: Bet, stake: Money) -> Money {
        let rate = self.commission_rate(bet);
        if rate.win == 0 || stake == Money::ZERO {
            return Money::ZERO;
        }
        let exact = i128::from(stake.cents()) * i128::from(rate.win);
        let chip = i128::from(self.chip.cents()) * i128::from(rate.stake);
        let chips = match self.commission_rounding {
            Rounding::Nearest => (2 * exact + chip) / (2 * chip),
            Rounding::Down => exact / chip,
            Rounding::Up => (exact + chip - 1) / chip,
        };
        Money::from_cents(chips.max(1) as i64 * self.chip.cents())
    }

    /// Returns whether `bet` pays a commission win or lose.
    #[inline(always)]
    pub(super) fn charges_up_front(&self, bet: Bet) -> bool {
        (self.commission_up_front || self.lay_commission_up_front)
            && match bet.kind() {
                BetKind::Buy => self.commission_up_front,
                BetKind::Lay => self.lay_commission_up_front,
                _ => false,
            }
    }

    /// Returns the money that a bet of `stake` ties up: the stake, and any commission up front.
    #[inline(always)]
    pub(super) fn outlay(&self, bet: Bet, stake: Money) -> Money {
        if self.charges_up_front(bet) {
            stake + self.commission(bet, stake)
        } else {
            stake
        }
    }

    /// Returns the winnings after commission, and the commission, which never exceeds the win.
    #[inline(always)]
    pub(super) fn winnings(&self, bet: Bet, stake: Money, ratio: Ratio) -> (Money, Money) {
        let win = ratio.of(stake, self.chip);
        if self.auto_buy.is_some()
            && let Some(bought) = self.bought(bet, stake)
        {
            return bought;
        }
        let commission = self.commission(bet, stake).min(win.max(Money::ZERO));
        (win - commission, commission)
    }

    /// Returns the winnings and the commission of a place bet that is paid as a buy bet.
    #[cold]
    pub(super) fn bought(&self, bet: Bet, stake: Money) -> Option<(Money, Money)> {
        let is_large = self.auto_buy.is_some_and(|least| stake >= least);
        let number = bet.number().filter(|_| is_large && is_four_or_ten(bet))?;
        let buy = Bet::numbered(BetKind::Buy, number.get())?;
        let bought = self.winnings(buy, stake, true_odds(number));
        let placed = self.pays.on(BetKind::Place, number.get())?;
        (bought.0 > placed.of(stake, self.chip)).then_some(bought)
    }

    #[inline]
    pub(super) fn least_stake(&self, bet: Bet) -> Money {
        match bet.kind() {
            kind if kind.is_odds() => self.chip,
            kind if kind.is_proposition() => self.proposition_minimum,
            _ => self.minimum,
        }
    }

    /// Returns the most odds behind `flat` on `number`. Don't odds may win the table's multiple.
    #[inline(always)]
    pub(super) fn most_odds(&self, odds: Bet, flat: Money, number: Point) -> Money {
        let mut multiple = Ratio::new(self.odds.on(number), 1);
        if odds.kind().is_dont() {
            multiple = multiple.times(true_odds(number));
        }
        multiple.of(flat, self.chip)
    }

    /// Returns each total on which `bet` can win with `point` on, and what it pays there.
    pub(super) fn wins(&self, bet: Bet, point: Option<Point>) -> Vec<(Total, Ratio)> {
        let win = |(roll, _): (Roll, u8)| match self.verdict(bet, point, roll) {
            Ruling::Pays(ratio) => Some((roll.total(), ratio.reduced())),
            _ => None,
        };
        Roll::pairs().filter_map(win).collect()
    }

    /// Returns the smallest stake, in chips, that `bet` pays without rounding when `point` is on.
    pub(super) fn chips_in_unit(&self, bet: Bet, point: Point) -> i64 {
        let wins = self.wins(bet, Some(point));
        wins.into_iter()
            .map(|(_, ratio)| ratio.stake)
            .fold(self.commission_rate(bet).reduced().stake, lcm)
    }

    /// Returns whether rounding the commission or the win pays `stake` less than `ratio` promises.
    pub(super) fn pays_short(&self, bet: Bet, stake: Money, ratio: Ratio) -> bool {
        let wide = i128::from;
        let rate = self.commission_rate(bet);
        let paid = wide(self.winnings(bet, stake, ratio).0.cents());
        let promised = wide(ratio.win * rate.stake - rate.win * ratio.stake);
        paid * wide(ratio.stake * rate.stake) < wide(stake.cents()) * promised
    }
}

/// Returns whether `bet` is one of the two place bets that `auto_buy` is about.
pub(super) fn is_four_or_ten(bet: Bet) -> bool {
    bet.kind() == BetKind::Place && matches!(bet.number().map(Point::get), Some(4 | 10))
}

/// Returns the least common multiple, or the largest number if that overflows.
pub(super) fn lcm(first: i64, second: i64) -> i64 {
    (first / gcd(first, second)).saturating_mul(second)
}
