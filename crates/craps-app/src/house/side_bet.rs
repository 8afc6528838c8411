//! A side bet in an editor, and what it costs as it stands.

use serde::{Deserialize, Serialize};
use tumbledown_craps::{SideBetRule, table::Rules};
use tumbledown_request::{Failure, Result};

use crate::wording;

/// A side bet as it has been typed.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SideBetForm {
    name: String,
    taken: String,
    rule: String,
}

/// What a side bet costs, in words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SideBetPrice {
    edge: String,
    /// The same as a fraction.
    fraction: String,
    /// Each way that it can end, and its chance.
    outcomes: Vec<(String, String)>,
}

impl From<SideBetRule> for SideBetForm {
    fn from(SideBetRule { name, taken, rule }: SideBetRule) -> Self {
        Self { name, taken, rule }
    }
}

impl SideBetForm {
    pub(super) fn to_toml(&self) -> String {
        let Self { name, taken, rule } = self.clone();
        // A rule of several lines is written as it was typed, from the line below its key.
        let rule = format!("{}\n", rule.trim_end());
        SideBetRule { name, taken, rule }.to_toml()
    }

    /// Works out its price, at a table that is `crapless` or not.
    pub fn price(&self, crapless: bool) -> Result<SideBetPrice> {
        const LINES_ABOVE_THE_RULE: usize = 4;
        let file = format!("crapless = {crapless}\n{}", self.to_toml());
        let rules = Rules::from_toml("the form", &file).map_err(|mistake| {
            let failure =
                Failure::wrong(match mistake.line().saturating_sub(LINES_ABOVE_THE_RULE) {
                    0 => mistake.message().to_owned(),
                    line => format!("line {line}: {}", mistake.message()),
                });
            mistake.help().into_iter().fold(failure, Failure::with_hint)
        })?;
        let odds = rules.bets().last().and_then(|bet| rules.odds(bet));
        let odds = odds.ok_or_else(|| Failure::wrong("there is no such bet"))?;
        Ok(SideBetPrice {
            edge: wording::percent(odds.edge(), 3),
            fraction: odds.edge().to_string(),
            outcomes: wording::outcomes(&odds),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_is_priced_as_typed_and_its_mistake_has_its_own_line() {
        let price = |rule: &str| {
            let (name, taken, rule) = ("mine".into(), "always".into(), rule.into());
            SideBetForm { name, taken, rule }.price(false)
        };
        assert_eq!(price("if roll == 7: pay 4\nlose").unwrap().fraction, "1/6");
        let mistake = price("# \"7\"\nif roll == 7: pay cash\nlose").unwrap_err();
        assert!(mistake.message().starts_with("line 2: "), "{mistake}");
    }
}
