//! No way of running or ending a command loses a file, or leaves a stray one.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    os::unix::process::ExitStatusExt,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use crate::support::{PROGRAM, Sandbox};

const BEGIN: &str = "craps casino --seed 1 --save game.json";

fn rolls_in(sandbox: &Sandbox, save: &str) -> u64 {
    let game = sandbox.run(&format!("craps casino --resume {save} --json"));
    game.json()["rolls"].as_u64().unwrap()
}

fn start(sandbox: &Sandbox, arguments: &str) -> std::process::Child {
    Command::new(PROGRAM)
        .args(arguments.split(' '))
        .current_dir(sandbox.folder())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn two_games_on_one_save_both_keep_their_play() {
    let sandbox = Sandbox::new();
    sandbox.run(BEGIN).success();
    let mut slow = start(&sandbox, "craps casino --resume game.json");
    let mut said = BufReader::new(slow.stdout.take().unwrap());
    said.read_line(&mut String::new()).unwrap();
    sandbox
        .run_with("craps casino --resume game.json", "r\nr\nr\n")
        .success();
    slow.stdin.take().unwrap().write_all(b"r\n").unwrap();
    said.read_to_string(&mut String::new()).unwrap();

    let ended = slow.wait_with_output().unwrap();
    let message = String::from_utf8(ended.stderr).unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert!(message.contains("--resume game-2.json"), "{message}");
    assert_eq!(
        ["game.json", "game-2.json"].map(|save| rolls_in(&sandbox, save)),
        [3, 1]
    );
}

#[test]
fn games_that_save_at_the_same_moment_all_keep_their_bets() {
    const STAKES: [u64; 3] = [5, 10, 25];
    for _ in 0..10 {
        let sandbox = Sandbox::new();
        sandbox.run(BEGIN).success();
        let mut games = STAKES.map(|_| start(&sandbox, "craps casino --resume game.json"));
        for game in &mut games {
            game.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        }
        for (game, stake) in games.iter_mut().zip(STAKES) {
            writeln!(game.stdin.take().unwrap(), "bet {stake} on pass").unwrap();
        }
        for game in games {
            game.wait_with_output().unwrap();
        }
        let on_table = |save: &String| {
            let game = sandbox.run(&format!("craps casino --resume {save} --json"));
            game.json()["on_table"].as_u64().unwrap()
        };
        let mut kept = Vec::from_iter(sandbox.names().iter().map(on_table));
        kept.sort_unstable();
        assert_eq!(kept, STAKES);
    }
}

#[test]
fn two_spellings_of_one_output_are_refused_before_anything_is_written() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(".", sandbox.path("here")).unwrap();
    for command in [
        "dungeon export --plan maze -o d.txt -o ./d.txt",
        "dungeon export --plan maze -o d.txt -o here/d.txt --force",
        "craps analyze pass-line --chart d.svg --csv ./d.svg",
    ] {
        sandbox.run(command).refused(&["would be written twice"]);
    }
    assert_eq!(sandbox.names(), ["here"]);
}

#[test]
fn a_plan_never_leaves_a_floor_of_a_deeper_one_among_its_files() {
    let sandbox = Sandbox::new();
    let export = |flags| sandbox.run(&format!("dungeon export --plan rooms -o d.txt {flags}"));
    export("--floors 3 --seed 1").success();
    let first = sandbox.read("d-1.txt");
    export("--floors 2 --seed 2 --force").refused(&["d-3.txt", "left over"]);
    assert_eq!(sandbox.read("d-1.txt"), first);
    export("--floors 3 --seed 2 --force").success();
    assert_ne!(sandbox.read("d-1.txt"), first);
}

#[test]
fn a_read_only_save_is_left_as_it_is() {
    let sandbox = Sandbox::new();
    sandbox.run(BEGIN).success();
    let mut permissions = fs::metadata(sandbox.path("game.json"))
        .unwrap()
        .permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("game.json"), permissions).unwrap();
    sandbox
        .run(&format!("{BEGIN} --force"))
        .refused(&["read-only"]);
    let played = sandbox.run_with("craps casino --resume game.json", "r\n");
    assert!(
        played.stderr.contains("game.json is read-only"),
        "{played:?}"
    );
    assert_eq!(
        ["game.json", "game-2.json"].map(|save| rolls_in(&sandbox, save)),
        [0, 1]
    );
}

#[test]
fn force_never_replaces_an_input() {
    let sandbox = Sandbox::new();
    sandbox
        .write("my.craps", "bet 5 on pass")
        .write("log.csv", "7\n8\n");
    sandbox
        .run("dungeon play --seed 1 --save cave.json")
        .success();
    std::os::unix::fs::symlink("my.craps", sandbox.path("link.csv")).unwrap();
    let contents = || Vec::from_iter(sandbox.names().iter().map(|name| sandbox.read(name)));
    let before = contents();
    for command in [
        "craps analyze my.craps --rolls 1 --csv my.craps",
        "craps analyze my.craps --rolls 1 --csv link.csv",
        "craps backtest my.craps --dice log.csv --csv ./log.csv",
        "dungeon play --level cave.json --save cave.json",
        "dungeon export --level cave.json -o cave.json",
    ] {
        sandbox
            .run(&format!("{command} --force"))
            .refused(&["own input"]);
    }
    assert_eq!(contents(), before);
}

#[test]
fn a_signal_leaves_no_temporary_file() {
    for (name, number) in [("-HUP", 1), ("-TERM", 15)] {
        let sandbox = Sandbox::new();
        // The first file waits, complete, while the second is drawn.
        let mut export = start(
            &sandbox,
            "dungeon export --rows 200 --cols 200 -o a.json -o b.png",
        );
        let is_filled =
            |name: &String| fs::metadata(sandbox.path(name)).is_ok_and(|it| it.len() > 0);
        while !sandbox.names().iter().any(is_filled) {
            assert_eq!(export.try_wait().unwrap(), None);
            thread::sleep(Duration::from_millis(5));
        }
        let id = export.id();
        Command::new("sh")
            .args(["-c", &format!("kill {name} {id}")])
            .status()
            .unwrap();
        // Under `nohup` the hang-up is ignored, as it should be.
        Command::new("sh")
            .args(["-c", &format!("kill {id}")])
            .status()
            .unwrap();
        let signal = export.wait().unwrap().signal();
        assert!(signal == Some(number) || signal == Some(15));
        assert_eq!(sandbox.names(), [""; 0]);
    }
}

#[test]
fn a_game_under_nohup_outlives_a_hang_up() {
    let mut game = Command::new("nohup")
        .args([PROGRAM, "craps", "casino"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    // It listens for signals before it says anything. Of two that wait, the lower comes first.
    let (_input, mut output) = (game.stdin.take(), game.stdout.take().unwrap());
    output.read_exact(&mut [0]).unwrap();
    let signals = format!("kill -HUP {0}; kill -TERM {0}", game.id());
    Command::new("sh").args(["-c", &signals]).status().unwrap();
    assert_eq!(game.wait().unwrap().signal(), Some(15));
}

#[test]
fn a_save_whose_name_starts_with_a_dash_resumes_by_the_printed_command() {
    let sandbox = Sandbox::new();
    let output = sandbox
        .run_with("craps casino --save=-5.json", "r\n")
        .success();
    let (_, command) = output
        .trim_end()
        .split_once("Go on with: tumbledown ")
        .unwrap();
    assert_eq!(sandbox.run(&format!("{command} --json")).json()["rolls"], 1);
}
