//! Finding the strategies, tables and dice logs that a command names.

use std::path::Path;

use tumbledown_craps::{
    Diagnostic, MAX_FILE_BYTES, Roll, analysis,
    dice_log::{self, Reading},
    session,
    strategy::{BuiltIn, Strategy},
    table::Rules,
};

use crate::{
    failure::{Failure, Result},
    files,
};

/// Reads a built-in strategy or a file.
pub(super) fn strategy(name: &str) -> Result<Strategy> {
    let strategy = match built_in(name) {
        Ok(known) => Strategy::parse(known.name(), known.text()),
        Err(unknown) if !is_file(name) => return Err(unknown),
        Err(_) => Strategy::parse(name, &read(name, "strategy")?),
    };
    Ok(strategy?)
}

pub(super) fn built_in(name: &str) -> Result<BuiltIn> {
    BuiltIn::named(name).ok_or_else(|| {
        let otherwise =
            "`tumbledown craps strategies` lists them, and a file's name ends in .craps";
        Failure::wrong(format!("there is no built-in strategy `{name}`")).help(suggestion(
            name,
            BuiltIn::all().map(BuiltIn::name),
            otherwise,
        ))
    })
}

/// Reads a preset or a table file.
pub(super) fn rules(name: &str) -> Result<Rules> {
    match Rules::preset(name) {
        Some(rules) => Ok(rules),
        None if is_file(name) => Ok(Rules::from_toml(name, &read(name, "table file")?)?),
        None => {
            let presets: Vec<&str> = Rules::presets().collect();
            let otherwise = format!("use {}, or the path of a .toml file", presets.join(", "));
            Err(Failure::wrong(format!("there is no table `{name}`"))
                .help(suggestion(name, presets, &otherwise)))
        }
    }
}

pub(super) fn dice_log(path: &Path, reading: Option<Reading>) -> Result<Vec<Roll>> {
    let text = files::read_text(path, "dice log", 256 * files::MIB)?;
    dice_log::parse(&text, reading).map_err(|error| {
        let failure = Failure::wrong(format!("{}: {error}", path.display()));
        match error.is_ambiguous() {
            true => failure.help("pick one with --dice-as totals or --dice-as pairs"),
            false => failure.help(error.help()),
        }
    })
}

fn is_file(name: &str) -> bool {
    name.contains(['.', '/', '\\']) || Path::new(name).exists()
}

fn read(path: &str, what: &str) -> Result<String> {
    files::read_text(Path::new(path), what, MAX_FILE_BYTES as u64)
}

/// Suggests the one of `known` that `name` is most like or is part of, or else says `otherwise`.
pub(super) fn suggestion<'a>(
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
    otherwise: &str,
) -> String {
    let name = name.to_lowercase();
    let likeness = |known: &str| match known.split('-').any(|part| part == name) {
        true => 1.0,
        false => strsim::normalized_damerau_levenshtein(&name, known),
    };
    let alike = known.into_iter().filter(|known| likeness(known) > 0.6);
    match alike.min_by(|one, other| likeness(other).total_cmp(&likeness(one))) {
        Some(known) => format!("did you mean `{known}`?"),
        None => otherwise.to_owned(),
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::diagnostic(&diagnostic.to_string())
    }
}

impl From<session::Error> for Failure {
    fn from(error: session::Error) -> Self {
        match error {
            session::Error::Strategy(diagnostic) => diagnostic.into(),
            _ => Self::wrong(error),
        }
    }
}

impl From<analysis::Error> for Failure {
    fn from(error: analysis::Error) -> Self {
        use analysis::{Error, Overrun};
        const SET_A_LIMIT: &str =
            "it may never bet, or never win or lose enough to stop; add --shooters or --rolls";
        match error {
            Error::Strategy(diagnostic) => diagnostic.into(),
            Error::OutOfMemory => {
                Self::other(error).help("use fewer --threads, or fewer strategies at once")
            }
            Error::OverBudget {
                overrun: Overrun::Memory,
                ..
            } => Self::other(error).help("use --method simulate"),
            Error::OverBudget { .. } => {
                Self::wrong(error).help("use --method simulate, or shorter sessions")
            }
            Error::Endless { .. } | Error::TooSlow { .. } => Self::wrong(error).help(SET_A_LIMIT),
            _ => Self::wrong(error),
        }
    }
}
