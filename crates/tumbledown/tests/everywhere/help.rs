//! Help, completions and the manual page.

use tumbledown::cli;

use crate::support::run;

/// Returns every command, with the words that name it.
fn commands() -> Vec<(String, clap::Command)> {
    let mut found = vec![("tumbledown".to_owned(), cli::tree())];
    let mut next = 0;
    while let Some((name, command)) = found.get(next).cloned() {
        let children = command.get_subcommands();
        found.extend(children.map(|child| (format!("{name} {}", child.get_name()), child.clone())));
        next += 1;
    }
    found
}

#[test]
fn with_no_arguments_and_no_terminal_it_prints_help() {
    assert!(run("").success().contains("Usage: tumbledown"));
}

#[test]
fn a_missing_or_mistyped_command_is_a_wrong_request() {
    run("craps").refused(&["a command is missing", "simulate"]);
    run("craps simulat").refused(&["'simulat'", "'simulate'"]);
}

#[test]
fn the_help_of_every_command_has_an_example_that_parses() {
    for (name, command) in commands() {
        let after = command
            .get_after_help()
            .map(ToString::to_string)
            .unwrap_or_default();
        let examples: Vec<&str> = after.lines().filter(|line| line.contains(&name)).collect();
        assert!(!examples.is_empty(), "{name} has no example");
        for example in examples {
            let words = shell_words::split(example).unwrap();
            let pipeline = words.split(|word| ["|", "<", ">", "&&"].contains(&word.as_str()));
            for words in pipeline.filter(|words| words[0] == "tumbledown") {
                let parsed = cli::tree().try_get_matches_from(words);
                assert!(parsed.is_ok(), "{example}: {}", parsed.unwrap_err());
            }
        }
    }
}

#[test]
fn the_manual_page_and_completions_have_every_command_and_flag() {
    let manual = run("man").success().replace(r"\-", "-");
    let scripts =
        ["bash", "zsh", "fish"].map(|shell| run(&format!("completions {shell}")).success());
    for (name, command) in commands() {
        assert!(manual.contains(&name), "{name}");
        for flag in command
            .get_arguments()
            .filter_map(|argument| argument.get_long())
        {
            assert!(manual.contains(&format!("--{flag}")), "{name} --{flag}");
            assert!(
                scripts.iter().all(|script| script.contains(flag)),
                "{name} --{flag}"
            );
        }
    }
}
