//! The manual page: one page for the whole tree of commands.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::{
    Man,
    roff::{Roff, roman},
};

/// Writes the page for `program`, in roff.
pub(crate) fn write(program: Command, out: &mut dyn Write) -> io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    examples(&program).to_writer(out)?;
    for command in program.get_subcommands() {
        write_command(command, out)?;
    }
    Roff::new()
        .control("SH", ["EXIT STATUS"])
        .text([roman(
            "0 is success, 2 a request or input file that is wrong, and 1 any other failure.",
        )])
        .control("SH", ["ENVIRONMENT"])
        .text([roman("NO_COLOR turns colour off.")])
        .to_writer(out)
}

fn write_command(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    if command.has_subcommands() {
        return (command.get_subcommands()).try_for_each(|command| write_command(command, out));
    }
    let about = command.get_long_about().or(command.get_about());
    let usage = command.clone().render_usage().to_string();
    Roff::new()
        .control("SH", [command.get_bin_name().unwrap_or_default()])
        .text([roman(about.map(ToString::to_string).unwrap_or_default())])
        .control("PP", [])
        .text([roman(usage)])
        .to_writer(out)?;

    // The flags belong under the command's own heading, not under a new one.
    let mut flags = Vec::new();
    Man::new(command.clone()).render_options_section(&mut flags)?;
    let flags = String::from_utf8_lossy(&flags);
    for line in flags.lines().filter(|line| !line.starts_with(".SH")) {
        writeln!(out, "{line}")?;
    }
    examples(command).to_writer(out)
}

fn examples(command: &Command) -> Roff {
    let text = command.get_after_help().unwrap_or_default().to_string();
    let mut roff = Roff::new();
    roff.control("PP", [])
        .control("nf", [])
        .text([roman(text)])
        .control("fi", []);
    roff
}
