//! `craps odds`.

use tumbledown_request::{
    Flag, Host, Outputs, Progress, Question, Report, Request, Result, Subcommand,
};

use super::prices::PriceList;
use crate::{house::House, loading::Loading};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<Prices>(
    "craps odds",
    "Show what every bet pays, and its exact house edge",
)
.with_examples(&["tumbledown craps odds --table crapless"]);

/// Asks what every bet pays and costs.
#[derive(Clone, Debug, Default)]
pub struct Prices {
    house: House,
    loading: Loading,
    toml: bool,
}

impl Request for Prices {
    fn flags() -> Vec<Flag<Self>> {
        let help = "Print the table as a TOML file instead, as a starting point for house rules";
        let toml = Flag::switch("toml", help, |ask: &mut Self| &mut ask.toml);
        House::flags_within(|ask: &mut Self| &mut ask.house)
            .chain(Loading::flags_within(|ask: &mut Self| &mut ask.loading))
            .chain([toml.conflicting_with(Loading::names())])
            .collect()
    }
}

impl Question for Prices {
    fn answer(
        self,
        host: &dyn Host,
        _: &mut dyn Outputs,
        _: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let mut prices = self.run(host)?;
        prices.is_told_as_toml = self.toml;
        Ok(prices)
    }
}

impl Prices {
    /// Works out the prices.
    pub fn run(&self, host: &dyn Host) -> Result<PriceList> {
        Ok(PriceList::new(
            self.house.rules(host)?,
            &self.loading.dice()?,
        ))
    }
}
