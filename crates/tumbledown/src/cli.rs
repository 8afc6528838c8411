//! The tree of commands, and the way from the arguments to one of them.

use std::{ffi::OsString, io::Write};

use clap::{ArgMatches, Command, arg, value_parser};
use clap_complete::Shell;
use tumbledown_request::{Failure, FlagValue, Result, Subcommand};

use crate::{
    arguments, completions,
    console::Console,
    files::{Disk, Drafts},
    games::Interactive,
    manual, progress,
    screen::{self, menu::Menu},
    switches::{self, Switches},
};

/// The commands of both games.
pub const REGISTRIES: &[&[Subcommand]] = &[
    tumbledown_craps_app::COMMANDS,
    tumbledown_dungeon_app::COMMANDS,
];

/// Returns the whole tree of commands and flags.
pub fn tree() -> Command {
    const ABOUT: &str = "Craps and a dungeon crawl, on fair, replayable dice";
    let craps = described(
        "craps",
        "Play craps, or find out what a betting system does to a bankroll",
        &["tumbledown craps play --name Ada"],
    );
    let dungeon = described(
        "dungeon",
        "Explore a dungeon, or make one for a game of your own",
        &["tumbledown dungeon play --seed 7"],
    );
    let games = [craps, dungeon].into_iter().zip(REGISTRIES);
    let games = games.map(|(game, commands)| {
        let game = game.subcommand_required(true).arg_required_else_help(true);
        game.subcommands(commands.iter().map(leaf))
    });
    let completions = described(
        "completions",
        "Print the script that completes commands and flags in a shell",
        &["tumbledown completions bash > ~/.local/share/bash-completion/completions/tumbledown"],
    );
    let shell = arg!(<SHELL> "The shell to complete in").value_parser(value_parser!(Shell));
    let man = described(
        "man",
        "Print the manual page, which covers every command",
        &["tumbledown man > tumbledown.1 && man ./tumbledown.1"],
    );
    let examples = [
        "tumbledown craps play",
        "tumbledown craps analyze iron-cross --bankroll 300",
        "tumbledown dungeon play --monsters 2",
    ];
    described("tumbledown", ABOUT, &examples)
        .long_about(format!(
            "{ABOUT}\n\nWith no command, on a terminal, it opens a menu of the games."
        ))
        .bin_name("tumbledown")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .subcommands(games)
        .subcommands([completions.arg(shell), man])
}

fn described(name: &'static str, about: &'static str, examples: &[&str]) -> Command {
    let plural = if examples.len() == 1 { "" } else { "s" };
    let examples = format!("Example{plural}:\n  {}", examples.join("\n  "));
    Command::new(name).about(about).after_help(examples)
}

/// Returns a command of a game, with its own flags and those that the terminal adds.
fn leaf(command: &Subcommand) -> Command {
    let (specs, game) = ((command.flags)(), Interactive::named(command.name));
    let writes = specs.iter().any(|spec| spec.value == FlagValue::Output);
    let names = || specs.iter().map(|spec| spec.name);
    let saving = (game.filter(|game| game.can_be_saved)).map(|_| switches::saving(names()));
    // A table file is a form of its own.
    let json = switches::json().conflicts_with_all(names().filter(|&name| name == "toml"));
    let last_word = command.name.rsplit(' ').next().unwrap_or_default();
    described(last_word, command.about, command.examples)
        .args(specs.into_iter().map(arguments::argument))
        .args(saving.into_iter().flatten())
        .args(game.map(|_| switches::plain()))
        .args(writes.then(switches::force))
        .args(command.is_parallel.then(switches::threads))
        .arg(json)
}

/// Runs the command that the program's arguments name.
pub(crate) fn run(arguments: impl IntoIterator<Item = OsString>, console: &mut Console) -> Result {
    let matches = match tree().try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) => return explain(&error),
    };
    match matches.subcommand() {
        None if console.can_fill_screen() => screen::show(Menu::default(), console),
        None => Ok(tree().print_help()?),
        Some(("man", _)) => Ok(manual::write(tree(), console.data())?),
        Some(("completions", matches)) => {
            let shell = *matches.get_one("SHELL").expect("it is required");
            let script = completions::script(shell, tree());
            Ok(console.data().write_all(&script)?)
        }
        Some((game, matches)) => {
            let (name, matches) = matches.subcommand().expect("it is required");
            let command = Subcommand::named(&format!("{game} {name}"), REGISTRIES)?;
            carry_out(command, matches, console)
        }
    }
}

fn carry_out(command: Subcommand, matches: &ArgMatches, console: &mut Console) -> Result {
    let flags = arguments::given(&(command.flags)(), matches);
    let switches = Switches(matches);
    if switches.is_on("json") {
        console.reserve_for_json();
    }
    if command.is_parallel {
        switches.start_threads()?;
    }
    if let Some(game) = Interactive::named(command.name) {
        return (game.start)(&flags, switches, console);
    }
    let mut drafts = Drafts::new(switches.existing());
    let report = progress::with_bar(|progress| command.ask(&flags, &Disk, &mut drafts, progress))?;
    drafts.publish()?;
    console.show(&*report)
}

/// Shows the help or version that was asked for, or else what is wrong with the arguments.
fn explain(error: &clap::Error) -> Result {
    if !error.use_stderr() {
        return Ok(error.print()?);
    }
    let rendered = error.render().to_string();
    Err(match error.kind() {
        clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Failure::wrong(format!("a command is missing\n\n{}", rendered.trim_end()))
        }
        _ => Failure::wrong(rendered.trim_start_matches("error: ").trim_end()),
    })
}
