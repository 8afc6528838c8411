//! Finding the strategies and tables that a request names.

use tumbledown_craps::{
    MAX_FILE_BYTES,
    strategy::{BuiltIn, Strategy},
    table::Rules,
};
use tumbledown_request::{Failure, Flag, Host, Result, Wanted, spelling::suggestion};

use crate::Explain;

/// Takes a built-in name or the name of a file as it is typed. It is looked up later.
pub(super) fn name(typed: &str) -> Result<String> {
    Ok(typed.to_owned())
}

/// Makes the operand that names one or more strategies.
pub(super) fn strategies_flag<R: 'static>(names: fn(&mut R) -> &mut Vec<String>) -> Flag<R> {
    let help = "Built-in names, or paths of .craps files";
    let store = move |request: &mut R, typed| names(request).push(typed);
    let flag = Flag::value("strategy", "STRATEGY", help, name, store);
    flag.operand().required().repeatable()
}

/// Reads a built-in strategy or a file, for a table with `rules`.
pub(crate) fn strategy(name: &str, rules: &Rules, host: &dyn Host) -> Result<Strategy> {
    match built_in(name) {
        Ok(known) => Strategy::parse_for(known.name(), known.text(), rules),
        Err(unknown) if !is_file(name, host) => return Err(unknown),
        Err(_) => Strategy::parse_for(name, &read(name, "strategy", host)?, rules),
    }
    .map_err(Explain::explain)
}

pub(super) fn built_in(name: &str) -> Result<BuiltIn> {
    BuiltIn::named(name).ok_or_else(|| {
        let otherwise =
            "`tumbledown craps strategies` lists them, and a file's name ends in .craps";
        Failure::wrong(format!("there is no built-in strategy `{name}`")).with_hint(suggestion(
            name,
            BuiltIn::all().map(BuiltIn::name),
            otherwise,
        ))
    })
}

/// Reads a preset or a table file.
pub(super) fn rules(name: &str, host: &dyn Host) -> Result<Rules> {
    match Rules::preset(name) {
        Some(rules) => Ok(rules),
        None if is_file(name, host) => {
            let text = read(name, "table file", host)?;
            Ok(Rules::from_toml(name, &text).map_err(Explain::explain)?)
        }
        None => {
            let presets: Vec<&str> = Rules::presets().collect();
            let otherwise = format!("use {}, or the path of a .toml file", presets.join(", "));
            Err(Failure::wrong(format!("there is no table `{name}`"))
                .with_hint(suggestion(name, presets, &otherwise))
                .about("table"))
        }
    }
}

fn is_file(name: &str, host: &dyn Host) -> bool {
    name.contains(['.', '/', '\\']) || host.has(name.as_ref())
}

fn read(name: &str, what: &str, host: &dyn Host) -> Result<String> {
    host.text(Wanted {
        name: name.as_ref(),
        what,
        most_bytes: MAX_FILE_BYTES as u64,
    })
}
