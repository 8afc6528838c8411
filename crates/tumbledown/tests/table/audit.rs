//! `craps audit`.

use serde_json::{Value, json};

use crate::support::Sandbox;

/// Returns a log of every throw of two dice in turn, `times` over.
fn every_throw(times: usize) -> String {
    let throws = (0..36).map(|throw| format!("{}-{}\n", throw / 6 + 1, throw % 6 + 1));
    String::from_iter(throws).repeat(times)
}

fn names(tests: &Value) -> Vec<&str> {
    let tests = tests.as_array().unwrap().iter();
    tests.map(|test| test["name"].as_str().unwrap()).collect()
}

#[test]
fn perfect_counts_in_a_fixed_order_fail_only_the_serial_test() {
    let sandbox = Sandbox::new();
    sandbox.write("log.txt", every_throw(10));
    let audit = sandbox.run("craps audit log.txt --json").json();
    assert_eq!(
        json!([audit["rolls"], audit["sevens_ratio"], audit["verdict"]]),
        json!([360, 6.0, "suspect"])
    );
    assert_eq!(
        names(&audit["tests"]),
        ["totals", "sevens", "serial", "faces", "doubles"]
    );

    let told = sandbox.run("craps audit log.txt --chart log.svg").success();
    assert!(told.contains("They fail the serial test,"), "{told}");
    let chart = sandbox.read("log.svg");
    // Each face is on 120 of the 720 dice, and 60 rolls are sevens.
    for words in [">These dice are suspect.<", ">120<", ">60<"] {
        assert!(chart.contains(words), "no {words}");
    }
}

#[test]
fn a_tally_is_tested_on_its_counts_alone() {
    let sandbox = Sandbox::new();
    let rows = (2..=12_i32).map(|total| format!("{total},{}\n", 20 * (6 - (total - 7).abs())));
    sandbox.write(
        "tally.csv",
        format!("total,count\n{}", String::from_iter(rows)),
    );
    let audit = sandbox.run("craps audit tally.csv --json").json();
    assert_eq!(
        json!([audit["rolls"], audit["verdict"]]),
        json!([720, "fair"])
    );
    assert_eq!(names(&audit["left_out"]), ["serial", "faces", "doubles"]);
    let told = sandbox.run("craps audit tally.csv").success();
    assert!(
        told.contains("no sign of bias in these 720 rolls"),
        "{told}"
    );
    let replay = sandbox.run("craps replay pass-line --dice tally.csv");
    replay.refused(&["tally", "craps audit"]);
}

#[test]
fn fifty_twelves_in_sixty_rolls_fail_the_test_of_totals() {
    let sandbox = Sandbox::new();
    sandbox.write("log.txt", "12 12 12 12 12 7 ".repeat(10));
    let told = sandbox.run("craps audit log.txt").success();
    assert!(told.contains("They fail the totals test,"), "{told}");
}

#[test]
fn a_short_log_with_no_seven_has_no_verdict_and_no_ratio() {
    let sandbox = Sandbox::new();
    sandbox.write("log.txt", "4 9 11 8 10");
    let audit = sandbox.run("craps audit log.txt --json").json();
    assert_eq!(
        json!([
            audit["verdict"],
            audit["tests"],
            audit["sevens_ratio"],
            audit["sevens_ratio_ci95"][1]
        ]),
        json!(["too_few", [], null, null])
    );
    let told = sandbox.run("craps audit log.txt --chart log.svg").success();
    assert!(told.contains("left out: it needs 30 rolls"), "{told}");
}
