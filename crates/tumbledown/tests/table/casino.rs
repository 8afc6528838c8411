//! `craps casino` in line mode, and its saves.

use crate::support::{Sandbox, run, run_with};

const COMMANDS: [&str; 12] = [
    "bet 10 on pass",
    "bet 2 on tall",
    "roll",
    "bet max on pass odds",
    "for n in 6, 8: bet 12 on place n",
    "bet 5 on feild",
    "call place 8 off",
    "R",
    "remove pass",
    "roll",
    "bet roll + 5 on field",
    "roll",
];

#[test]
fn each_new_bet_shows_its_edge_and_a_mistake_does_not_end_the_game() {
    let game = run_with(
        "craps casino --seed 7",
        "bet 12 on place 6\nbet 5 on feild\nbet 5 on come\nroll\n",
    )
    .success();
    for phrase in [
        "house edge 1.52%",
        "did you mean `field`?",
        "only while the point is on",
        "Roll 1:",
    ] {
        assert!(game.contains(phrase), "no {phrase:?} in:\n{game}");
    }
}

#[test]
fn a_game_resumed_at_any_command_ends_as_the_unbroken_one() {
    let unbroken = run_with(
        "craps casino --seed 9 --name Ada --table bubble --json",
        COMMANDS.join("\n"),
    )
    .json();
    assert_eq!(unbroken["rolls"], 4);
    for cut in 0..=COMMANDS.len() {
        let sandbox = Sandbox::new();
        let start = "craps casino --seed 9 --name Ada --table bubble --save game.json";
        sandbox
            .run_with(start, COMMANDS[..cut].join("\n"))
            .success();
        let resumed = sandbox.run_with(
            "craps casino --resume game.json --json",
            COMMANDS[cut..].join("\n"),
        );
        assert_eq!(resumed.json(), unbroken, "cut at {cut}");
    }
}

#[test]
fn a_version_1_save_still_opens_with_its_own_house_rules() {
    let sandbox = Sandbox::new();
    sandbox.write("game.json", include_str!("casino-v1.json"));
    let game = sandbox
        .run_with("craps casino --resume game.json", "bet 5 on field\nlook")
        .success();
    for phrase in [
        "Ada",
        "under the minimum of $10",
        "$20 on pass odds",
        "$12 on place 6 (off)",
        "Cash $257",
    ] {
        assert!(game.contains(phrase), "no {phrase:?} in:\n{game}");
    }
}

#[test]
fn a_save_that_was_tampered_with_is_refused_and_left_alone() {
    let sandbox = Sandbox::new();
    let edited = include_str!("casino-v1.json").replace("bet 12 on", "bet 18 on");
    sandbox.write("game.json", &edited);
    sandbox
        .run_with("craps casino --resume game.json", "roll")
        .refused(&["command 5"]);
    assert_eq!(sandbox.read("game.json"), edited);
    run("craps casino --resume game.json --bankroll 5").refused(&["--bankroll"]);
}
