//! Strategies and table files as people type and save them.

use crate::support::{Sandbox, run};

#[test]
fn a_comma_between_thousands_is_refused_unless_a_list_has_no_spaces() {
    let sandbox = Sandbox::new();
    sandbox.write("a.craps", "# Big\nbet min(cash, 10,500) on pass");
    (sandbox.run("craps replay a.craps")).refused(&["a.craps:2", "`10500` or `10, 500`"]);
    run("craps analyze pass-line --sweep bankroll=500,1,000").refused(&["`1000` or `1, 000`"]);
    let swept = run("craps analyze pass-line --sweep unit=25,50,100,200 --rolls 1 --json").json();
    assert_eq!(swept["results"].as_array().unwrap().len(), 4);
}

#[test]
fn a_flag_that_cannot_mean_thousands_takes_three_decimals() {
    for flag in [
        "--sevens 6.143",
        "--faces 1,1,1,1,1,1.125",
        "--hours 1.125",
        "--rolls 3 --survive 99.999%",
        "--rolls 3 --survive 99.999",
    ] {
        run(&format!("craps analyze pass-line {flag}")).success();
    }
    run("craps analyze pass-line --set unit=1.125").refused(&["`1125` or `1.1250`"]);
}

#[test]
fn a_word_processors_line_break_ends_a_comment() {
    let sandbox = Sandbox::new();
    sandbox.write("a.craps", "# Mine\u{b}bet 15 on field\u{c}bet 5 on pass");
    let ledger = sandbox.run("craps replay a.craps --rolls 1").success();
    assert!(ledger.contains("$15 on field") && ledger.contains("$5 on pass"));
}

#[test]
fn a_table_file_takes_dollar_signs_and_commas() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "t.toml",
        "minimum = $10 # weekends\nmaximum=5,000.00\nchip = $0.25",
    );
    let odds = sandbox.run("craps odds --table t.toml").success();
    assert!(odds.starts_with("Table: $10 to $5,000"), "{odds}");
    sandbox.write("t.toml", "minimum = $10\nmaximum = 50,00");
    sandbox
        .run("craps odds --table t.toml")
        .refused(&["t.toml:2"]);
}

#[test]
fn a_dot_between_thousands_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", "chip = 0.500\nmaximum = 5.000");
    (sandbox.run("craps odds --table t.toml")).refused(&["t.toml:2", "`5000` or `5`"]);
}

#[test]
fn rare_prizes_each_have_a_bar_and_a_chance_that_can_be_read() {
    let sandbox = Sandbox::new();
    sandbox.write("fire.craps", "bet 1 on fire");
    let report = sandbox
        .run("craps analyze fire.craps --shooters 1")
        .success();
    for prize in ["+$24 ", "+$249 ", "+$999 "] {
        assert!(
            report
                .lines()
                .any(|line| line.trim_start().starts_with(prize)),
            "{report}"
        );
    }
    let odds = run("craps odds --table crapless").success();
    assert!(odds.lines().all(|line| line.len() < 200), "{odds}");
}

#[test]
fn completions_offer_the_built_in_strategies_and_tables() {
    for shell in ["bash", "zsh"] {
        let script = run(&format!("completions {shell}")).success();
        assert!(script.contains("three-point-molly") && script.contains("bubble"));
    }
}
