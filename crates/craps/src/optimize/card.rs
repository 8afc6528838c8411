//! A way to bet that fits on a card.
//!
//! The best wager changes with nearly every chip, to dodge the table's rounding. A card gives a
//! whole run of cash one round bet, and dynamic programming picks the runs that give up least.

use std::iter;

use super::{
    error::{Error, Pulse},
    problem::{GoalGame, round_up},
    regret::Regret,
};
use crate::table::{Bet, Money};

/// The most rows on a card.
const MOST_ROWS: usize = 12;

/// Rows begin and end at round amounts, which cut the way to the goal into at most this many runs.
const MOST_RUNS: usize = 100;

/// A further row must save this share of what the card gives up.
const WORTH_A_ROW: f64 = 0.02;

/// A few runs of cash, each with one line bet, that come close to the best play.
///
/// Behind each bet go the most odds allowed, but no more steps than reach the goal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Card {
    /// The rows, from the table minimum up to the goal.
    pub rows: Vec<CardRow>,
    /// The exact chance that following the card reaches the goal.
    pub p_goal: f64,
}

/// One row of a [`Card`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CardRow {
    /// The least and the most cash that the row is for.
    pub cash: [Money; 2],
    /// The line bet to make.
    pub bet: Bet,
    /// Its stake.
    pub amount: Money,
}

/// A card for the lower runs: what it gives up, and its choice for each of them.
#[derive(Clone)]
struct PartCard {
    regret: f64,
    choices: Vec<usize>,
}

impl Card {
    pub(super) fn new(regret: &Regret, pulse: Pulse) -> Result<Self, Error> {
        let problem = regret.problem;
        let width = round_up(problem.goal.div_ceil(MOST_RUNS));
        let run_of = |cash: usize| cash / width - problem.minimum() / width;
        let choices = round_choices(problem);

        let mut regrets = vec![vec![0.0; choices.len()]; run_of(problem.goal - 1) + 1];
        let starts = problem.playing().filter(|cash| cash % width == 0);
        for cash in starts.chain([problem.minimum()]) {
            for (sum, &(_, flat)) in regrets[run_of(cash)].iter_mut().zip(&choices) {
                // The estimate of regret flatters a bet so large that it wins more than is needed.
                let needed = (problem.goal - cash).max(problem.minimum());
                if flat > problem.purse(cash).min(needed) {
                    *sum = f64::INFINITY;
                }
            }
        }
        for cash in regret.samples() {
            for (sum, &(line, flat)) in regrets[run_of(cash)].iter_mut().zip(&choices) {
                if sum.is_finite() {
                    *sum += regret.of(line, cash, flat);
                }
            }
        }

        let chosen = choose(&regrets);
        let (mut rows, mut policy) = (Vec::<CardRow>::new(), Vec::new());
        for cash in problem.playing() {
            let (line, flat) = choices[chosen[run_of(cash)]];
            policy.push(problem.bold(line, cash, flat));
            let (bet, amount) = (problem.lines[line].bet, problem.stake(flat));
            match rows.last_mut() {
                Some(row) if (row.bet, row.amount) == (bet, amount) => {
                    row.cash[1] = problem.cash(cash);
                }
                _ => rows.push(CardRow {
                    cash: [problem.cash(cash); 2],
                    bet,
                    amount,
                }),
            }
        }
        let p_goal = regret.p_goal(&policy, pulse)?;
        Ok(Self { rows, p_goal })
    }
}

/// Returns each line with each flat bet: the minimum, the largest, and the round amounts between.
fn round_choices(problem: &GoalGame) -> Vec<(usize, usize)> {
    let tenths = [10, 12, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90];
    let powers = iter::successors(Some(1), |power| Some(power * 10));
    let round = (powers.take_while(|&power| power <= problem.goal))
        .flat_map(|power| tenths.map(|tenths| power * tenths / 10));
    let flats = round
        .chain([problem.goal])
        .map(|most| problem.flat_within(most));
    let mut flats = Vec::from_iter(flats.chain([problem.minimum()]));
    flats.sort_unstable();
    flats.dedup();
    let on_line = |line| flats.iter().map(move |&flat| (line, flat));
    (0..problem.lines.len()).flat_map(on_line).collect()
}

/// Returns a choice for each run, given the regret of each choice there, that seldom changes.
fn choose(regrets: &[Vec<f64>]) -> Vec<usize> {
    let draft = |regret| PartCard {
        regret,
        choices: Vec::new(),
    };
    // By the number of runs covered: the best draft with the rows allowed so far.
    let mut drafts = vec![draft(f64::INFINITY); regrets.len() + 1];
    drafts[0] = draft(0.0);
    let mut kept = draft(f64::INFINITY);
    let mut needed = f64::INFINITY;
    for _ in 0..MOST_ROWS {
        let fewer = drafts.clone();
        for choice in 0..regrets[0].len() {
            // Where the last row starts, and the regret of the whole draft so far.
            let (mut start, mut regret) = (0, 0.0);
            for (run, here) in regrets.iter().enumerate() {
                if fewer[run].regret < regret {
                    (start, regret) = (run, fewer[run].regret);
                }
                regret += here[choice];
                if regret < drafts[run + 1].regret {
                    let mut choices = fewer[start].choices.clone();
                    choices.resize(run + 1, choice);
                    drafts[run + 1] = PartCard { regret, choices };
                }
            }
        }
        let whole = &drafts[regrets.len()];
        if whole.regret < needed {
            (kept, needed) = (whole.clone(), whole.regret);
        }
        needed -= WORTH_A_ROW * needed.abs();
    }
    kept.choices
}
