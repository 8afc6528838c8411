//! One player's money on one table.

use super::{
    bet::{Bet, SIDE_SPOTS, SPOTS},
    bet_set::BetSet,
    event::Call,
    money::Money,
    rules::Rules,
    side_bet::SideBet,
};
use crate::{Point, Total};

/// A player's cash and bets, and the point.
///
/// Making and changing bets moves money between cash and the table. Only a roll changes their sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) rules: Rules,
    pub(super) cash: Money,
    pub(super) on_table: Money,
    pub(super) stakes: [Money; SPOTS],
    pub(super) up: BetSet,
    pub(super) called_on: BetSet,
    pub(super) called_off: BetSet,
    pub(super) point: Option<Point>,
    /// The side bets that have seen a roll.
    pub(super) under_way: BetSet,
    /// By side bet: the state of its machine if it is under way, and otherwise 0.
    pub(super) states: [u32; SIDE_SPOTS],
    pub(super) new_shooter: bool,
    pub(super) after_seven: bool,
}

impl Table {
    /// Opens an empty table for a new shooter, with `bankroll` as the player's cash.
    pub fn new(rules: Rules, bankroll: Money) -> Self {
        Self {
            rules,
            cash: bankroll,
            on_table: Money::ZERO,
            stakes: [Money::ZERO; SPOTS],
            up: BetSet::EMPTY,
            called_on: BetSet::EMPTY,
            called_off: BetSet::EMPTY,
            point: None,
            under_way: BetSet::EMPTY,
            states: [0; SIDE_SPOTS],
            new_shooter: true,
            after_seven: true,
        }
    }

    /// Returns the house rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the money in the player's hand.
    pub fn cash(&self) -> Money {
        self.cash
    }

    /// Returns the stakes on the table at face value, with any commission put up beside them.
    pub fn on_table(&self) -> Money {
        self.on_table
    }

    /// Returns cash and the money on the table, together.
    pub fn worth(&self) -> Money {
        self.cash + self.on_table
    }

    /// Returns the shooter's point, or `None` on a come-out.
    pub fn point(&self) -> Option<Point> {
        self.point
    }

    /// Returns whether the next roll is a shooter's first.
    pub fn is_new_shooter(&self) -> bool {
        self.new_shooter
    }

    /// Returns the stake on `bet`, which is zero on an empty spot.
    #[inline]
    pub fn stake(&self, bet: Bet) -> Money {
        self.stakes[bet.index()]
    }

    /// Returns the bets that are up, with their stakes.
    pub fn bets(&self) -> impl Iterator<Item = (Bet, Money)> {
        (self.up.into_iter()).map(|bet| (self.rules.named(bet), self.stake(bet)))
    }

    /// Returns the player's call on `bet`.
    #[inline]
    pub fn call_on(&self, bet: Bet) -> Call {
        if self.called_on.contains(bet) {
            Call::On
        } else if self.called_off.contains(bet) {
            Call::Off
        } else {
            Call::Normal
        }
    }

    /// Returns whether `bet` would work on the next roll.
    #[inline]
    pub fn is_working(&self, bet: Bet) -> bool {
        self.rules
            .settings()
            .works(bet, self.call_on(bet), self.point)
    }

    /// Returns the bets that would work on the next roll.
    #[inline]
    pub(super) fn working(&self) -> BetSet {
        match self.point {
            Some(_) => self.up - self.called_off,
            None => self
                .up
                .into_iter()
                .filter(|&bet| self.is_working(bet))
                .collect(),
        }
    }

    /// Returns the totals that a side bet has collected, each as often as it counts. They are the
    /// list `seen` of its rule.
    pub fn collected(&self, bet: Bet) -> impl Iterator<Item = Total> + use<> {
        let side = self.rules.settings().side_bet(bet);
        let seen = (side.filter(|_| self.up.contains(bet)))
            .map(|side| side.machine().seen[self.state_of(side) as usize]);
        let counts = Total::all().zip(seen.unwrap_or_default());
        counts.flat_map(|(total, times)| std::iter::repeat_n(total, times.into()))
    }

    /// Returns the state of the machine of a side bet that is up.
    pub(super) fn state_of(&self, side: &SideBet) -> u32 {
        match self.under_way.contains(side.bet) {
            true => self.states[side.bet.side_index()],
            false => side.machine().start(self.point),
        }
    }

    /// Moves the puck on a table that has no bets.
    pub(crate) fn set_point(&mut self, point: Option<Point>) {
        self.point = point;
    }

    pub(crate) fn up(&self) -> BetSet {
        self.up
    }

    /// Returns the bets that are up, but for those still waiting for a number.
    #[inline]
    pub(crate) fn numbered(&self) -> BetSet {
        self.up - BetSet::TRAVELLERS - BetSet::LINE.when(self.point.is_none())
    }

    /// Sets a stake and pays for it from cash, with no questions asked.
    #[inline(always)]
    pub(super) fn put(&mut self, bet: Bet, stake: Money) {
        let cost = self.cost(bet, stake);
        self.cash -= cost;
        self.on_table += cost;
        self.stakes[bet.index()] = stake;
        if stake == Money::ZERO {
            self.up -= bet.into();
            self.called_on -= bet.into();
            self.called_off -= bet.into();
        } else {
            self.up |= bet.into();
        }
    }

    /// Returns what setting a stake would take from cash. Lowering one costs less than nothing.
    #[inline(always)]
    pub(crate) fn cost(&self, bet: Bet, stake: Money) -> Money {
        let settings = self.rules.settings();
        settings.outlay(bet, stake) - settings.outlay(bet, self.stake(bet))
    }

    /// Appends everything but cash to `words`. `timing` keeps what the last roll opened for betting.
    pub(crate) fn save(&self, timing: bool, words: &mut Vec<i64>) {
        let called = !(self.called_on | self.called_off).is_empty();
        let flags = self.point.map_or(0, Point::get)
            | u8::from(timing && self.new_shooter) << 4
            | u8::from(timing && self.after_seven) << 5
            | u8::from(called) << 6;
        words.push(flags.into());
        if called {
            self.called_on.save(words);
            self.called_off.save(words);
        }
        self.up.save(words);
        words.extend(self.up.into_iter().map(|bet| self.stake(bet).cents()));
        let sides = (self.up & BetSet::SIDE).into_iter();
        let sides = sides.filter_map(|bet| self.rules.settings().side_bet(bet));
        words.extend(sides.map(|side| i64::from(self.state_of(side))));
    }

    /// Becomes the table that [`Table::save`] wrote, for a player who is `worth` this much.
    pub(crate) fn load(&mut self, worth: Money, next: &mut impl FnMut() -> i64) {
        for bet in self.up {
            self.put(bet, Money::ZERO);
        }
        self.cash = worth;
        let word = next().cast_unsigned();
        let flag = |bit: u8| word >> bit & 1 == 1;
        self.point = Point::new(word as u8 & 0b1111);
        (self.new_shooter, self.after_seven) = (flag(4), flag(5));
        if flag(6) {
            self.called_on = BetSet::load(next);
            self.called_off = BetSet::load(next);
        }
        for bet in BetSet::load(next) {
            self.put(bet, Money::from_cents(next()));
        }
        for bet in self.under_way {
            self.states[bet.side_index()] = 0;
        }
        // A table is saved only after a roll, or when nothing can change before the next.
        self.under_way = self.up & BetSet::SIDE;
        for bet in self.under_way {
            self.states[bet.side_index()] = next() as u32;
        }
    }
}
