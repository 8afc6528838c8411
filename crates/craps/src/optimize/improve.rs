//! Finding the best wager at each amount of cash, by branch and bound.
//!
//! In a fair game the chance of the goal would be cash over goal. Call what a policy's chance lacks
//! of that its shortfall. Odds pay no more than the true odds, so a wager's chance is at most the
//! fair chance, less the house's edge on the flat bet, less the average shortfall where it lands.
//! The least shortfall over a range of landings thus bounds a whole range of flat bets or of odds,
//! and nearly all ranges are ruled out unopened.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::{
    line::{Group, MOST_GROUPS},
    problem::{GoalGame, Wager},
};

/// Added to every bound, so that rounding never rules out a wager that is better.
const SLACK: f64 = 2e-15;

/// A range of odds this short is quicker to try than to split.
const FEW_ODDS: usize = 12;

/// The least of any run of numbers, in two look-ups.
struct Minima {
    /// By power of two and by start: the least of that many.
    levels: Vec<Vec<f64>>,
}

impl Minima {
    fn new(numbers: Vec<f64>) -> Self {
        let (count, mut levels) = (numbers.len(), vec![numbers]);
        for level in 0..count.ilog2() as usize {
            let halves = levels[level].iter().zip(&levels[level][1 << level..]);
            levels.push(halves.map(|(&one, &other)| lesser(one, other)).collect());
        }
        Self { levels }
    }

    #[inline]
    fn least(&self, first: usize, last: usize) -> f64 {
        let level = (last + 1 - first).ilog2();
        let runs = &self.levels[level as usize];
        lesser(runs[first], runs[last + 1 - (1 << level)])
    }
}

/// Is `f64::min` in one instruction, since no number here is NaN.
#[inline]
fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

/// Improves wagers on the chances of one policy.
pub(super) struct Improver<'a> {
    problem: &'a GoalGame,
    chances: &'a [f64],
    shortfalls: Minima,
    /// What one chip adds to the fair chance.
    chip: f64,
    least_gain: f64,
    noise: f64,
}

/// The best that has been found so far, and the chance that another must pass.
struct Leader<T> {
    found: Option<T>,
    chance: f64,
}

impl<'a> Improver<'a> {
    /// A wager must be better by the share `least_gain`, and by the `noise` in `chances` besides.
    pub(super) fn new(
        problem: &'a GoalGame,
        chances: &'a [f64],
        least_gain: f64,
        noise: f64,
    ) -> Self {
        let chip = 1.0 / problem.goal as f64;
        let shortfall = |(cash, chance): (usize, &f64)| cash as f64 * chip - chance;
        Self {
            problem,
            chances,
            shortfalls: Minima::new(chances.iter().enumerate().map(shortfall).collect()),
            chip,
            least_gain,
            noise,
        }
    }

    /// Improves the `wagers` for each amount from `first` up, and returns whether any changed.
    pub(super) fn improve(&self, first: usize, wagers: &mut [Wager]) -> bool {
        #[cfg(feature = "parallel")]
        let wagers = wagers.par_iter_mut();
        #[cfg(not(feature = "parallel"))]
        let wagers = wagers.iter_mut();
        let changes = wagers.enumerate().map(|(place, wager)| {
            let better = self.better(first + place, wager);
            better.map_or(0, |better| {
                *wager = better;
                1
            })
        });
        changes.sum::<usize>() > 0
    }

    fn better(&self, cash: usize, held: &Wager) -> Option<Wager> {
        let problem = self.problem;
        let chance = problem.chance_after(cash, held, self.chances);
        let mut leader = Leader {
            found: None,
            chance: chance * (1.0 + self.least_gain) + self.noise,
        };
        // A flat bet past the first that reaches the goal only risks more.
        let affordable = (problem.flats).partition_point(|&flat| flat <= problem.purse(cash));
        let short = (problem.flats).partition_point(|&flat| cash + flat < problem.goal);
        let flats = &problem.flats[..affordable.min(short + 1)];
        for line in 0..problem.lines.len() {
            self.try_flats(cash, line, flats, &mut leader);
        }
        leader.found
    }

    fn try_flats(&self, cash: usize, line: usize, flats: &[usize], leader: &mut Leader<Wager>) {
        let problem = self.problem;
        let (least, most) = match *flats {
            [] => return,
            [flat] => return self.try_flat(cash, line, flat, leader),
            [least, .., most] => (least, most),
        };
        let (bet, purse) = (&problem.lines[line], problem.purse(cash));
        let mut shortfall = bet.wins * self.least_shortfall(cash + least, cash + most)
            + bet.loses * self.shortfalls.least(cash - most, cash - least);
        for group in &bet.groups {
            let enough = group.odds_to_win[problem.goal.saturating_sub(cash + least)];
            let odds = (group.most_odds[most].min(enough) as usize).min(purse - least);
            let highest = cash + most + group.pays[odds] as usize;
            let lowest = cash - purse.min(most + odds);
            shortfall += group.wins * self.least_shortfall(cash + least, highest)
                + group.loses * self.shortfalls.least(lowest, cash - least);
        }
        let decided = 1.0 - bet.pushes;
        let fair = (decided * cash as f64 - bet.edge() * least as f64) * self.chip;
        if fair - shortfall + SLACK > leader.chance * decided {
            let (lower, upper) = flats.split_at(flats.len() / 2);
            self.try_flats(cash, line, lower, leader);
            self.try_flats(cash, line, upper, leader);
        }
    }

    fn try_flat(&self, cash: usize, line: usize, flat: usize, leader: &mut Leader<Wager>) {
        let (problem, bet) = (self.problem, &self.problem.lines[line]);
        let decided = 1.0 - bet.pushes;
        let needed = leader.chance * decided
            - bet.wins * self.chances[problem.goal.min(cash + flat)]
            - bet.loses * self.chances[cash - flat];
        let mut wager = problem.bold(line, cash, flat);

        // Each group's part of the chance starts as a bound, and is then made exact in turn.
        let mut parts = [0.0; MOST_GROUPS];
        for (place, group) in bet.groups.iter().enumerate() {
            parts[place] = self.bound(group, cash, flat, 0, wager.odds[place] as usize);
        }
        for (place, group) in bet.groups.iter().enumerate() {
            let bound = std::mem::take(&mut parts[place]);
            let mut odds = Leader {
                found: None,
                chance: needed - parts.iter().sum::<f64>(),
            };
            if bound <= odds.chance {
                return;
            }
            let bold = wager.odds[place] as usize;
            self.try_stake(group, cash, flat, bold, &mut odds);
            self.try_steps(
                group,
                cash,
                flat,
                (0, bold.div_ceil(problem.step)),
                &mut odds,
            );
            let Some(stake) = odds.found else { return };
            (wager.odds[place], parts[place]) = (stake as u32, odds.chance);
        }
        let chance = problem.chance_after(cash, &wager, self.chances);
        if chance > leader.chance {
            *leader = Leader {
                found: Some(wager),
                chance,
            };
        }
    }

    /// Tries odds of `first` steps and up, to just under `end` steps.
    fn try_steps(
        &self,
        group: &Group,
        cash: usize,
        flat: usize,
        (first, end): (usize, usize),
        leader: &mut Leader<usize>,
    ) {
        let step = self.problem.step;
        if first == end
            || self.bound(group, cash, flat, first * step, (end - 1) * step) <= leader.chance
        {
            return;
        }
        if end - first <= FEW_ODDS {
            for steps in (first..end).rev() {
                self.try_stake(group, cash, flat, steps * step, leader);
            }
        } else {
            let middle = first.midpoint(end);
            self.try_steps(group, cash, flat, (middle, end), leader);
            self.try_steps(group, cash, flat, (first, middle), leader);
        }
    }

    #[inline]
    fn try_stake(
        &self,
        group: &Group,
        cash: usize,
        flat: usize,
        odds: usize,
        leader: &mut Leader<usize>,
    ) {
        let won = (cash + flat + group.pays[odds] as usize).min(self.problem.goal);
        let chance =
            group.wins * self.chances[won] + group.loses * self.chances[cash - flat - odds];
        if chance > leader.chance {
            *leader = Leader {
                found: Some(odds),
                chance,
            };
        }
    }

    /// Returns a part of the chance that no odds from `least` to `most` can pass on `group`.
    #[inline]
    fn bound(&self, group: &Group, cash: usize, flat: usize, least: usize, most: usize) -> f64 {
        let (won, lost) = (cash + flat, cash - flat);
        let [lowest, highest] = [least, most].map(|odds| won + group.pays[odds] as usize);
        let winning = won as f64 * self.chip - self.least_shortfall(lowest, highest);
        let losing = lost as f64 * self.chip - self.shortfalls.least(lost - most, lost - least);
        group.wins * winning + group.loses * losing + SLACK
    }

    /// Cash past the goal adds nothing to the chance, so all of it is shortfall.
    #[inline]
    fn least_shortfall(&self, lowest: usize, highest: usize) -> f64 {
        let goal = self.problem.goal;
        match lowest.checked_sub(goal) {
            Some(past) => past as f64 * self.chip,
            None => self.shortfalls.least(lowest, highest.min(goal)),
        }
    }
}
