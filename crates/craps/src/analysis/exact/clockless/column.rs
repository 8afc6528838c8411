//! All the nodes at the same sixteen nets, packed in the order in which they are worked out.

use std::mem;

use fearless_simd::{f64x4, prelude::*};
use rustc_hash::FxHashSet;

use super::{
    block::{self, ALL_LANES, CELLS_A_NODE, EMPTY, Flow, LaneMask, WIDTH},
    node::{Inflow, Node},
};
use crate::analysis::exact::budget::{WORK_A_NODE, WORK_AN_EDGE};

/// What a sweep needs to know about a node.
struct PackedNode {
    node: u32,
    below: u32,
    source: u32,
    edges: u32,
    followed: LaneMask,
}

#[derive(Default)]
pub(super) struct Column {
    /// Its first net is this many blocks above zero.
    pub(super) number: i64,
    pub(super) members: Vec<u32>,
    /// The places of the columns that its edges lead to.
    pub(super) targets: Vec<u32>,
    /// Whether a column that leads here has changed enough to work this one out again.
    pub(super) is_due: bool,
    /// How much it has changed since its targets were last made due.
    pub(super) untold: f64,
    entries: Vec<PackedNode>,
    edges: Vec<Flow>,
    is_packed: bool,
    changes_since_ordering: usize,
}

impl Column {
    pub(super) fn new(number: i64) -> Self {
        Self {
            number,
            ..Self::default()
        }
    }

    pub(super) fn admit(&mut self, node: u32) {
        self.members.push(node);
        self.note_change();
    }

    /// Notes that a member or its edges are no longer as they were packed.
    pub(super) fn note_change(&mut self) {
        self.is_packed = false;
        self.changes_since_ordering += 1;
    }

    pub(super) fn lead_to(&mut self, target: u32) {
        if let Err(place) = self.targets.binary_search(&target) {
            self.targets.insert(place, target);
        }
    }

    /// Returns what one update counts as.
    pub(super) fn work(&self) -> u64 {
        WORK_A_NODE * (2 + self.entries.len() as u64) + WORK_AN_EDGE * self.edges.len() as u64
    }

    /// Gets the column ready for an update, and returns the work that took.
    pub(super) fn pack(&mut self, nodes: &[Node]) -> u64 {
        if mem::replace(&mut self.is_packed, true) {
            return 0;
        }
        let reordering = 4 * self.changes_since_ordering > self.edges.len();
        if reordering {
            self.order(nodes);
        }
        self.entries.clear();
        self.edges.clear();
        for &place in &self.members {
            let Node {
                below,
                source,
                followed,
                ref incoming,
                ..
            } = nodes[place as usize];
            self.edges.extend(incoming);
            self.entries.push(PackedNode {
                node: place,
                below,
                source,
                edges: incoming.len() as u32,
                followed,
            });
        }
        self.work() * if reordering { 5 } else { 1 }
    }

    /// Puts each node after those that lead to it with no gain, as far as cycles allow. One update
    /// then carries probability through a whole run of such rolls.
    pub(super) fn order(&mut self, nodes: &[Node]) {
        self.changes_since_ordering = 0;
        let mut roots = mem::take(&mut self.members);
        roots.sort_unstable_by_key(|&node| nodes[node as usize].state);
        let mut waiting: FxHashSet<u32> = roots.iter().copied().collect();
        let mut path = Vec::new();
        for root in roots {
            if waiting.remove(&root) {
                path.push((root, nodes[root as usize].incoming.iter()));
            }
            while let Some((node, edges)) = path.last_mut() {
                let unshifted =
                    edges.filter(|edge| edge.offset.is_multiple_of(CELLS_A_NODE as u32));
                let mut earlier = unshifted.map(|edge| edge.offset / CELLS_A_NODE as u32);
                match earlier.find(|earlier| waiting.remove(earlier)) {
                    Some(earlier) => path.push((earlier, nodes[earlier as usize].incoming.iter())),
                    None => {
                        self.members.push(*node);
                        path.pop();
                    }
                }
            }
        }
    }

    /// Works out every member's arrivals afresh, and returns how much they changed.
    ///
    /// It writes to `stranded` how much each member holds in lanes that are not followed.
    #[inline(always)]
    pub(super) fn update<S: Simd>(
        &self,
        simd: S,
        cells: &mut [f64],
        sources: Option<&[Inflow]>,
        stranded: &mut [f64],
    ) -> f64 {
        let (mut edges, mut change) = (&self.edges[..], f64x4::splat(simd, 0.0));
        for (entry, stranded) in self.entries.iter().zip(stranded) {
            let (own, rest) = edges.split_at(entry.edges as usize);
            edges = rest;
            let source = match sources {
                Some(sources) if entry.source != 0 => &sources[entry.source as usize].block,
                _ => &EMPTY,
            };
            let sum = block::gather_in(simd, block::quarters(simd, source), own, cells);
            let start = entry.node as usize * CELLS_A_NODE;
            let old = block::quarters(simd, block::at(cells, start));
            change += ((sum[0] - old[0]).abs() + (sum[1] - old[1]).abs())
                + ((sum[2] - old[2]).abs() + (sum[3] - old[3]).abs());
            for start in [start, entry.below as usize * CELLS_A_NODE + WIDTH] {
                let (kept, _) = cells[start..start + WIDTH].as_chunks_mut::<4>();
                for quarter in 0..4 {
                    sum[quarter].store_array(&mut kept[quarter]);
                }
            }
            *stranded = 0.0;
            if entry.followed != ALL_LANES {
                let [a, b, c, d] = block::only_in(simd, sum, !entry.followed);
                let [a, b, c, d] = ((a + b) + (c + d)).to_array();
                *stranded = (a + b) + (c + d);
            }
        }
        change.to_array().iter().sum()
    }
}
