//! Making and solving dungeons.

use anyhow::Result;

use super::harness::{Bench, Peer};

pub(super) const PEERS: &[Peer] = &[];

pub(super) fn run(_bench: &mut Bench) -> Result<()> {
    Ok(())
}
