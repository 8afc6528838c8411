//! The moves of one plain pass, noted as they are found and then grouped by the row that they make.

use std::ops::Range;

use super::{
    field::RowKey,
    gather::{CellRun, Gatherer},
};
use crate::analysis::error::Overrun;

#[derive(Debug, Default)]
pub(super) struct Transfers {
    /// Each with the one to the same row that was noted before it.
    runs: Vec<(CellRun, Option<u32>)>,
    /// Each row of the next field, and its latest run.
    targets: Vec<(RowKey, u32)>,
    /// By state, for an even and an odd number of seven-outs: where its latest target may be. Rows
    /// come in order and a roll adds at most one seven-out, so no other target is still wanted.
    index: Vec<[u32; 2]>,
}

impl Transfers {
    #[inline]
    pub(super) fn add(&mut self, key: RowKey, first: i64, cells: Range<usize>, weight: f64) {
        let (shooters, state, latest) = (key.0 as usize, key.1 as usize, self.runs.len() as u32);
        if self.index.len() <= state {
            self.index.resize(state + 1, [0; 2]);
        }
        let index = &mut self.index[state][shooters % 2];
        let earlier = match self.targets.get_mut(*index as usize) {
            Some((known, earlier)) if *known == key => Some(std::mem::replace(earlier, latest)),
            _ => {
                *index = self.targets.len() as u32;
                self.targets.push((key, latest));
                None
            }
        };
        self.runs
            .push((CellRun::new(first, cells, weight), earlier));
    }

    pub(super) fn len(&self) -> usize {
        self.runs.len()
    }

    pub(super) fn rows(&self) -> usize {
        self.targets.len()
    }

    /// Makes the next field, and starts afresh. Returns the chance that was dropped.
    pub(super) fn apply(&mut self, gatherer: &mut Gatherer) -> Result<f64, Overrun> {
        self.targets.sort_unstable();
        let (mut runs, mut dropped) = (Vec::new(), 0.0);
        for (key, latest) in self.targets.drain(..) {
            let mut link = Some(latest);
            runs.clear();
            while let Some((run, earlier)) = link.map(|place| self.runs[place as usize]) {
                runs.push(run);
                link = earlier;
            }
            dropped += gatherer.row(key, &runs)?;
        }
        self.runs.clear();
        Ok(dropped)
    }
}
