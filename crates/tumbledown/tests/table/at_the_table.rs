//! Undo, the player's own dice, and the strip of rolls.

use serde_json::{Value, json};

use crate::support::{Sandbox, run_with};

const SIT: &str = "craps casino --bankroll 100 --seed 1";

#[test]
fn undo_takes_back_bets_as_far_as_the_tables_last_roll() {
    let input =
        "bet 5 on pass\ndice 2-2\nroll\nbet 6 on place 6\npress place 6 by 6\nundo\nundo\nundo\n";
    let output = run_with(SIT, input).success();
    for words in [
        "back to $6 on place 6",
        "took back $6 on place 6",
        "no bet to take back",
    ] {
        assert!(output.contains(words), "{output}");
    }
    let standing = run_with(&format!("{SIT} --json"), input).json();
    assert_eq!(standing["bets"], json!([{"bet": "pass", "stake": 5}]));
}

#[test]
fn real_dice_settle_the_bets_and_show_in_the_strip() {
    let input = "bet 5 on hard 8\nbet 5 on pass\ndice 8\ndice 7-1\ndice 5-3\ndice 4 4\nlook\n";
    let output = run_with(SIT, input).success();
    assert_eq!(output.matches("error:").count(), 2, "{output}");
    assert!(
        output.contains("Last rolls: 8 8. Shooter: 2 rolls."),
        "{output}"
    );
    let output = run_with(SIT, "dice 4\ndice 7\nlook\n").success();
    assert!(output.contains("Last rolls: 4 7. New shooter."), "{output}");
}

#[test]
fn every_save_is_written_as_version_3_and_resumes_where_it_stood() {
    for input in [
        "bet 5 on pass\nroll\n",
        "bet 5 on pass\nundo\n",
        "bet 5 on pass\ndice 3-4\n",
        "bet 44 on inside\n",
    ] {
        let sandbox = Sandbox::new();
        let left = sandbox
            .run_with(&format!("{SIT} --save a.json --json"), input)
            .json();
        let save: Value = serde_json::from_str(&sandbox.read("a.json")).unwrap();
        assert_eq!(save["version"], 3, "{input}");
        assert_eq!(
            sandbox.run("craps casino --resume a.json --json").json(),
            left
        );
    }
}

#[test]
fn undo_takes_back_a_roll_of_ones_own_dice_but_never_the_tables() {
    let json = |input: &str| run_with(&format!("{SIT} --coach pass-line --json"), input).json();
    assert_eq!(
        json("bet 5 on pass\ndice 2-2\nbet 6 on place 6\ndice 3-4\nundo\nundo\nundo\nroll\n"),
        json("bet 5 on pass\nroll\n")
    );
    assert_eq!(json("dice 4\nroll\nundo\nundo\n")["rolls"], 2);
}

#[test]
fn a_save_is_a_log_of_the_rolls_that_stood() {
    let sandbox = Sandbox::new();
    let input = "dice 3-4\ndice 1-1\nundo\ndice 2-2\ndice 4\n";
    sandbox
        .run_with(&format!("{SIT} --save a.json"), input)
        .success();
    // The pass line wins $10 on the 7, and $10 on the point of 4.
    let replay = sandbox.run("craps replay pass-line --dice a.json --json");
    assert_eq!(replay.json()["net"], 20);
    assert_eq!(sandbox.run("craps audit a.json --json").json()["rolls"], 3);
    sandbox.run(&format!("{SIT} --save none.json")).success();
    sandbox.run("craps audit none.json").refused(&["no rolls"]);
    sandbox.run("dungeon play --save cave.json").success();
    sandbox
        .run("craps audit cave.json")
        .refused(&["another game"]);
}

#[test]
fn the_coach_says_what_to_bet_what_differed_and_what_a_win_should_pay() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "mine.craps",
        "bet 10 on pass\nif point_on: bet 12 on place 6\n",
    );
    let input =
        "hint\nbet 10 on pass\nhint\ndice 2-2\nbet 6 on place 6\nbet 5 on field\nhint\ndice 3-3\n";
    let sit = format!("{SIT} --coach mine.craps --save a.json");
    let output = sandbox.run_with(&sit, input).success();
    for words in [
        "$10 on pass (`bet 10 on pass`)",
        "your table is as mine.craps has it",
        "take down field",
        "press place 6 to $12",
        "mine.craps had $12 on place 6, and you had $6",
        "mine.craps had nothing on field, and you had $5",
        "$6 on place 6 should pay $7",
        "$12 on place 6 would have paid $14",
    ] {
        assert!(output.contains(words), "no {words:?} in:\n{output}");
    }
    // The save carries the system, and so its count.
    sandbox.write("mine.craps", "stop");
    let resumed = sandbox.run_with(
        "craps casino --resume a.json --json",
        "press place 6 by 6\ndice 5",
    );
    assert_eq!(resumed.json()["slips"], 1);
}

#[test]
fn whoever_does_as_the_hints_say_never_slips() {
    use tumbledown_craps::strategy::BuiltIn;
    use tumbledown_craps_app::casino::{CasinoGame, TakeSeat};
    use tumbledown_request::{InMemory, Request, save::Saving};

    for system in BuiltIn::all() {
        let seat = TakeSeat::read([("coach", system.name()), ("bankroll", "5000")]).unwrap();
        let settings = seat.settings(&InMemory::new(3.into())).unwrap();
        let mut game = CasinoGame::begin(settings, Saving::Off).unwrap();
        for _ in 0..120 {
            for step in game.act("hint").unwrap().remarks {
                if let Some(statement) = step.split('`').nth(1) {
                    game.act(statement).unwrap();
                }
            }
            game.act("roll").unwrap();
        }
        assert_eq!(game.slips(), Some(0), "{}", system.name());
    }
}
