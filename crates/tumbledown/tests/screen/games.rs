//! Each game, played to its closing dialog and checked against line mode.

use crate::{
    pty::{ENTER, ESC, Pty},
    support::{self, Sandbox},
};

/// Returns the keys that carry out the line commands that win a dungeon.
fn winning_keys(world: &str) -> Vec<String> {
    let commands = support::run(&format!("dungeon solve {world}")).success();
    let arrow = |way| match way {
        "north" => "\x1b[A",
        "south" => "\x1b[B",
        "east" => "\x1b[C",
        "west" => "\x1b[D",
        other => panic!("{other} is not a direction"),
    };
    let keys = commands
        .lines()
        .map(|command| match command.split(' ').collect::<Vec<_>>()[..] {
            ["leave"] => "x".to_owned(),
            ["take", ..] => "t".to_owned(),
            ["shoot", way, caves] => format!("f{}{caves}", arrow(way)),
            _ => arrow(command).to_owned(),
        });
    keys.collect()
}

#[test]
fn craps_plays_the_same_games_as_line_mode_and_space_never_closes_the_end() {
    let sandbox = Sandbox::new();
    let lines = sandbox
        .run("craps play --name Ada --seed 5 --games 3")
        .success();
    let mut pty = Pty::run(&sandbox, "craps play --seed 5 --games 3");
    pty.sees("What is your name?").press("Ada\r");
    for game in lines.split("\nGame ").skip(1) {
        let (rolls, ending): (Vec<_>, Vec<_>) = game
            .lines()
            .skip(1)
            .partition(|line| line.starts_with("Ada rolled"));
        for status in rolls {
            pty.press(" ").sees(status);
        }
        pty.press("   ?").sees("come-out").press("x");
        for line in ending {
            pty.sees("[ Stop (n) ]").sees(line);
        }
        pty.press(ENTER).sees("Press Space to roll");
    }
    assert!(pty.press(ESC).ends().success());
    assert!(pty.text().contains("Seed: 5"));
}

#[test]
fn a_simulation_can_be_cancelled_and_ends_with_the_figures_of_line_mode() {
    let sandbox = Sandbox::new();
    let report = sandbox
        .run("craps simulate --games 100000 --seed 7")
        .success();
    let mut pty = Pty::run(&sandbox, "craps simulate --seed 7 --threads 1");
    pty.sees("How many games?")
        .press("1e13\r")
        .sees("Playing 10,000,000,000,000 games");
    pty.press(ESC).sees("How many games?").press("100,000\r");
    for line in report.lines() {
        pty.sees(line);
    }
    assert!(pty.press("n").ends().success());
    assert_eq!(pty.text().trim(), report.trim());
}

#[test]
fn clicks_at_the_casino_save_a_game_that_line_mode_resumes() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "craps casino --seed 3 --save visit.json");
    pty.click("PASS LINE")
        .click("FIELD")
        .click("FIELD")
        .sees("on the table $15");
    pty.click("roll  Enter")
        .sees("Roll 1:")
        .press(" ")
        .sees("Roll 2:");
    assert!(pty.press(ESC).ends().success());
    assert!(pty.text().contains("craps casino --resume visit.json"));

    let typed = "bet 5 on pass\nbet 10 on field\nroll\nroll\n";
    let expected = sandbox
        .run_with("craps casino --seed 3 --json", typed)
        .json();
    assert_eq!(
        sandbox
            .run("craps casino --resume visit.json --json")
            .json(),
        expected
    );
}

#[test]
fn losing_the_last_chip_at_the_casino_ends_in_a_dialog() {
    let sandbox = Sandbox::new();
    let typed = "bet 5 on twelve\nroll\n";
    assert_eq!(
        sandbox
            .run_with("craps casino --seed 3 --bankroll 5 --json", typed)
            .json()["cash"],
        0
    );
    let mut pty = Pty::run(&sandbox, "craps casino --seed 3 --bankroll 5");
    pty.click("Twelve")
        .press(" ")
        .sees("You are broke")
        .sees("net -$5 after 1 roll");
    assert!(pty.click("[ Leave").ends().success());
}

#[test]
fn an_adventure_is_won_by_its_solution_and_can_be_played_again() {
    let sandbox = Sandbox::new();
    let world = "--difficulty hard --seed 7";
    let keys = winning_keys(world).concat();
    assert!(keys.contains('f'), "the solution shoots");
    let mut pty = Pty::run(&sandbox, &format!("dungeon play --name Ada {world}"));
    pty.sees("moves 0")
        .press(&keys)
        .sees("Ada has won!")
        .sees(world);
    pty.press("r")
        .sees("moves 0")
        .press(&keys)
        .sees("Ada has won!");
    pty.press("n").sees("moves 0");
    assert!(pty.text().contains("8 x 12") && !pty.text().contains("Seed: 7 "));
    assert!(pty.press(ESC).ends().success());
}

#[test]
fn walking_in_on_the_monster_ends_in_a_dialog() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "dungeon play --name Ada --monsters 1 --seed 7");
    pty.sees("moves 0")
        .press(&winning_keys("--seed 7").concat());
    pty.sees("You die").sees("Ada was eaten by a monster.");
    assert!(pty.press(ESC).ends().success());
}

#[test]
fn the_menu_starts_a_dungeon_saves_it_and_resumes_it() {
    let sandbox = Sandbox::new();
    let keys = winning_keys("--seed 7");
    let mut pty = Pty::run(&sandbox, "");
    pty.click("Dungeon").click("Seed").press("7\tcave.json\r");
    pty.sees("moves 0")
        .press(&keys[0])
        .sees("moves 1")
        .press(ESC);
    pty.click("Go on with a saved game")
        .click("cave.json")
        .sees("moves 1");
    pty.press(&keys[1..].concat()).sees("Explorer has won!");
    assert!(
        pty.press("q")
            .sees("Simulation")
            .press("q")
            .ends()
            .success()
    );
}
