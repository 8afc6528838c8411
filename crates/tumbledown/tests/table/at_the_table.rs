//! Undo, the player's own dice, and the strip of rolls.

use serde_json::{Value, json};

use crate::support::{Sandbox, run_with};

const SIT: &str = "craps casino --bankroll 100 --seed 1";

#[test]
fn undo_takes_back_bets_as_far_as_the_last_roll() {
    let input = "bet 5 on pass\ndice 2-2\nbet 6 on place 6\npress place 6 by 6\nundo\nundo\nundo\n";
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
