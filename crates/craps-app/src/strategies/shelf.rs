//! The built-in strategies.

use std::io::Write;

use serde::Serialize;
use tumbledown_craps::strategy::BuiltIn;
use tumbledown_request::{Lines, Report, Result, columns::columns, write_json};

/// The list of the built-in strategies, or one of them in full.
#[derive(Debug, Serialize)]
pub(crate) struct Shelf {
    pub(super) strategies: Vec<BuiltInReport>,
}

/// A built-in strategy, for JSON and for the page.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BuiltInReport {
    name: &'static str,
    description: &'static str,
    text: &'static str,
}

impl From<BuiltIn> for BuiltInReport {
    fn from(strategy: BuiltIn) -> Self {
        Self {
            name: strategy.name(),
            description: strategy.description(),
            text: strategy.text(),
        }
    }
}

/// Lists the built-in strategies.
pub fn systems() -> Vec<BuiltInReport> {
    BuiltIn::all().map(Into::into).collect()
}

impl Report for Shelf {
    fn json(&self, out: &mut dyn Write) -> Result {
        match &self.strategies[..] {
            [one] => write_json(out, one),
            _ => write_json(out, self),
        }
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        if let [one] = &self.strategies[..] {
            return out.say(one.text.trim_end());
        }
        let row = |one: &BuiltInReport| vec![one.name.into(), one.description.into()];
        out.say(columns(&Vec::from_iter(self.strategies.iter().map(row)), &[0, 1]).join("\n"))
    }
}
