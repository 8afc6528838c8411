//! `craps strategies`: the built-in systems.

use std::io::Write;

use serde::Serialize;
use tumbledown_craps::strategy::BuiltIn;
use tumbledown_request::{
    Flag, Host, Lines, Outputs, Progress, Question, Report, Request, Result, Subcommand,
    columns::columns, write_json,
};

use crate::inputs;

pub(crate) const COMMAND: Subcommand = Subcommand::question::<Strategies>(
    "craps strategies",
    "List the built-in betting systems, or print one as a starting point",
)
.with_examples(&["tumbledown craps strategies martingale"]);

/// Asks for the list of built-in strategies, or for one of them.
#[derive(Clone, Debug, Default)]
pub struct Strategies {
    name: Option<String>,
}

impl Request for Strategies {
    fn flags() -> Vec<Flag<Self>> {
        let help = "The strategy to print [default: list them all]";
        let name = Flag::optional("name", "NAME", help, inputs::name, |ask: &mut Self| {
            &mut ask.name
        });
        vec![name.operand()]
    }
}

impl Question for Strategies {
    fn answer(
        self,
        _: &dyn Host,
        _: &mut dyn Outputs,
        _: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let strategies = match &self.name {
            Some(name) => vec![inputs::built_in(name)?.into()],
            None => systems(),
        };
        Ok(Shelf { strategies })
    }
}

/// The list of the built-in strategies, or one of them in full.
#[derive(Debug, Serialize)]
struct Shelf {
    strategies: Vec<BuiltInReport>,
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
