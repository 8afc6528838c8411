//! Seeds, prompts and the standard streams.

use std::process::{Command, Stdio};

use crate::support::{PROGRAM, run, run_with};

#[test]
fn a_run_without_a_seed_shows_one_that_repeats_it() {
    let command = "craps play --name Ada --games 20";
    let first = run(command).success();
    let seed = first
        .lines()
        .next()
        .unwrap()
        .strip_prefix("Seed: ")
        .unwrap();
    assert_eq!(run(&format!("{command} --seed 00{seed}")).success(), first);
    assert_ne!(run(command).success(), first);
}

#[test]
fn piped_answers_may_be_in_any_usual_encoding() {
    let utf16 = "\u{feff}\r\nZoë\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    let inputs = [
        "\u{feff}Zoë\r\n".into(),
        b"\rZo\xeb\r".to_vec(),
        "Zoë".into(),
        utf16.collect(),
    ];
    for input in inputs {
        assert_eq!(run_with("craps play --json", input).json()["name"], "Zoë");
    }
}

#[test]
fn input_that_will_never_answer_is_refused() {
    run_with("craps play", "\n".repeat(200)).refused(&["100 answers"]);
    run_with("craps play", "a".repeat((1 << 20) + 1)).refused(&["limit of 1 MiB"]);
}

#[test]
fn a_closed_pipe_is_silent() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    for arguments in [
        "craps play --name Ada",
        "craps play --name Ada --games 9k --json",
        "--help",
        "man",
        "completions zsh",
    ] {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ')).stdin(Stdio::null());
        let output = command
            .stdout(writer.try_clone().unwrap())
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{arguments}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_a_failure() {
    let full = std::fs::File::options()
        .write(true)
        .open("/dev/full")
        .unwrap();
    let arguments = ["craps", "play", "--name", "Ada"];
    let output = Command::new(PROGRAM)
        .args(arguments)
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("no space left")
    );
}
