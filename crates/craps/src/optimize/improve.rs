//! Finding the best odds behind one flat bet, by branch and bound.
//!
//! In a fair game the chance of the goal would be cash over goal. Call what a policy's chance lacks
//! of that its shortfall. Odds pay no more than the true odds, so a wager's chance is at most the
//! fair chance, less the house's edge on the flat bet, less the average shortfall where it lands.
//! The least shortfall over a range of landings thus bounds a whole range of flat bets or of odds,
//! and nearly all ranges are ruled out unopened.

use std::array;

use super::{
    lanes::LANES,
    line::{Group, MOST_GROUPS},
    minima::Minima,
    problem::{GoalGame, Wager},
};

/// Added to every bound, so that rounding never rules out a wager that is better.
pub(super) const SLACK: f64 = 2e-15;

/// A range of odds this short is quicker to try than to split.
pub(super) const FEW_ODDS: usize = 20;

/// How far outside the game a look at several neighbouring amounts of cash may stray.
pub(super) const MARGIN: usize = LANES;

/// Improves wagers on the chances of one policy.
pub(super) struct Improver<'a> {
    pub(super) problem: &'a GoalGame,
    /// With [`MARGIN`] places before no cash, and twice as many past the goal.
    pub(super) chances: Vec<f64>,
    pub(super) shortfalls: Minima,
    /// The same by blocks of [`LANES`] places, which are few enough to stay in the cache.
    pub(super) block_shortfalls: Minima,
    /// What one chip adds to the fair chance.
    pub(super) chip: f64,
    least_gain: f64,
    noise: f64,
}

/// The best that has been found so far, and the chance that another must pass.
pub(super) struct Leader<T> {
    pub(super) found: Option<T>,
    pub(super) chance: f64,
}

impl<'a> Improver<'a> {
    /// A wager must be better by the share `least_gain`, and by the `noise` in `chances` besides.
    pub(super) fn new(problem: &'a GoalGame, chances: &[f64], least_gain: f64, noise: f64) -> Self {
        let chip = 1.0 / problem.goal as f64;
        // Nothing is worse than a wager that loses more than there is.
        let chances = [&[-1.0; MARGIN], chances, &[1.0; 2 * MARGIN]].concat();
        let shortfall = |(place, chance)| (place as f64 - MARGIN as f64) * chip - chance;
        let shortfalls = Vec::from_iter(chances.iter().enumerate().map(shortfall));
        let least = |block: &[f64]| block.iter().copied().fold(f64::INFINITY, f64::min);
        Self {
            problem,
            block_shortfalls: Minima::new(shortfalls.chunks(LANES).map(least).collect()),
            shortfalls: Minima::new(shortfalls),
            chances,
            chip,
            least_gain,
            noise,
        }
    }

    /// Returns the chance that another wager must pass to replace `held`.
    pub(super) fn leader(&self, cash: usize, held: &Wager) -> Leader<Wager> {
        let chance = (self.problem).chance_after(cash, held, &self.chances[MARGIN..]);
        Leader {
            found: None,
            chance: chance * (1.0 + self.least_gain) + self.noise,
        }
    }

    /// Lets each amount of cash take the wager of a neighbour, with the same odds or the boldest, if
    /// that is better.
    pub(super) fn borrow(&self, policy: &mut [Wager]) {
        let problem = self.problem;
        let upward = (1..policy.len()).map(|place| (place, place - 1));
        for (place, neighbour) in upward
            .clone()
            .chain(upward.rev().map(|(upper, lower)| (lower, upper)))
        {
            let (cash, theirs) = (problem.minimum() + place, policy[neighbour]);
            if theirs == policy[place] || theirs.flat > problem.purse(cash) {
                continue;
            }
            let bold = problem.bold(theirs.line, cash, theirs.flat);
            let odds = array::from_fn(|group| match theirs.odds[group] {
                odds if (odds as usize).is_multiple_of(problem.step) => odds.min(bold.odds[group]),
                _ => bold.odds[group],
            });
            let wager = Wager { odds, ..bold };
            if problem.chance_after(cash, &wager, &self.chances[MARGIN..])
                > self.leader(cash, &policy[place]).chance
            {
                policy[place] = wager;
            }
        }
    }

    /// Makes `flat` with its best odds the leader, if that is better.
    pub(super) fn try_flat(
        &self,
        cash: usize,
        line: usize,
        flat: usize,
        leader: &mut Leader<Wager>,
    ) {
        let (problem, bet) = (self.problem, &self.problem.lines[line]);
        let decided = 1.0 - bet.pushes;
        let needed = leader.chance * decided
            - bet.wins * self.chance(cash + flat)
            - bet.loses * self.chance(cash - flat);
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
        let chance = problem.chance_after(cash, &wager, &self.chances[MARGIN..]);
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
        let won = cash + flat + group.pays[odds] as usize;
        let chance = group.wins * self.chance(won) + group.loses * self.chance(cash - flat - odds);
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
        let losing = lost as f64 * self.chip - self.least_shortfall(lost - most, lost - least);
        group.wins * winning + group.loses * losing + SLACK
    }

    #[inline]
    pub(super) fn chance(&self, cash: usize) -> f64 {
        self.chances[MARGIN + cash.min(self.problem.goal)]
    }

    /// Cash past the goal adds nothing to the chance, so all of it is shortfall.
    #[inline]
    fn least_shortfall(&self, lowest: usize, highest: usize) -> f64 {
        let goal = self.problem.goal;
        match lowest.checked_sub(goal) {
            Some(past) => past as f64 * self.chip,
            None => (self.shortfalls).least(MARGIN + lowest, MARGIN + highest.min(goal)),
        }
    }
}
