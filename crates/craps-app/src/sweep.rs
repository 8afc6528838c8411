//! `--sweep`: strategies at every combination of several values, side by side.

use std::str::FromStr;

use tumbledown_craps::{strategy::Strategy, table::Rules};
use tumbledown_notation::check_comma;
use tumbledown_request::{Failure, Host, Request, Result, numbers};

use crate::{
    system::System,
    terms,
    terms::{Assignment, Terms},
};

/// The most strategies in one report, counting each combination.
const MOST_SYSTEMS: usize = 1_000;

/// The flags that can be swept, unless a `param` has the name.
const FLAGS: [&str; 4] = ["bankroll", "stop-win", "stop-loss", "shooters"];

/// Several values for one name.
#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    name: String,
    values: Vec<Assignment>,
}

impl FromStr for Sweep {
    type Err = Failure;

    fn from_str(text: &str) -> Result<Self> {
        let (name, items) = text.split_once('=').ok_or_else(|| {
            Failure::wrong("it must be NAME=A,B,C")
                .with_hint("for example: unit=5,10,25 or unit=10..50:5")
        })?;
        // Commas surely separate if none of them has a space after it.
        let is_tight = !items.contains(", ");
        for (comma, _) in items.match_indices(',') {
            let before = items[..comma].rsplit([',', '.', ':']).next();
            let before = before.unwrap_or_default();
            check_comma(before.trim_start(), &items[comma + 1..], is_tight).map_err(|doubt| {
                Failure::wrong("a comma here always separates two values").with_hint(doubt.help())
            })?;
        }
        let mut values = Vec::new();
        for item in items.split(',') {
            for value in spelt_out(item)? {
                values.push(format!("{name}={value}").parse()?);
            }
            check_count(values.len())?;
        }
        let name = name.trim().to_lowercase();
        Ok(Self { name, values })
    }
}

/// Returns each value of a range such as `10..50:5`, which includes its end, or else `item` alone.
fn spelt_out(item: &str) -> Result<Vec<String>> {
    let Some((first, rest)) = item.split_once("..") else {
        return Ok(vec![item.to_owned()]);
    };
    let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let [first, last, step] = [first, last, step].map(numbers::fraction);
    let (first, last, step) = (first?, last?, step?);
    // Each denominator is a power of ten, so the largest is a multiple of the others.
    let scale = i128::from(first.1.max(last.1).max(step.1));
    let [first, last, step] =
        [first, last, step].map(|(above, below)| i128::from(above) * (scale / i128::from(below)));
    if step <= 0 || last < first {
        return Err(Failure::wrong("a range goes upwards, in steps above zero")
            .with_hint("for example: 10..50:5"));
    }
    let count = (last - first) / step + 1;
    check_count(usize::try_from(count).unwrap_or(usize::MAX))?;
    let decimal = |value: i128| {
        let (sign, places) = (if value < 0 { "-" } else { "" }, scale.ilog10() as usize);
        let whole = value.abs() / scale;
        let part = format!("{:0places$}", value.abs() % scale);
        match part.trim_end_matches('0') {
            "" => format!("{sign}{whole}"),
            // Three decimals could be taken for thousands.
            part if part.len() == 3 && whole > 0 => format!("{sign}{whole}.{part}0"),
            part => format!("{sign}{whole}.{part}"),
        }
    };
    let values = (0..count).map(|index| first + index * step);
    Ok(values.map(decimal).collect())
}

fn check_count(systems: usize) -> Result {
    match systems > MOST_SYSTEMS {
        true => Err(Failure::wrong(
            "that is over the limit of 1,000 strategies, counting each combination",
        )
        .with_hint("sweep fewer values, or take larger steps")),
        false => Ok(()),
    }
}

/// What a sweep changes.
#[derive(Clone, Copy)]
pub(crate) enum Swept {
    /// A parameter, in the strategies that declare it.
    Param,
    /// This flag, for every strategy.
    Flag(&'static str),
}

impl Sweep {
    fn target(&self, strategies: &[Strategy], terms: &Terms) -> Result<Swept> {
        let name = &self.name;
        if terms.set.iter().any(|given| given.name == *name) {
            return Err(
                Failure::wrong(format!("`{name}` is given to both --set and --sweep"))
                    .with_hint("leave one out"),
            );
        }
        let flag = FLAGS.into_iter().find(|it| *it == name.replace('_', "-"));
        match (terms::check_declared(name, strategies), flag) {
            (Ok(()), _) => Ok(Swept::Param),
            (Err(_), Some(flag)) => Ok(Swept::Flag(flag)),
            (Err(undeclared), None) => Err(undeclared),
        }
    }
}

/// Reads the strategies, and returns each once for every combination of the sweeps that touch it.
pub(super) fn systems(
    names: &[String],
    sweeps: &[Sweep],
    terms: &Terms,
    rules: &Rules,
    host: &dyn Host,
) -> Result<Vec<System>> {
    check_count(names.len())?;
    let strategies = terms.strategies(names, rules, host)?;
    let mut targets = Vec::new();
    for (place, sweep) in sweeps.iter().enumerate() {
        let same = |other: &Sweep| other.name.replace('_', "-") == sweep.name.replace('_', "-");
        if sweeps[..place].iter().any(same) {
            return Err(Failure::wrong(format!("`{}` is swept twice", sweep.name))
                .with_hint("give all its values to one --sweep"));
        }
        targets.push(sweep.target(&strategies, terms)?);
    }
    let mut systems = Vec::new();
    for strategy in &strategies {
        let mut combinations = vec![Vec::new()];
        for (sweep, &target) in sweeps.iter().zip(&targets) {
            if matches!(target, Swept::Flag(_)) || strategy.params().any(|name| name == sweep.name)
            {
                check_count(systems.len() + combinations.len() * sweep.values.len())?;
                let extended = combinations.iter().flat_map(|earlier: &Vec<_>| {
                    (sweep.values.iter())
                        .map(move |value| [earlier.clone(), vec![(target, value)]].concat())
                });
                combinations = extended.collect();
            }
        }
        for combination in combinations {
            systems.push(system(strategy, &combination, terms, rules)?);
        }
    }
    check_count(systems.len()).map(|()| systems)
}

/// Returns `strategy` with one value of each of its sweeps.
pub(crate) fn system(
    strategy: &Strategy,
    swept: &[(Swept, &Assignment)],
    terms: &Terms,
    rules: &Rules,
) -> Result<System> {
    let (mut strategy, mut terms) = (strategy.clone(), terms.clone());
    let mut label = strategy.name().to_owned();
    for &(target, assignment) in swept {
        let Assignment { name, typed, value } = assignment;
        label += &format!(" {name}={typed}");
        match target {
            Swept::Param => {
                strategy.set(name, *value).ok();
                terms.set.push(assignment.clone());
            }
            Swept::Flag(flag) => terms.set(flag, typed).map_err(|cause| {
                let what = match flag {
                    "bankroll" => "a bankroll",
                    _ => &format!("a value of --{flag}"),
                };
                Failure::wrong(format!("`{typed}` cannot be {what}: {cause}"))
            })?,
        }
    }
    let mut replay_settings = vec![("strategy", strategy.name().to_owned())];
    replay_settings.extend(terms.settings(&strategy));
    Ok(System {
        label,
        swept: Vec::from_iter(swept.iter().map(|(_, it)| (it.name.clone(), it.value))),
        replay_settings,
        limits: terms.describe_limits(),
        plan: terms.plan(&strategy, rules)?,
    })
}
