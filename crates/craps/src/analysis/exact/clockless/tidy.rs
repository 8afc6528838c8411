//! Renumbering the nodes, so that a sweep goes straight through memory.

use std::mem;

use super::{
    block::{Block, CELLS_A_NODE, WIDTH},
    network::{ArrivalNetwork, NO_NODE},
};
use crate::analysis::exact::budget::WORK_A_BRANCH;

/// A network smaller than this stays in the processor's cache in any order.
const SMALL: usize = 2_000;

impl ArrivalNetwork<'_, '_> {
    /// Renumbers the nodes, and `totals` with them, if many are new. Every cell must be empty.
    pub(super) fn tidy(&mut self, totals: &mut Vec<Block>) {
        if self.nodes.len() < SMALL.max(self.tidied + self.tidied / 4) {
            return;
        }
        self.tidied = self.nodes.len();
        self.chain.spend(WORK_A_BRANCH * self.nodes.len() as u64);
        let mut order = vec![NO_NODE];
        for &place in self.column_places.values() {
            let column = &mut self.columns[place as usize];
            column.order(&self.nodes);
            column.note_change();
            order.extend(&column.members);
        }
        let mut places = vec![NO_NODE; order.len()];
        for (new, &old) in order.iter().enumerate() {
            places[old as usize] = new as u32;
        }
        *totals = order.iter().map(|&old| totals[old as usize]).collect();
        self.nodes = order
            .iter()
            .map(|&old| mem::take(&mut self.nodes[old as usize]))
            .collect();

        let renumber = |node: &mut u32| *node = places[*node as usize];
        self.node_places.values_mut().for_each(renumber);
        self.columns
            .iter_mut()
            .flat_map(|column| &mut column.members)
            .for_each(renumber);
        self.sources
            .iter_mut()
            .map(|source| &mut source.node)
            .for_each(renumber);
        self.nodes
            .iter_mut()
            .flat_map(|node| [&mut node.below, &mut node.above])
            .for_each(renumber);
        let incoming = self.nodes.iter_mut().flat_map(|node| &mut node.incoming);
        let seven_outs = self
            .sources
            .iter_mut()
            .flat_map(|source| &mut source.seven_outs);
        for edge in incoming.chain(seven_outs) {
            // An edge starts less than a block before or after the start of its node.
            let old = (edge.offset + WIDTH as u32) / CELLS_A_NODE as u32;
            let moved = places[old as usize]
                .wrapping_sub(old)
                .wrapping_mul(CELLS_A_NODE as u32);
            edge.offset = edge.offset.wrapping_add(moved);
        }
    }
}
