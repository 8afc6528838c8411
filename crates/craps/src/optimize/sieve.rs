//! Ruling out flat bets for a run of neighbouring amounts of cash at once.
//!
//! It uses the bounds of [`improve`](super::improve) in vectors, over every wager that any of
//! them could make. The few flat bets that it cannot rule out go to [`Improver::try_flat`].

use std::array;

use fearless_simd::{Level, dispatch, prelude::*};
#[cfg(feature = "parallel")]
use rayon::prelude::*;
use smallvec::{SmallVec, smallvec};

use super::{
    improve::{FEW_ODDS, Improver, Leader, MARGIN, SLACK},
    lanes::{CashLanes, LANES},
    line::{Group, LineBet, MOST_GROUPS},
    problem::Wager,
};

/// Over this many places, one bound for all the lanes is nearly as close as one for each.
const WIDE: usize = 128;

/// Ranges that are still to be looked at, each from its first to just before its end.
type Ranges = SmallVec<[(usize, usize); 32]>;

/// Improves the `wagers` for each amount from `first` up, and returns whether any changed. It looks
/// at only one run in every `stride`.
pub(super) fn improve(
    improver: &Improver,
    first: usize,
    wagers: &mut [Wager],
    stride: usize,
) -> bool {
    #[cfg(feature = "parallel")]
    let runs = wagers.par_chunks_mut(LANES * stride);
    #[cfg(not(feature = "parallel"))]
    let runs = wagers.chunks_mut(LANES * stride);
    let changes = runs.enumerate().map(|(run, wagers)| {
        let (cash, count) = (first + run * LANES * stride, wagers.len().min(LANES));
        let wagers = &mut wagers[..count];
        let held = (cash..).zip(&*wagers);
        let mut leaders = Vec::from_iter(held.map(|(cash, held)| improver.leader(cash, held)));
        let numbers = array::from_fn(|lane| lane as f64);
        dispatch!(Level::new(), simd => Sieve { simd, improver, cash, numbers }.sift(&mut leaders));
        let better = wagers.iter_mut().zip(leaders);
        let changed = better.filter_map(|(wager, leader)| leader.found.map(|found| *wager = found));
        changed.count()
    });
    changes.sum::<usize>() > 0
}

/// Each lane has one more chip than the one before. Amounts are those of the first.
struct Sieve<'a, S> {
    simd: S,
    improver: &'a Improver<'a>,
    cash: usize,
    /// Each lane's own number.
    numbers: [f64; LANES],
}

impl<S: Simd> Sieve<'_, S> {
    #[inline(always)]
    fn sift(&self, leaders: &mut [Leader<Wager>]) {
        let (problem, cash) = (self.improver.problem, self.cash);
        let flats = problem.flats_for(cash, cash + LANES - 1);
        let mut to_pass = [f64::INFINITY; LANES];
        for (to_pass, leader) in to_pass.iter_mut().zip(&*leaders) {
            *to_pass = leader.chance;
        }
        for (line, bet) in problem.lines.iter().enumerate() {
            let mut ranges: Ranges = smallvec![(0, flats.len())];
            while let Some((first, end)) = ranges.pop() {
                let needed = self.lanes(&to_pass) * (1.0 - bet.pushes) - self.all(4.0 * SLACK);
                let flat = flats[first];
                if end - first > 1 {
                    let bound = self.bound_on_flats(bet, flat, flats[end - 1]);
                    if bound.any_over(needed) {
                        ranges.push((first.midpoint(end), end));
                        ranges.push((first, first.midpoint(end)));
                    }
                } else if let Some(lacking) = self.lacking(bet, flat, needed) {
                    for (lane, leader) in leaders.iter_mut().enumerate() {
                        let cash = cash + lane;
                        if lacking[lane] < 0.0 && first < problem.flats_for(cash, cash).len() {
                            self.improver.try_flat(cash, line, flat, leader);
                            to_pass[lane] = leader.chance;
                        }
                    }
                }
            }
        }
    }

    /// Returns a chance that no flat bet from `least` to `most` can pass, before pushes are made again.
    #[inline(always)]
    fn bound_on_flats(&self, bet: &LineBet, least: usize, most: usize) -> CashLanes<S> {
        let (problem, here) = (self.improver.problem, MARGIN + self.cash);
        let purse = problem.purse(self.cash + LANES - 1);
        let mut shortfall = self.least_shortfall(here + least, here + most) * bet.wins
            + self.least_shortfall(here - most, here - least) * bet.loses;
        for group in &bet.groups {
            let odds = self.most_odds(group, least, most);
            let (highest, risk) = (here + most + group.pays[odds] as usize, most + odds);
            shortfall = shortfall
                + self.least_shortfall(here + least, highest) * group.wins
                + self.least_shortfall(here - purse.min(risk), here - least) * group.loses;
        }
        let edge = bet.edge() * least as f64 * self.improver.chip;
        self.fair(here) * (1.0 - bet.pushes) - self.all(edge) - shortfall
    }

    /// Returns by how much `flat` with its best odds falls short of what is `needed`, unless it
    /// does in every lane.
    #[inline(always)]
    fn lacking(&self, bet: &LineBet, flat: usize, needed: CashLanes<S>) -> Option<[f64; LANES]> {
        let (won, lost) = (MARGIN + self.cash + flat, MARGIN + self.cash - flat);
        let mut lacking = needed - self.chances(won) * bet.wins - self.chances(lost) * bet.loses;
        let mut bounds = [(0, lacking); MOST_GROUPS];
        for (group, bound) in bet.groups.iter().zip(&mut bounds) {
            let most = self.most_odds(group, flat, flat);
            *bound = (most, self.bound_on_odds(group, flat, 0, most));
            lacking = lacking - bound.1;
        }
        let nothing = self.all(0.0);
        for (group, (most, bound)) in bet.groups.iter().zip(bounds) {
            if !nothing.any_over(lacking) {
                return None;
            }
            // A lane that cannot pass what it needs is left lacking nothing, which is no hope.
            let needed = lacking + bound;
            lacking = needed - self.best_odds(group, flat, most, needed);
        }
        nothing.any_over(lacking).then_some(lacking.to_array())
    }

    /// Returns the best part of the chance that odds up to `most` give on `group`, or else `best`.
    #[inline(always)]
    fn best_odds(
        &self,
        group: &Group,
        flat: usize,
        most: usize,
        mut best: CashLanes<S>,
    ) -> CashLanes<S> {
        let (improver, problem) = (self.improver, self.improver.problem);
        let bold = |lane: usize| match self.cash + lane {
            cash if problem.purse(cash) < flat => 0.0,
            cash => {
                let odds = problem.bold_odds(group, cash, flat);
                group.wins * improver.chance(cash + flat + group.pays[odds] as usize)
                    + group.loses * improver.chance(cash - flat - odds)
            }
        };
        let is_same_for_all = flat + most <= problem.purse(self.cash)
            && problem.bold_odds(group, self.cash + LANES - 1, flat) == most;
        best = best.max(match is_same_for_all {
            true => self.part(group, flat, most),
            false => self.lanes(&array::from_fn::<_, LANES, _>(bold)),
        });
        let step = problem.step;
        let mut ranges: Ranges = smallvec![(0, most / step + 1)];
        while let Some((first, end)) = ranges.pop() {
            let bound = self.bound_on_odds(group, flat, first * step, (end - 1) * step);
            if !bound.any_over(best) {
                continue;
            }
            if end - first > FEW_ODDS {
                ranges.push((first, first.midpoint(end)));
                ranges.push((first.midpoint(end), end));
            } else {
                for steps in first..end {
                    best = best.max(self.part(group, flat, steps * step));
                }
            }
        }
        best
    }

    /// Returns odds that no lane passes behind any flat bet from `least` to `most`.
    #[inline(always)]
    fn most_odds(&self, group: &Group, least: usize, most: usize) -> usize {
        let problem = self.improver.problem;
        let enough = group.odds_to_win[problem.goal.saturating_sub(self.cash + least)];
        let affordable = problem.purse(self.cash + LANES - 1) - least;
        (group.most_odds[most].min(enough) as usize).min(affordable)
    }

    #[inline(always)]
    fn part(&self, group: &Group, flat: usize, odds: usize) -> CashLanes<S> {
        let here = MARGIN + self.cash;
        self.chances(here + flat + group.pays[odds] as usize) * group.wins
            + self.chances(here - flat - odds) * group.loses
    }

    #[inline(always)]
    fn bound_on_odds(&self, group: &Group, flat: usize, least: usize, most: usize) -> CashLanes<S> {
        let (won, lost) = (MARGIN + self.cash + flat, MARGIN + self.cash - flat);
        let (lowest, highest) = (group.pays[least] as usize, group.pays[most] as usize);
        (self.fair(won) - self.least_shortfall(won + lowest, won + highest)) * group.wins
            + (self.fair(lost) - self.least_shortfall(lost - most, lost - least)) * group.loses
    }

    /// This and the next two take places among the improver's chances, and not amounts of cash.
    #[inline(always)]
    fn fair(&self, place: usize) -> CashLanes<S> {
        let lanes = self.lanes(&self.numbers);
        (lanes + self.all((place as i32 - MARGIN as i32) as f64)) * self.improver.chip
    }

    #[inline(always)]
    fn chances(&self, place: usize) -> CashLanes<S> {
        self.lanes(&self.improver.chances[place.min(MARGIN + self.improver.problem.goal)..])
    }

    #[inline(always)]
    fn least_shortfall(&self, lowest: usize, highest: usize) -> CashLanes<S> {
        let goal = MARGIN + self.improver.problem.goal;
        let (lowest, highest) = (lowest.min(goal), highest.min(goal));
        if highest - lowest >= WIDE {
            let least =
                (self.improver.block_shortfalls).least(lowest / LANES, highest.div_ceil(LANES));
            return self.all(least);
        }
        let [lower, upper] = (self.improver.shortfalls).halves(lowest, highest);
        self.lanes(lower).min(self.lanes(upper))
    }

    #[inline(always)]
    fn all(&self, number: f64) -> CashLanes<S> {
        CashLanes::splat(self.simd, number)
    }

    #[inline(always)]
    fn lanes(&self, numbers: &[f64]) -> CashLanes<S> {
        CashLanes::new(self.simd, numbers)
    }
}
