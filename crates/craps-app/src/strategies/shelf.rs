//! The built-in strategies.

use std::io::Write;

use serde::Serialize;
use tumbledown_craps::strategy::BuiltIn;
use tumbledown_request::{Lines, Report, Result, columns::columns, write_json};

/// The list of the built-in strategies, or one of them in full.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shelf {
    /// Every name, with a line about it.
    All,
    /// The text of this one.
    One(BuiltIn),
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

#[derive(Serialize)]
#[serde(untagged)]
enum ShelfReport {
    All { strategies: Vec<BuiltInReport> },
    One(BuiltInReport),
}

impl Report for Shelf {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(
            out,
            match *self {
                Self::All => ShelfReport::All {
                    strategies: systems(),
                },
                Self::One(strategy) => ShelfReport::One(strategy.into()),
            },
        )
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        if let Self::One(strategy) = self {
            return out.say(strategy.text().trim_end());
        }
        let row = |one: BuiltIn| vec![one.name().into(), one.description().into()];
        out.say(columns(&Vec::from_iter(BuiltIn::all().map(row)), &[0, 1]).join("\n"))
    }
}
