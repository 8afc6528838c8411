//! `craps analyze`.

use std::{path::PathBuf, str::FromStr};

use clap::{Args, ValueEnum};
use tumbledown_craps::{
    analysis::{self, Analysis, MAX_PLANS, MAX_SESSIONS},
    session::Plan,
    strategy::Strategy,
    table::Rules,
};

use super::terms::{self, Setting, Terms};
use crate::{
    charts,
    console::Console,
    failure::{Failure, Result},
    files::Draft,
    numbers,
    options::{ForceFlag, JsonFlag, SeedFlag, ThreadsFlag},
    progress,
    report::{Comparison, Contender},
    text::shell_word,
};

#[derive(Args, Debug)]
pub(crate) struct Analyze {
    /// Built-in names, or paths of .craps files
    #[arg(required = true, value_name = "STRATEGY")]
    strategies: Vec<String>,
    /// How to find the answer
    #[arg(long, default_value = "auto")]
    method: Method,
    /// How many sessions a simulation plays
    #[arg(long, value_name = "N", default_value = "1,000,000")]
    #[arg(value_parser = numbers::count::<u64>(1..=MAX_SESSIONS))]
    sessions: u64,
    /// Compare values of a `param`, or of `bankroll`, side by side
    #[arg(long, value_name = "NAME=A,B,C")]
    sweep: Option<Sweep>,
    /// Draw the results in an .svg or .png file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Write the chance of each final net in a CSV file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    terms: Terms,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Method {
    /// Exact when that is quick, and otherwise simulated
    Auto,
    /// Count every way that the dice can fall, or refuse
    Exact,
    /// Play sessions
    Simulate,
}

/// Several values for one name.
#[derive(Clone, Debug)]
struct Sweep {
    name: String,
    values: Vec<Setting>,
}

impl FromStr for Sweep {
    type Err = Failure;

    fn from_str(text: &str) -> Result<Self> {
        let (name, values) = text.split_once('=').ok_or_else(|| {
            Failure::wrong("it must be NAME=A,B,C").help("for example: unit=5,10,25")
        })?;
        let thousands =
            |value: &str| value.len() == 3 && value.starts_with('0') && !value.contains('.');
        if values.split(',').skip(1).any(thousands) {
            return Err(Failure::wrong("a comma here always separates two values")
                .help("write 1000 or 1_000"));
        }
        let values = values
            .split(',')
            .map(|value| format!("{name}={value}").parse());
        Ok(Self {
            name: name.trim().to_lowercase(),
            values: values.collect::<Result<_>>()?,
        })
    }
}

impl Analyze {
    pub(super) fn run(self, console: &mut Console) -> Result {
        self.json.apply(console);
        let rules = self.terms.table.rules()?;
        let contenders = self.contenders(&rules)?;
        if self.chart.is_some() && self.chart == self.csv {
            return Err(
                Failure::wrong("--chart and --csv name the same file").help("give each its own")
            );
        }
        let draft = |path: &PathBuf| Draft::new(path, self.force.existing());
        let format = self.chart.as_deref().map(charts::Format::of).transpose()?;
        let mut chart = self.chart.as_ref().map(draft).transpose()?;
        let mut csv = self.csv.as_ref().map(draft).transpose()?;

        self.threads.start()?;
        let seed = self.seed.resolve()?;
        let analysis = Analysis::new(contenders.iter().map(|contender| contender.plan.clone()))
            .sessions(self.sessions)
            .method(match self.method {
                Method::Auto => analysis::Method::Auto,
                Method::Exact => analysis::Method::Exact,
                Method::Simulate => analysis::Method::Simulate,
            });
        let report = progress::with_bar("Analysing", |progress| analysis.run(&seed, progress));
        let report = report.map_err(|error| match error {
            analysis::Error::Strategy(mistake)
                if self.seed.given().is_none() && !matches!(self.method, Method::Exact) =>
            {
                Failure::diagnostic(&format!("{mistake}\n  = note: the seed was {seed}"))
            }
            _ => error.into(),
        })?;
        let limits = self.terms.describe_limits();
        let comparison = Comparison {
            contenders,
            report,
            seed,
            limits,
        };

        if let Some((draft, format)) = chart.as_mut().zip(format) {
            let picture = comparison.chart().render(format)?;
            draft.fill(|out| out.write_all(&picture))?;
        }
        if let Some(draft) = &mut csv {
            draft.fill(|out| comparison.write_csv(out))?;
        }
        chart.into_iter().chain(csv).try_for_each(Draft::publish)?;
        comparison.show(console)?;
        let mut written = self.chart.iter().chain(&self.csv);
        written.try_for_each(|path| console.say(format!("Wrote {}", path.display())))
    }

    /// Returns each strategy once, or once for each value of the sweep.
    fn contenders(&self, rules: &Rules) -> Result<Vec<Contender>> {
        let too_many = |count| match count > MAX_PLANS {
            true => Err(Failure::from(analysis::Error::TooManyPlans(count))),
            false => Ok(()),
        };
        too_many(self.strategies.len())?;
        let strategies = self.terms.strategies(&self.strategies)?;
        let Some(sweep) = &self.sweep else {
            return strategies
                .into_iter()
                .map(|one| self.contender(one, None, rules))
                .collect();
        };
        if self
            .terms
            .set
            .iter()
            .any(|setting| setting.name == sweep.name)
        {
            return Err(Failure::wrong(format!(
                "`{}` is given to both --set and --sweep",
                sweep.name
            ))
            .help("leave one out"));
        }
        let of_bankroll = match terms::check_declared(&sweep.name, &strategies) {
            Err(_) if sweep.name == "bankroll" => true,
            declared => declared.map(|()| false)?,
        };
        let mut contenders = Vec::new();
        for strategy in strategies {
            if of_bankroll || strategy.params().any(|name| name == sweep.name) {
                too_many(contenders.len() + sweep.values.len())?;
                for value in &sweep.values {
                    contenders.push(self.contender(strategy.clone(), Some(value), rules)?);
                }
            } else {
                contenders.push(self.contender(strategy, None, rules)?);
            }
        }
        Ok(contenders)
    }

    fn contender(
        &self,
        mut strategy: Strategy,
        swept: Option<&Setting>,
        rules: &Rules,
    ) -> Result<Contender> {
        let (mut label, mut own_flag) = (strategy.name().to_owned(), String::new());
        let mut bankroll = self.terms.bankroll.money();
        if let Some(Setting { name, typed, value }) = swept {
            label += &format!(" {name}={typed}");
            match strategy.set(name, *value) {
                Ok(()) => own_flag.extend(swept.map(Setting::flag)),
                Err(_) => {
                    let wrong =
                        |cause| Failure::wrong(format!("`{typed}` cannot be a bankroll: {cause}"));
                    bankroll = terms::money(typed).map_err(wrong)?;
                }
            }
        }
        let path = match strategy.name() {
            name if name.starts_with('-') => shell_word(&format!("./{name}")),
            name => shell_word(name),
        };
        Ok(Contender {
            label,
            replay_arguments: format!("{path}{}{own_flag}", self.terms.flags(&strategy, bankroll)),
            plan: Plan::new(&strategy, rules, bankroll, self.terms.limits())?,
        })
    }
}
