//! Where the probability has come to rest.

use std::collections::BTreeMap;

use super::{budget::WORK_A_TRANSFER, chain::MarkovChain};
use crate::{
    analysis::{
        automaton::{Automaton, DONE, Id},
        error::Overrun,
        report::{Basis, Distribution, Summary, remark},
        statistics::Histogram,
    },
    session::{Ending, Plan},
    table::Money,
};

#[derive(Default)]
pub(super) struct RestingChances {
    /// Sessions that have ended, by the play-out that they have yet to go through.
    pub(super) ended: BTreeMap<Id, Pile>,
    pub(super) ended_cells: u64,
    pub(super) endings: [f64; Ending::ALL.len()],
    /// The chance of playing on after 0, 1, 2 and more rolls.
    pub(super) playing: Vec<f64>,
    pub(super) rolls: f64,
    /// In dollars.
    pub(super) wagered: f64,
    counters: Vec<f64>,
    pub(super) unresolved: f64,
    /// How many times tails have been trimmed. Each time may take less than the last.
    pub(super) trimmings: f64,
}

impl RestingChances {
    pub(super) fn new(plan: &Plan) -> Self {
        Self {
            counters: vec![0.0; remark::counters(&plan.program)],
            ..Self::default()
        }
    }

    /// Counts the remarks of a turn that an average session takes this many `times`.
    pub(super) fn count_remarks(&mut self, automaton: &Automaton, turn: Id, times: f64) {
        for counter in automaton.counters(turn) {
            self.counters[counter] += times;
        }
    }

    /// Sets `cells`, whose nets run from `first`, aside for the play-out that starts in `state`.
    /// The solver itself is holding `held` cells.
    pub(super) fn retire(
        &mut self,
        chain: &mut MarkovChain,
        held: usize,
        state: Id,
        first: i64,
        cells: &[f64],
    ) -> Result<(), Overrun> {
        let pile = self.ended.entry(state).or_default();
        self.ended_cells += pile.growth(first, cells.len());
        chain.budget.check_cells(self.ended_cells + held as u64)?;
        chain.spend(WORK_A_TRANSFER + cells.len() as u64);
        pile.add(first, cells);
        Ok(())
    }

    /// Returns each final net with its chance, once every play-out is over. `grid` is the cents
    /// from one cell to the next.
    pub(super) fn results(&self, grid: i64) -> impl Iterator<Item = (Money, f64)> + Clone {
        let done = self.ended.get(&DONE).into_iter();
        done.flat_map(|pile| (pile.first..).zip(&pile.cells))
            .filter(|(_, chance)| **chance > 0.0)
            .map(move |(net, chance)| (Money::from_cents(net * grid), *chance))
    }

    pub(super) fn summary(&self, plan: &Plan, grid: i64) -> Summary {
        let points = self.results(grid);
        let average = |of: &dyn Fn(Money) -> f64| {
            points
                .clone()
                .fold(0.0, |sum, (net, chance)| sum + of(net) * chance)
        };
        let chance =
            |which: usize| average(&|net| f64::from(u8::from(plan.judge(net)[which]))).min(1.0);
        let mut histogram = Histogram::default();
        for (net, chance) in points.clone() {
            histogram.add(net.cents(), chance);
        }
        let distribution = Distribution::new(&histogram, 1.0);
        Summary {
            basis: Basis::Exact {
                unresolved: self.unresolved,
            },
            mean_net: average(&Money::to_f64),
            sd_net: distribution.deviation(),
            chances: std::array::from_fn(chance),
            bets: self.wagered > 0.0,
            has_goal: plan.goal().is_some(),
            bankroll_needed: None,
            mean_rolls: self.rolls,
            mean_wagered: self.wagered,
            endings: self.endings.map(|chance| chance.min(1.0)),
            distribution,
            still_playing: Vec::new(),
            remarks: remark::remarks(&plan.program, self.counters.iter().copied()),
        }
    }
}

/// The chances of a run of nets, which grows to hold whatever is added.
#[derive(Debug, Default)]
pub(super) struct Pile {
    pub(super) first: i64,
    pub(super) cells: Vec<f64>,
}

impl Pile {
    /// Returns how many more cells it takes to hold `count` nets from `first` on.
    pub(super) fn growth(&self, first: i64, count: usize) -> u64 {
        if self.cells.is_empty() {
            return count as u64;
        }
        let above = first + count as i64 - self.first - self.cells.len() as i64;
        ((self.first - first).max(0) + above.max(0)) as u64
    }

    pub(super) fn add(&mut self, first: i64, cells: &[f64]) {
        if self.cells.is_empty() {
            self.first = first;
        } else if first < self.first {
            self.cells.splice(..0, (first..self.first).map(|_| 0.0));
            self.first = first;
        }
        let start = (first - self.first) as usize;
        self.cells
            .resize(self.cells.len().max(start + cells.len()), 0.0);
        for (sum, cell) in self.cells[start..].iter_mut().zip(cells) {
            *sum += cell;
        }
    }
}
