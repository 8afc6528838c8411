//! The script that completes commands, flags and built-in names in a shell.

use clap::{Arg, Command, builder::PossibleValuesParser};
use clap_complete::Shell;
use tumbledown_craps::{strategy::BuiltIn, table::Rules};

pub(crate) fn script(shell: Shell, program: Command) -> Vec<u8> {
    // The generator panics when a write fails, so it never meets the real output.
    let (mut script, mut program) = (Vec::new(), offering_names(program));
    clap_complete::generate(shell, &mut program, "tumbledown", &mut script);
    if shell != Shell::Zsh {
        return script;
    }
    // Bash and fish fall back on the names of files by themselves.
    let mut script = String::from_utf8_lossy(&script).into_owned();
    for names in [strategies(), tables()].map(|names| names.join(" ")) {
        let or_files = format!(":{{compadd {names}; _files}}");
        script = script.replace(&format!(":({names})"), &or_files);
    }
    script.into_bytes()
}

fn strategies() -> Vec<&'static str> {
    BuiltIn::all().map(BuiltIn::name).collect()
}

fn tables() -> Vec<&'static str> {
    Rules::presets().collect()
}

fn offering_names(command: Command) -> Command {
    let offer = |argument: Arg| match argument.get_id().as_str() {
        "strategy" => argument.value_parser(PossibleValuesParser::new(strategies())),
        "table" => argument.value_parser(PossibleValuesParser::new(tables())),
        _ => argument,
    };
    command.mut_args(offer).mut_subcommands(offering_names)
}
