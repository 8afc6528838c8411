//! The flags that pick the house rules.

use tumbledown_craps::table::{Money, Rules};
use tumbledown_request::{Failure, Flag, Host, Request, Result};

use crate::{inputs, money};

/// Which table is meant.
#[derive(Clone, Debug, Default)]
pub struct House {
    table: Option<String>,
    minimum: Option<Money>,
    odds: Option<String>,
}

impl Request for House {
    fn flags() -> Vec<Flag<Self>> {
        vec![
            Flag::optional(
                "table",
                "T",
                "The house rules: standard, crapless, bubble, or a TOML file [default: standard]",
                inputs::name,
                |house| &mut house.table,
            ),
            Flag::optional(
                "minimum",
                "D",
                "The table minimum, in place of the table's own",
                money::parse,
                |house| &mut house.minimum,
            ),
            Flag::optional(
                "odds",
                "X",
                "The limit on odds, such as 2x or 3-4-5x, in place of the table's own",
                odds_limit,
                |house| &mut house.odds,
            ),
        ]
    }
}

impl House {
    /// Returns the rules, reading any table file.
    pub fn rules(&self, host: &dyn Host) -> Result<Rules> {
        let named = self.table.as_deref().map(|name| inputs::rules(name, host));
        let mut rules = named.unwrap_or_else(|| Ok(Rules::standard()))?;
        if let Some(minimum) = self.minimum {
            rules = rules.with_minimum(minimum).ok_or_else(|| {
                let maximum = rules.maximum();
                Failure::wrong(format!(
                    "a minimum of {minimum} leaves no stake up to the table's maximum of {maximum}"
                ))
                .with_hint("use a lower --minimum, or a table file with a higher `maximum`")
            })?;
        }
        match &self.odds {
            Some(limit) => with_odds(&rules, limit),
            None => Ok(rules),
        }
    }

    /// Returns the names and values of the flags that were given.
    pub(crate) fn settings(&self) -> Vec<(&'static str, String)> {
        let given = [
            ("table", self.table.clone()),
            ("minimum", self.minimum.map(|least| format!("{least:#}"))),
            ("odds", self.odds.clone()),
        ];
        (given.into_iter())
            .filter_map(|(name, value)| Some((name, value?)))
            .collect()
    }
}

fn odds_limit(typed: &str) -> Result<String> {
    with_odds(&Rules::standard(), typed).map(|_| typed.trim().to_owned())
}

fn with_odds(rules: &Rules, limit: &str) -> Result<Rules> {
    rules.with_odds(limit).ok_or_else(|| {
        Failure::wrong("it is not a limit on odds")
            .with_hint("write one multiple, such as 2x, or three, such as 3-4-5x, up to 1000x")
    })
}
