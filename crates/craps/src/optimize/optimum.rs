//! The answer to a search.

use super::{
    card::Card,
    problem::{GoalGame, Wager},
    rule::RuleOfThumb,
};
use crate::{
    Point,
    table::{Bet, Money, Rules},
};

/// The best play at every amount of cash, and simpler ways to bet that come close.
#[derive(Clone, Debug)]
pub struct Optimum {
    pub(super) problem: GoalGame,
    pub(super) rules: Rules,
    pub(super) goal: Money,
    pub(super) policy: Vec<Wager>,
    /// By chips of cash, from none to the goal.
    pub(super) chances: Vec<f64>,
    pub(super) ceiling: Option<f64>,
    pub(super) mean_rolls: f64,
    pub(super) card: Card,
    pub(super) rule: RuleOfThumb,
}

/// What to bet with one amount of cash.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BestBet {
    /// The cash in hand before the come-out roll.
    pub cash: Money,
    /// The line bet to make.
    pub bet: Bet,
    /// Its stake.
    pub amount: Money,
    /// Each point, lowest first, with the odds to put behind the bet on it.
    pub odds: Vec<(Point, Money)>,
    /// The chance of reaching the goal from here.
    pub p_goal: f64,
}

impl Optimum {
    /// Returns the chance of reaching the goal from the bankroll.
    pub fn p_goal(&self) -> f64 {
        self.chances[self.problem.bankroll]
    }

    /// Returns bankroll over goal, a chance that no strategy of any kind can pass. Returns `None`
    /// if the table has a bet that favours the player, since then some can.
    pub fn ceiling(&self) -> Option<f64> {
        self.ceiling
    }

    /// Returns the average rolls until the player has the goal or is under the minimum.
    pub fn mean_rolls(&self) -> f64 {
        self.mean_rolls
    }

    /// Returns the step in which bets were tried.
    pub fn step(&self) -> Money {
        self.problem.stake(self.problem.step)
    }

    /// Returns the line bets that were tried.
    pub fn bets(&self) -> impl Iterator<Item = Bet> {
        self.problem.lines.iter().map(|line| line.bet)
    }

    /// Returns the play with the bankroll in hand.
    pub fn first_play(&self) -> BestBet {
        self.play(self.problem.bankroll)
    }

    /// Returns the play at each amount of cash, a chip apart, from the minimum to under the goal.
    pub fn plays(&self) -> impl Iterator<Item = BestBet> {
        self.problem.playing().map(|cash| self.play(cash))
    }

    /// Returns a short card that comes close.
    pub fn card(&self) -> &Card {
        &self.card
    }

    /// Returns a simple rule that comes close.
    pub fn rule_of_thumb(&self) -> &RuleOfThumb {
        &self.rule
    }

    fn play(&self, cash: usize) -> BestBet {
        let problem = &self.problem;
        let wager = &self.policy[cash - problem.minimum()];
        let line = &problem.lines[wager.line];
        let mut odds = Vec::new();
        for (group, &stake) in line.groups.iter().zip(&wager.odds) {
            let stake = problem.stake(stake as usize);
            odds.extend(group.points.iter().map(|&point| (point, stake)));
        }
        odds.sort_unstable();
        BestBet {
            cash: problem.cash(cash),
            bet: line.bet,
            amount: problem.stake(wager.flat),
            odds,
            p_goal: self.chances[cash],
        }
    }
}
