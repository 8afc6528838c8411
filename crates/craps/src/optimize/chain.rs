//! The Markov chain of one policy, solved for what lies ahead of each amount of cash.
//!
//! Small bets make a long walk in a narrow band, which elimination solves outright. Large bets make
//! a wide band but a short walk, which iteration settles quickly.

use super::{
    error::{Error, Pulse},
    line::MOST_GROUPS,
    problem::{GoalGame, Wager},
};

/// The most numbers that elimination may keep.
const MOST_CELLS: u64 = 16_000_000;

/// Iteration ends when no equation is out by more than this share of the largest answer.
const TOLERANCE: f64 = 4e-15;

/// Rows are the amounts at which play goes on, counted from the table minimum.
pub(super) struct PolicyChain<'a> {
    problem: &'a GoalGame,
    /// Row after row: the other rows that it leads to. The low byte of each is the place of its
    /// chance, so that the moves of a large chain stay in the cache.
    moves: Vec<u32>,
    chances: [f64; 256],
    /// Where each row's moves start, and where the last one's end.
    starts: Vec<usize>,
    /// By row: the chance that the next decision reaches the goal.
    to_goal: Vec<f64>,
    /// The furthest that any move goes down, and up.
    fall: usize,
    rise: usize,
}

impl<'a> PolicyChain<'a> {
    pub(super) fn new(problem: &'a GoalGame, policy: &[Wager]) -> Self {
        let mut chain = Self {
            problem,
            moves: Vec::new(),
            chances: [0.0; 256],
            starts: vec![0],
            to_goal: Vec::new(),
            fall: 0,
            rise: 0,
        };
        for (cash, wager) in problem.playing().zip(policy) {
            let (mut to_goal, mut place) = (0.0, wager.line * 2 * (1 + MOST_GROUPS));
            problem.outcomes(cash, wager, |next, chance| {
                place += 1;
                chain.chances[place] = chance;
                if next == problem.goal {
                    to_goal += chance;
                } else if let Some(row) = next.checked_sub(problem.minimum()) {
                    chain.moves.push((row << 8 | place) as u32);
                    chain.fall = chain.fall.max(cash.saturating_sub(next));
                    chain.rise = chain.rise.max(next.saturating_sub(cash));
                }
            });
            chain.to_goal.push(to_goal);
            chain.starts.push(chain.moves.len());
        }
        chain
    }

    /// Returns the chance of the goal from each amount of cash, from nothing to the goal itself.
    /// A `guess` of the same kind saves time.
    pub(super) fn chances(&self, guess: Option<&[f64]>, pulse: Pulse) -> Result<Vec<f64>, Error> {
        let guess = guess.map(|guess| &guess[self.problem.playing()]);
        let mut chances = vec![0.0; self.problem.minimum()];
        let solved = self.solve(&self.to_goal, guess, pulse)?;
        chances.extend(solved.iter().map(|chance| chance.clamp(0.0, 1.0)));
        chances.push(1.0);
        Ok(chances)
    }

    /// Returns how far rounding can put a chance out, however small that chance is.
    pub(super) fn noise(&self) -> f64 {
        if self.is_narrow() {
            0.0
        } else {
            4.0 * TOLERANCE
        }
    }

    /// Returns the average rolls that `policy` takes from the bankroll.
    pub(super) fn mean_rolls(&self, policy: &[Wager], pulse: Pulse) -> Result<f64, Error> {
        let lines = policy.iter().map(|wager| &self.problem.lines[wager.line]);
        let rolls = lines.map(|line| line.mean_rolls() / (1.0 - line.pushes));
        let solved = self.solve(&Vec::from_iter(rolls), None, pulse)?;
        Ok(solved[self.problem.bankroll - self.problem.minimum()])
    }

    /// Returns, by row, the average sum of the `rewards` of the rows that play passes through.
    fn solve(
        &self,
        rewards: &[f64],
        guess: Option<&[f64]>,
        pulse: Pulse,
    ) -> Result<Vec<f64>, Error> {
        match self.is_narrow() {
            true => self.eliminate(rewards, pulse),
            false => self.iterate(rewards, guess, pulse),
        }
    }

    /// Compares the work for a row by the two methods. Iteration takes longer the more moves it
    /// takes to cross the chain.
    fn is_narrow(&self) -> bool {
        let [rows, fall, rise] = [self.to_goal.len(), self.fall, self.rise].map(|n| n as u64);
        rows * rise <= MOST_CELLS && fall * rise <= 2_000 + 600 * rows / fall.min(rise).max(1)
    }

    fn row(&self, row: usize) -> impl Iterator<Item = (usize, f64)> {
        let moves = self.moves[self.starts[row]..self.starts[row + 1]].iter();
        moves.map(|&step| (step as usize >> 8, self.chances[step as usize % 256]))
    }

    /// Rewrites each row in terms of higher rows alone, and then fills in from the top.
    fn eliminate(&self, rewards: &[f64], pulse: Pulse) -> Result<Vec<f64>, Error> {
        let (rows, fall, rise) = (rewards.len(), self.fall, self.rise);
        let mut upward = Vec::with_capacity(rows * rise);
        let mut sums = rewards.to_vec();
        let mut band = vec![0.0; fall + 1 + rise];
        for row in 0..rows {
            if row.is_multiple_of(4_096) {
                pulse()?;
            }
            band.fill(0.0);
            for (to, chance) in self.row(row) {
                band[to + fall - row] += chance;
            }
            for lower in row.saturating_sub(fall)..row {
                let place = lower + fall - row;
                let chance = band[place];
                if chance > 0.0 {
                    add(
                        &mut band[place + 1..],
                        chance,
                        &upward[lower * rise..][..rise],
                    );
                    sums[row] += chance * sums[lower];
                }
            }
            let visits = 1.0 / (1.0 - band[fall]);
            upward.extend(band[fall + 1..].iter().map(|chance| chance * visits));
            sums[row] *= visits;
        }
        for row in (0..rows).rev() {
            sums[row] += dot(&upward[row * rise..][..rise], &sums[row + 1..]);
        }
        Ok(sums)
    }

    /// Makes one Gauss-Seidel sweep, from the goal down.
    fn sweep(&self, sums: &mut [f64], reward: impl Fn(usize) -> f64) {
        for row in (0..sums.len()).rev() {
            let ahead = self.row(row).map(|(to, chance)| chance * sums[to]);
            sums[row] = reward(row) + ahead.sum::<f64>();
        }
    }

    /// Sweeps until nothing moves. Sweeps always get there, and [`PolicyChain::leap`] only hastens them:
    /// a leap that does not help is thrown away.
    fn iterate(
        &self,
        rewards: &[f64],
        guess: Option<&[f64]>,
        pulse: Pulse,
    ) -> Result<Vec<f64>, Error> {
        let residual_of = |sums: &[f64]| {
            let mut residual = sums.to_vec();
            self.sweep(&mut residual, |row| rewards[row]);
            add(&mut residual, -1.0, sums);
            residual
        };
        let mut sums = guess.map_or_else(|| vec![0.0; rewards.len()], <[f64]>::to_vec);
        let mut residual = residual_of(&sums);
        while largest(&residual) > TOLERANCE * largest(&sums).max(1.0) {
            let mut leapt = self.leap(&residual, pulse)?;
            add(&mut leapt, 1.0, &sums);
            if largest(&residual_of(&leapt)) < largest(&residual) {
                sums = leapt;
            } else {
                (0..100).for_each(|_| self.sweep(&mut sums, |row| rewards[row]));
            }
            residual = residual_of(&sums);
        }
        Ok(sums)
    }

    /// Returns the correction that would leave a sweep nearly nothing to change, where it now
    /// changes `wanted`. This is van der Vorst's BiCGSTAB.
    fn leap(&self, wanted: &[f64], pulse: Pulse) -> Result<Vec<f64>, Error> {
        let effect = |correction: &[f64]| {
            let mut swept = correction.to_vec();
            self.sweep(&mut swept, |_| 0.0);
            Vec::from_iter(correction.iter().zip(swept).map(|(was, is)| was - is))
        };
        let enough = f64::max(1e-8 * largest(wanted), TOLERANCE / 8.0);
        let mut correction = vec![0.0; wanted.len()];
        let (mut residual, mut direction) = (wanted.to_vec(), wanted.to_vec());
        let mut agreement = dot(wanted, wanted);
        for _ in 0..5_000 {
            pulse()?;
            let along = effect(&direction);
            let stride = agreement / dot(wanted, &along);
            if !stride.is_normal() {
                break;
            }
            add(&mut correction, stride, &direction);
            add(&mut residual, -stride, &along);
            let across = effect(&residual);
            let damping = dot(&across, &residual) / dot(&across, &across);
            if !damping.is_normal() {
                break;
            }
            add(&mut correction, damping, &residual);
            add(&mut residual, -damping, &across);
            if largest(&residual) <= enough {
                break;
            }
            let before = std::mem::replace(&mut agreement, dot(wanted, &residual));
            let kept = agreement / before * stride / damping;
            for ((direction, residual), along) in direction.iter_mut().zip(&residual).zip(along) {
                *direction = residual + kept * (*direction - damping * along);
            }
        }
        Ok(correction)
    }
}

#[inline]
fn add(sums: &mut [f64], times: f64, terms: &[f64]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += times * term;
    }
}

/// Keeps eight sums, since one would wait for each addition in turn.
fn dot(one: &[f64], other: &[f64]) -> f64 {
    let mut sums = [0.0; 8];
    for (one, other) in one.chunks(8).zip(other.chunks(8)) {
        for (sum, (one, other)) in sums.iter_mut().zip(one.iter().zip(other)) {
            *sum += one * other;
        }
    }
    sums.iter().sum()
}

/// Returns the largest size among `numbers`, or NaN if there is one.
fn largest(numbers: &[f64]) -> f64 {
    // Sizes are in the order of their bits.
    let sizes = numbers.iter().map(|number| number.abs().to_bits());
    f64::from_bits(sizes.max().unwrap_or(0))
}
