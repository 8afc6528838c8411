//! Working out the arrivals again and again, until they have next to nothing left to gain.
//!
//! A sweep takes the columns in the direction in which most rolls move the net. For a player who
//! backs the shooter, one sweep then carries probability through any run of wins.

use std::{collections::VecDeque, ops::Bound};

use fearless_simd::{Level, dispatch};

use super::{
    block::{self, EMPTY},
    network::ArrivalNetwork,
};
use crate::analysis::exact::{
    budget::{WORK_A_NODE, WORK_AN_EDGE},
    chain::Halt,
};

/// What a sweep did.
#[derive(Clone, Copy, Default)]
pub(super) struct SweepResult {
    /// How much the arrivals changed.
    pub(super) change: f64,
    /// Whether any node was followed further.
    pub(super) grew: bool,
}

impl ArrivalNetwork<'_, '_> {
    /// Sweeps until at most `allowance` is still on its way, and as much again is stranded. Returns
    /// the two together. `nearness` turns the share of this that is done into a share of the whole.
    pub(super) fn settle(
        &mut self,
        allowance: f64,
        nearness: impl Fn(f64) -> f64,
    ) -> Result<f64, Halt> {
        self.expect_to_strand(allowance);
        loop {
            while self.columns.iter().any(|column| column.is_due) {
                let sweep = self.sweep(allowance / (self.columns.len() + 1) as f64)?;
                let part = (sweep.change.ln() / allowance.ln()).clamp(0.0, 1.0);
                self.chain.approach(nearness(part));
            }
            let untold: f64 = self.columns.iter().map(|column| column.untold).sum();
            match self.stranded_within(allowance) {
                Some(stranded) if untold <= allowance => return Ok(untold + stranded),
                _ => self.make_all_due(),
            }
        }
    }

    /// Follows nodes far enough that they will probably strand no more than `allowance`.
    pub(super) fn expect_to_strand(&mut self, allowance: f64) {
        self.worth_following = self.worth_following.min(allowance / 512.0);
    }

    /// Returns the probability that is stranded, if that is within `allowance`. If not, later sweeps
    /// follow fainter nodes.
    pub(super) fn stranded_within(&mut self, allowance: f64) -> Option<f64> {
        self.chain.spend(WORK_A_NODE * self.nodes.len() as u64);
        let nodes = 1..self.nodes.len() as u32;
        let stranded: f64 = nodes.map(|node| block::total(&self.stranded(node))).sum();
        if stranded > allowance {
            self.worth_following *= allowance / stranded / 4.0;
        }
        (stranded <= allowance).then_some(stranded)
    }

    pub(super) fn make_all_due(&mut self) {
        for column in &mut self.columns {
            (column.is_due, column.untold) = (true, 0.0);
        }
    }

    /// Updates each column that is due. One that has changed by over `worth_telling` makes its
    /// targets due.
    pub(super) fn sweep(&mut self, worth_telling: f64) -> Result<SweepResult, Halt> {
        let (upwards, mut past, mut sweep) =
            (self.drift >= 0.0, Bound::Unbounded, SweepResult::default());
        loop {
            let is_due = |(_, place): &(&i64, &u32)| self.columns[**place as usize].is_due;
            let next = match upwards {
                true => self
                    .column_places
                    .range((past, Bound::Unbounded))
                    .find(is_due),
                false => self
                    .column_places
                    .range((Bound::Unbounded, past))
                    .rfind(is_due),
            };
            let Some((&number, &place)) = next else {
                self.chain.spend(WORK_AN_EDGE * self.columns.len() as u64);
                self.chain.check_work()?;
                return Ok(sweep);
            };
            past = Bound::Excluded(number);
            let change = self.update(place as usize, &mut sweep.grew)?;
            sweep.change += change;
            let column = &mut self.columns[place as usize];
            column.untold += change;
            if column.untold > worth_telling {
                column.untold = 0.0;
                for index in 0..column.targets.len() {
                    let target = self.columns[place as usize].targets[index];
                    self.columns[target as usize].is_due = true;
                }
            }
        }
    }

    /// Updates one column, follows its nodes that have become worth it, and returns the change.
    fn update(&mut self, place: usize, grew: &mut bool) -> Result<f64, Halt> {
        let column = &mut self.columns[place];
        column.is_due = false;
        self.chain.spend(column.pack(&self.nodes) + column.work());
        self.stranded_by_member
            .resize(self.stranded_by_member.len().max(column.members.len()), 0.0);
        let (cells, sources, stranded) = (
            &mut self.cells[..],
            Some(&self.sources[..]),
            &mut self.stranded_by_member[..],
        );
        let mut change =
            dispatch!(Level::new(), simd => column.update(simd, cells, sources, stranded));
        let worth = self.worth_following;
        let members = column.members.iter().zip(&self.stranded_by_member);
        let mut waiting: VecDeque<u32> = members
            .filter(|(_, stranded)| **stranded > worth)
            .map(|(node, _)| *node)
            .collect();

        // A new node is worked out at once, or each sweep would go only one roll deeper.
        let mut reached = Vec::new();
        while let Some(place) = waiting.pop_front() {
            let node = &self.nodes[place as usize];
            let source = self.sources[node.source as usize].block;
            let (old, new) = (
                self.block(place),
                block::gather(source, &node.incoming, &self.cells),
            );
            change += old
                .iter()
                .zip(&new)
                .map(|(old, new)| (new - old).abs())
                .sum::<f64>();
            self.chain
                .spend(4 * (WORK_A_NODE + WORK_AN_EDGE * node.incoming.len() as u64));
            self.set_block(place, &new);
            if block::total(&self.stranded(place)) > worth {
                self.follow(place, &mut reached)?;
                waiting.extend(reached.drain(..));
                *grew = true;
                if place.is_multiple_of(256) {
                    self.chain.check_work()?;
                }
            }
        }
        Ok(change)
    }

    /// Starts the next shooter with what the seven-outs left, and returns the chance of that.
    pub(super) fn pass_the_dice(&mut self) -> f64 {
        for column in &mut self.columns {
            (column.is_due, column.untold) = (false, 0.0);
        }
        let mut playing = 0.0;
        for source in &mut self.sources[1..] {
            source.block = block::gather(EMPTY, &source.seven_outs, &self.cells);
            self.chain
                .spend(4 * WORK_AN_EDGE * source.seven_outs.len() as u64);
            let chance = block::total(&source.block);
            self.columns[self.nodes[source.node as usize].column as usize].is_due |= chance > 0.0;
            playing += chance;
        }
        self.cells.fill(0.0);
        self.chain.spend(2 * WORK_A_NODE * self.nodes.len() as u64);
        playing
    }
}
