//! A way to bet that fits in a sentence.

use super::{
    error::{Error, Pulse},
    problem::{GoalGame, Wager},
    regret::Regret,
};
use crate::table::Bet;

/// The divisors that a player can manage at the table.
const DIVISORS: [usize; 24] = [
    1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 15, 20, 25, 30, 40, 50, 80, 100, 150, 200, 300, 500, 1_000,
];

/// A simple rule that comes close to the best play.
///
/// The line bet is the smaller of two shares: one of the cash, or of the limit on risk if that is
/// less, and one of what the goal still needs. It is rounded down to the step, and kept within the
/// table's limits. Behind it go the most odds allowed, but no more steps than reach the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RuleOfThumb {
    /// The line bet, which is always the same.
    pub bet: Bet,
    /// What the cash, or the limit on risk, is divided by.
    pub cash_divisor: usize,
    /// What the distance to the goal is divided by.
    pub need_divisor: usize,
    /// The exact chance that the rule reaches the goal.
    pub p_goal: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Shares {
    line: usize,
    of_cash: usize,
    of_need: usize,
}

impl Shares {
    /// Suits the usual odds of about five times.
    fn usual(line: usize) -> Self {
        Self {
            line,
            of_cash: 6,
            of_need: 6,
        }
    }

    fn flat(self, problem: &GoalGame, cash: usize) -> usize {
        let (purse, need) = (problem.purse(cash), problem.goal - cash);
        problem.flat_within((purse / self.of_cash).min(need / self.of_need))
    }

    fn policy(self, problem: &GoalGame) -> Vec<Wager> {
        let wager = |cash| problem.bold(self.line, cash, self.flat(problem, cash));
        problem.playing().map(wager).collect()
    }

    /// Returns the better shares that come of choosing each in turn.
    fn tuned(mut self, regret: &Regret) -> Self {
        let best = |choices: [Self; DIVISORS.len()]| {
            let judged = choices.map(|shares| {
                let at = |cash| regret.of(shares.line, cash, shares.flat(regret.problem, cash));
                (shares, regret.samples().map(at).sum::<f64>())
            });
            let better = |best: (Self, f64), next: (Self, f64)| match next.1 < best.1 {
                true => next,
                false => best,
            };
            judged.into_iter().fold(judged[0], better).0
        };
        self = best(DIVISORS.map(|of_cash| Self { of_cash, ..self }));
        self = best(DIVISORS.map(|of_need| Self { of_need, ..self }));
        best(DIVISORS.map(|of_cash| Self { of_cash, ..self }))
    }
}

impl RuleOfThumb {
    /// Returns a policy for the search to start from.
    pub(super) fn first_guess(problem: &GoalGame) -> Vec<Wager> {
        Shares::usual(problem.lines.len() - 1).policy(problem)
    }

    pub(super) fn new(regret: &Regret, pulse: Pulse) -> Result<Self, Error> {
        let problem = regret.problem;
        let on_line = |line: usize| {
            let shares = Shares::usual(line).tuned(regret);
            Ok(Self {
                bet: problem.lines[line].bet,
                cash_divisor: shares.of_cash,
                need_divisor: shares.of_need,
                p_goal: regret.p_goal(&shares.policy(problem), pulse)?,
            })
        };
        (1..problem.lines.len()).try_fold(on_line(0)?, |best: Self, line| {
            let other = on_line(line)?;
            let is_better = other.p_goal > best.p_goal;
            Ok(if is_better { other } else { best })
        })
    }
}
