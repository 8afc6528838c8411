//! What the program owes the terminal.

use std::{env, time::Duration};

use portable_pty::CommandBuilder;
use tumbledown::screen::Terminal;

use crate::{
    pty::{self, ENTER, ESC, Pty},
    support::Sandbox,
};

/// Each way to open the full screen, with something that it shows.
const OPENINGS: [(&str, &str); 5] = [
    ("", "Simulation"),
    ("craps play --name Ada", "Press Space"),
    ("craps simulate", "How many games?"),
    ("craps casino", "PASS LINE"),
    ("dungeon play --seed 1", "Exits"),
];

fn each_screen(test: impl Fn(Pty)) {
    let sandbox = Sandbox::new();
    for (arguments, words) in OPENINGS {
        let mut pty = Pty::run(&sandbox, arguments);
        assert!(pty.sees(words).screen().alternate_screen());
        test(pty);
    }
}

#[test]
fn esc_quits_with_success_and_restores_the_terminal() {
    each_screen(|mut pty| assert!(pty.press(ESC).ends().success()));
}

#[test]
fn ctrl_c_interrupts_and_restores_the_terminal() {
    each_screen(|mut pty| {
        assert!(
            pty.press("\x03")
                .ends()
                .signal()
                .unwrap()
                .starts_with("Interrupt")
        )
    });
}

#[test]
fn sigterm_terminates_and_restores_the_terminal() {
    each_screen(|mut pty| {
        assert!(
            pty.signal("TERM")
                .ends()
                .signal()
                .unwrap()
                .starts_with("Terminated")
        )
    });
}

#[test]
fn sigterm_ends_a_running_simulation() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "craps simulate --threads 1");
    pty.sees("How many games?").press("1e13\r").sees("Playing");
    assert!(pty.signal("TERM").ends().signal().is_some());
}

/// The test runs itself again inside the terminal, so that the program needs no way to panic.
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    const INSIDE: &str = "TUMBLEDOWN_TEST_PANIC";
    if env::var_os(INSIDE).is_some() {
        let _terminal = Terminal::open().unwrap();
        panic!("the dice fell off the table");
    }
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores_the_terminal"]);
    command.env(INSIDE, "1");
    command.env_remove("RUST_BACKTRACE");
    let mut pty = Pty::spawn(command);
    assert!(!pty.ends().success());
    assert!(String::from_utf8_lossy(&pty.bytes).contains("\x1b[?1049h"));
    assert!(
        pty.text().contains("the dice fell off the table"),
        "{}",
        pty.text()
    );
}

#[test]
fn the_program_ends_when_the_terminal_hangs_up_with_or_without_a_signal() {
    let sandbox = Sandbox::new();
    for gets_sighup in [true, false] {
        let mut command = pty::command(&sandbox, "");
        command.set_controlling_tty(gets_sighup);
        let mut pty = Pty::spawn(command);
        pty.sees("Simulation");
        let status = pty.hang_up();
        assert!(
            status.signal().is_some() || status.exit_code() == 1,
            "{status}"
        );
    }
}

/// Returns how often each thread has been woken, and the processor time used, where Linux tells.
fn activity(pty: &Pty) -> Vec<String> {
    let threads = std::fs::read_dir(format!("/proc/{}/task", pty.id()));
    let threads = threads.into_iter().flatten().flatten();
    threads
        .map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).unwrap_or_default())
        .collect()
}

#[test]
fn nothing_is_drawn_and_no_thread_wakes_while_the_player_is_idle() {
    const QUIET: Duration = Duration::from_millis(700);
    each_screen(|mut pty| {
        pty.press(" ");
        // A busy machine may still be starting threads or landing dice, so there are many tries.
        let rested = (0..40).any(|_| {
            let before = activity(&pty);
            pty.read(QUIET).is_err() && activity(&pty) == before
        });
        assert!(rested, "{}", pty.text());
    });
}

#[test]
fn a_small_window_asks_for_room_and_the_game_goes_on_when_it_has_some() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "craps casino");
    pty.sees("PASS LINE").press(ENTER).sees("on the table $5");
    pty.resize(50, 12).sees("at least 80 x 24; it is 50 x 12");
    pty.resize(120, 40).sees("Bankroll").sees("on the table $5");
}

#[test]
fn no_color_leaves_every_cell_in_the_terminals_own_colours() {
    let sandbox = Sandbox::new();
    for (arguments, words) in OPENINGS {
        let mut command = pty::command(&sandbox, arguments);
        command.env("NO_COLOR", "1");
        let mut pty = Pty::spawn(command);
        let screen = pty.sees(words).screen();
        let cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        let mut colours = cells
            .clone()
            .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]);
        assert!(colours.all(|colour| colour == vt100::Color::Default));
        assert!(cells.into_iter().any(|cell| cell.inverse()));
    }
}

#[test]
fn control_characters_in_a_name_or_a_seed_never_reach_the_terminal() {
    let sandbox = Sandbox::new();
    let sly = "'A\x1b]0;owned\x07\u{9b}31m\u{202e}Z'";
    for game in ["craps play", "craps casino", "dungeon play"] {
        let mut pty = Pty::run(&sandbox, &format!("{game} --name {sly} --seed {sly}"));
        pty.sees("A]0;owned31mZ").press("  \x03").ends();
        let written = String::from_utf8(pty.bytes).unwrap();
        for control in ["\x1b]", "\x07", "\u{9b}", "\u{202e}"] {
            assert!(!written.contains(control), "{game} wrote {control:?}");
        }
    }
}

#[test]
fn plain_and_wrong_flags_never_open_the_full_screen() {
    let sandbox = Sandbox::new();
    for (arguments, status, words) in [
        ("craps play --plain --name Ada", 0, "Ada rolled"),
        ("craps simulate --games 10", 0, "Longest losing streak"),
        ("dungeon play --interconnectivity 999", 2, "error:"),
        ("craps casino --resume nothing.json", 2, "error:"),
    ] {
        let mut pty = Pty::run(&sandbox, arguments);
        assert_eq!(pty.sees(words).ends().exit_code(), status);
        assert!(!String::from_utf8_lossy(&pty.bytes).contains("\x1b[?1049h"));
    }
}
