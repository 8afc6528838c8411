//! The decision problem, in whole chips: the amounts of cash, and the wagers open at each.

use std::ops::Range;

use super::line::{Group, LineBet, MOST_GROUPS};
use crate::table::Money;

/// A checked search. Every amount but `chip` and `change` is a count of chips.
#[derive(Clone, Debug)]
pub(super) struct GoalGame {
    pub(super) chip: Money,
    /// The part of the bankroll under one chip, which can never be bet.
    pub(super) change: Money,
    pub(super) bankroll: usize,
    pub(super) goal: usize,
    pub(super) max_risk: usize,
    pub(super) step: usize,
    /// The flat bets that are tried, from the table minimum up.
    pub(super) flats: Vec<usize>,
    pub(super) lines: Vec<LineBet>,
}

/// One line bet, and the odds behind it on each of the line's groups of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wager {
    pub(super) line: usize,
    pub(super) flat: usize,
    pub(super) odds: [u32; MOST_GROUPS],
}

impl GoalGame {
    pub(super) fn minimum(&self) -> usize {
        self.flats[0]
    }

    /// Returns the amounts of cash at which play goes on. A policy has a wager for each.
    pub(super) fn playing(&self) -> Range<usize> {
        self.minimum()..self.goal
    }

    pub(super) fn stake(&self, chips: usize) -> Money {
        Money::from_cents(chips as i64 * self.chip.cents())
    }

    pub(super) fn cash(&self, chips: usize) -> Money {
        self.stake(chips) + self.change
    }

    /// Returns the most that may go on the table with `cash` in hand.
    #[inline]
    pub(super) fn purse(&self, cash: usize) -> usize {
        cash.min(self.max_risk)
    }

    /// Returns the flat bets to try at any cash from `least` to `most`. One past the first that
    /// reaches the goal only risks more.
    pub(super) fn flats_for(&self, least: usize, most: usize) -> &[usize] {
        let affordable = self.flats.partition_point(|&flat| flat <= self.purse(most));
        let short = self.flats.partition_point(|&flat| least + flat < self.goal);
        &self.flats[..affordable.min(short + 1)]
    }

    /// Returns the largest flat bet up to `most` that is tried, or else the minimum.
    pub(super) fn flat_within(&self, most: usize) -> usize {
        let largest = self.flats[self.flats.len() - 1];
        (most - most % self.step).clamp(self.minimum(), largest)
    }

    /// Returns the most odds worth having: all that are allowed, or just enough to reach the goal.
    #[inline]
    pub(super) fn bold_odds(&self, group: &Group, cash: usize, flat: usize) -> usize {
        let enough = group.odds_to_win[self.goal.saturating_sub(cash + flat)];
        (group.most_odds[flat].min(enough) as usize).min(self.purse(cash) - flat)
    }

    /// Returns the wager of `flat` with the most odds worth having.
    pub(super) fn bold(&self, line: usize, cash: usize, flat: usize) -> Wager {
        let mut odds = [0; MOST_GROUPS];
        for (odds, group) in odds.iter_mut().zip(&self.lines[line].groups) {
            *odds = self.bold_odds(group, cash, flat) as u32;
        }
        Wager { line, flat, odds }
    }

    /// Tells `visit` each amount that `wager` can turn `cash` into, and its chance. A push is made
    /// again until it is decided, and any amount past the goal counts as the goal.
    #[inline]
    pub(super) fn outcomes(&self, cash: usize, wager: &Wager, mut visit: impl FnMut(usize, f64)) {
        let line = &self.lines[wager.line];
        let (won, lost) = (cash + wager.flat, cash - wager.flat);
        let again = 1.0 / (1.0 - line.pushes);
        let mut visit = |cash: usize, chance: f64| visit(cash.min(self.goal), chance * again);
        visit(won, line.wins);
        visit(lost, line.loses);
        for (group, &odds) in line.groups.iter().zip(&wager.odds) {
            visit(won + group.pays[odds as usize] as usize, group.wins);
            visit(lost - odds as usize, group.loses);
        }
    }

    /// Returns the chance of the goal after `wager`, given the `chances` from each amount of cash.
    #[inline]
    pub(super) fn chance_after(&self, cash: usize, wager: &Wager, chances: &[f64]) -> f64 {
        let mut sum = 0.0;
        self.outcomes(cash, wager, |next, chance| sum += chance * chances[next]);
        sum
    }
}

/// Returns the least of 1, 2 or 5 times a power of ten that is not below `count`.
pub(super) fn round_up(count: usize) -> usize {
    let power = 10_usize.pow(count.max(1).ilog10());
    let mut round = [1, 2, 5].into_iter().map(|multiple| multiple * power);
    round.find(|&round| round >= count).unwrap_or(10 * power)
}
