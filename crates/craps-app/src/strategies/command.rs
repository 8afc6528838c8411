//! `craps strategies`.

use tumbledown_request::{
    Flag, Host, Outputs, Progress, Question, Report, Request, Result, Subcommand,
};

use super::shelf::{Shelf, systems};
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
