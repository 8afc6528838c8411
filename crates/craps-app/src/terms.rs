//! The flags that set the terms of a session.

use std::str::FromStr;

use tumbledown_craps::{
    session::{Limits, MAX_ROLLS, Plan},
    strategy::{Number, Strategy},
    table::{Money, Rules},
};
use tumbledown_request::{
    Failure, Flag, Host, Request, Result, numbers,
    spelling::suggestion,
    wording::{counted, grouped},
};

use crate::{Explain, house::House, inputs, loading::Loading, money};

/// The rolls in an hour at a busy table.
const USUAL_PACE: u64 = 100;

const MOST_PACE: u64 = 10_000;

/// `--bankroll`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bankroll(Option<Money>);

impl Request for Bankroll {
    fn flags() -> Vec<Flag<Self>> {
        let help = "The dollars that the player starts with [default: 500]";
        vec![Flag::optional(
            "bankroll",
            "D",
            help,
            money::parse,
            |given| &mut given.0,
        )]
    }
}

impl Bankroll {
    /// The bankroll when none is given.
    pub const DEFAULT: Money = Money::dollars(500);

    /// Returns what the player starts with.
    pub fn money(self) -> Money {
        self.0.unwrap_or(Self::DEFAULT)
    }
}

/// A value for a parameter, and how it was typed.
#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    pub(super) name: String,
    pub(super) typed: String,
    pub(super) value: Number,
}

impl FromStr for Assignment {
    type Err = Failure;

    fn from_str(text: &str) -> Result<Self> {
        let malformed =
            || Failure::wrong("it must be NAME=VALUE").with_hint("for example: unit=25");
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

impl Assignment {
    /// Returns the name and value of the flag that gives it.
    fn setting(&self) -> (&'static str, String) {
        ("set", format!("{}={}", self.name, self.typed))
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
            .with_hint(suggestion(name, params, &otherwise))
            .about("sweep")
            .about("set"),
    )
}

/// Reads a length of time, such as `4`, `1.5`, `1:30` or `4h`.
fn hours(typed: &str) -> Result<f64> {
    let typed = typed.trim().trim_end_matches(['h', 'H']);
    let hours = match typed.split_once(':') {
        Some((hours, minutes)) => {
            let hours: u32 = numbers::count(0..=MAX_ROLLS.into())(hours)?;
            let minutes: u32 = numbers::count(0..=59)(minutes)?;
            f64::from(hours) + f64::from(minutes) / 60.0
        }
        None if typed.contains(['$', '%']) => 0.0,
        None => numbers::small(typed).map(|(above, below)| above as f64 / below as f64)?,
    };
    (hours > 0.0).then_some(hours).ok_or_else(|| {
        Failure::wrong("it must be a time above zero").with_hint("for example: 4, 1.5 or 1:30")
    })
}

/// The flags that every request about sessions shares.
#[derive(Clone, Debug, Default)]
pub(crate) struct Terms {
    pub(super) bankroll: Bankroll,
    pub(super) house: House,
    /// A request offers these flags itself, since they conflict with any dice log that it takes.
    pub(super) loading: Loading,
    pub(super) set: Vec<Assignment>,
    shooters: Option<u64>,
    rolls: Option<u64>,
    hours: Option<f64>,
    pace: Option<u64>,
    pub(super) stop_win: Option<Money>,
    stop_loss: Option<Money>,
}

impl Request for Terms {
    fn flags() -> Vec<Flag<Self>> {
        let own: [Flag<Self>; _] = [
            Flag::value(
                "set",
                "NAME=VALUE",
                "Change a `param` of the strategy; can be given more than once",
                str::parse,
                |terms: &mut Self, assignment| terms.set.push(assignment),
            )
            .repeatable(),
            Flag::optional(
                "shooters",
                "N",
                "End after this many seven-outs [default: 10, without --rolls, --hours or --stop-win]",
                numbers::count(1..=u64::MAX),
                |terms| &mut terms.shooters,
            ),
            Flag::optional(
                "rolls",
                "N",
                "End after this many rolls",
                numbers::count(1..=MAX_ROLLS.into()),
                |terms| &mut terms.rolls,
            ),
            Flag::optional(
                "hours",
                "H",
                "End after this many hours of rolls",
                hours,
                |terms: &mut Self| &mut terms.hours,
            )
            .conflicting_with(["rolls"]),
            Flag::optional(
                "pace",
                "N",
                "The rolls in an hour [default: 100]",
                numbers::count(1..=MOST_PACE),
                |terms| &mut terms.pace,
            ),
            Flag::optional(
                "stop-win",
                "D",
                "End when this many dollars ahead",
                money::parse,
                |terms| &mut terms.stop_win,
            ),
            Flag::optional(
                "stop-loss",
                "D",
                "End when this many dollars behind",
                money::parse,
                |terms| &mut terms.stop_loss,
            ),
        ];
        Bankroll::flags_within(|terms: &mut Self| &mut terms.bankroll)
            .chain(House::flags_within(|terms: &mut Self| &mut terms.house))
            .chain(own)
            .map(|flag| flag.under("Session"))
            .collect()
    }
}

impl Terms {
    /// Returns the rolls in an hour.
    pub(super) fn pace(&self) -> f64 {
        self.pace.unwrap_or(USUAL_PACE) as f64
    }

    /// Returns the limit on rolls, however it was given.
    fn rolls(&self) -> Option<u64> {
        let timed = self.hours.map(|hours| (hours * self.pace()).round() as u64);
        self.rolls.or(timed)
    }

    fn limits(&self) -> Limits {
        let limits = Limits::default()
            .shooters(self.shooters)
            .rolls(self.rolls());
        limits.stop_win(self.stop_win).stop_loss(self.stop_loss)
    }

    /// Puts `strategy` at the table with this bankroll, and these limits and dice.
    pub(super) fn plan(&self, strategy: &Strategy, rules: &Rules) -> Result<Plan> {
        if self
            .rolls()
            .is_some_and(|rolls| !(1..=MAX_ROLLS.into()).contains(&rolls))
        {
            let most = grouped(MAX_ROLLS);
            return Err(Failure::wrong(format!(
                "--hours times --pace must come to between 1 and {most} rolls"
            )));
        }
        let plan = Plan::new(strategy, rules, self.bankroll.money(), self.limits())
            .map_err(Explain::explain)?;
        Ok(plan.with_dice(self.loading.dice()?))
    }

    /// Reads the strategies, and gives each value of `--set` to those that declare its name.
    pub(super) fn strategies(
        &self,
        names: &[String],
        rules: &Rules,
        host: &dyn Host,
    ) -> Result<Vec<Strategy>> {
        let strategies = names.iter().map(|name| inputs::strategy(name, rules, host));
        let mut strategies: Vec<Strategy> = strategies.collect::<Result<_>>()?;
        for assignment in &self.set {
            check_declared(&assignment.name, &strategies)?;
            for strategy in &mut strategies {
                strategy.set(&assignment.name, assignment.value).ok();
            }
        }
        Ok(strategies)
    }

    /// Returns when a session on seeded dice ends, as in `10 shooters or $100 ahead`.
    pub(super) fn describe_limits(&self) -> String {
        self.describe(self.limits().shooters_in_force())
    }

    /// Returns when a session on a log ends, which is nothing if no limit was given.
    pub(super) fn describe_given_limits(&self) -> String {
        self.describe(self.shooters)
    }

    fn describe(&self, shooters: Option<u64>) -> String {
        let rolls = self.rolls().map(|count| counted(count, "roll"));
        let limits = [
            shooters.map(|count| counted(count, "shooter")),
            rolls.map(|rolls| match self.hours {
                Some(hours) => format!(
                    "{} ({rolls})",
                    counted((hours * 100.0).round() / 100.0, "hour")
                ),
                None => rolls,
            }),
            self.stop_win.map(|win| format!("{win} ahead")),
            self.stop_loss.map(|loss| format!("{loss} behind")),
        ];
        Vec::from_iter(limits.into_iter().flatten()).join(" or ")
    }

    /// Returns the names and values of the flags that give `strategy` these terms.
    pub(super) fn settings(&self, strategy: &Strategy) -> Vec<(&'static str, String)> {
        let bankroll = self.bankroll.money();
        let bankroll =
            (bankroll != Bankroll::DEFAULT).then(|| ("bankroll", money::shortest(bankroll)));
        let limits = [
            ("shooters", self.shooters.map(|count| count.to_string())),
            ("rolls", self.rolls().map(|count| count.to_string())),
            ("stop-win", self.stop_win.map(money::shortest)),
            ("stop-loss", self.stop_loss.map(money::shortest)),
        ];
        let own =
            (self.set.iter()).filter(|given| strategy.params().any(|name| name == given.name));
        (bankroll.into_iter())
            .chain(self.house.settings())
            .chain(self.loading.settings())
            .chain(
                limits
                    .into_iter()
                    .filter_map(|(name, value)| Some((name, value?))),
            )
            .chain(own.map(Assignment::setting))
            .collect()
    }
}
