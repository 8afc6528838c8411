//! A command's own flags, on the command line.

use std::ffi::OsString;

use clap::{
    Arg, ArgAction, ArgMatches, ValueHint,
    builder::{OsStringValueParser, PossibleValue, PossibleValuesParser},
    parser::ValueSource,
};
use tumbledown_request::{Choice, FlagSpec, FlagValue};

/// Returns the flag as clap knows it. Its value is read later, as in every front end.
pub(crate) fn argument(spec: FlagSpec) -> Arg {
    let argument = Arg::new(spec.name)
        .long((!spec.is_operand).then_some(spec.name))
        .short(spec.letter)
        .help(spec.help)
        .help_heading(spec.heading)
        .required(spec.is_required)
        .conflicts_with_all(spec.conflicts);
    let mut argument = spec.requires.into_iter().fold(argument, Arg::requires);
    if spec.value == FlagValue::Nothing {
        return argument.action(ArgAction::SetTrue);
    }
    // `--games -5` reaches the flag's own parser, which explains it better than "unknown flag".
    argument = argument
        .value_name(spec.placeholder)
        .allow_negative_numbers(true);
    if spec.is_repeatable {
        argument = argument.action(ArgAction::Append);
    }
    if spec.value != FlagValue::Text {
        argument = argument.value_hint(ValueHint::AnyPath);
    }
    if let Some(implied) = spec.implied {
        argument = argument.num_args(0..=1).default_missing_value(implied);
    }
    if spec.choices.is_empty() {
        return argument.value_parser(OsStringValueParser::new());
    }
    let possible =
        |Choice { name, help }| PossibleValue::new(name).help((!help.is_empty()).then_some(help));
    let choices = PossibleValuesParser::new(spec.choices.into_iter().map(possible));
    argument.ignore_case(true).value_parser(choices)
}

/// Returns the names and values of those of `specs` that were typed.
pub(crate) fn given(specs: &[FlagSpec], matches: &ArgMatches) -> Vec<(String, OsString)> {
    let names = specs.iter().map(|spec| spec.name);
    let typed = names.filter(|name| matches.value_source(name) == Some(ValueSource::CommandLine));
    let values = typed.flat_map(|name| {
        let values = matches.get_raw(name).into_iter().flatten();
        values.map(move |value| (name.to_owned(), value.to_owned()))
    });
    values.collect()
}
