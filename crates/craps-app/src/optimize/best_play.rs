//! The best way to reach a goal, and how near simpler ways come.

use tumbledown_craps::optimize::{Optimum, Search};
use tumbledown_request::{Progress, Result};

use super::systems::{self, SystemChance};
use crate::Explain;

/// The answer to `craps optimize`.
#[derive(Debug)]
pub struct BestPlay {
    pub(super) optimum: Optimum,
    pub(super) search: Search,
    pub(super) system: Option<SystemChance>,
}

impl BestPlay {
    /// Finds the best line play, and the best of the built-in systems.
    pub fn find(search: Search, progress: Progress<'_>) -> Result<Self> {
        // Each of the two stages has half of the bar.
        let optimum = search.run(|done, all| progress(done, 2 * all));
        Ok(Self {
            optimum: optimum.map_err(Explain::explain)?,
            system: systems::best(&search, &|done, all| progress(all + done, 2 * all))?,
            search,
        })
    }

    /// Returns the best play as the text of a strategy file.
    pub fn strategy(&self) -> Result<String> {
        self.optimum.to_strategy().map_err(Explain::explain)
    }
}
