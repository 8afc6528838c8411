//! How much the exact solver may do. It counts work, and never looks at a clock.

use crate::analysis::{automaton::Automaton, error::Overrun};

/// What each kind of effort counts as. The unit is adding one probability to another.
pub(super) const WORK_A_TRANSFER: u64 = 200;
pub(super) const WORK_A_ROUTE: u64 = 60;
pub(super) const WORK_A_TURN: u64 = 500;
pub(super) const WORK_A_STEP: u64 = 80;
pub(super) const WORK_A_NODE: u64 = 20;
pub(super) const WORK_AN_EDGE: u64 = 6;
pub(super) const WORK_A_BRANCH: u64 = 400;

#[derive(Clone, Copy, Debug)]
pub(crate) struct WorkBudget {
    state_bytes: usize,
    cells: u64,
    pub(super) stepwise_work: u64,
    pub(super) clockless_work: u64,
    /// Whether a plan that is too wide for one solver is given to the other.
    pub(super) tries_both: bool,
}

impl WorkBudget {
    /// What is worth spending when a simulation would do instead.
    pub(crate) const QUICK: Self = Self {
        state_bytes: 64 << 20,
        cells: 24_000_000,
        stepwise_work: 6_000_000_000,
        clockless_work: 2_200_000_000,
        tries_both: false,
    };

    /// What is spent when only an exact answer will do.
    pub(crate) const FULL: Self = Self {
        state_bytes: 320 << 20,
        cells: 60_000_000,
        stepwise_work: 300_000_000_000,
        clockless_work: 300_000_000_000,
        tries_both: true,
    };

    /// Returns this budget within `bytes` of memory, and with `share` of its work.
    pub(crate) fn limited(self, bytes: usize, share: f64) -> Self {
        // A third is for states. The rest is for cells, in buffers that may be half empty.
        Self {
            state_bytes: self.state_bytes.min(bytes / 3),
            cells: self.cells.min(bytes as u64 / 24),
            stepwise_work: (self.stepwise_work as f64 * share) as u64,
            clockless_work: (self.clockless_work as f64 * share) as u64,
            ..self
        }
    }

    pub(super) fn check_states(
        &self,
        automaton: &Automaton,
        transfers: usize,
    ) -> Result<(), Overrun> {
        if automaton.out_of_memory {
            return Err(Overrun::Memory);
        }
        let bytes = automaton.bytes() + 48 * transfers;
        (bytes <= self.state_bytes)
            .then_some(())
            .ok_or(Overrun::States)
    }

    /// Returns whether a survey may learn more, and still leave the solver most of the memory.
    pub(super) fn has_room_to_survey(&self, automaton: &Automaton) -> bool {
        !automaton.out_of_memory && automaton.bytes() < self.state_bytes / 4
    }

    /// Returns how many cells may be kept beside those that are `held`.
    pub(super) fn cells_beside(&self, held: u64) -> usize {
        self.cells.saturating_sub(held) as usize
    }

    pub(super) fn check_cells(&self, cells: u64) -> Result<(), Overrun> {
        (cells <= self.cells).then_some(()).ok_or(Overrun::Amounts)
    }
}

/// Work is granted as the answer nears, from 0 to 1, so that a hopeless run ends early.
pub(super) fn is_granted(work: u64, most: u64, nearness: f64) -> bool {
    work as f64 <= most as f64 * (0.1 + 0.9 * nearness.sqrt())
}
