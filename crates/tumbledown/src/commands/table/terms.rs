//! The flags that set the terms of a session.

use std::str::FromStr;

use clap::Args;
use tumbledown_craps::{
    session::{Limits, MAX_ROLLS},
    strategy::{Number, Strategy},
    table::{Money, Rules},
};

use super::inputs;
use crate::{
    casino::Settings,
    failure::{Failure, Result},
    numbers::{self, counted},
    text::shell_word,
};

pub(super) fn money(typed: &str) -> Result<Money> {
    numbers::cents(1..=numbers::MOST_CENTS)(typed).map(Money::from_cents)
}

/// `--bankroll`.
#[derive(Args, Debug)]
pub(super) struct BankrollFlag {
    /// The dollars that the player starts with [default: 500]
    #[arg(long, value_name = "D", value_parser = money)]
    bankroll: Option<Money>,
}

impl BankrollFlag {
    pub(super) fn money(&self) -> Money {
        self.bankroll.unwrap_or(Settings::BANKROLL)
    }
}

/// `--table`.
#[derive(Args, Debug)]
pub(super) struct TableFlag {
    /// The house rules: standard, crapless, bubble, or a TOML file [default: standard]
    #[arg(long, value_name = "T")]
    table: Option<String>,
}

impl TableFlag {
    pub(super) fn rules(&self) -> Result<Rules> {
        self.table
            .as_deref()
            .map_or_else(|| Ok(Rules::standard()), inputs::rules)
    }
}

/// A value for a parameter, and how it was typed.
#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub(super) name: String,
    pub(super) typed: String,
    pub(super) value: Number,
}

impl FromStr for Setting {
    type Err = Failure;

    fn from_str(text: &str) -> Result<Self> {
        let malformed = || Failure::wrong("it must be NAME=VALUE").help("for example: unit=25");
        let (name, typed) = text.split_once('=').ok_or_else(malformed)?;
        let (numerator, denominator) = numbers::fraction(typed)?;
        let value = Number::new(numerator, denominator).ok_or_else(malformed)?;
        if !(Number::from(-Money::LIMIT)..=Money::LIMIT.into()).contains(&value) {
            return Err(Failure::wrong(format!(
                "it is over the limit of {}",
                Money::LIMIT
            )));
        }
        Ok(Self {
            name: name.trim().to_lowercase(),
            typed: typed.trim().to_owned(),
            value,
        })
    }
}

impl Setting {
    /// Returns the flag that gives this value.
    pub(super) fn flag(&self) -> String {
        format!(
            " --set {}",
            shell_word(&format!("{}={}", self.name, self.typed))
        )
    }
}

/// Checks that one of `strategies` has the parameter `name`.
pub(super) fn check_declared(name: &str, strategies: &[Strategy]) -> Result {
    let params: Vec<&str> = strategies.iter().flat_map(Strategy::params).collect();
    if params.contains(&name) {
        return Ok(());
    }
    let otherwise = match params.is_empty() {
        true => format!("declare it in the file: `param {name} = 10`"),
        false => format!("the parameters are {}", params.join(", ")),
    };
    Err(
        Failure::wrong(format!("no strategy here declares `param {name}`"))
            .help(inputs::suggestion(name, params, &otherwise)),
    )
}

/// The flags that `replay` and `analyze` share.
#[derive(Args, Debug)]
#[command(next_help_heading = "Session")]
pub(super) struct Terms {
    #[command(flatten)]
    pub(super) bankroll: BankrollFlag,
    #[command(flatten)]
    pub(super) table: TableFlag,
    /// Change a `param` of the strategy; can be given more than once
    #[arg(long, value_name = "NAME=VALUE")]
    pub(super) set: Vec<Setting>,
    /// End after this many seven-outs [default: 10, without --rolls or --stop-win]
    #[arg(long, value_name = "N", value_parser = numbers::count::<u64>(1..=u64::MAX))]
    shooters: Option<u64>,
    /// End after this many rolls
    #[arg(long, value_name = "N", value_parser = numbers::count::<u64>(1..=MAX_ROLLS.into()))]
    rolls: Option<u64>,
    /// End when this many dollars ahead
    #[arg(long, value_name = "D", value_parser = money)]
    stop_win: Option<Money>,
    /// End when this many dollars behind
    #[arg(long, value_name = "D", value_parser = money)]
    stop_loss: Option<Money>,
}

impl Terms {
    pub(super) fn limits(&self) -> Limits {
        let limits = Limits::default().shooters(self.shooters).rolls(self.rolls);
        limits.stop_win(self.stop_win).stop_loss(self.stop_loss)
    }

    /// Reads the strategies, and gives each value of `--set` to those that declare its name.
    pub(super) fn strategies(&self, names: &[String]) -> Result<Vec<Strategy>> {
        let strategies = names.iter().map(|name| inputs::strategy(name));
        let mut strategies: Vec<Strategy> = strategies.collect::<Result<_>>()?;
        for setting in &self.set {
            check_declared(&setting.name, &strategies)?;
            for strategy in &mut strategies {
                strategy.set(&setting.name, setting.value).ok();
            }
        }
        Ok(strategies)
    }

    /// Returns when a session on seeded dice ends, as in `10 shooters or $100 ahead`.
    pub(super) fn describe_limits(&self) -> String {
        let limits = [
            self.limits()
                .shooters_in_force()
                .map(|count| counted(count, "shooter")),
            self.rolls.map(|count| counted(count, "roll")),
            self.stop_win.map(|win| format!("{win} ahead")),
            self.stop_loss.map(|loss| format!("{loss} behind")),
        ];
        limits
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" or ")
    }

    /// Returns the flags that give `strategy` these terms and `bankroll`, each after a space.
    pub(super) fn flags(&self, strategy: &Strategy, bankroll: Money) -> String {
        let plain = |money: Money| money.to_f64().to_string();
        let flags = [
            (
                "bankroll",
                (bankroll != Settings::BANKROLL).then(|| plain(bankroll)),
            ),
            ("table", self.table.table.as_deref().map(shell_word)),
            ("shooters", self.shooters.map(|count| count.to_string())),
            ("rolls", self.rolls.map(|count| count.to_string())),
            ("stop-win", self.stop_win.map(plain)),
            ("stop-loss", self.stop_loss.map(plain)),
        ];
        let given = flags
            .into_iter()
            .filter_map(|(flag, value)| Some(format!(" --{flag} {}", value?)));
        let own = self
            .set
            .iter()
            .filter(|setting| strategy.params().any(|name| name == setting.name));
        given.chain(own.map(Setting::flag)).collect()
    }
}
