//! Transcripts: lines of `$ COMMAND`, each followed by what it prints.

use crate::support::Sandbox;

/// Returns each command, and the lines shown under it.
pub(crate) fn steps(transcript: &str) -> Vec<(&str, Vec<&str>)> {
    let mut steps: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in transcript.lines() {
        match line.strip_prefix("$ ") {
            Some(command) => steps.push((command, Vec::new())),
            None => steps
                .last_mut()
                .expect("a transcript begins with `$ `")
                .1
                .push(line),
        }
    }
    steps
}

/// Runs a pipeline of `tumbledown` and `cat`, with any `< FILE` and `> FILE`, as a shell would.
/// Returns its standard output and then its standard error.
pub(crate) fn run(sandbox: &Sandbox, pipeline: &str) -> String {
    let (mut flowing, mut errors) = (String::new(), String::new());
    for command in pipeline.split(" | ") {
        let (command, to) = redirection(command, " > ");
        let (command, from) = redirection(command, " < ");
        let input = from.map_or(flowing, |name| sandbox.read(name));
        flowing = match command.split_once(' ').unwrap_or((command, "")) {
            ("cat", name) => sandbox.read(name),
            ("tumbledown", arguments) => {
                let run = sandbox.run_with(arguments, input);
                assert!(matches!(run.status, Some(0..=2)), "{command}: {run:?}");
                errors += &run.stderr;
                run.stdout
            }
            _ => panic!("cannot run `{command}`: put it in a block labelled `sh`"),
        };
        if let Some(name) = to {
            sandbox.write(name, std::mem::take(&mut flowing));
        }
    }
    flowing + &errors
}

fn redirection<'a>(command: &'a str, sign: &str) -> (&'a str, Option<&'a str>) {
    command
        .split_once(sign)
        .map_or((command, None), |(command, name)| (command, Some(name)))
}

/// Returns whether `shown` is `printed`. A line of `...` stands for any lines, and `...` at the end
/// of a line for the rest of it, but neither stands for an error.
pub(crate) fn matches(shown: &[&str], printed: &str) -> bool {
    let tidy = |lines: &[&str]| -> Vec<String> {
        lines
            .join("\n")
            .trim_end()
            .lines()
            .map(|line| line.trim_end().to_owned())
            .collect()
    };
    lines_match(&tidy(shown), &tidy(&[printed]))
}

fn lines_match(shown: &[String], printed: &[String]) -> bool {
    let Some((first, rest)) = shown.split_first() else {
        return printed.is_empty();
    };
    if first.trim() == "..." {
        let skippable = printed
            .iter()
            .take_while(|line| !line.starts_with("error:"))
            .count();
        return (0..=skippable).any(|skipped| lines_match(rest, &printed[skipped..]));
    }
    printed.split_first().is_some_and(|(line, after)| {
        let begins = first
            .strip_suffix("...")
            .is_some_and(|start| line.starts_with(start));
        (line == first || begins) && lines_match(rest, after)
    })
}

#[test]
fn dots_skip_lines_and_ends_of_lines_but_never_an_error() {
    assert!(matches(&["a", "...", "d..."], "a\nb\nc\ndone\n"));
    assert!(!matches(&["a", "...", "c"], "a\nb\nc\ndone\n"));
    assert!(!matches(&["a"], "a\nb\n"));
    assert!(!matches(&["..."], "error: no\n"));
}
