//! An audit, and where its rolls came from.

use tumbledown_craps::audit::Audit;

use crate::dice_log::DiceLog;

/// The answer to `craps audit`.
#[derive(Debug)]
pub struct Fairness {
    pub(super) audit: Audit,
    /// Where the rolls came from, in words.
    pub(super) source: String,
    /// The rolls of a seed have none.
    pub(super) log: Option<DiceLog>,
}
