//! A betting system, as a report knows it.

use tumbledown_craps::{session::Plan, strategy::Number};

/// A strategy on the terms that it is to be played on: one result of a report.
#[derive(Clone, Debug)]
pub(crate) struct System {
    /// The strategy's name, and its value in any sweep.
    pub(crate) label: String,
    /// Its value in each sweep that touches it.
    pub(crate) swept: Vec<(String, Number)>,
    /// The names and values of the flags that make `craps replay` play the same plan.
    pub(crate) replay_settings: Vec<(&'static str, String)>,
    /// When a session ends, in words.
    pub(crate) limits: String,
    pub(crate) plan: Plan,
}
