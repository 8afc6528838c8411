//! Borůvka's algorithm, which finds Kruskal's tree without sorting.
//!
//! No two edges weigh the same, so there is one lightest spanning tree, and the lightest edge of
//! any node is in it. Each round keeps those edges and merges the nodes that they join.

use std::hint::select_unpredictable;

use crate::{Error, memory};

/// A possible passage between two nodes, each of which stands for locations already joined.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Candidate {
    pub(super) weight: u32,
    /// Twice the index of its western or northern location, plus one if it runs south.
    pub(super) passage: u32,
    pub(super) ends: [u32; 2],
}

/// A connected graph that shrinks. Its memory is reused from tile to tile.
#[derive(Default)]
pub(super) struct Graph {
    pub(super) edges: Vec<Candidate>,
    /// The node that each node is about to merge into, or itself.
    pub(super) parents: Vec<u32>,
    ancestors: Vec<u32>,
    numbers: Vec<u32>,
    lightest: Vec<u64>,
}

impl Graph {
    /// Merges nodes, calling `keep` with passages of the tree, until there is one node or only
    /// the first `frozen` are left. Those have edges that are not known here, so they never
    /// choose, though others merge into them. The edges among them remain.
    pub(super) fn shrink(
        &mut self,
        mut nodes: u32,
        frozen: u32,
        mut keep: impl FnMut(u32),
    ) -> Result<(), Error> {
        while nodes > frozen.max(1) {
            memory::refill(&mut self.lightest, u64::MAX, nodes as usize)?;
            let lightest = &mut self.lightest[..];
            for (number, edge) in self.edges.iter().enumerate() {
                let key = u64::from(edge.weight) << 32 | number as u64;
                for end in edge.ends {
                    lightest[end as usize] = key.min(lightest[end as usize]);
                }
            }
            lightest[..frozen as usize].fill(u64::MAX);

            memory::resize(&mut self.parents, 0, nodes as usize)?;
            let (fixed, choosing) = self.parents.split_at_mut(frozen as usize);
            (0..).zip(fixed).for_each(|(node, parent)| *parent = node);
            for (node, parent) in (frozen..).zip(choosing) {
                let key = lightest[node as usize];
                let edge = self.edges[key as u32 as usize];
                let other = edge.ends[0] ^ edge.ends[1] ^ node;
                // Two nodes that choose each other would make a loop, so the first stays put.
                let stays = (lightest[other as usize] == key) & (node < other);
                *parent = select_unpredictable(stays, node, other);
                keep(edge.passage);
            }
            nodes = self.merge()?;
        }
        Ok(())
    }

    /// Merges every node into its parent, numbers those that are left in their old order, and
    /// drops the edges inside one. Returns how many are left.
    pub(super) fn merge(&mut self) -> Result<u32, Error> {
        let nodes = self.parents.len();
        memory::resize(&mut self.ancestors, 0, nodes)?;
        memory::resize(&mut self.numbers, 0, nodes)?;
        let (parents, ancestors, numbers) = (
            &mut self.parents[..],
            &mut self.ancestors[..nodes],
            &mut self.numbers[..nodes],
        );
        // Almost every node is within a few steps of its root. Taking them all, and never reading
        // what the same loop wrote, leaves the processor nothing to guess wrong.
        let mut roots = 0;
        for node in 0..nodes {
            numbers[node] = roots;
            roots += u32::from(parents[node] as usize == node);
            ancestors[node] = parents[parents[parents[node] as usize] as usize];
        }
        let labels = parents;
        for (label, &ancestor) in labels.iter_mut().zip(&*ancestors) {
            let mut root = ancestors[ancestor as usize];
            while ancestors[root as usize] != root {
                root = ancestors[root as usize];
            }
            *label = numbers[root as usize];
        }
        let (edges, mut kept) = (&mut self.edges[..], 0);
        for number in 0..edges.len() {
            let edge = edges[number];
            let ends = edge.ends.map(|end| labels[end as usize]);
            edges[kept] = Candidate { ends, ..edge };
            kept += usize::from(ends[0] != ends[1]);
        }
        self.edges.truncate(kept);
        Ok(roots)
    }
}
