//! The pieces that a network is made of.

use super::block::{Block, Flow, LaneMask};
use crate::analysis::automaton::Id;

/// One ready state, at the nets of one column.
#[derive(Default)]
pub(super) struct Node {
    pub(super) state: Id,
    /// The place of its column.
    pub(super) column: u32,
    /// The same state's nodes in the columns on either side.
    pub(super) below: u32,
    pub(super) above: u32,
    /// The place of its source. Inflow 0 is always empty.
    pub(super) source: u32,
    /// The lanes whose steps have been made into edges. Probability in the others goes no further.
    pub(super) followed: LaneMask,
    pub(super) incoming: Vec<Flow>,
}

/// Probability that enters a node from outside the sweeps.
pub(super) struct Inflow {
    pub(super) block: Block,
    pub(super) node: u32,
    /// The seven-outs that fill it for the next shooter.
    pub(super) seven_outs: Vec<Flow>,
}
